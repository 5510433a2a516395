"""The printed cards and dice."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from fellowship.content import read_table
from fellowship.content.board import LINES, REGIONS
from fellowship.content.ids import (
    BANNER,
    FLAG,
    SYMBOLS,
    Back,
    Darkening,
    Faces,
    Line,
    Location,
    PlayerCard,
    Region,
    ShadowCard,
    Symbol,
)

_DECKS = read_table("decks")


class RegionCard(NamedTuple):
    region: Region
    symbol: Symbol
    number: int


class LineCard(NamedTuple):
    """An ordinary shadow card."""

    line: Line
    location: Location
    order: str


REGION_CARDS: Final[Mapping[PlayerCard, RegionCard]] = {
    f"{region}_{symbol}": RegionCard(region, symbol, number)
    for region, numbers in _DECKS["region_cards"].items()
    for symbol, number in numbers.items()
}
CARDS_BEARING: Final[Mapping[Symbol, frozenset[PlayerCard]]] = {
    symbol: frozenset(card for card, face in REGION_CARDS.items() if face.symbol == symbol)
    for symbol in SYMBOLS
}
CARDS_OF: Final[Mapping[Region, frozenset[PlayerCard]]] = {
    region: frozenset(card for card, face in REGION_CARDS.items() if face.region == region)
    for region in REGIONS
}
DARKENINGS: Final[Mapping[Darkening, Location]] = {
    f"darken_{location}": location for location in _DECKS["skies_darken"]
}
LINE_CARDS: Final[Mapping[ShadowCard, LineCard]] = {
    f"{line}_{order}": LineCard(line, LINES[line][0], order)
    for line, backs in _DECKS["shadow_cards"].items()
    for order in backs
}
BACK_OF: Final[Mapping[ShadowCard, Back]] = {
    card: _DECKS["shadow_cards"][face.line][face.order] for card, face in LINE_CARDS.items()
} | _DECKS["special_shadow_cards"]
CARDS_BACKED: Final[Mapping[Back, frozenset[ShadowCard]]] = {
    back: frozenset(card for card in BACK_OF if BACK_OF[card] == back) for back in (FLAG, BANNER)
}

SEARCH_DIE: Final[Faces] = tuple(_DECKS["dice"]["search"])
BATTLE_DIE: Final[Faces] = tuple(_DECKS["dice"]["battle"])


def region_card(region: Region, symbol: Symbol) -> PlayerCard:
    return f"{region}_{symbol}"
