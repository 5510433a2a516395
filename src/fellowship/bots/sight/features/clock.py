"""Hope, and the time that is left."""

from typing import Final

import numpy as np

from fellowship.bots.sight.arrays import Amount, Array
from fellowship.bots.sight.description import feature, setting
from fellowship.bots.sight.positions import Positions
from fellowship.content.figures import DEALS, MOST_HOPE

_HOPES: Final = range(1, MOST_HOPE)
_PLAYERS: Final = np.array(list(DEALS))[:, None]


@feature(worth=60)
def baseline(batch: Positions) -> Amount:
    return 1


@feature(_HOPES, worth=(8, 6.5, 5.5, 4.5, 4, 3.6, 3.3))
def hope_above(batch: Positions) -> Amount:
    return batch.hope > np.array(_HOPES)[:, None]


@feature(worth=2.5)
def turns_left(batch: Positions) -> Amount:
    return batch.outlook.turns_left


@feature(worth=-2)
def last_turns_gone(batch: Positions) -> Amount:
    return max(4 - batch.outlook.turns_left, 0)


@setting(DEALS)
def players(batch: Positions) -> Amount:
    is_so_many: Array = np.equal(_PLAYERS, batch.company.players)
    return is_so_many


@setting()
def threat_rate(batch: Positions) -> Amount:
    return batch.outlook.state.threat_rate


@setting()
def darkenings_left(batch: Positions) -> Amount:
    return batch.outlook.darkenings_left


@setting()
def darkenings_soon(batch: Positions) -> Amount:
    return batch.outlook.soon.darkenings


@setting()
def darkenings_later(batch: Positions) -> Amount:
    return batch.outlook.later.darkenings


@setting()
def bearers_wait(batch: Positions) -> Amount:
    """The turns between this one and that of Frodo's player."""
    return int(batch.outlook.seat_waits[batch.company.bearer])
