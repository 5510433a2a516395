"""The Resistance that Frodo's player must gather."""

from typing import Final

import numpy as np

from fellowship.bots.sight.arrays import Amount, Array, capped, cheapest, excess, least, row, total
from fellowship.bots.sight.atlas import NEVER, RESIST
from fellowship.bots.sight.description import feature
from fellowship.bots.sight.journeys import cards_on_offer
from fellowship.bots.sight.outlook import RING_COST
from fellowship.bots.sight.packing import NOBODY
from fellowship.bots.sight.positions import Positions, once
from fellowship.cards.characters.gondor import Faramir

UNOBTAINABLE: Final = 16.0  # the worth of one that there is no way to get
_COUNTS: Final = np.arange(RING_COST + 1)[:, None]


@feature(range(RING_COST + 1), worth=(1, 1, 1, 1, 1.5, 0.5))
def resistance_above(batch: Positions) -> Amount:
    return row(batch.purses, batch.company.bearer, RESIST) > _COUNTS


@once
def _short(batch: Positions) -> Array:
    return excess(RING_COST, batch.purses[batch.company.bearer, RESIST])


@once
def _from_partners(batch: Positions) -> Array:
    return 1 + cards_on_offer(batch, RESIST, batch.company.bearer)


@once
def _with_partners(batch: Positions) -> Array:
    return total(_from_partners(batch) < NEVER) * (_short(batch) > 0)


def _from_the_discard(batch: Positions) -> Array:
    seat = batch.company.cast.seat_of.get(Faramir.id)
    salvage = UNOBTAINABLE if seat is None else 6 if seat == batch.company.bearer else 11
    gone = (batch.holders[RESIST] == NOBODY) & ~batch.outlook.unseen[RESIST, :, None]
    return np.where(total(gone) > _COUNTS[:-1], salvage, UNOBTAINABLE)


def _from_the_deck(batch: Positions) -> Array:
    outlook, counts = batch.outlook, _COUNTS[1:]
    a_turn = outlook.resistance_unseen / max(outlook.turns_left, 1) / batch.company.players
    wait, chance = capped(0.5 * counts / max(a_turn, 0.01), 10), outlook.resistance_draws[counts]
    ways = chance * (2 + wait) + (1 - chance) * UNOBTAINABLE
    return np.where(counts <= _short(batch), ways, UNOBTAINABLE)


@feature(worth=-1.2)
@once
def resistance_work(batch: Positions) -> Array:
    """The actions that it is worth to make it enough."""
    ways = (_from_partners(batch), _from_the_discard(batch), _from_the_deck(batch))
    return cheapest(capped(np.concatenate(ways), UNOBTAINABLE), _short(batch))


@feature(worth=3)
def draws_enough_resistance(batch: Positions) -> Amount:
    return batch.outlook.resistance_draws.take(_short(batch))


@feature(worth=2)
def draws_what_partners_lack(batch: Positions) -> Amount:
    return batch.outlook.resistance_draws.take(excess(_short(batch), _with_partners(batch)))


@feature(worth=0.3)
def partners_resistance(batch: Positions) -> Amount:
    return np.where(_short(batch), _with_partners(batch), RING_COST)


@feature()
def nearest_resistance(batch: Positions) -> Amount:
    return least(_from_partners(batch), UNOBTAINABLE) * (_short(batch) > 0)
