"""The box: the board, the decks and the set-up figures, as frozen tables. Private."""

import tomllib
from importlib.resources import files
from typing import Any


def read_table(name: str) -> dict[str, Any]:
    """One of the TOML files that lie beside this module."""
    return tomllib.loads((files(__name__) / f"{name}.toml").read_text(encoding="utf-8"))
