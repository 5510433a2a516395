"""How well the review's estimate foretells the planner's results.

    python benchmarks/calibration.py --saves DIR [DIR ...]   # from `fellowship simulate --saves`
    python benchmarks/calibration.py --games 200             # or let it play them

The estimate is taken at the start of a random share of all turns. Training uses no seed below
10**9, and a save with a larger one is refused. Of given saves, those of even seeds are left out,
for the estimate is fitted to such games. The turns of one game share its result, so the intervals
come from resampling whole games.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

from fellowship.bots.prospects import estimate
from fellowship.history import load_save
from fellowship.review.turns import turns_of
from fellowship.training.deals import FIRST_SEED

BANDS = 5
RESAMPLES = 1000


class Forecast(NamedTuple):
    chance: float
    won: bool


Forecasts = Sequence[Forecast]


def forecasts_of(save: Path, share: float) -> list[Forecast]:
    chronicle = load_save(save)
    seed, outcome = chronicle.setup.seed, chronicle.game.outcome
    if outcome is None or seed is None or seed >= FIRST_SEED:
        raise SystemExit(f"{save} is not a finished game from a seed below {FIRST_SEED}")
    # A share of the turns, and not so many a game: how long a game lasts tells how it ends.
    random, positions = Random(f"turns {seed}"), chronicle.positions()
    starts = [turn.start for turn in turns_of(chronicle.entries) if random.random() < share]
    return [Forecast(estimate(positions[start]), outcome == "won") for start in starts]


def win_rate(forecasts: Forecasts) -> float:
    return fmean(won for _, won in forecasts)


def brier(forecasts: Forecasts) -> float:
    return fmean((chance - won) ** 2 for chance, won in forecasts)


def brier_of_base_rate(forecasts: Forecasts) -> float:
    rate = win_rate(forecasts)
    return rate * (1 - rate)


def gain(forecasts: Forecasts) -> float:
    return brier_of_base_rate(forecasts) - brier(forecasts)


def with_interval(figure: Callable[[Forecasts], float], games: list[Forecasts], form: str) -> str:
    def of(some: list[Forecasts]) -> float:
        return figure([forecast for game in some for forecast in game])

    random, games = Random(0), [game for game in games if game]
    resampled = [of(random.choices(games, k=len(games))) for _ in range(RESAMPLES)]
    low, *_, high = quantiles(resampled, n=40)
    return f"{of(games):{form}} ({low:{form}} to {high:{form}})"


def report(games: list[Forecasts]) -> None:
    forecasts = [forecast for game in games for forecast in game]
    if not forecasts:
        raise SystemExit("no turn was sampled: give more games or a larger --share")
    print(f"{len(forecasts)} turns of {len(games)} games\n")
    print("| Estimate | Turns | Mean estimate | Won (95% interval) |\n| --- | --- | --- | --- |")
    for band in range(BANDS):
        inside = [[f for f in g if min(int(f.chance * BANDS), BANDS - 1) == band] for g in games]
        if chances := [chance for game in inside for chance, _ in game]:
            name = f"{band / BANDS:.0%} to {(band + 1) / BANDS:.0%}"
            won = with_interval(win_rate, inside, ".0%")
            print(f"| {name} | {len(chances)} | {fmean(chances):.0%} | {won} |")
    print(
        f"\nThe Brier score is {brier(forecasts):.3f}, against {brier_of_base_rate(forecasts):.3f}"
        f" for always saying the base rate of {win_rate(forecasts):.0%}:"
        f" a gain of {with_interval(gain, games, '.3f')}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--saves", type=Path, nargs="+", help="folders of the planner's games")
    source.add_argument("--games", type=int, help="play so many, with two players")
    parser.add_argument("--share", type=float, default=0.1, help="of the turns to estimate")
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if options.saves is None:
            command = [sys.executable, "-m", "fellowship", "simulate", "--saves", scratch]
            run = f"--bot planner --seed 0 --games {options.games} --workers {options.workers}"
            subprocess.run([*command, *run.split()], check=True, stdout=subprocess.DEVNULL)
        folders = options.saves or [Path(scratch)]
        saves = sorted(save for folder in folders for save in folder.rglob("seed-*.json"))
        if options.saves:
            saves = [save for save in saves if re.match(r"seed-\d*[13579]\b", save.name)]
        with ProcessPoolExecutor(options.workers) as pool:
            report(list(pool.map(partial(forecasts_of, share=options.share), saves)))


if __name__ == "__main__":
    main()
