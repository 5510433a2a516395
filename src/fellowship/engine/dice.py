"""Rolling, and what any roll allows before its dice apply."""

from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar, Final

from fellowship.content.decks import BATTLE_DIE, SEARCH_DIE
from fellowship.content.ids import (
    BATTLE,
    ORDEAL,
    RESISTANCE,
    SEARCH,
    VALOR,
    Cause,
    CharacterId,
    Cost,
    Face,
    Faces,
    RollKind,
)
from fellowship.engine import events
from fellowship.engine.abilities import Ability, Options, offers
from fellowship.engine.anytime import begin_play, event_plays
from fellowship.engine.luck import DICE
from fellowship.engine.moves import Move, verb
from fellowship.engine.pieces import remove_shadow
from fellowship.engine.records import distinct, joined, record, without
from fellowship.engine.state import Roll, State
from fellowship.engine.steps import Chance, Decision, Lots, Step

ACCEPT_ROLL: Final = verb("accept_roll")


def die_for(roll: Roll) -> Faces:
    return SEARCH_DIE if roll.kind == SEARCH else BATTLE_DIE


def begin_roll(state: State, roll: Roll, dice: int, outcome: Step) -> None:
    """Roll, let the players alter the dice, and go on with the step that applies them."""
    state.roll = roll
    state.log.append(events.RollBegan(roll.kind, roll.location, dice, roll.cause))
    state.then(Throw(dice), ALTER_ROLL, outcome)


def end_roll(state: State) -> Roll:
    roll, state.roll = state.dice, None
    state.log.append(events.RollEnded(roll.kind, roll.location, roll.faces))
    return roll


def change_dice(state: State, removed: Faces, added: Faces, cause: Cause) -> None:
    roll = state.dice
    state.roll = roll._replace(faces=joined(without(roll.faces, *removed), added))
    state.log.append(events.DiceChanged(removed, added, cause))


def reroll(state: State, faces: Faces, cause: Cause) -> None:
    change_dice(state, faces, (), cause)
    state.then(Throw(len(faces)))


@lru_cache(maxsize=4096)
def _showing(roll: Roll, face: Face) -> Roll:
    """The roll with one more die. The same few come up again and again."""
    kind, location, cause, faces, *rest = roll
    return Roll._make((kind, location, cause, joined(faces, (face,)), *rest))


@record
class Throw(Chance):
    """Roll the next of so many dice."""

    stream = DICE
    dice: int

    def lots(self, state: State) -> Lots:
        return ((1.0, die_for(state.dice)),)

    def happen(self, state: State, result: str) -> None:
        state.roll = _showing(state.dice, result)
        state.log.append(events.DieRolled(result))
        if self.dice > 1:
            state.steps.append(Throw(self.dice - 1))


class Reroll(Ability):
    fields = ("face",)
    cost: Cost = (RESISTANCE,)
    rolls: ClassVar[tuple[RollKind, ...]] = (SEARCH, BATTLE)

    def options(self, state: State, who: CharacterId) -> Options:
        return [(face,) for face in distinct(state.dice.faces)]

    def use(self, state: State, who: CharacterId, face: Face) -> None:
        reroll(state, (face,), self.id)


class ShowValor(Ability):
    cost = (VALOR,)
    rolls = (BATTLE,)

    def obstacle(self, state: State, who: CharacterId) -> str | None:
        return None if state.dice.location in state.shadow else "no_shadow_troops"

    def use(self, state: State, who: CharacterId) -> None:
        roll = state.dice
        state.roll = roll._replace(slain=roll.slain + 1)
        remove_shadow(state, 1, roll.location, self.id)


_COMMON: Final = (Reroll(), ShowValor())
_OPEN_TO_ALL: Final = {
    kind: [ability for ability in _COMMON if kind in ability.rolls]
    for kind in (SEARCH, BATTLE, ORDEAL)
}


@record
class AlterRoll(Decision):
    def moves(self, state: State) -> Sequence[Move]:
        roll, where = state.dice, state.where
        moves, seats = [ACCEPT_ROLL(state.player)], set()
        for who, at in where.items():
            # It makes no difference which of a player's characters spends the symbol.
            if at == roll.location and (seat := state.cast.seat_of[who]) not in seats:
                seats.add(seat)
                moves += offers(state, _OPEN_TO_ALL[roll.kind], who)
        for who, ability in state.cast.at_rolls:
            if roll.kind in ability.rolls and where.get(who) == roll.location:
                moves += offers(state, (ability,), who)
        return moves + event_plays(state)

    def choose(self, state: State, move: Move) -> None:
        if move.verb != "accept_roll":
            state.then(self)
            begin_play(state, move)


ALTER_ROLL: Final = AlterRoll()
