"""`fellowship backup`."""

from pathlib import Path
from typing import Annotated

import typer

from fellowship.cli.options import Data, data_folder


def backup(
    file: Annotated[Path, typer.Argument(help="The copy to make. It must not exist yet.")],
    data: Data = None,
) -> None:
    """Copy all the browser's games to one file, even while they are being played."""
    from fellowship.table.schema import DATABASE, back_up

    games = back_up(data_folder(data) / DATABASE, file)
    print(f"Copied {games} {'game' if games == 1 else 'games'} to {file}")
