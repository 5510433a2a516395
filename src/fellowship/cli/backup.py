"""`fellowship backup` and `fellowship restore`."""

from pathlib import Path
from typing import Annotated

import typer

from fellowship.cli.options import Data, data_folder


def backup(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="The copy to make. It must not exist yet.")
    ],
    data: Data = None,
) -> None:
    """Copy all the browser's games to one file, even while they are being played."""
    from fellowship.server import backups

    print(f"Copied {_counted(backups.back_up(data_folder(data), file))} to {file}")


def restore(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A backup, or a copy of fellowship.sqlite3.")
    ],
    data: Data = None,
) -> None:
    """Put a backup in the place of the browser's games, which are kept in a file beside it."""
    from fellowship.server import backups
    from fellowship.server.folder import DataFolder

    folder = DataFolder(data_folder(data))
    with folder.held():
        games, replaced = backups.restore(file, folder.path)
    print(f"Restored {_counted(games)} from {file}")
    if replaced:
        print(f"The games that were there before are kept in {replaced}")


def _counted(games: int) -> str:
    return f"{games} {'game' if games == 1 else 'games'}"
