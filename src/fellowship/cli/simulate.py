"""`fellowship simulate`."""

from __future__ import annotations

import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, redirect_stdout
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from fellowship.cli.errors import CommandError
from fellowship.cli.options import (
    Characters,
    Difficulties,
    Objectives,
    PlayerCounts,
    Scenario,
    flag,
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
from fellowship.cli.results import check_paths, progress, tell, write_report
from fellowship.history import Setup, replacing

if TYPE_CHECKING:
    from fellowship.sim.checkpoint import Checkpoint
    from fellowship.sim.findings import Findings
    from fellowship.sim.pools import Pool
    from fellowship.sim.run import Run
    from fellowship.sim.study import Study

DEALS_TRIED: Final = 20  # to see whether anything is left to the deal


def _option(panel: str, text: str, metavar: str, *name: str) -> object:
    return typer.Option(*name, metavar=metavar, help=text, rich_help_panel=panel)


_set_up = partial(_option, "Set-up")
_output = partial(_option, "Output")
_versus = partial(_option, "A second entrant on the same seeds, like the first but for")


def simulate(
    bot: Annotated[
        str,
        running(
            "random, scripted, planner, planner_harder (it thinks longer), "
            "or one's own as module:factory.",
            "BOT",
        ),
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
    players: PlayerCounts = None,
    difficulty: Difficulties = None,
    scenario: Scenario = None,
    objectives: Objectives = None,
    characters: Characters = None,
    held: Annotated[
        str | None, _set_up("Characters or objectives to put in every deal.", "IDS", "--with")
    ] = None,
    file: Annotated[
        Path | None, _set_up("Start every game from this position or save.", "FILE", "--from")
    ] = None,
    turn: Annotated[int | None, _set_up("Start from this turn of the save.", "N")] = None,
    versus_bot: Annotated[str | None, _versus("Another bot.", "BOT")] = None,
    versus_players: Annotated[int | None, _versus("Another number of players.", "N")] = None,
    versus_difficulty: Annotated[str | None, _versus("Another difficulty.", "ID")] = None,
    versus_scenario: Annotated[str | None, _versus("Another scenario, or none.", "ID")] = None,
    versus_objectives: Annotated[str | None, _versus("Other objectives.", "IDS")] = None,
    versus_characters: Annotated[str | None, _versus("Other characters.", "IDS")] = None,
    versus_with: Annotated[str | None, _versus("Others in every deal, or none.", "IDS")] = None,
    versus_from: Annotated[Path | None, _versus("Another position or save.", "FILE")] = None,
    versus_turn: Annotated[int | None, _versus("Another turn.", "N")] = None,
    effects: Annotated[
        bool, flag("--effects", "Add each character's and objective's effect on winning.", "Output")
    ] = False,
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

    from fellowship.cli.entrants import Choices, study_of
    from fellowship.sim.outputs import SaveFolder
    from fellowship.sim.run import Run
    from fellowship.sim.win_rates import WinRates

    first = Choices(bot, None, None, scenario, objectives, characters, held, file, turn)
    second = Choices(
        *(versus_bot, versus_players, versus_difficulty, versus_scenario, versus_objectives),
        *(versus_characters, versus_with, versus_from, versus_turn),
    )
    check_range("--games", games, MOST_GAMES)
    chosen = (objectives, characters, held, file)
    if win_rates and (second.given() or any(each is not None for each in chosen)):
        raise CommandError(
            "--win-rates takes one entrant, with no chosen objectives, characters or position"
        )

    # What a bot prints must not spoil the results.
    with (
        stopping_clearly(resumable=bool(checkpoint)),
        redirect_stdout(sys.stderr),
        ExitStack() as stack,
    ):
        study = study_of(first, players, difficulty, second)
        if effects:
            _check_dealt(study)
        open_pool = chosen_pool(workers, scheduler, games * len(study.cells))
        check_paths([csv, html], win_rates, checkpoint, saves, force)
        if checkpoint:
            seeds, kept = stack.enter_context(_resuming(checkpoint, study, seed, games))
        else:
            seeds, kept = _seeds(seed, games), None
        if table := win_rates and WinRates(win_rates, force):
            table.check(study.entrants, games)
            if kept and kept.foreign and not force:
                raise CommandError(f"{_caveat(kept)}; --force puts them in {win_rates} even so")
        run = Run(study, seeds, kept, SaveFolder(saves, study, force) if saves else None)
        findings = _play(run, open_pool, csv, effects)
        if kept and kept.foreign:
            print(f"fellowship: {_caveat(kept)}", file=sys.stderr)
    try:  # neither a closed pipe nor a full disk may cost the other results
        with stopping_clearly(resumable=bool(checkpoint)):
            if html:
                write_report(html, findings, timings)
            if table:
                table.put([totals.tallies[0] for totals in findings.cells])
    finally:
        tell(findings, as_json, timings)


def _check_dealt(study: Study) -> None:
    for entrant in study.entrants:
        deals = () if entrant.start else map(entrant.deal, range(DEALS_TRIED))
        if len({deal.cards for deal in deals}) > 1:
            return
    raise CommandError("--effects needs a set-up that leaves characters or objectives to the deal")


@contextmanager
def _resuming(
    path: Path, study: Study, first: int | None, games: int
) -> Iterator[tuple[range, Checkpoint]]:
    from fellowship.sim.checkpoint import Checkpoint, first_seed_of, held

    with held(path):
        seeds = _seeds(first_seed_of(path) if first is None else first, games)
        with closing(Checkpoint(path, study, seeds.start)) as checkpoint:
            yield seeds, checkpoint


def _caveat(checkpoint: Checkpoint) -> str:
    return f"the games in {checkpoint.path} were played with {checkpoint.foreign}"


def _seeds(first: int | None, games: int) -> range:
    if first is None:
        first = secrets.randbelow(MOST_GAMES)
    for seed in (first, first + games - 1):
        Setup(seed=seed).seeded()  # refuses one that a save could not hold
    return range(first, first + games)


def _play(
    run: Run, open_pool: Callable[[], AbstractContextManager[Pool]], csv: Path | None, effects: bool
) -> Findings:
    from fellowship.sim.findings import Findings
    from fellowship.sim.outputs import GameTable

    findings = Findings(run.study, run.seeds.start, effects)
    with ExitStack() as stack:
        table = GameTable(stack.enter_context(replacing(csv)), run.study) if csv else None
        show = stack.enter_context(progress(len(run.seeds)))
        for results in stack.enter_context(closing(run.rounds(open_pool))):
            findings.add(results)
            if table:
                table.add(results)
            show(findings)
    return findings
