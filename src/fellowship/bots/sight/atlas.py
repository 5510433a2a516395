"""The map and the dice as tables of numbers. Ids are indices into the content's own tuples."""

from collections import Counter
from functools import cache
from itertools import product
from math import comb
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from fellowship.content import board
from fellowship.content.board import LOCATIONS, LOCATIONS_IN, MUSTERS, PATHS, REGIONS
from fellowship.content.decks import BATTLE_DIE, SEARCH_DIE
from fellowship.content.ids import ARMIES, MORDOR, STEALTH, SYMBOLS
from fellowship.engine.battle import MOST_BATTLE_DICE, NAZGUL_TOLL
from fellowship.engine.search import MOST_SEARCH_DICE

# Nested lists when run as Python, which indexes them fastest, and arrays when compiled.
Table = Any

PLACE: Final = {location: i for i, location in enumerate(LOCATIONS)}
REGION: Final = {region: i for i, region in enumerate(REGIONS)}
ARMY: Final = {army: i for i, army in enumerate(ARMIES)}
SYMBOL: Final = {symbol: i for i, symbol in enumerate(SYMBOLS)}
PLACES: Final = len(LOCATIONS)
ANY_ARMY: Final = len(ARMIES)
FRIEND, VALOUR, SNEAK, RESIST = range(len(SYMBOLS))
DOOM: Final = PLACE["mount_doom"]
BLACK_LAND: Final = REGION[MORDOR]


def padded(rows: list[list[int]]) -> Table:
    """Rows of one length, filled up with -1."""
    return [row + [-1] * (max(map(len, rows)) - len(row)) for row in rows]


PLACES_IN: Final = padded([[PLACE[at] for at in LOCATIONS_IN[region]] for region in REGIONS])
REGION_AT: Final[Table] = [REGION[board.REGION_OF[at]] for at in LOCATIONS]
REGIONS_APART: Final[Table] = [[board.REGION_DISTANCE[a][b] for b in REGIONS] for a in REGIONS]
ARMY_AT: Final[Table] = [ARMY[MUSTERS[at]] if at in MUSTERS else -1 for at in LOCATIONS]
# Each printed haven's number among them; -1 elsewhere.
_HOMES = sorted(board.PRINTED_HAVENS)
HOME_AT: Final[Table] = [_HOMES.index(at) if at in _HOMES else -1 for at in LOCATIONS]

TOLL_ACTIONS: Final = 0.8  # what a symbol of toll is worth


def _shortest(steps: NDArray[np.float64]) -> NDArray[np.float64]:
    np.fill_diagonal(steps, 0)
    for via in range(PLACES):
        steps = np.minimum(steps, steps[:, via, None] + steps[via])
    return steps


def _steps(toll: float) -> NDArray[np.float64]:
    steps = np.full((PLACES, PLACES), np.inf)
    for at, ways in PATHS.items():
        for to, cost in ways.items():
            steps[PLACE[at], PLACE[to]] = 1 + toll * len(cost)
    return steps


def _by_way_of(places: list[int]) -> NDArray[np.float64]:
    via: NDArray[np.float64] = (_APART[:, places, None] + _APART[places]).min(axis=1)
    return via


_APART = _shortest(_steps(TOLL_ACTIONS))
# The actions that it takes to get from one place to another.
APART: Final[Table] = _APART.tolist()
STEPS_APART: Final[Table] = _shortest(_steps(0)).tolist()
# The same by way of a place that musters each army, or any.
VIA_MUSTER: Final[Table] = [
    _by_way_of([PLACE[at] for at in MUSTERS if MUSTERS[at] in armies]).tolist()
    for armies in (*zip(ARMIES, strict=True), ARMIES)
]
# The actions that it takes two characters to meet in each region.
MEETING: Final[Table] = [
    _by_way_of([PLACE[at] for at in LOCATIONS_IN[region]]).tolist() for region in REGIONS
]


def _road() -> tuple[list[float], list[int], list[int]]:
    """Frodo's best way from each place: its length, its next step and that step's Stealth."""
    hazard = [
        0.4 * (at in board.PRINTED_STRONGHOLDS) - 0.2 * (at in board.PRINTED_HAVENS)
        for at in LOCATIONS
    ]
    steps = _steps(1.1) + hazard
    length = _shortest(steps.copy())[:, DOOM]
    onward = (steps + length).argmin(axis=1).tolist()
    tolls = [PATHS[at][LOCATIONS[onward[i]]].count(STEALTH) for i, at in enumerate(LOCATIONS)]
    return length.tolist(), onward, tolls


ROAD_LENGTH, ROAD_NEXT, ROAD_TOLL = _road()

MOST_COUNTED: Final = 12  # larger forces count as this many in the tables of odds


@cache
def _losses(dice: int, nazgul: bool) -> list[tuple[tuple[int, int], float]]:
    """The shadow and friendly troops that a battle in a haven may remove, with the chances."""
    losses = Counter(
        (
            faces.count("rout") + faces.count("exchange"),
            faces.count("exchange") + nazgul * NAZGUL_TOLL * faces.count("nazgul"),
        )
        for faces in product(BATTLE_DIE, repeat=dice)
    )
    return [(loss, count / losses.total()) for loss, count in losses.items()]


@cache
def _falls(shadow: int, friendly: int, nazgul: bool, battles: int) -> float:
    """The chance that a haven has fallen after so many battles."""
    if shadow <= 0 or friendly <= 0 or not battles:
        return float(shadow > 0 and friendly <= 0)
    return sum(
        chance * _falls(shadow - slain, friendly - fallen, nazgul, battles - 1)
        for (slain, fallen), chance in _losses(min(shadow, MOST_BATTLE_DICE), nazgul)
    )


def _fall_table(battles: int) -> Table:
    forces = range(MOST_COUNTED + 2)
    return [[[_falls(s, f, n, battles) for s in forces] for f in forces] for n in (False, True)]


# By whether a Nazgûl is present, the garrison and the shadow troops.
FALLS_AT_ONCE: Final[Table] = _fall_table(1)
FALLS_IN_SIEGE: Final[Table] = _fall_table(3)


def _at_most(hits: int, tries: int, chance: float) -> float:
    return sum(
        comb(tries, k) * chance**k * (1 - chance) ** (tries - k)
        for k in range(min(hits, tries) + 1)
    )


_HARM = (SEARCH_DIE.count("weary") + SEARCH_DIE.count("exposed")) / len(SEARCH_DIE)
# By dice, the chance that a search in the open costs at most so much hope.
SEARCH_BORNE: Final[Table] = [
    [_at_most(hope, dice, _HARM) for hope in range(MOST_SEARCH_DICE + 1)]
    for dice in range(MOST_SEARCH_DICE + 1)
]
