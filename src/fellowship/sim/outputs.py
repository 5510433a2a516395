"""The files that a run writes as it goes: the CSV and the saves."""

import codecs
import csv
import re
from pathlib import Path
from typing import BinaryIO, Final

from fellowship.history import HistoryFull, encode_save, write_save
from fellowship.history.disk import check_writable
from fellowship.sim.errors import SimulationError
from fellowship.sim.playing import Round
from fellowship.sim.study import Cell, Study

SIDES: Final = ("first", "versus")
COLUMNS: Final = (
    "seed", "entrant", "bot", "players", "difficulty", "scenario", "outcome", "cause_of_loss",
    "turns", "decisions", "characters", "objectives", "completed",
)  # fmt: skip
_SUFFIXES: Final = ("", "-versus")
_SAVE: Final = re.compile(r"seed-(-?[0-9]+)(.*)\.json")


class GameTable:
    """One CSV row a game. No cell can start a formula: each is a number, an id or a module."""

    def __init__(self, file: BinaryIO, study: Study) -> None:
        self._entrants = [pair for cell in study.cells for pair in zip(SIDES, cell, strict=False)]
        self._writer = csv.writer(codecs.getwriter("utf-8")(file))
        self._writer.writerow(COLUMNS)

    def add(self, results: Round) -> None:
        for (side, (bot, setup, *_)), game in zip(self._entrants, results, strict=True):
            self._writer.writerow(
                (
                    *(game.seed, side, bot, setup.players, setup.difficulty, setup.scenario),
                    *("won" if game.won else "lost", game.cause_of_loss),
                    *(game.turns, game.decisions),
                    *map(" ".join, (game.characters, game.objectives, game.completed)),
                )
            )


def _grid_suffix(cell: Cell) -> str:
    return f"-{cell[0].setup.players}-{cell[0].setup.difficulty}"


class SaveFolder:
    """Each game as a save. Without `force`, no file that is there is changed."""

    def __init__(self, folder: Path, study: Study, force: bool) -> None:
        self._folder, self._force = folder, force
        self._entrants = {
            (_grid_suffix(cell) if study.is_grid else "") + suffix: entrant
            for cell in study.cells
            for suffix, entrant in zip(_SUFFIXES, cell, strict=False)
        }

    def prepare(self, seeds: range) -> None:
        """Refuse, before any game is played, if these seeds' saves could not be written."""
        for path in sorted(self._folder.glob("seed-*.json")):
            name = _SAVE.fullmatch(path.name)
            if name and int(name[1]) in seeds and name[2] in self._entrants:
                self._check_replaceable(path)

    def add(self, results: Round) -> None:
        self._folder.mkdir(exist_ok=True)
        for (suffix, entrant), game in zip(self._entrants.items(), results, strict=True):
            path = self._folder / f"seed-{game.seed}{suffix}.json"
            chronicle = entrant.chronicle(game.seed, f"{entrant.bot}, seed {game.seed}")
            try:
                for move in game.moves:
                    chronicle.play(move)
            except HistoryFull as error:
                raise SimulationError(f"cannot write {path}: {error}") from None
            if path.exists():
                if path.read_bytes() == encode_save(chronicle):
                    continue
                self._check_replaceable(path)
            write_save(chronicle, path)

    def _check_replaceable(self, path: Path) -> None:
        if not self._force:
            raise SimulationError(
                f"{self._folder} holds saves already, such as {path.name}; --force replaces them"
            )
        check_writable(path)
