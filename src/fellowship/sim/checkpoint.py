"""A run's finished games on disk: JSON Lines, a heading and then one line for each seed."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, BinaryIO, Final

from pydantic import TypeAdapter, ValidationError

from fellowship.engine.errors import quoted
from fellowship.sim.errors import SimulationError
from fellowship.sim.playing import Entrant, Result, Round

APPLICATION: Final = "fellowship simulate"
FORMAT: Final = 1
LONGEST_LINE: Final = 100_000

_ROUND: Final = TypeAdapter(tuple[Result, ...])


class Checkpoint:
    """Lines are only ever added, so a run that is killed loses at most the one being written."""

    def __init__(self, path: Path, entrants: Sequence[Entrant], seed: int) -> None:
        """Refuses a file that holds anything but this run."""
        self._path, self._seed, self._entrants = path, seed, len(entrants)
        self._heading = {
            "application": APPLICATION,
            "format": FORMAT,
            "seed": seed,
            "entrants": [entrant.described() for entrant in entrants],
        }
        if found := _heading_of(path):
            self._check(found)
        else:
            path.write_bytes(_line(self._heading))

    def _check(self, found: dict[str, Any]) -> None:
        theirs, ours = _facts(found), _facts(json.loads(_line(self._heading)))
        for fact in ours | theirs:
            if theirs.get(fact) != ours.get(fact):
                raise SimulationError(
                    f"{self._path} belongs to another run: its {fact} is "
                    f"{quoted(theirs.get(fact))}, not {quoted(ours.get(fact))}"
                )

    def rounds(self) -> Iterator[Round]:
        """Those played so far. Read them to the end before adding more."""
        with self._path.open("r+b") as file:
            file.readline(LONGEST_LINE)
            for index, line in enumerate(_whole_lines(file)):
                try:
                    results = _ROUND.validate_json(line, strict=True)
                except ValidationError:
                    results = ()
                if [result.seed for result in results] != [self._seed + index] * self._entrants:
                    raise SimulationError(f"{self._path} is damaged at line {index + 2}")
                yield results

    def add(self, results: Round) -> None:
        games = [asdict(result) for result in results]
        for game in games:
            del game["moves"]
        with self._path.open("ab") as file:
            file.write(_line(games))


def first_seed_of(path: Path) -> int | None:
    """Where the run in this checkpoint began; None if there is none yet."""
    heading = _heading_of(path)
    return heading["seed"] if heading else None


def _line(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"


def _whole_lines(file: BinaryIO) -> Iterator[bytes]:
    while line := file.readline(LONGEST_LINE):
        if not line.endswith(b"\n") and len(line) < LONGEST_LINE:  # cut off as it was written
            file.truncate(file.tell() - len(line))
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
        case {"format": 1, "seed": int(), "entrants": list()}:
            return dict(heading)
    raise SimulationError(f"{path} is not a checkpoint of a simulation, and is left as it is")


def _facts(heading: dict[str, Any]) -> dict[str, Any]:
    """What makes a run the one it is, under the names of the options."""
    facts = {"seed": heading["seed"]}
    for prefix, entrant in zip(("", "versus-"), heading["entrants"], strict=False):
        match entrant:
            case {"bot": bot, "setup": dict(setup)}:
                facts |= {prefix + key: value for key, value in ({"bot": bot} | setup).items()}
    return facts
