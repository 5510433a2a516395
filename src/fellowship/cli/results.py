"""Where `fellowship simulate` puts what it finds: the files, the progress bar and the last word."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from fellowship.cli.errors import CommandError
from fellowship.history import replacing
from fellowship.history.disk import check_writable

if TYPE_CHECKING:
    from fellowship.sim.findings import Findings


def check_paths(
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


@contextmanager
def progress(games: int) -> Iterator[Callable[[Findings], None]]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (BarColumn(), MofNCompleteColumn(), "{task.description}", TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=games)
        yield lambda findings: bar.update(task, advance=1, description=_won(findings))


def _won(findings: Findings) -> str:
    sides = zip(*(totals.tallies for totals in findings.cells), strict=True)
    return f"won {' and '.join(str(sum(tally.wins for tally in side)) for side in sides)}"


def write_report(path: Path, findings: Findings, timings: bool) -> None:
    from fellowship.sim.report import report

    with replacing(path) as file:
        file.write(report(findings, timings).encode())


def tell(findings: Findings, as_json: bool, timings: bool) -> None:
    if as_json:
        print(json.dumps(findings.as_json(timings)))
    else:
        from fellowship.sim.summary import summary

        print(summary(findings, timings))
