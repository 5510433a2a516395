"""The player deck's piles, from what can be told at a real table: how many cards are left."""

from typing import Any, Final

from fellowship.content.decks import DARKENINGS
from fellowship.content.figures import DEALS, DIFFICULTIES
from fellowship.engine.decks import Pile, even_piles
from fellowship.engine.setup import unseen_deck
from fellowship.position import read_position
from fellowship.position.field import Field

MOST_CARDS: Final = 99


def with_piles(position: dict[str, Any]) -> dict[str, Any]:
    """The position with piles in place of a count for `player_deck`. Raises `InvalidPosition`."""
    state = read_position(position | {"player_deck": None})
    players, top = len(state.hands), state.player_deck.top
    darkenings = DIFFICULTIES[state.difficulty].skies_darken
    dealt = players * DEALS[players].hand
    at_first = even_piles(unseen_deck(players, (), 0).size - dealt, darkenings)
    left = Field(position)["player_deck"].number(len(top), MOST_CARDS) - len(top)
    to_come = darkenings - state.threat - sum(card in DARKENINGS for card in top)
    piles = _bottom_of(at_first, left, min(to_come, left))
    return position | {"player_deck": [pile._asdict() for pile in piles]}


def _bottom_of(piles: tuple[Pile, ...], cards: int, darkenings: int) -> tuple[Pile, ...]:
    rest: list[Pile] = []
    for pile in reversed(piles):
        if size := min(pile.cards, cards - sum(each.cards for each in rest)):
            rest.append(Pile(size, len(rest) < darkenings))
    if len(rest) < darkenings or sum(pile.cards for pile in rest) < cards:
        return even_piles(cards - darkenings, darkenings)  # it was not stacked as set-up says
    return tuple(reversed(rest))
