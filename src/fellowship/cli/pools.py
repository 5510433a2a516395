"""What the commands that play many games have in common."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from typing import TYPE_CHECKING, Annotated, Final

import typer

from fellowship.cli.errors import CommandError
from fellowship.sim.errors import SimulationError

if TYPE_CHECKING:
    from fellowship.sim.pools import Pool

MOST_GAMES: Final = 10**9
MOST_WORKERS: Final = 1024
INTERRUPTED: Final = 130


def running(text: str, metavar: str) -> object:
    return typer.Option(metavar=metavar, help=text, rich_help_panel="Running")


Workers = Annotated[int | None, running("Processes. By default one a core.", "N")]
Scheduler = Annotated[str | None, running("Play on this Dask cluster.", "ADDRESS")]


def one_game_to_a_core() -> None:
    """Before NumPy is imported. Threads within a game would only contend, and go untimed."""
    for library in ("OMP", "OPENBLAS", "MKL"):
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")


def check_range(option: str, value: int, most: int) -> None:
    if not 1 <= value <= most:
        raise CommandError(f"{option} must be from 1 to {most:,}, not {value}")


def chosen_pool(
    workers: int | None, scheduler: str | None, games: int
) -> Callable[[], AbstractContextManager[Pool]]:
    from fellowship.sim.pools import cluster_pool, cores, local_pool

    if scheduler is not None:
        if workers is not None:
            raise CommandError("give --workers or --scheduler, not both: a cluster has its own")
        if not scheduler.strip():
            raise CommandError("--scheduler needs an address, such as tcp://127.0.0.1:8786")
        return partial(cluster_pool, scheduler)
    if workers is not None:
        check_range("--workers", workers, MOST_WORKERS)
    return partial(local_pool, min(workers or cores(), games))


@contextmanager
def stopping_clearly(*, resumable: bool) -> Iterator[None]:
    try:
        yield
    except SimulationError as error:
        raise CommandError(str(error)) from None
    except KeyboardInterrupt:
        advice = "the same command resumes" if resumable else "with --checkpoint a run can resume"
        print(f"fellowship: interrupted; {advice}", file=sys.stderr)
        raise typer.Exit(INTERRUPTED) from None
