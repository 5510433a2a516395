"""What follows every effect: havens fall, then objectives complete and are rewarded."""

from collections.abc import Sequence
from typing import Final

from fellowship.content.board import PRINTED_HAVENS, PRINTED_STRONGHOLDS
from fellowship.content.ids import RING, ObjectiveId
from fellowship.engine import events
from fellowship.engine.hands import gain_tokens
from fellowship.engine.moves import Move, verb
from fellowship.engine.pieces import end_game, gain_hope, lose_hope
from fellowship.engine.plugs import OBJECTIVES, Objective
from fellowship.engine.records import distinct, record, without
from fellowship.engine.state import State
from fellowship.engine.steps import Decision, Effect

FALLEN_HAVEN_HOPE: Final = 3
REWARD: Final = verb("reward", "objective")


def fall_havens(state: State) -> None:
    if state.shadow.keys().isdisjoint(state.havens):
        return
    for location in sorted(state.havens.intersection(state.shadow).difference(state.troops)):
        state.havens -= {location}
        # A fallen outpost is a plain location again.
        if location in PRINTED_HAVENS or location in PRINTED_STRONGHOLDS:
            state.strongholds |= {location}
        state.log.append(events.HavenFell(location))
        lose_hope(state, FALLEN_HAVEN_HOPE, "haven_fell")


@record
class Aftermath(Effect):
    """The end of an action, ability, battle or card."""

    def run(self, state: State) -> None:
        fall_havens(state)
        met: tuple[ObjectiveId, ...] = ()
        for objective in state.cast.watched:
            if objective.is_met(state):
                met += (objective.id,)
        if met:
            complete(state, *met)


AFTERMATH: Final = Aftermath()


def mark(state: State, objective: ObjectiveId, note: str) -> None:
    """Record progress on an objective's card."""
    state.marks = {**state.marks, objective: (*state.marks.get(objective, ()), note)}


def advance_objective(state: State, objective: ObjectiveId, note: str) -> None:
    mark(state, objective, note)
    state.log.append(events.ObjectiveAdvanced(objective, note))


def complete(state: State, *objectives: ObjectiveId) -> None:
    for objective in objectives:
        for piece in OBJECTIVES[objective].holds(state):
            state.supply[piece] += 1
        state.log.append(events.ObjectiveCompleted(objective))
    state.cast = state.cast.completing(objectives)
    if RING in objectives:
        end_game(state, "won", RING)
    state.then(Rewards(objectives))


@record
class Complete(Effect):
    objective: ObjectiveId

    def run(self, state: State) -> None:
        complete(state, self.objective)


@record
class Rewards(Decision):
    """Which of the objectives that were met together is rewarded next."""

    objectives: tuple[ObjectiveId, ...]

    def moves(self, state: State) -> Sequence[Move]:
        moves = [REWARD(state.player, objective) for objective in self.objectives]
        # Plain tokens and hope come to the same in any order.
        plain = all(type(OBJECTIVES[name]).reward is Objective.reward for name in self.objectives)
        return moves[:1] if plain else moves

    def choose(self, state: State, move: Move) -> None:
        objective = OBJECTIVES[move.args[0]]
        state.then(EndReward(objective.id), Rewards(without(self.objectives, objective.id)))
        for symbol in distinct(objective.reward_tokens):
            count = objective.reward_tokens.count(symbol)
            gain_tokens(state, state.player, symbol, count, objective.id)
        objective.reward(state)


@record
class EndReward(Effect):
    objective: ObjectiveId

    def run(self, state: State) -> None:
        gain_hope(state, OBJECTIVES[self.objective].reward_hope, self.objective)
        state.then(AFTERMATH)
        for card in state.cast.using["after_reward"]:
            card.after_reward(state, self.objective)
