"""How far a figure from a limited number of games can be trusted. Every interval is 95%."""

from bisect import bisect_left
from collections import Counter
from itertools import accumulate
from math import exp, fsum, lgamma, log, sqrt
from statistics import NormalDist
from typing import Final, NamedTuple

Z: Final = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def wilson(wins: int, games: int) -> Estimate:
    """Wilson's score interval, which holds even at no wins or all."""
    centre = wins + Z**2 / 2
    reach = Z * sqrt(wins * (games - wins) / games + Z**2 / 4)
    low, high = ((centre + way * reach) / (games + Z**2) for way in (-1, 1))
    return Estimate(wins / games, low if wins else 0.0, high if wins < games else 1.0)


def paired_gain(gained: int, lost: int, pairs: int) -> Estimate:
    """The change in win rate, from the seeds on which two entrants differ: Bonett and Price's."""
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    reach = Z * sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    return Estimate(
        (gained - lost) / pairs, max(up - down - reach, -1.0), min(up - down + reach, 1.0)
    )


def mcnemar(gained: int, lost: int) -> float:
    """The exact two-sided chance of a split this uneven between entrants that are equally good."""
    n = gained + lost
    tail = fsum(
        exp(lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1) - n * log(2))
        for k in range(min(gained, lost) + 1)
    )
    return min(2 * tail, 1.0)


def mean(counts: Counter[int]) -> float:
    return sum(value * count for value, count in counts.items()) / counts.total()


def median(counts: Counter[int]) -> int:
    """Of two middle values, the lower."""
    values = sorted(counts)
    so_far = list(accumulate(counts[value] for value in values))
    return values[bisect_left(so_far, counts.total() / 2)]


def mean_estimate(counts: Counter[int]) -> Estimate | None:
    """By the normal approximation. One value alone says nothing of the spread."""
    n, centre = counts.total(), mean(counts)
    if n < 2:
        return None
    squares = fsum((value - centre) ** 2 * count for value, count in counts.items())
    reach = Z * sqrt(squares / (n - 1) / n)
    return Estimate(centre, centre - reach, centre + reach)
