"""`fellowship train`."""

from __future__ import annotations

import time
from contextlib import ExitStack
from importlib.resources import as_file
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from fellowship.cli.errors import CommandError
from fellowship.cli.pools import (
    MOST_GAMES,
    Scheduler,
    Workers,
    check_range,
    chosen_pool,
    one_game_to_a_core,
    stopping_clearly,
)

if TYPE_CHECKING:
    from fellowship.training.gate import Verdict

MOST_POSITIONS: Final = 10**6
_FROM: Final = "Go on from these weights, or from `shipped` ones. By default from nothing."


def _number(text: str) -> object:
    return typer.Option(metavar="N", help=text)


def train(
    folder: Annotated[Path, typer.Argument(help="Where to keep the run. A run there is resumed.")],
    games: Annotated[int, _number("How many games to learn from in all.")] = 95_000,
    start: Annotated[str | None, typer.Option("--from", metavar="FILE", help=_FROM)] = None,
    budget: Annotated[
        int | None, _number("The positions that a plan looks at. By default the planner's.")
    ] = None,
    gate: Annotated[int, _number("The seeds on which new weights meet the best.")] = 400,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Train the planner's weights by self-play."""
    one_game_to_a_core()

    from fellowship.bots import DEFAULT_BUDGET
    from fellowship.bots.weights import SHIPPED, BadWeights
    from fellowship.training.gate import Verdict
    from fellowship.training.run import open_run

    budget = DEFAULT_BUDGET if budget is None else budget
    check_range("--games", games, MOST_GAMES)
    check_range("--gate", gate, MOST_GAMES)
    check_range("--budget", budget, MOST_POSITIONS)
    open_pool = chosen_pool(workers, scheduler, max(games, gate))
    with stopping_clearly(resumable=True), ExitStack() as stack:
        given = None if start is None else Path(start)
        if start == "shipped":
            given = stack.enter_context(as_file(SHIPPED))
        try:
            run = stack.enter_context(open_run(folder, given))
        except BadWeights as error:
            raise CommandError(str(error)) from None
        if run.games >= games and not run.ungated:
            print(f"The run has learned from {run.games} games already; a larger --games goes on.")
        else:
            pool, first, began = stack.enter_context(open_pool()), run.games, time.monotonic()
            print(f"At game {first} of {games}. Ctrl-C loses only the round in play.", flush=True)
            for news in run.train(pool, games, budget, gate):
                if isinstance(news, Verdict):
                    print(_worded(news), flush=True)
                    continue
                hours = (
                    (time.monotonic() - began) / 3600 * (games - run.games) / (run.games - first)
                )
                said = f"{run.games} of {games} games; lately {news.won:.0%} won"
                print(said + (f"; about {hours:.1f} hours to go" if hours else ""), flush=True)
    print(f"The best weights are in {run.folder.best}")


def _worded(verdict: Verdict) -> str:
    end = "they are now the best" if verdict.passed else "that is no clear lead, so the best stay"
    return (
        f"On the same seeds the new weights won {verdict.new_wins} of {verdict.games},"
        f" and the best {verdict.best_wins}: {end}."
    )
