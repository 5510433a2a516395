"""The objectives other than the Ring, by the actions that they still need."""

from typing import Final, NamedTuple

import numpy as np

from fellowship.bots.sight.arrays import Amount, Array, excess, total
from fellowship.bots.sight.atlas import NEVER
from fellowship.bots.sight.description import OPEN, feature, setting
from fellowship.bots.sight.errands import Errand
from fellowship.bots.sight.positions import Positions, once
from fellowship.cards.objectives.ordeal import Ordeal
from fellowship.content.ids import SYMBOLS

_RANKS: Final = range(1, 6)


class _Errands(NamedTuple):
    actions: Array  # by objective
    symbols: Array  # by symbol, for them all


@once
def _errands(batch: Positions) -> _Errands:
    errands = _Errands(np.zeros(batch.open.shape), np.zeros((len(SYMBOLS), batch.size)))
    for row, objective in enumerate(batch.company.objectives):
        errand = Errand(batch, objective, batch.marks[row])
        errands.actions[row] = errand.actions * batch.open[row]
        errands.symbols[:] += errand.symbols * batch.open[row]
    return errands


@setting(OPEN)
def is_open(batch: Positions) -> Amount:
    return batch.open


@feature(OPEN)
def work_left(batch: Positions) -> Array:
    return _errands(batch).actions


@feature(worth=-5)
@once
def objectives_open(batch: Positions) -> Array:
    return total(batch.open)


@feature(worth=2)
def only_the_ring_left(batch: Positions) -> Array:
    return np.equal(objectives_open(batch), 0)


@feature(worth=-9)
def ordeals_open(batch: Positions) -> Amount:
    return total(batch.open[[isinstance(each, Ordeal) for each in batch.company.objectives]])


@feature()
@once
def all_work(batch: Positions) -> Array:
    return total(work_left(batch))


@feature(worth=-3.4)
def tapered_work(batch: Positions) -> Amount:
    """Counts the nearer objectives for more, so that they get finished."""
    return 28 * total(np.log1p(work_left(batch) / 20))


@feature(worth=-1.6)
def steeply_tapered_work(batch: Positions) -> Amount:
    return 5 * total(np.log1p(work_left(batch) / 4))


@feature(_RANKS)
def work_by_rank(batch: Positions) -> Amount:
    """From the nearest objective."""
    ranked = np.sort(np.where(batch.open, work_left(batch), NEVER), axis=0)[: len(_RANKS)]
    works = np.zeros((len(_RANKS), batch.size))
    works[: len(ranked)] = ranked * (ranked < NEVER)
    return works


@feature(SYMBOLS, worth=(-1, -2, -0.7, -0.7))
def symbols_wanting(batch: Positions) -> Amount:
    """Those that the objectives will cost and nobody has."""
    wanted = _errands(batch).symbols
    return excess(wanted + 0.5, total(batch.purses)) * (wanted > 0)
