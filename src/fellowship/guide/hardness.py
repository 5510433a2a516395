"""How hard a set-up is: the planner's estimate, corrected by how its measured games really went."""

from collections import defaultdict
from dataclasses import replace
from math import log
from statistics import fmean
from typing import Final

from fellowship.guide.measured import MeasuredSetup, measurements
from fellowship.history import Setup

DEALS: Final = 100


def own_estimate(setup: Setup, deals: int = DEALS) -> float:
    """The planner's chance of winning before the first move. Raises `InvalidSetup`.

    Every set-up gets the same seeds, so that two differ by their choices and not by luck.
    """
    from fellowship.bots import win_chance  # with NumPy, which would slow the server's start

    return fmean(win_chance(replace(setup, seed=seed).new_game()) for seed in range(deals))


def mean_chance(setup: Setup, deals: int = DEALS) -> float:
    """Raises `InvalidSetup`."""
    assert setup.players, "the correction depends on them"
    return corrected(own_estimate(setup, deals), setup.players)


def yardsticks() -> list[MeasuredSetup]:
    """A scenario's games tell too little of any other set-up."""
    return [each for each in measurements()["setups"] if not each["scenario"]]


def corrected(estimate: float, players: int) -> float:
    """A measured set-up gets its win rate, and any other the correction of those on either side."""
    from numpy import interp

    from fellowship.bots.judge import chance

    errors: defaultdict[int, dict[float, float]] = defaultdict(dict)  # by players and estimate
    for each in sorted(yardsticks(), key=lambda each: each["estimate"]):
        guessed = _log_odds(each["estimate"])
        # With half a win and half a loss more, a rate is never 0 or 1.
        found = _log_odds((each["wins"] + 0.5) / (each["games"] + 1))
        errors[each["players"]][guessed] = found - guessed
    log_odds, counts = _log_odds(estimate), sorted(errors)
    by_count = [interp(log_odds, [*errors[n]], [*errors[n].values()]) for n in counts]
    return chance(log_odds + interp(players, counts, by_count))


def _log_odds(chance: float) -> float:
    return log(chance / (1 - chance))
