"""What never changes during a game: the map, the tracks, the dice and every card's face."""

from collections.abc import Sequence
from typing import Literal, NotRequired, cast

from typing_extensions import TypedDict

from fellowship.content import read_table
from fellowship.content.decks import BATTLE_DIE, SEARCH_DIE
from fellowship.content.figures import DIFFICULTIES, MOST_HOPE, THREAT_RATES
from fellowship.insight import tabletop
from fellowship.text.cards import card_text
from fellowship.text.phrasing import Wording

Point = tuple[float, float]
Paragraphs = Sequence[tuple[str, str]]  # each a heading, and what stands under it


class Toll(TypedDict):
    between: list[str]
    symbol: str
    count: int


class PrintedLocation(TypedDict):
    region: str
    musters: NotRequired[str]
    red: NotRequired[bool]
    site: NotRequired[str]


class Board(TypedDict):
    """The contents of board.toml."""

    paths: list[list[str]]
    tolls: list[Toll]
    regions: dict[str, list[str]]
    locations: dict[str, PrintedLocation]
    lines: dict[str, list[str]]


class Bend(TypedDict):
    between: list[str]
    via: list[Point]


class Spot(TypedDict):
    at: Point
    label: Point
    align: Literal["start", "middle", "end"]
    narrow: NotRequired[bool]


class RegionDrawn(TypedDict):
    label: Point
    watch: Point
    tint: str


class Layout(TypedDict):
    """The contents of layout.toml."""

    size: Point
    routes: list[Bend]
    locations: dict[str, Spot]
    regions: dict[str, RegionDrawn]
    outlines: dict[str, list[Point]]
    scenery: dict[str, list[list[Point]]]
    ornaments: dict[str, Point]


class _Words(TypedDict):
    title: str
    text: Paragraphs
    solo_text: NotRequired[Paragraphs]  # if a solo game changes it


class Card(tabletop.CardFace, _Words):
    pass


class Box(TypedDict):
    board: Board
    layout: Layout
    most_hope: int
    threat_rates: Sequence[int]
    hand_limit: int
    most_actions: int
    hardest: str
    dice: dict[str, Sequence[str]]
    cards: dict[str, Card]


def box(wording: Wording) -> Box:
    faces = tabletop.card_faces()
    return {
        "board": cast(Board, read_table("board")),
        "layout": cast(Layout, read_table("layout")),
        "most_hope": MOST_HOPE,
        "threat_rates": THREAT_RATES,
        "hand_limit": tabletop.hand_limit(),
        "most_actions": tabletop.most_actions(),
        "hardest": [*DIFFICULTIES][-1],
        "dice": {"search": SEARCH_DIE, "battle": BATTLE_DIE},
        "cards": {card: {**face, **_words(wording, card)} for card, face in faces.items()},
    }


def _words(wording: Wording, card: str) -> _Words:
    usual, solo = card_text(wording, card), card_text(wording, card, solo=True)
    told: _Words = {"title": usual.title, "text": usual.text}
    return told if solo == usual else told | {"solo_text": solo.text}
