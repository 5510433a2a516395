"""The war: the troops that will come, and the havens that may fall to them."""

from typing import Final, NamedTuple

import numpy as np

from fellowship.bots.sight.arrays import Amount, Array, capped, least, total
from fellowship.bots.sight.atlas import PLACES, places_of
from fellowship.bots.sight.description import feature
from fellowship.bots.sight.dice import MOST_COUNTED, falls_within
from fellowship.bots.sight.journeys import leaders_ways
from fellowship.bots.sight.positions import Positions, once
from fellowship.content.board import PRINTED_HAVENS
from fellowship.engine.aftermath import FALLEN_HAVEN_HOPE

NEGLIGIBLE: Final = 0.002
THREATENED: Final = 0.03
SIEGE_BATTLES: Final = 3
HOMES: Final = sorted(PRINTED_HAVENS)
_HOME_PLACES: Final = places_of(HOMES)


@once
def _marches(batch: Positions) -> Array:
    """By goal and origin, the chance that a host brings battle in the next few turns."""
    march = batch.outlook.later.march
    return np.where(march > NEGLIGIBLE, march, 0)


@once
def _coming(batch: Positions) -> Array:
    """By place, the shadow troops that are likely to arrive in those turns."""
    grown = batch.shadow + 0.5 * batch.outlook.later.added[:, None] * (batch.shadow > 0)
    return _marches(batch) @ grown


class _Fronts(NamedTuple):
    """The places that are a haven in any position."""

    places: Array
    garrisons: Array
    nazgul: Array  # whether one is present


@once
def _fronts(batch: Positions) -> _Fronts:
    places = np.flatnonzero(batch.havens.any(axis=1))
    garrisons = capped(batch.troops[places], MOST_COUNTED)
    return _Fronts(places, garrisons, capped(batch.nazgul_over[places], 1))


def _by_place(batch: Positions, chances: Array) -> Array:
    everywhere = np.zeros((PLACES, batch.size))
    everywhere[_fronts(batch).places] = chances
    return everywhere * batch.havens


@once
def chance_to_fall_soon(batch: Positions) -> Array:
    """By place: in this turn."""
    places, garrisons, nazgul = _fronts(batch)
    march = batch.outlook.soon.march[places] * (_marches(batch)[places] > 0)
    front, origin = np.nonzero(march * batch.shadow.any(axis=1))  # each host that may reach one
    host, within = batch.shadow[origin], batch.shadow[places[front]]
    joined = capped(host + within * (origin != places[front])[:, None], MOST_COUNTED) * (host > 0)
    falls = march[front, origin, None] * falls_within(1)[nazgul[front], garrisons[front], joined]
    holds = np.exp((np.arange(len(places))[:, None] == front) @ np.log1p(-falls))
    return _by_place(batch, 1 - holds)


@once
def chance_to_fall_later(batch: Positions) -> Array:
    """By place: in the next few turns."""
    places, garrisons, nazgul = _fronts(batch)
    quiet = np.exp(np.log1p(-_marches(batch)[places]) @ (batch.shadow > 0))
    force = capped(_coming(batch)[places] / np.maximum(1 - quiet, 1e-9), MOST_COUNTED)
    whole = force.astype(int)
    # The Nazgûl will not stay where they are.
    calm, haunted = falls_within(SIEGE_BATTLES)
    sieges = np.array([0.7 * calm + 0.3 * haunted, 0.3 * calm + 0.7 * haunted])
    fewer, more = sieges[nazgul, garrisons, whole], sieges[nazgul, garrisons, whole + 1]
    stormed = (1 - quiet) * (fewer + (force - whole) * (more - fewer))
    # An empty haven falls even to troops that are not yet on the board.
    later = batch.outlook.later
    raised = 0.3 * later.march[places] * capped(later.added, 1)
    raised[np.arange(len(places)), places] = 0
    walked_into = 1 - quiet * (1 - raised).prod(axis=1, keepdims=True)
    return _by_place(batch, np.where(garrisons, stormed, walked_into))


@feature(worth=0.85)
def troops(batch: Positions) -> Array:
    return total(batch.troops)


@feature(worth=0.15)
def contact(batch: Positions) -> Amount:
    """Shadow troops that will march into ours."""
    return total(capped(_coming(batch), 1.5 * batch.troops))


@feature()
def havens(batch: Positions) -> Amount:
    return total(batch.havens)


@feature()
def empty_havens(batch: Positions) -> Amount:
    return total(batch.havens & (batch.troops == 0))


@feature(worth=-11)
@once
def falls_soon(batch: Positions) -> Array:
    return total(chance_to_fall_soon(batch))


@feature(worth=-9.5)
@once
def falls_later(batch: Positions) -> Array:
    return total(chance_to_fall_later(batch))


@feature(worth=-15)
def fatal_falls_soon(batch: Positions) -> Amount:
    return falls_soon(batch) * (batch.hope <= FALLEN_HAVEN_HOPE)


@feature(worth=-4)
def fatal_falls_later(batch: Positions) -> Amount:
    return falls_later(batch) * (batch.hope <= FALLEN_HAVEN_HOPE)


@feature(HOMES)
def home_falls(batch: Positions) -> Amount:
    return chance_to_fall_later(batch).take(_HOME_PLACES, axis=0)


@feature(worth=-0.55)
def relief_distance(batch: Positions) -> Amount:
    """From the nearest leader to each threatened haven, by its chance of falling."""
    chances = chance_to_fall_later(batch)
    places = np.flatnonzero((chances > THREATENED).any(axis=1))
    chances = chances[places]
    return total(chances * (chances > THREATENED) * least(leaders_ways(batch, places), 7))
