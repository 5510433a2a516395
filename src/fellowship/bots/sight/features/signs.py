"""Plain facts of a position. A wait is counted from the next turn, so it means the same on any."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from fellowship.bots.sight.arrays import Array, capped, most
from fellowship.bots.sight.atlas import (
    ANY_ARMY,
    IN_REGION,
    ON_THE_MAP,
    PLACES,
    REGION_AT,
    RESIST,
)
from fellowship.bots.sight.description import IN_PLAY, sign
from fellowship.bots.sight.features.goods import bearers_symbols, troops_beside
from fellowship.bots.sight.features.objectives import only_the_ring_left
from fellowship.bots.sight.features.road import seats_with_frodo
from fellowship.bots.sight.positions import Positions, once
from fellowship.content.board import LOCATIONS, REGIONS
from fellowship.content.ids import ARMIES, SYMBOLS

RUNGS: Final = (1, 2, 3, 5)
WAITS: Final = range(3)  # the last stands for any longer one too

_REGIONS: Final = np.arange(len(REGIONS))[:, None]
_IN_REGION: Final = IN_REGION.astype(np.float32)  # NumPy multiplies only floats quickly


def _at_least(counts: Array, rungs: Sequence[int] = RUNGS) -> Array:
    return counts[..., None, :] >= np.array(rungs)[:, None]


def _stood_in(batch: Positions, places: Array) -> Array:
    stood = np.zeros((PLACES, batch.size), bool)
    stood[places, batch.each] = True
    return stood[ON_THE_MAP]


@sign(LOCATIONS, RUNGS)
def shadow_at(batch: Positions) -> Array:
    return _at_least(batch.shadow[ON_THE_MAP])


@sign(LOCATIONS, RUNGS)
def troops_at(batch: Positions) -> Array:
    return _at_least(batch.troops[ON_THE_MAP])


@sign(ARMIES, REGIONS)
def army_in(batch: Positions) -> Array:
    return _IN_REGION @ batch.armies[:ANY_ARMY].astype(np.float32) > 0


@sign(REGIONS, RUNGS)
def nazgul_in(batch: Positions) -> Array:
    return _at_least(batch.nazgul[: len(REGIONS)])


@sign(LOCATIONS)
@once
def frodo_at(batch: Positions) -> Array:
    return _stood_in(batch, batch.frodo)


@sign(LOCATIONS)
def frodo_with_only_the_ring_left_at(batch: Positions) -> Array:
    return frodo_at(batch) & only_the_ring_left(batch)


@sign(IN_PLAY, REGIONS)
def character_in(batch: Positions) -> Array:
    is_there: Array = np.equal(REGION_AT.take(batch.where)[:, None], _REGIONS)
    return is_there


@sign(IN_PLAY)
def shares_frodos_player(batch: Positions) -> Array:
    return batch.on_board & batch.company.sits_in[batch.company.bearer, :, None]


@sign(IN_PLAY)
def with_frodo(batch: Positions) -> Array:
    return batch.with_frodo


@sign(IN_PLAY, (1, 3))
def with_troops(batch: Positions) -> Array:
    return _at_least(troops_beside(batch), (1, 3))


@sign(IN_PLAY, SYMBOLS, (1, 3))
def can_spend(batch: Positions) -> Array:
    return _at_least(batch.purses[batch.company.seat] * batch.on_board[:, None], (1, 3))


@sign(LOCATIONS)
@once
def next_to_act_at(batch: Positions) -> Array:
    """Someone other than Frodo."""
    others = ~batch.company.is_frodo.ravel()
    return _stood_in(batch, batch.where[others & (batch.outlook.waits == 0)])


@sign(LOCATIONS)
@once
def waiting_at(batch: Positions) -> Array:
    others = ~batch.company.is_frodo.ravel()
    return _stood_in(batch, batch.where[others & (batch.outlook.waits > 0)])


@sign(LOCATIONS)
def force_led_at(batch: Positions) -> Array:
    return (next_to_act_at(batch) | waiting_at(batch)) & (batch.troops[ON_THE_MAP] > 1)


@sign(SYMBOLS, RUNGS)
def escort_holds(batch: Positions) -> Array:
    """The most with any other player who has a character beside Frodo."""
    escorts = seats_with_frodo(batch).copy()
    escorts[batch.company.bearer] = False
    return _at_least(most(batch.purses * escorts[:, None]))


@sign(SYMBOLS, RUNGS)
def bearer_holds(batch: Positions) -> Array:
    return _at_least(bearers_symbols(batch))


@sign(WAITS, SYMBOLS, RUNGS)
def partner_holds(batch: Positions) -> Array:
    held = np.zeros((len(WAITS), len(SYMBOLS), batch.size), int)
    for seat, wait in enumerate(capped(batch.outlook.seat_waits, WAITS[-1])):
        if seat != batch.company.bearer:
            held[wait] = np.maximum(held[wait], batch.purses[seat])
    return _at_least(held)


@sign(REGIONS)
def resistance_in_the_deck(batch: Positions) -> Array:
    return batch.outlook.unseen[RESIST, :, None]
