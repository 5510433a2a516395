"""The files that a run writes besides its report: the CSV, saves and rows of win rates."""

import csv
import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final, TextIO

from fellowship.content.figures import DIFFICULTIES
from fellowship.history import Chronicle, write_save
from fellowship.sim.errors import SimulationError
from fellowship.sim.playing import Entrant, Round
from fellowship.sim.tally import Tally

SIDES: Final = ("first", "versus")
COLUMNS: Final = (
    "seed", "entrant", "bot", "players", "difficulty", "scenario", "outcome", "cause_of_loss",
    "turns", "decisions", "characters", "objectives", "completed",
)  # fmt: skip
WIN_RATE_KEYS: Final = frozenset({"players", "difficulty", "scenario", "games", "wins"})


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """A file that takes the path only once it is whole."""
    path = path.resolve()
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("w", encoding="utf-8", newline="") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class GameTable:
    """One CSV row a game. No cell can start a formula: each is a number, an id or a module."""

    def __init__(self, file: TextIO, entrants: Sequence[Entrant]) -> None:
        self._entrants = entrants
        self._writer = csv.writer(file)
        self._writer.writerow(COLUMNS)

    def add(self, results: Round) -> None:
        for side, (bot, setup), game in zip(SIDES, self._entrants, results, strict=False):
            self._writer.writerow(
                (
                    *(game.seed, side, bot, setup.players, setup.difficulty, setup.scenario),
                    *("won" if game.won else "lost", game.cause_of_loss),
                    *(game.turns, game.decisions),
                    *map(" ".join, (game.characters, game.objectives, game.completed)),
                )
            )


def save_games(folder: Path, entrants: Sequence[Entrant], results: Round) -> None:
    for suffix, entrant, result in zip(("", "-versus"), entrants, results, strict=False):
        chronicle = Chronicle.new(entrant.dealt(result.seed), f"{entrant.bot}, seed {result.seed}")
        for move in result.moves:
            chronicle.play(move)
        write_save(chronicle, folder / f"seed-{result.seed}{suffix}.json")


def read_win_rates(path: Path) -> list[dict[str, Any]]:
    if not path.exists():
        return []
    try:
        rows = json.loads(path.read_bytes().decode("utf-8-sig"))
        if isinstance(rows, list) and all(row.keys() >= WIN_RATE_KEYS for row in rows):
            return sorted(rows, key=_place)
    except (ValueError, TypeError, AttributeError, RecursionError):
        pass
    raise SimulationError(f"{path} is not a table of win rates, and is left as it is")


def put_win_rate(path: Path, tally: Tally) -> None:
    """Add the tally's row to the table, in place of any for the same set-up."""
    setup = tally.entrant.setup
    row = {
        "players": setup.players,
        "difficulty": setup.difficulty,
        "scenario": setup.scenario,
        "games": tally.games,
        "wins": tally.wins,
    }
    rows = {_place(each): each for each in (*read_win_rates(path), row)}
    lines = ",\n".join(f"  {json.dumps(rows[place])}" for place in sorted(rows))
    with replacing(path) as file:
        file.write(f"[\n{lines}\n]\n")


def _place(row: dict[str, Any]) -> tuple[str, int, int]:
    return row["scenario"] or "", row["players"], list(DIFFICULTIES).index(row["difficulty"])
