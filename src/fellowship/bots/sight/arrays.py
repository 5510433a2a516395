"""Words for arrays whose last axis is the batch. Sums and choices run over their first axis."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Amount: TypeAlias = Array | float  # one for each position, or the same for all


def row(table: Array, *index: int) -> Array:
    """`table[index]`, whose type NumPy cannot tell."""
    amounts: Array = table[index]
    return amounts


def total(amounts: Array) -> Array:
    summed: Array = np.add.reduce(amounts)
    return summed


def least(amounts: Array, at_most: float = np.inf) -> Array:
    lowest: Array = np.minimum.reduce(amounts, dtype=float, initial=at_most)
    return lowest


def most(amounts: Array) -> Array:
    """The largest, or 0. Of signs, whether any is true."""
    highest: Array = np.maximum.reduce(amounts, initial=0)
    return highest


def capped(amounts: Amount, cap: Amount) -> Array:
    lower: Array = np.minimum(amounts, cap)
    return lower


def excess(amounts: Amount, over: Amount) -> Array:
    beyond: Array = np.maximum(amounts - over, 0)
    return beyond


def cheapest(costs: Array, count: Array) -> Array:
    """The sum of so many of the lowest costs."""
    return total(np.sort(costs, axis=0) * (np.arange(len(costs))[:, None] < count))
