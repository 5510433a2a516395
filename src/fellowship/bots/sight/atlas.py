"""The map as arrays. A place, region, army or symbol is its index in the content's own tuple."""

from collections.abc import Iterable
from itertools import pairwise, zip_longest
from typing import Final

import numpy as np

from fellowship.bots.sight.arrays import Array
from fellowship.content import board
from fellowship.content.board import LOCATIONS, LOCATIONS_IN, MUSTERS, PATHS, REGIONS
from fellowship.content.ids import ARMIES, FRIENDSHIP, RESISTANCE, STEALTH, SYMBOLS, VALOR, Location

PLACE: Final = {location: i for i, location in enumerate(LOCATIONS)}
REGION: Final = {region: i for i, region in enumerate(REGIONS)}
ARMY: Final = {army: i for i, army in enumerate(ARMIES)}
SYMBOL: Final = {symbol: i for i, symbol in enumerate(SYMBOLS)}
FRIEND, VALOUR, SNEAK, RESIST = (SYMBOL[s] for s in (FRIENDSHIP, VALOR, STEALTH, RESISTANCE))
ANY_ARMY: Final = len(ARMIES)
DOOM: Final = PLACE["mount_doom"]

# A character who is off the board stands in one more place, which is empty and far from all others.
NOWHERE: Final = len(LOCATIONS)
PLACES: Final = NOWHERE + 1
ON_THE_MAP: Final = slice(NOWHERE)
NEVER: Final = 1000.0

REGION_AT: Final = np.array([*(REGION[board.REGION_OF[at]] for at in LOCATIONS), len(REGIONS)])
IN_REGION: Final[Array] = np.arange(len(REGIONS))[:, None] == REGION_AT  # by region and place
REGIONS_APART: Final = np.array([[board.REGION_DISTANCE[a][b] for b in REGIONS] for a in REGIONS])
NO_ARMY: Final = -1
ARMY_AT: Final = np.array([ARMY.get(MUSTERS.get(at, ""), NO_ARMY) for at in (*LOCATIONS, "")])

TOLL_ACTIONS: Final = 0.8  # what a symbol of toll is worth


def places_of(locations: Iterable[Location]) -> list[int]:
    return [PLACE[at] for at in locations]


def _steps(toll: float) -> Array:
    steps = np.full((PLACES, PLACES), NEVER)
    for at, ways in PATHS.items():
        for to, cost in ways.items():
            steps[PLACE[at], PLACE[to]] = 1 + toll * len(cost)
    return steps


def _shortest(steps: Array) -> Array:
    steps = steps.copy()
    np.fill_diagonal(steps[ON_THE_MAP, ON_THE_MAP], 0)
    for via in range(NOWHERE):
        steps = np.minimum(steps, steps[:, via, None] + steps[via])
    return steps


APART: Final = _shortest(_steps(TOLL_ACTIONS))  # in actions
STEPS_APART: Final = _shortest(_steps(0))


def _by_way_of(locations: Iterable[Location]) -> Array:
    places = places_of(locations)
    ways: Array = (APART[:, places, None] + APART[places]).min(axis=1)
    return ways


# From place to place by way of one that musters each army, or any.
VIA_MUSTER: Final = np.array(
    [_by_way_of(at for at in MUSTERS if MUSTERS[at] == army) for army in ARMIES]
    + [_by_way_of(MUSTERS)]
)
# For two characters to meet, by the region and where each stands.
MEETING: Final = np.array([_by_way_of(LOCATIONS_IN[region]) for region in REGIONS])


def _roads() -> tuple[Array, list[list[int]]]:
    """Frodo's best way to Mount Doom from each place: what it costs, and the places on it."""
    steps = _steps(1.1)
    steps[:, places_of(board.PRINTED_STRONGHOLDS)] += 0.4
    steps[:, places_of(board.PRINTED_HAVENS)] -= 0.2
    length = _shortest(steps)[:, DOOM]
    onward = (steps + length).argmin(axis=1).tolist()
    roads = [[start] for start in range(NOWHERE)]
    for road in roads:
        while road[-1] != DOOM:
            road.append(onward[road[-1]])
    return length, roads


def _by_step(rows: list[list[int]], past_the_end: int) -> Array:
    return np.array(list(zip_longest(*rows, fillvalue=past_the_end)))


def _tolls(road: list[int]) -> list[int]:
    return [PATHS[LOCATIONS[at]][LOCATIONS[to]].count(STEALTH) for at, to in pairwise(road)]


ROAD_LENGTH, _ROADS = _roads()
ROAD_STEPS: Final = np.array([len(road) - 1 for road in _ROADS])
# By step and start: where he arrives, and the Stealth of the toll.
ROAD: Final = _by_step([road[1:] for road in _ROADS], NOWHERE)
ROAD_TOLLS: Final = _by_step([_tolls(road) for road in _ROADS], 0)
