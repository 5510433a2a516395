"""The planner beside that of another commit: CPU a turn, and wins on the same seeds.

    python benchmarks/planner.py --against 96ecc81 --games 400

Each worker has a process for either version, and has them play every seed one after the other, so
that both meet the same machine. The set-up is random, for 3 players at standard difficulty.
That takes an hour of CPU, so `--log FILE` keeps each pair, and a second run goes on from there.
"""

import argparse
import io
import json
import os
import subprocess
import sys
import tempfile
import time
import traceback
import zipfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

CHECKOUT = Path(__file__).resolve().parents[1]
ONE_THREAD = {f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL")}


class Result(NamedTuple):
    outcome: str | None  # None if the planner failed
    turns: int
    cpu: float

    @property
    def won(self) -> bool:
        return self.outcome == "won"


def serve() -> None:
    """Play each seed that is typed in, with whichever version is on the path."""
    from fellowship import Game
    from fellowship.bots import make_bot

    for seed in map(int, sys.stdin):
        began, turns = time.process_time(), 1
        game, bot = Game.new(3, "standard", seed=seed), make_bot("planner", seed)
        try:
            while not game.outcome:
                turns += sum(event.kind == "turn_began" for event in game.play(bot.choose(game)))
        except Exception:
            traceback.print_exc()
        print(json.dumps([game.outcome, turns, time.process_time() - began]), flush=True)


def play(sources: Sequence[Path], log: Path, seeds: Sequence[int]) -> None:
    """Add a line to the log for each seed, with each version's result."""
    with ExitStack() as stack:
        players = [
            stack.enter_context(
                subprocess.Popen(
                    [sys.executable, __file__, "--serve"],
                    env=os.environ | ONE_THREAD | {"PYTHONPATH": str(source)},
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    text=True,
                )
            )
            for source in sources
        ]
        for seed in seeds:
            pair = [ask(player, seed) for player in players]
            with log.open("a") as file:
                file.write(json.dumps([seed, pair]) + "\n")


def logged(log: Path) -> dict[int, list[Result]]:
    lines = map(json.loads, log.read_text().splitlines())
    return {seed: [Result(*result) for result in pair] for seed, pair in lines}


def ask(player: subprocess.Popen[str], seed: int) -> Result:
    print(seed, file=player.stdin, flush=True)
    return Result(*json.loads(player.stdout.readline()))


def cpu_a_turn(results: Sequence[Result]) -> float:
    return sum(result.cpu for result in results) / sum(result.turns for result in results)


def report(commit: str, pairs: Sequence[Sequence[Result]]) -> None:
    for version, name in enumerate(("This checkout's", f"{commit}'s")):
        if failed := sum(pair[version].outcome is None for pair in pairs):
            print(f"{name} planner failed on {failed} seeds, which are left out.")
    pairs = [pair for pair in pairs if all(result.outcome for result in pair)]
    ours, theirs = zip(*pairs, strict=True)
    print("| Planner | Wins | CPU a turn |\n| --- | --- | --- |")
    for name, results in (("This checkout's", ours), (f"{commit}'s", theirs)):
        wins = sum(result.won for result in results)
        print(f"| {name} | {wins} of {len(results)} | {cpu_a_turn(results):.3f} s |")
    leads = [100 * (one.won - other.won) for one, other in pairs]
    noise = 1.96 * stdev(leads) / len(leads) ** 0.5
    print(
        f"\nCPU a turn: {cpu_a_turn(ours) / cpu_a_turn(theirs):.2f} of {commit}'s."
        f" Wins: {fmean(leads):+.1f} points, give or take {noise:.1f} (95%, paired)."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--against", default="96ecc81", help="a commit")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=4_000_000, help="the first game's")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    parser.add_argument("--log", type=Path, help="a file for these two versions' results")
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.serve:
        return serve()
    seeds, workers = range(options.seed, options.seed + options.games), options.workers
    archive = ["git", "-C", CHECKOUT, "archive", "--format=zip", options.against, "src"]
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(workers) as pool:
        zipfile.ZipFile(io.BytesIO(subprocess.check_output(archive))).extractall(scratch)
        sources = [CHECKOUT / "src", Path(scratch, "src")]
        log = options.log or Path(scratch, "log.jsonl")
        log.touch()
        left = sorted(set(seeds) - set(logged(log)))
        list(pool.map(partial(play, sources, log), [left[i::workers] for i in range(workers)]))
        pairs = logged(log)
        return report(options.against, [pairs[seed] for seed in seeds])


if __name__ == "__main__":
    main()
