"""`fellowship review`: a saved game's mistakes, each to be tried again."""

from pathlib import Path
from typing import Annotated

import typer

from fellowship.cli import options
from fellowship.cli.errors import errors_in
from fellowship.text import wording


def review(
    file: Annotated[Path, typer.Argument(metavar="SAVE", help="A save, finished or not.")],
    harder: options.Harder = False,
    lang: options.Lang = None,
) -> None:
    """Go through a saved game's mistakes, and find the better turn at each.

    The save is not changed. With no more input, the mistakes are only listed.
    """
    from fellowship.cli.terminal.retrying import go_through
    from fellowship.cli.terminal.screen import Screen
    from fellowship.cli.terminal.view import View
    from fellowship.typed import load_game

    words = wording(options.language_from(lang))
    with errors_in(words):
        go_through(View(load_game(file), words), file, Screen(words), harder)
