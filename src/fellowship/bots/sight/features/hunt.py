"""The hunt for Frodo: the Eye, the Nazgûl and the dice of a search."""

from typing import Final

import numpy as np

from fellowship.bots.sight.arrays import Amount, Array, capped, most, row, total
from fellowship.bots.sight.atlas import REGION, REGION_AT, REGIONS_APART
from fellowship.bots.sight.description import feature
from fellowship.bots.sight.dice import MOST_COUNTED, search_costs_at_most
from fellowship.bots.sight.positions import Positions, once
from fellowship.content.figures import MOST_HOPE
from fellowship.content.ids import MORDOR
from fellowship.engine.draw import SEEN_HOPE

_NEXT_DOOR: Final = REGIONS_APART == 1


@once
def _hidden(batch: Positions) -> Array:
    return most(batch.with_frodo[batch.company.hiders]).astype(int)


def search_dice_at(batch: Positions, places: Array | int, hope: Array | int = MOST_HOPE) -> Array:
    """If those who are with him stay. `hope` is for the last throw."""
    nazgul, shadow = batch.at(batch.nazgul_over, places), batch.at(batch.shadow, places)
    dice: Array = batch.company.search_dice[
        _hidden(batch), hope, nazgul, capped(shadow, MOST_COUNTED)
    ]
    return dice


@once
def frodos_region(batch: Positions) -> Array:
    return REGION_AT.take(batch.frodo)


@feature(worth=-0.3)
@once
def dice_here(batch: Positions) -> Array:
    return search_dice_at(batch, batch.frodo)


@feature(worth=0.6)
@once
def sheltered(batch: Positions) -> Array:
    return batch.at(batch.havens, batch.frodo)


@feature(worth=-0.15)
def nazgul_here(batch: Positions) -> Amount:
    return batch.at(batch.nazgul, frodos_region(batch))


@feature(worth=-0.05)
def nazgul_next_door(batch: Positions) -> Amount:
    return total(batch.nazgul[: len(REGION)] * _NEXT_DOOR.take(frodos_region(batch), axis=1))


@feature()
def nazgul_in_mordor(batch: Positions) -> Amount:
    return row(batch.nazgul, REGION[MORDOR])


@feature(worth=-0.6)
def nazgul_alive(batch: Positions) -> Amount:
    return total(batch.nazgul)


@feature(worth=-1.5)
@once
def watched(batch: Positions) -> Array:
    """The Eye is on him."""
    return np.equal(batch.eye, frodos_region(batch))


@feature(worth=-8)
def watched_as_skies_darken(batch: Positions) -> Amount:
    return watched(batch) * batch.outlook.soon.darkenings


@feature(worth=-2)
def watched_search_dice(batch: Positions) -> Amount:
    dice: Array = dice_here(batch) * np.where(sheltered(batch), 0.67, 1)
    return watched(batch) * batch.outlook.soon.eye_orders * dice


@feature(worth=-20)
def watched_to_death(batch: Positions) -> Amount:
    soon = batch.outlook.soon
    by_search = soon.eye_orders * (1 - search_costs_at_most()[dice_here(batch), batch.hope - 1])
    chance: Array = watched(batch) * (by_search + soon.darkenings * (batch.hope <= SEEN_HOPE))
    return chance
