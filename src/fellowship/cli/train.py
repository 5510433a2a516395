"""`fellowship train`."""

from pathlib import Path
from typing import Annotated
from zipfile import BadZipFile

import typer

from fellowship.cli.errors import CommandError


def train(
    folder: Annotated[Path, typer.Argument(help="Where to keep the run. A run there is resumed.")],
    games: Annotated[int, typer.Option(min=1, help="How many games to play in all.")] = 95_000,
    workers: Annotated[int, typer.Option(min=1, max=256, help="Processes that play.")] = 2,
) -> None:
    """Train the planner's weights from nothing, by self-play."""
    from fellowship.bots.training.compiled import compiler
    from fellowship.bots.training.run import Run

    if not compiler():
        raise CommandError("training needs a C++20 compiler: install g++, or name another in CXX")
    try:
        run = Run(folder)
    except (ValueError, KeyError, EOFError, BadZipFile) as error:
        raise CommandError(f"cannot resume the run in {folder}: {error}") from error
    print(f"Starting at game {run.games} of {games}. Ctrl-C loses only the round in play.")
    for progress in run.train(games, workers):
        print(f"{progress.games} of {games} games; lately {progress.won:.0%} won", flush=True)
    print(f"The weights are in {folder / 'weights.npz'}")
