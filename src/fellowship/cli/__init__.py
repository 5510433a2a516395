"""The `fellowship` command. Each command imports what is heavy only when it is run."""

from typing import Annotated

import typer

from fellowship.cli import play, simulate
from fellowship.cli.advise import advise
from fellowship.cli.backup import backup, restore
from fellowship.cli.errors import one_line_errors
from fellowship.cli.help import Command, Group
from fellowship.cli.options import flag
from fellowship.cli.review import review
from fellowship.cli.serve import owner, serve
from fellowship.cli.train import train

app = typer.Typer(cls=Group, add_completion=False, pretty_exceptions_enable=False)
for command in (serve, play.play, advise, review, simulate.simulate, backup, restore, owner, train):
    app.command(cls=Command)(command)


@app.callback(invoke_without_command=True)
def fellowship(
    context: typer.Context,
    version: Annotated[bool, flag("--version", "Show the version.")] = False,
) -> None:
    """An unofficial edition of The Lord of the Rings: Fate of the Fellowship.

    With no command, it opens the game in your browser.
    """
    if version:
        from importlib import metadata

        print("fellowship", metadata.version("fellowship"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve()


def main() -> None:
    with one_line_errors():
        # Left to itself, Typer wraps a mistake's message in a box, which breaks up its words.
        raise SystemExit(app(prog_name="fellowship", standalone_mode=False) or 0)
