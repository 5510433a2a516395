"""`fellowship simulate`."""

from __future__ import annotations

import json
import os
import secrets
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, redirect_stdout
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final, TypeVar

import typer

from fellowship.cli.errors import CommandError
from fellowship.cli.options import (
    Characters,
    Difficulty,
    Objectives,
    Players,
    Scenario,
    flag,
    setup_from,
)
from fellowship.cli.pools import (
    MOST_GAMES,
    Scheduler,
    Workers,
    check_range,
    chosen_pool,
    one_game_to_a_core,
    running,
    stopping_clearly,
)
from fellowship.history import Setup, replacing
from fellowship.history.disk import check_writable

if TYPE_CHECKING:
    from fellowship.sim.checkpoint import Checkpoint
    from fellowship.sim.playing import Entrant
    from fellowship.sim.pools import Pool
    from fellowship.sim.run import Run
    from fellowship.sim.tally import Totals

T = TypeVar("T")

NO_SCENARIO: Final = "none"


def _option(panel: str, text: str, metavar: str) -> object:
    return typer.Option(metavar=metavar, help=text, rich_help_panel=panel)


_output = partial(_option, "Output")
_versus = partial(_option, "A second entrant on the same seeds, like the first but for")


def simulate(
    bot: Annotated[
        str, running("random, scripted, planner, or one's own as module:factory.", "BOT")
    ] = "random",
    games: Annotated[int, running("How many seeds to play.", "N")] = 100,
    seed: Annotated[
        int | None, running("The first game's; the rest count up. By default random.", "N")
    ] = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    checkpoint: Annotated[
        Path | None, running("Keep finished games here, and resume from them.", "FILE")
    ] = None,
    players: Players = None,
    difficulty: Difficulty = None,
    scenario: Scenario = None,
    objectives: Objectives = None,
    characters: Characters = None,
    versus_bot: Annotated[str | None, _versus("Another bot.", "BOT")] = None,
    versus_players: Annotated[int | None, _versus("Another number of players.", "N")] = None,
    versus_difficulty: Annotated[str | None, _versus("Another difficulty.", "ID")] = None,
    versus_scenario: Annotated[str | None, _versus("Another scenario, or none.", "ID")] = None,
    versus_objectives: Annotated[str | None, _versus("Other objectives.", "IDS")] = None,
    versus_characters: Annotated[str | None, _versus("Other characters.", "IDS")] = None,
    as_json: Annotated[bool, flag("--json", "Print the totals as JSON.", "Output")] = False,
    timings: Annotated[bool, flag("--timings", "Add the CPU time a turn.", "Output")] = False,
    csv: Annotated[Path | None, _output("Write a row for each game.", "FILE")] = None,
    html: Annotated[Path | None, _output("Write a report with plots.", "FILE")] = None,
    saves: Annotated[Path | None, _output("Write each game as a save.", "FOLDER")] = None,
    win_rates: Annotated[
        Path | None, _output("Put the result in a JSON table of win rates.", "FILE")
    ] = None,
    force: Annotated[bool, flag("--force", "Replace files that exist.", "Output")] = False,
) -> None:
    """Have a bot play many games, and report how it did."""
    one_game_to_a_core()

    from fellowship.sim.outputs import SaveFolder
    from fellowship.sim.playing import Entrant
    from fellowship.sim.run import Run
    from fellowship.sim.win_rates import WinRates

    first = setup_from(players, difficulty, scenario, objectives, characters, None)
    entrants = [Entrant(bot, first)]
    versus = (versus_players, versus_difficulty, versus_scenario, versus_objectives)
    if any(option is not None for option in (versus_bot, *versus, versus_characters)):
        second = setup_from(
            _either(versus_players, players),
            _either(versus_difficulty, difficulty),
            None if versus_scenario == NO_SCENARIO else _either(versus_scenario, scenario),
            _either(versus_objectives, objectives),
            _either(versus_characters, characters),
            None,
        )
        entrants.append(Entrant(_either(versus_bot, bot), second))
    check_range("--games", games, MOST_GAMES)
    if win_rates and (len(entrants) > 1 or objectives is not None or characters is not None):
        raise CommandError("--win-rates takes one entrant, with no chosen objectives or characters")

    # What a bot prints must not spoil the results.
    with (
        stopping_clearly(resumable=bool(checkpoint)),
        redirect_stdout(sys.stderr),
        ExitStack() as stack,
    ):
        entrants = [entrant.checked() for entrant in entrants]
        open_pool = chosen_pool(workers, scheduler, games)
        _check_paths([csv, html], win_rates, checkpoint, saves, force)
        if checkpoint:
            seeds, kept = stack.enter_context(_resuming(checkpoint, entrants, seed, games))
        else:
            seeds, kept = _seeds(seed, games), None
        if table := win_rates and WinRates(win_rates, force):
            table.check(entrants[0], games)
            if kept and kept.foreign and not force:
                raise CommandError(f"{_caveat(kept)}; --force puts them in {win_rates} even so")
        run = Run(entrants, seeds, kept, SaveFolder(saves, entrants, force) if saves else None)
        totals = _play(run, open_pool, csv)
        if kept and kept.foreign:
            print(f"fellowship: {_caveat(kept)}", file=sys.stderr)
    try:  # neither a closed pipe nor a full disk may cost the other results
        with stopping_clearly(resumable=bool(checkpoint)):
            if html:
                _write_report(html, totals, timings)
            if table:
                table.put(totals.tallies[0])
    finally:
        _tell(totals, as_json, timings)


