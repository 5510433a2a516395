"""A run's finished games on disk: JSON Lines, a heading and then one line for each seed."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any, BinaryIO, Final

from filelock import Timeout
from pydantic import TypeAdapter, ValidationError

from fellowship.engine.errors import quoted
from fellowship.history.disk import check_writable, naming, replacing, sync
from fellowship.sim.errors import SimulationError
from fellowship.sim.fingerprint import fingerprint
from fellowship.sim.locks import lock_on
from fellowship.sim.playing import Result, Round
from fellowship.sim.study import Study

APPLICATION: Final = "fellowship simulate"
FORMAT: Final = 2  # format 1 has no fingerprints
LONGEST_LINE: Final = 100_000

_ROUND: Final = TypeAdapter(tuple[Result, ...])


class Checkpoint:
    """Lines are only ever added, so a run that is killed loses at most the one being written."""

    def __init__(self, path: Path, study: Study, seed: int) -> None:
        """Refuses a file that holds anything but this run."""
        self.path, self._seed, self._entrants = path, seed, len(study.entrants)
        entrants = study.cells[0]
        self._heading = {
            "application": APPLICATION,
            "format": FORMAT,
            "seed": seed,
            "entrants": [entrant.described() for entrant in entrants],
            "fingerprints": [fingerprint(entrant.bot)._asdict() for entrant in entrants],
        } | ({"grid": study.axes} if study.is_grid else {})
        self._file: BinaryIO | None = None
        self._read = self._end = 0  # the rounds that were read, and the byte at which they end
        found = _heading_of(path)
        self.begun = found is not None
        if found:
            self._check(found)
        # What its games were played with, if not with what would play now.
        self.foreign = self._other_makers(found) if found and any(self.rounds()) else None

    def _check(self, found: dict[str, Any]) -> None:
        theirs, ours = _facts(found), _facts(json.loads(_line(self._heading)))
        for fact in ours | theirs:
            if theirs.get(fact) != ours.get(fact):
                raise SimulationError(
                    f"{self.path} belongs to another run: its {fact} is "
                    f"{quoted(theirs.get(fact))}, not {quoted(ours.get(fact))}"
                )

    def _other_makers(self, found: dict[str, Any]) -> str | None:
        ours: Any = self._heading["fingerprints"]
        match found.get("fingerprints"):
            case theirs if theirs == ours:
                return None
            case [{"rules": rules}, *_] if rules == ours[0]["rules"]:
                return "other bot code or weights"
            case None:
                return "an earlier version's rules and bots"
        return "another version of the rules"

    def rounds(self) -> Iterator[Round]:
        """Those played so far."""
        if not self.begun:
            return
        with self.path.open("rb") as file:
            file.readline(LONGEST_LINE)
            for index, line in enumerate(_whole_lines(file)):
                try:
                    results = _ROUND.validate_json(line, strict=True)
                except ValidationError:
                    results = ()
                if [result.seed for result in results] != [self._seed + index] * self._entrants:
                    raise SimulationError(f"{self.path} is damaged at line {index + 2}")
                self._read, self._end = index + 1, file.tell()
                yield results

    def prepare(self) -> None:
        """Get ready to add rounds, once those in the file have been read to the end."""
        if self.foreign:
            raise SimulationError(
                f"{self.path} was played with {self.foreign}, so no games can be added to it: "
                f"--games {self._read} reports what it holds, and a new file starts afresh"
            )
        check_writable(self.path)
        if not self._read:
            with replacing(self.path) as file:
                self._end = file.write(_line(self._heading))
        self._file = self.path.open("ab")
        self._file.truncate(self._end)

    def add(self, results: Round) -> None:
        assert self._file, "it was not prepared"
        games = [asdict(result) for result in results]
        for game in games:
            del game["moves"]
        with naming(self.path):
            self._file.write(_line(games))
            self._file.flush()

    def close(self) -> None:
        if self._file:
            with naming(self.path), self._file:
                sync(self._file)


@contextmanager
def held(path: Path) -> Iterator[None]:
    """Keep every other run from this checkpoint."""
    try:
        holding = lock_on(path).acquire(blocking=False)
    except Timeout:
        raise SimulationError(f"{path} is in use by a run that is still going") from None
    with holding:
        yield


def first_seed_of(path: Path) -> int | None:
    """Where the run in this checkpoint began; None if there is none yet."""
    heading = _heading_of(path)
    return heading["seed"] if heading else None


def _line(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"


def _whole_lines(file: BinaryIO) -> Iterator[bytes]:
    while line := file.readline(LONGEST_LINE):
        if not line.endswith(b"\n") and len(line) < LONGEST_LINE:  # cut off as it was written
            return
        yield line


def _heading_of(path: Path) -> dict[str, Any] | None:
    if not path.exists() or not path.stat().st_size:
        return None
    with path.open("rb") as file:
        line = file.readline(LONGEST_LINE)
    try:
        heading = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        heading = None
    ours = isinstance(heading, dict) and heading.get("application") == APPLICATION
    match heading if ours and line.endswith(b"\n") else None:
        case {"format": int(version)} if version > FORMAT:
            raise SimulationError(
                f"{path} is from a newer Fellowship (format {quoted(version)}): upgrade to resume"
            )
        case {"format": 1 | 2, "seed": int(), "entrants": list()}:
            return dict(heading)
    raise SimulationError(f"{path} is not a checkpoint of a simulation, and is left as it is")


def _facts(heading: dict[str, Any]) -> dict[str, Any]:
    """What makes a run the one it is, under the names of the options."""
    facts = {"seed": heading["seed"]}
    for prefix, entrant in zip(("", "versus-"), heading["entrants"], strict=False):
        match entrant:
            case {"bot": bot, "setup": dict(setup)}:
                facts |= {prefix + key: value for key, value in ({"bot": bot} | setup).items()}
    grid = heading.get("grid")
    return facts | grid if isinstance(grid, dict) else facts
