"""How hard a set-up is."""

from dataclasses import replace
from statistics import fmean
from typing import Final

from fellowship.history import Setup

DEALS: Final = 100


def mean_chance(setup: Setup, deals: int = DEALS) -> float:
    """The planner's own estimate of winning, before the first move. Raises `InvalidSetup`.

    Every set-up gets the same seeds, so that two differ by their choices and not by luck.
    """
    from fellowship.bots import win_chance  # with NumPy, which would slow the server's start

    return fmean(win_chance(replace(setup, seed=seed).new_game()) for seed in range(deals))