def _either(changed: T | None, usual: T) -> T:
    return usual if changed is None else changed


@contextmanager
def _resuming(
    path: Path, entrants: Sequence[Entrant], first: int | None, games: int
) -> Iterator[tuple[range, Checkpoint]]:
    from fellowship.sim.checkpoint import Checkpoint, first_seed_of, held

    with held(path):
        seeds = _seeds(first_seed_of(path) if first is None else first, games)
        with closing(Checkpoint(path, entrants, seeds.start)) as checkpoint:
            yield seeds, checkpoint


def _caveat(checkpoint: Checkpoint) -> str:
    return f"the games in {checkpoint.path} were played with {checkpoint.foreign}"


def _seeds(first: int | None, games: int) -> range:
    if first is None:
        first = secrets.randbelow(MOST_GAMES)
    for seed in (first, first + games - 1):
        Setup(seed=seed).seeded()  # refuses one that a save could not hold
    return range(first, first + games)


def _check_paths(
    reports: Sequence[Path | None],
    win_rates: Path | None,
    checkpoint: Path | None,
    saves: Path | None,
    force: bool,
) -> None:
    """Before any game is played, so that no run is wasted on a file that it cannot write."""
    paths = [path for path in (*reports, win_rates, checkpoint, saves) if path]
    for path in paths:
        place = path.resolve()
        if [each.resolve() for each in paths].count(place) > 1:
            raise CommandError(f"{path} is named for two different things")
        if not place.parent.is_dir() or not os.access(place.parent, os.W_OK):
            raise CommandError(f"cannot write {path}: its folder is missing or read-only")
        kind, fits = ("folder", place.is_dir()) if path == saves else ("file", place.is_file())
        if place.exists() and not fits:
            raise CommandError(f"cannot write {path}: it is not a {kind}")
        if place.exists() and path in reports and not force:
            raise CommandError(f"{path} exists already; --force replaces it")
        if path in (*reports, win_rates):
            check_writable(path)


def _play(
    run: Run, open_pool: Callable[[], AbstractContextManager[Pool]], csv: Path | None
) -> Totals:
    from fellowship.sim.outputs import GameTable
    from fellowship.sim.tally import Totals

    totals = Totals(run.entrants, run.seeds.start)
    with ExitStack() as stack:
        table = GameTable(stack.enter_context(replacing(csv)), run.entrants) if csv else None
        show = stack.enter_context(_progress(len(run.seeds)))
        for results in stack.enter_context(closing(run.rounds(open_pool))):
            totals.add(results)
            if table:
                table.add(results)
            show(totals)
    return totals


@contextmanager
def _progress(games: int) -> Iterator[Callable[[Totals], None]]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (BarColumn(), MofNCompleteColumn(), "{task.description}", TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=games)
        yield lambda totals: bar.update(
            task, advance=1, description=f"won {' and '.join(str(t.wins) for t in totals.tallies)}"
        )


def _write_report(path: Path, totals: Totals, timings: bool) -> None:
    from fellowship.sim.report import report

    with replacing(path) as file:
        file.write(report(totals, timings).encode())


def _tell(totals: Totals, as_json: bool, timings: bool) -> None:
    if as_json:
        print(json.dumps(totals.as_json(timings)))
    else:
        from fellowship.sim.summary import summary

        print(summary(totals, timings))
