"""What it takes, in actions, to get characters, troops and cards to where they are wanted."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp
from typing import Final, NamedTuple

import numpy as np

from fellowship.bots.sight.arrays import Amount, Array, capped, excess, least, total
from fellowship.bots.sight.atlas import (
    ANY_ARMY,
    APART,
    ARMY_AT,
    FRIEND,
    MEETING,
    NEVER,
    NO_ARMY,
    VIA_MUSTER,
)
from fellowship.bots.sight.company import Company
from fellowship.bots.sight.packing import NOBODY
from fellowship.bots.sight.positions import Positions, once

FAR: Final = 25.0  # what cannot be done as things stand
SOFTNESS: Final = 0.8  # a second character who is this much further away still counts for a third
BEARER: Final = 3.0  # errands are better left to others than Frodo
STRAGGLER: Final = 5.0  # fetching a troop that cannot be mustered on the way

_STRAIGHT: Final = ANY_ARMY + 1
_WAYS: Final = np.concatenate((VIA_MUSTER, APART[None]))


def shortfall(batch: Positions, seat: int, symbol: int, need: Amount) -> Array:
    """Coming by the symbols that a player lacks."""
    return excess(need, batch.purses[seat, symbol]) * float(batch.company.prices[seat, symbol])


def leaders_ways(batch: Positions, places: Sequence[int] | Array) -> Array:
    """By leader and place, how far each character who commands troops is from it."""
    company = batch.company
    ways = APART.take(places, axis=0).take(batch.where.take(company.leaders, axis=0), axis=1)
    return np.swapaxes(ways + BEARER * company.is_frodo[company.leaders], 0, 1)


def nearest_leader(batch: Positions, places: Sequence[int] | Array) -> Array:
    """By place."""
    return least(leaders_ways(batch, places), FAR)


@lru_cache(maxsize=4096)
def _ways_to_nearest(goals: bytes) -> Array:
    ways: Array = _WAYS[:, :, np.frombuffer(goals, bool)].min(axis=2, initial=NEVER)
    return ways


class Goals(NamedTuple):
    """Places, of which the nearest will do. The positions of a batch seldom differ in them."""

    ways: Array  # for each set of goals: by way of each army's muster or straight, and by origin
    which: Array | int  # each position's set

    @classmethod
    def at(cls, place: int) -> "Goals":
        return cls(_WAYS[None, :, :, place], 0)

    @classmethod
    def among(cls, chosen: Array) -> "Goals":
        """From a yes or no by place."""
        sets: dict[bytes, int] = {}
        keys = np.ascontiguousarray(chosen.T).view(f"V{len(chosen)}").ravel().tolist()
        which = np.array([sets.setdefault(key, len(sets)) for key in keys])
        return cls(np.array([_ways_to_nearest(key) for key in sets]), which)

    def way(self, via: Array | int, origins: Array) -> Array:
        ways: Array = self.ways[self.which, via, origins]
        return ways


class _Camps(NamedTuple):
    """The places that hold troops in any position, and the leaders who might fetch them."""

    places: Array
    leaders_at: Array  # by leader
    ways: Array  # by camp and leader
    muster: Array  # by leader, what a troop costs them


@once
def _camps(batch: Positions) -> _Camps:
    company, leaders = batch.company, batch.company.leaders
    places, leaders_at = np.flatnonzero(batch.troops.any(axis=1)), batch.where[leaders]
    can_pay = batch.purses[company.seat[leaders], FRIEND] > 0
    muster = np.where(can_pay, 1.7, 2.4) / company.musters_up_to[leaders, None]
    return _Camps(places, leaders_at, APART[places].take(leaders_at, axis=1), muster)


@lru_cache(maxsize=256)
def _free_musters(company: Company, army: int) -> tuple[Array, Array]:
    """The leaders who raise such troops for nothing; and by place, who does on the way from it."""
    own = company.free_army[company.leaders]
    raises = own != NO_ARMY if army == ANY_ARMY else own == army
    return np.flatnonzero(raises), raises & ((own == army) | (own == ARMY_AT[:, None]))


def convoy(
    batch: Positions, spare: Array, army: int, need: Array | int, goals: Goals, by: int = NOBODY
) -> Array:
    """Bringing so many troops to a goal, from one camp's spare ones and a muster on the way."""
    company, camps = batch.company, _camps(batch)
    raisers, free = _free_musters(company, army)
    in_supply = NEVER if army == ANY_ARMY else batch.reserves[army]

    troops, origins = spare.take(camps.places, axis=0), camps.places[:, None]
    short = excess(need, troops)
    unusable = NEVER * (troops <= 0)
    straight = goals.way(_STRAIGHT, origins) + short * STRAGGLER + unusable
    by_muster = np.where(short <= in_supply, goals.way(army, origins), FAR) + unusable
    a_troop = np.where(free[camps.places, :, None], 1.0, camps.muster)
    onward = capped(by_muster[:, None] + short[:, None] * a_troop, straight[:, None])
    ways = least(camps.ways + onward, FAR)

    afresh = goals.way(army, camps.leaders_at) + need * camps.muster
    ways = capped(ways, afresh + NEVER * (need > in_supply))
    if len(raisers):
        own = company.free_army[company.leaders[raisers]]
        raised = goals.way(own[:, None], camps.leaders_at[raisers]) + need
        ways[raisers] = capped(ways[raisers], raised + NEVER * (need > batch.reserves[own]))

    leaders = company.leaders
    able = batch.on_board[leaders] if by == NOBODY else company.rows[leaders] == by
    pull = able * np.exp((ways + BEARER * company.is_frodo[leaders]) / -SOFTNESS)
    return excess(-SOFTNESS * np.log(total(pull) + exp(-FAR / SOFTNESS)), 0)


def handover(batch: Positions, regions: Array, givers: Array, taker: Array | int) -> Array:
    """By card: characters of two seats meeting in its region, and one passing it to the other."""
    seated = batch.company.seated
    theirs, ours = seated.take(givers, axis=1), seated.take(taker, axis=1).reshape(len(seated), -1)
    ways = MEETING[
        regions[:, None],
        batch.at(batch.where, theirs)[:, None],
        batch.at(batch.where, ours)[:, None],
    ]
    detour = np.where(ours == batch.company.frodo, 1.25, 1)[:, None]
    return 1.5 + 0.6 * least(least(ways * detour), FAR)


def cards_on_offer(batch: Positions, symbol: int, taker: Array | int) -> Array:
    """By card: the handover of one with this symbol from another player, or NEVER."""
    holders = batch.holders[symbol]
    offered = (holders != NOBODY) & (holders != taker)
    regions = np.flatnonzero(offered.any(axis=1))
    if not len(regions):
        return np.full((1, batch.size), NEVER)
    return np.where(offered[regions], handover(batch, regions, holders[regions], taker), NEVER)
