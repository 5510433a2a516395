"""Choosing who goes along on a journey."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final

from fellowship.content.ids import CharacterId, Seat, Troops
from fellowship.engine.moves import Move, verb
from fellowship.engine.records import changed, distinct, joined, record
from fellowship.engine.state import State
from fellowship.engine.steps import Decision

BRING: Final = verb("bring", "character")
BRING_TROOPS: Final = verb("bring_troops", "count", "army")
BRING_ALL: Final = verb("bring_all")
SET_OUT: Final = verb("set_out")


@lru_cache(maxsize=4096)
def _choices(seat: Seat, characters: tuple[CharacterId, ...], troops: Troops) -> tuple[Move, ...]:
    armies = distinct(troops)
    return (
        SET_OUT(seat),
        *([BRING_ALL(seat)] if len(characters) + len(armies) > 1 else []),
        *[BRING(seat, who) for who in characters],
        *[BRING_TROOPS(seat, n + 1, army) for army in armies for n in range(troops.count(army))],
    )


@record
class Party(Decision, abstract=True):
    """Characters join one at a time and troops an army at a time, until the party sets out."""

    seat: Seat
    characters: tuple[CharacterId, ...]
    troops: Troops

    def candidates(self, state: State) -> Iterable[CharacterId]:
        raise NotImplementedError

    def troops_at_hand(self, state: State) -> Troops:
        return ()

    def set_out(self, state: State) -> None:
        raise NotImplementedError

    def _waiting(self, state: State) -> tuple[tuple[CharacterId, ...], Troops]:
        characters: tuple[CharacterId, ...] = ()
        for who in self.candidates(state):
            if who not in self.characters:
                characters += (who,)
        troops = self.troops_at_hand(state)
        if troops and self.troops:
            troops = tuple([army for army in troops if army not in self.troops])
        return characters, troops

    def moves(self, state: State) -> Sequence[Move]:
        characters, troops = self._waiting(state)
        return _choices(self.seat, characters, troops)

    def _joining(self, state: State, move: Move) -> tuple[tuple[CharacterId, ...], Troops]:
        if move.verb == "bring_all":
            return self._waiting(state)
        if move.verb == "bring_troops":
            count, army = move.args
            return (), (army,) * count
        return move.args, ()

    def choose(self, state: State, move: Move) -> None:
        if move.verb == "set_out":
            self.set_out(state)
            return
        characters, troops = self._joining(state, move)
        state.steps.append(
            changed(
                self,
                characters=joined(self.characters, characters),
                troops=joined(self.troops, troops),
            )
        )

    def concerns(self, state: State, move: Move) -> Iterable[Seat]:
        return [state.cast.seat_of[who] for who in self._joining(state, move)[0]]
