"""The options that several commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer

from fellowship.cli.errors import CommandError
from fellowship.content.figures import DIFFICULTIES, SCENARIOS
from fellowship.history import Setup
from fellowship.text import LANGUAGES, default_language


def flag(name: str, text: str, panel: str | None = None) -> object:
    return typer.Option(name, help=text, rich_help_panel=panel)


def _set_up(metavar: str, text: str) -> object:
    return typer.Option(metavar=metavar, help=text, rich_help_panel="Set-up", show_default=False)


Players = Annotated[int | None, _set_up("N", "From 1 to 5. By default 2.")]
Difficulty = Annotated[
    str | None, _set_up("ID", f"{', '.join(DIFFICULTIES)}. By default the first.")
]
PlayerCounts = Annotated[str | None, _set_up("N,N", "From 1 to 5, one or several. By default 2.")]
Difficulties = Annotated[
    str | None,
    _set_up("ID,ID", f"One or several of {', '.join(DIFFICULTIES)}. By default the first."),
]
Scenario = Annotated[str | None, _set_up("ID", f"{', '.join(SCENARIOS)}.")]
Objectives = Annotated[
    str | None, _set_up("IDS", "Objectives besides the Ring: free_theoden,subdue_umbar")
]
Characters = Annotated[
    str | None, _set_up("IDS", "Seat by seat, with / between seats: frodo_sam,gimli/arwen,eomer")
]
Seed = Annotated[int | None, _set_up("N", "The same seed gives the same deal.")]
Harder = Annotated[bool, flag("--harder", "Think harder: look at about four times as much.")]
Lang = Annotated[
    str | None,
    typer.Option(metavar="en|pl", help="By default the system's language.", show_default=False),
]
Data = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        help="Where the games are kept. By default your data folder.",
        show_default=False,
    ),
]


def setup_from(
    players: int | None,
    difficulty: str | None,
    scenario: str | None,
    objectives: str | None,
    characters: str | None,
    seed: int | None,
) -> Setup:
    """The options as they were typed. `Setup.new_game` is what checks them."""
    return Setup(
        players=players,
        difficulty=Setup.difficulty if difficulty is None else difficulty,
        scenario=scenario,
        seed=seed,
        objectives=None if objectives is None else ids_in(objectives),
        characters=None if characters is None else [ids_in(seat) for seat in characters.split("/")],
    )


def setup_if_any(*choices: Any) -> Setup | None:
    """The same, or None if none of them was given."""
    return setup_from(*choices) if any(each is not None for each in choices) else None


def ids_in(text: str) -> list[str]:
    return text.replace(",", " ").split()


def language_from(lang: str | None) -> str:
    if lang is not None and lang not in LANGUAGES:
        raise CommandError(f"unknown language {lang!r}; choose from {', '.join(LANGUAGES)}")
    return lang or default_language()


def data_folder(chosen: Path | None) -> Path:
    from platformdirs import user_data_path

    return chosen or user_data_path("fellowship", appauthor=False)
