"""The map: locations, regions, paths and battle lines."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Final

from fellowship.content import read_table
from fellowship.content.ids import Army, Cost, Line, Location, Region

_BOARD = read_table("board")
_PLACES = _BOARD["locations"]

LOCATIONS: Final[tuple[Location, ...]] = tuple(_PLACES)
REGIONS: Final[tuple[Region, ...]] = tuple(_BOARD["regions"])
REGION_OF: Final[Mapping[Location, Region]] = {at: _PLACES[at]["region"] for at in LOCATIONS}
LOCATIONS_IN: Final[Mapping[Region, tuple[Location, ...]]] = {
    region: tuple(at for at in LOCATIONS if REGION_OF[at] == region) for region in REGIONS
}
BORDERS: Final[Mapping[Region, tuple[Region, ...]]] = {
    region: tuple(others) for region, others in _BOARD["regions"].items()
}
MUSTERS: Final[Mapping[Location, Army]] = {
    at: place["musters"] for at, place in _PLACES.items() if "musters" in place
}
LINES: Final[Mapping[Line, tuple[Location, ...]]] = {
    line: tuple(route) for line, route in _BOARD["lines"].items()
}
PRINTED_HAVENS: Final[frozenset[Location]] = frozenset(
    at for at in LOCATIONS if _PLACES[at].get("site") == "haven"
)
PRINTED_STRONGHOLDS: Final[frozenset[Location]] = frozenset(
    at for at in LOCATIONS if _PLACES[at].get("site") == "stronghold"
)


def _paths() -> dict[Location, dict[Location, Cost]]:
    steps = [step for route in LINES.values() for step in pairwise(route)]
    tolls = {
        frozenset(toll["between"]): (toll["symbol"],) * toll["count"] for toll in _BOARD["tolls"]
    }
    joined = {frozenset(pair) for pair in (*_BOARD["paths"], *steps)}
    return {
        at: {
            to: tolls.get(frozenset((at, to)), ())
            for to in sorted(LOCATIONS)
            if frozenset((at, to)) in joined
        }
        for at in LOCATIONS
    }


def _distances_from(start: Region) -> dict[Region, int]:
    distances = {start: 0}
    reached = [start]
    for region in reached:
        for other in BORDERS[region]:
            if other not in distances:
                distances[other] = distances[region] + 1
                reached.append(other)
    return distances


# Each location's neighbours, with the toll of the way there; () where it is free.
PATHS: Final[Mapping[Location, Mapping[Location, Cost]]] = _paths()
FREE_PATHS: Final[Mapping[Location, tuple[Location, ...]]] = {
    at: tuple(to for to, toll in PATHS[at].items() if not toll) for at in LOCATIONS
}
REGION_DISTANCE: Final[Mapping[Region, Mapping[Region, int]]] = {
    region: _distances_from(region) for region in REGIONS
}
