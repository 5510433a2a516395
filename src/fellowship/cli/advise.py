"""`fellowship advise`: the planner's turn for a position on a real table."""

import json
from pathlib import Path
from typing import Annotated

import typer

from fellowship.cli import options
from fellowship.cli.errors import errors_in
from fellowship.text import wording


def advise(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A position in TOML or JSON, or a save.")
    ],
    as_json: Annotated[bool, options.flag("--json", "Print JSON, for a program.")] = False,
    lang: options.Lang = None,
) -> None:
    """Suggest a turn for a position, with its reasons and risks.

    The position may use the names on the board, in English or Polish.
    """
    from fellowship.cli.advice import as_text, report_on
    from fellowship.typed import load_game

    words = wording(options.language_from(lang))
    with errors_in(words):
        advice = report_on(load_game(file), words)
    if as_json:
        print(json.dumps(advice, indent=2))
    else:
        from fellowship.cli.terminal.screen import Screen

        Screen(words).farewell(as_text(advice, words))
