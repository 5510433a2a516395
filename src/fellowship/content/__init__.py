"""The box: the board, the decks and the set-up figures, as frozen tables. Private."""

import sys
import tomllib
from importlib.resources import files
from typing import Any


def read_table(name: str) -> dict[str, Any]:
    """One of the TOML files that lie beside this module."""
    text = (files(__name__) / f"{name}.toml").read_text(encoding="utf-8")
    return {key: _interned(value) for key, value in tomllib.loads(text).items()}


def _interned(value: Any) -> Any:
    """With one object for each id, which makes the rules' many look-ups quicker."""
    if isinstance(value, dict):
        return {sys.intern(key): _interned(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_interned(item) for item in value]
    return sys.intern(value) if isinstance(value, str) else value
