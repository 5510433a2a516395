"""Gollum."""

from collections.abc import Sequence
from typing import Final

from fellowship.cards.common import Salvage
from fellowship.content.board import PATHS
from fellowship.content.decks import CARDS_BEARING
from fellowship.content.ids import ARMIES, FRODO, STEALTH, CharacterId, Location, PlayerCard
from fellowship.engine.moves import DECLINE, SEND_SHADOW, Move
from fellowship.engine.pieces import lose_hope, move_shadow
from fellowship.engine.plugs import Character
from fellowship.engine.records import record
from fellowship.engine.state import State
from fellowship.engine.steps import Decision

_STEALTH_CARDS: Final = sorted(CARDS_BEARING[STEALTH])


class Slinker(Salvage):
    def wanted(self, state: State, who: CharacterId) -> Sequence[PlayerCard]:
        return _STEALTH_CARDS


@record
class Cunning(Decision):
    def moves(self, state: State) -> Sequence[Move]:
        seat, here = state.player, state.where[Gollum.id]
        if here not in state.shadow:
            return ()
        return [*(SEND_SHADOW(seat, 1, here, to) for to in PATHS[here]), DECLINE(seat)]

    def choose(self, state: State, move: Move) -> None:
        if move.verb != "decline":
            count, origin, destination = move.args
            move_shadow(state, count, origin, destination, self.kind)


class Gollum(Character):
    start = "moria"
    commands_troops = False
    prepares_anywhere = True
    dice_spared = 3
    tricked_hope = 1
    actions = (Slinker(),)

    def _is_with_frodo(self, state: State) -> bool:
        return state.where[self.id] == state.where[FRODO]

    def search_dice(self, state: State) -> int:
        return -self.dice_spared if self._is_with_frodo(state) else 0

    def after_arrival(self, state: State, location: Location, who: tuple[str, ...]) -> None:
        all_three = (
            location == state.where[self.id]
            and self._is_with_frodo(state)
            and location in state.troops
        )
        if all_three and not {self.id, FRODO, *ARMIES}.isdisjoint(who):
            lose_hope(state, self.tricked_hope, "they_tricks_us")

    def after_prepare(self, state: State, card: PlayerCard) -> None:
        state.then(Cunning())
