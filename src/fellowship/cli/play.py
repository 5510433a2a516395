"""`fellowship play`: which game to open, and where it is kept."""

from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Annotated, Final

import typer

from fellowship.cli import options
from fellowship.cli.errors import CommandError, errors_in
from fellowship.history import Chronicle, Setup, Stop, load_save, write_save
from fellowship.text import wording
from fellowship.text.phrasing import Wording

FIRST_GAME: Final = Setup(scenario="first_game")


def play(
    players: options.Players = None,
    difficulty: options.Difficulty = None,
    scenario: options.Scenario = None,
    objectives: options.Objectives = None,
    characters: options.Characters = None,
    seed: options.Seed = None,
    names: Annotated[
        str | None,
        typer.Option(
            "--names", metavar="NAMES", help="The players' names: Ann,Tom", rich_help_panel="Set-up"
        ),
    ] = None,
    computer: Annotated[
        str | None,
        typer.Option(
            metavar="SEATS",
            help="The seats that the computer plays: 2,3 or none. By default as the save has it.",
        ),
    ] = None,
    harder: Annotated[
        bool | None,
        typer.Option(
            "--harder/--no-harder",
            help="Whether the computer thinks harder. By default as the save has it.",
            show_default=False,
        ),
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Resume this save, or keep a new game in it."),
    ] = None,
    new: Annotated[bool, options.flag("--new", "Start afresh. Old saves are kept.")] = False,
    stop: Annotated[
        Stop | None,
        typer.Option(
            help="When to wait before a card, if an event could be played. "
            "By default as the save has it, or danger."
        ),
    ] = None,
    lang: options.Lang = None,
) -> None:
    """Play in the terminal, solo, hot-seat or beside the computer.

    With no set-up it resumes your last game, or starts the first scenario for two.
    """
    from fellowship.cli.terminal.screen import Screen
    from fellowship.cli.terminal.session import Session

    words = wording(options.language_from(lang))
    setup = options.setup_if_any(players, difficulty, scenario, objectives, characters, seed)
    with errors_in(words):
        if save:
            found = (load_save(save), save) if save.exists() else None
        else:
            found = None if new or setup or names else _last_game()
        if found:
            chronicle, path = found
            if new or (setup and not _began_with(chronicle, setup)):
                raise CommandError(words.text("terminal-save.taken", path=str(path)))
        else:
            chronicle = Chronicle.new(setup or FIRST_GAME, names=names.split(",") if names else ())
        if computer is not None:
            chronicle.computers = _seats(computer, chronicle.players, words)
        if harder is not None:
            chronicle.settings = replace(chronicle.settings, computer_harder=harder)
        if not found:
            path = _first_save(chronicle, save) if save else _numbered_save(chronicle)
        elif computer is not None or harder is not None:
            write_save(chronicle, path)
        if stop:
            chronicle.settings = replace(chronicle.settings, stop=stop)
        Session(chronicle, path, words, Screen(words)).run(resumed=bool(found))


def _seats(text: str, players: int, words: Wording) -> list[int]:
    if text == "none":
        return []
    named, seats = options.ids_in(text), {str(seat + 1): seat for seat in range(players)}
    if not named or not seats.keys() >= set(named):
        raise CommandError(words.text("terminal-computer.no-seat", seats=text, count=players))
    return sorted({seats[each] for each in named})


def _began_with(chronicle: Chronicle, setup: Setup) -> bool:
    """The command that started a game also resumes it."""
    players = chronicle.players if setup.players is None else setup.players
    return replace(setup, players=players) == replace(chronicle.setup.public(), secret_seed=False)


def _saves_folder() -> Path:
    return options.data_folder(None) / "terminal"


def _last_game() -> tuple[Chronicle, Path] | None:
    saves = _saves_folder().glob("game-*.json")
    if path := max(saves, key=lambda path: (path.stat().st_mtime_ns, path), default=None):
        chronicle = load_save(path)
        if not chronicle.game.outcome:
            return chronicle, path
    return None


def _numbered_save(chronicle: Chronicle) -> Path:
    folder = _saves_folder()
    folder.mkdir(parents=True, exist_ok=True)
    numbers = count(1)
    while True:
        with suppress(FileExistsError):
            return _first_save(chronicle, folder / f"game-{next(numbers)}.json")


def _first_save(chronicle: Chronicle, path: Path) -> Path:
    path.touch(exist_ok=False)  # claims the name, so that nothing is ever overwritten
    try:
        write_save(chronicle, path)
    except BaseException:
        path.unlink()
        raise
    return path
