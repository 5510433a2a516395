"""What a written position holds. A key that is not required is left out when it is empty."""

from typing import Any, NotRequired

from typing_extensions import TypedDict


class Player(TypedDict):
    characters: list[str]
    hand: list[str]
    tokens: dict[str, int]


class Turn(TypedDict):
    player: int
    phase: str
    actions: dict[str, int]
    shadow_cards_left: NotRequired[int]
    acting: NotRequired[str]
    solo: NotRequired[str]
    shut_out: NotRequired[str]
    free_actions: NotRequired[dict[str, int]]
    used: NotRequired[list[str]]
    flipped: NotRequired[list[str]]
    sealed: NotRequired[str]


class Pile(TypedDict):
    cards: int
    skies_darken: bool


class Layer(TypedDict, total=False):
    cards: list[str]
    back: str


class Roll(TypedDict):
    kind: str
    location: str
    cause: str
    faces: list[str]
    leader: str | None
    troops: list[str]
    used: list[str]
    slain: int
    spared: int


class Position(TypedDict):
    hope: int
    threat: int
    difficulty: str
    eye: str
    nazgul: dict[str, int]
    shadow: dict[str, int]
    troops: dict[str, dict[str, int]]
    sites: dict[str, str]
    characters: dict[str, str]
    away: list[str]
    objectives: dict[str, str]
    player_discard: list[str]
    shadow_discard: list[str]
    player_deck: list[Pile]
    players: list[Player]
    turn: Turn
    events_in_deck: int
    progress: NotRequired[dict[str, list[str]]]
    player_deck_top: NotRequired[list[str]]
    skies_darken_seen: NotRequired[list[str]]
    shadow_deck: NotRequired[list[Layer]]
    shadow_removed: NotRequired[list[str]]
    roll: NotRequired[Roll]
    pending: NotRequired[list[dict[str, Any]]]  # each a `step`, with the fields of its class
