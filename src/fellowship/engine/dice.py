"""Rolling, and what any roll allows before its dice apply."""

from collections.abc import Sequence
from typing import Final

from fellowship.content.decks import BATTLE_DIE, SEARCH_DIE
from fellowship.content.ids import (
    BATTLE,
    RESISTANCE,
    SEARCH,
    VALOR,
    Cause,
    CharacterId,
    Face,
    Faces,
)
from fellowship.engine import events
from fellowship.engine.abilities import Ability, Options
from fellowship.engine.anytime import begin_play, everyones_event_plays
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


@record
class Throw(Chance):
    """Roll the next of so many dice."""

    stream = DICE
    dice: int

    def lots(self, state: State) -> Lots:
        return ((1.0, die_for(state.dice)),)

    def happen(self, state: State, result: str) -> None:
        roll = state.dice
        state.roll = roll._replace(faces=joined(roll.faces, (result,)))
        state.log.append(events.DieRolled(result))
        if self.dice > 1:
            state.steps.append(Throw(self.dice - 1))


class Reroll(Ability):
    fields = ("face",)
    cost = (RESISTANCE,)
    rolls = (SEARCH, BATTLE)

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


_OPEN_TO_ALL: Final[tuple[Ability, ...]] = (Reroll(), ShowValor())


@record
class AlterRoll(Decision):
    def moves(self, state: State) -> Sequence[Move]:
        roll, seat_of = state.dice, state.cast.seat_of
        moves = [ACCEPT_ROLL(state.player)]
        present = state.present(roll.location)
        # It makes no difference which of a player's characters spends the symbol.
        for seat, who in sorted({seat_of[who]: who for who in reversed(present)}.items()):
            for ability in _OPEN_TO_ALL:
                if roll.kind in ability.rolls:
                    moves += ability.offers(state, who, seat)
        for who, ability in state.cast.at_rolls:
            if who in present and roll.kind in ability.rolls:
                moves += ability.offers(state, who, seat_of[who])
        return moves + everyones_event_plays(state)

    def choose(self, state: State, move: Move) -> None:
        if move.verb != "accept_roll":
            state.then(self)
            begin_play(state, move)


ALTER_ROLL: Final = AlterRoll()
