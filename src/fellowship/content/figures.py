"""The tracks, the count of pieces, and what set-up takes from the players' choices."""

from collections.abc import Collection, Mapping
from typing import Final, NamedTuple

from fellowship.content import read_table
from fellowship.content.ids import (
    RING,
    SHADOW,
    SYMBOLS,
    Army,
    CharacterId,
    Location,
    ObjectiveId,
    Region,
)

_DECKS = read_table("decks")
_BOX, _START = _DECKS["box"], _DECKS["start"]


class Deal(NamedTuple):
    events: int
    hand: int


class Difficulty(NamedTuple):
    skies_darken: int
    objectives: int


class Scenario(NamedTuple):
    difficulties: tuple[str, ...]
    objectives: tuple[ObjectiveId, ...]
    characters: tuple[tuple[CharacterId, ...], ...]
    solo: tuple[CharacterId, ...]


START_HOPE: Final[int] = _DECKS["tracks"]["hope"]["start"]
MOST_HOPE: Final[int] = _DECKS["tracks"]["hope"]["top"]
THREAT_RATES: Final[tuple[int, ...]] = tuple(_DECKS["tracks"]["threat"])

NAZGUL: Final[int] = _BOX["nazgul"]
# Every piece that has a supply: shadow troops, each army's troops and each symbol's tokens.
PIECES: Final[Mapping[str, int]] = (
    {SHADOW: _BOX["shadow_troops"]}
    | _BOX["troops"]
    | dict.fromkeys(SYMBOLS, _BOX["tokens_per_symbol"])
)

START_EYE: Final[Region] = _START["eye"]
START_NAZGUL: Final[Mapping[Region, int]] = _START["nazgul"]
START_SHADOW: Final[Mapping[Location, int]] = _START["shadow"]
START_TROOPS: Final[Mapping[Army, Mapping[Location, int]]] = _START["troops"]
START_SHADOW_CARDS: Final[int] = _START["shadow_cards"]

DEALS: Final[Mapping[int, Deal]] = {
    int(players): Deal(**deal) for players, deal in _DECKS["players"].items()
}
DIFFICULTIES: Final[Mapping[str, Difficulty]] = {
    name: Difficulty(**figures) for name, figures in _DECKS["difficulty"].items()
}
SCENARIOS: Final[Mapping[str, Scenario]] = {
    name: Scenario(
        tuple(scenario["difficulties"]),
        tuple(scenario["objectives"]),
        tuple(map(tuple, scenario.get("characters", ()))),
        tuple(scenario.get("solo", ())),
    )
    for name, scenario in read_table("scenarios").items()
}


def scenario_of(objectives: Collection[str]) -> str | None:
    """The scenario that has just these objectives."""
    fitting = (
        name for name, each in SCENARIOS.items() if {RING, *each.objectives} == {*objectives}
    )
    return next(fitting, None)
