"""A JSON table of win rates, with one row for each set-up."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Final

from fellowship.content.figures import DIFFICULTIES
from fellowship.history import replacing
from fellowship.sim.errors import SimulationError
from fellowship.sim.locks import lock_on
from fellowship.sim.playing import Entrant
from fellowship.sim.tally import Tally

Row = dict[str, Any]

KEYS: Final = frozenset({"players", "difficulty", "scenario", "games", "wins"})


class WinRates:
    def __init__(self, path: Path, force: bool) -> None:
        self._path, self._force = path, force

    def check(self, entrants: Sequence[Entrant], games: int) -> None:
        """Raises unless a run of this size could be put in the table."""
        self._with([_row(entrant, games, wins=0) for entrant in entrants])

    def put(self, tallies: Sequence[Tally]) -> None:
        with lock_on(self._path):  # runs of other set-ups may end at the same time
            rows = self._with([_row(tally.entrant, tally.games, tally.wins) for tally in tallies])
            lines = ",\n".join(f"  {json.dumps(row)}" for row in rows)
            with replacing(self._path) as file:
                file.write(f"[\n{lines}\n]\n".encode())

    def _with(self, new: Sequence[Row]) -> list[Row]:
        """The table with these rows, which replace none that says more or is of another bot."""
        rows = {_place(each): each for each in self._read()}
        for row in new:
            if (former := rows.get(_place(row))) and not self._force:
                bot = former.get("bot", "an unnamed bot")
                if bot != row["bot"] or former["games"] > row["games"]:
                    raise SimulationError(
                        f"{self._path} has {former['games']:,} games of {bot} for this set-up; "
                        f"--force replaces them with {row['games']:,} of {row['bot']}"
                    )
            rows[_place(row)] = row
        return sorted(rows.values(), key=_place)

    def _read(self) -> list[Row]:
        if not self._path.exists():
            return []
        try:
            rows = json.loads(self._path.read_bytes())
            if isinstance(rows, list) and all(map(_is_row, rows)):
                return sorted(rows, key=_place)
        except (ValueError, TypeError, AttributeError, RecursionError):
            pass
        raise SimulationError(f"{self._path} is not a table of win rates, and is left as it is")


def _row(entrant: Entrant, games: int, wins: int) -> Row:
    setup = entrant.setup
    return {
        "players": setup.players,
        "difficulty": setup.difficulty,
        "scenario": setup.scenario,
        "games": games,
        "wins": wins,
        "bot": entrant.bot,
    }


def _is_row(row: Row) -> bool:
    return row.keys() >= KEYS and type(row["games"]) is type(row["players"]) is int


def _place(row: Row) -> tuple[str, int, int]:
    return row["scenario"] or "", row["players"], list(DIFFICULTIES).index(row["difficulty"])
