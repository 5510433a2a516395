"""Who plays what in `fellowship simulate`, from the options as they were typed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import product
from pathlib import Path
from typing import Final, TypeVar

import typer

from fellowship.cli.errors import CommandError
from fellowship.cli.options import ids_in, setup_from
from fellowship.cli.positions import game_in
from fellowship.history import Setup
from fellowship.sim.playing import Entrant, Start
from fellowship.sim.study import Study
from fellowship.text import wording

T = TypeVar("T")

NONE: Final = "none"
_DEALING: Final = ("players", "difficulty", "scenario", "objectives", "characters", "held")


@dataclass(frozen=True)
class Choices:
    """One entrant's options. None is one that was not given."""

    bot: str | None
    players: int | None
    difficulty: str | None
    scenario: str | None
    objectives: str | None
    characters: str | None
    held: str | None
    file: Path | None
    turn: int | None

    def given(self) -> dict[str, object]:
        return {name: value for name, value in asdict(self).items() if value is not None}


def study_of(
    first: Choices, players: str | None, difficulties: str | None, second: Choices
) -> Study:
    """`players` and `difficulties` are lists for the first entrant. The second is like it."""
    counts = _axis("--players", players, _number)
    levels = _axis("--difficulty", difficulties, str)
    cells = []
    for count, level in product(counts, levels):
        one = replace(first, players=count, difficulty=level)
        both = (one, _like(one, second)) if second.given() else (one,)
        cells.append(tuple(_entrant(each).checked() for each in both))
    return Study(cells)


def _axis(option: str, text: str | None, read: Callable[[str], T]) -> Sequence[T | None]:
    values = [read(each) for each in _listed(option, text)]
    if twice := [value for value in values if values.count(value) > 1]:
        raise CommandError(f"{option} lists {twice[0]} twice")
    return values or [None]


def _listed(option: str, text: str | None) -> Sequence[str]:
    if text is not None and not ids_in(text):
        raise CommandError(f"{option} lists nothing")
    return ids_in(text or "")


def _number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise typer.BadParameter(f"{text!r} is not a number.", param_hint="'--players'") from None


def _like(first: Choices, changes: Choices) -> Choices:
    second = replace(first, **changes.given())  # type: ignore[arg-type]
    return replace(
        second,
        scenario=None if changes.scenario == NONE else second.scenario,
        held=None if changes.held == NONE else second.held,
        turn=changes.turn if changes.file else second.turn,  # another file has other turns
    )


def _entrant(choices: Choices) -> Entrant:
    bot, path = choices.bot or "", choices.file
    if path is None:
        if choices.turn is not None:
            raise CommandError("--turn needs a save, given with --from")
        setup = setup_from(
            choices.players,
            choices.difficulty,
            choices.scenario,
            choices.objectives,
            choices.characters,
            None,
        )
        return Entrant(bot, setup, tuple(sorted(set(_listed("--with", choices.held)))))
    if clash := [name for name in _DEALING if name in choices.given()]:
        option = "with" if clash[0] == "held" else clash[0]
        raise CommandError(f"--from takes no --{option}: {path} has its own set-up")
    found = game_in(path, choices.turn, wording("en"))
    if found.game.outcome:
        raise CommandError(f"the game in {path} is over; --turn N starts from one of its turns")
    setup = Setup(found.players, found.setup.difficulty, found.setup.scenario)
    name = path.name if choices.turn is None else f"turn {choices.turn} of {path.name}"
    return Entrant(bot, setup, start=Start(name, found.position))
