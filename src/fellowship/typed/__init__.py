"""Positions as people type them: by the names on the board, in TOML or JSON. Private."""

from fellowship.typed.files import load_game
from fellowship.typed.labels import labelled
from fellowship.typed.position import as_position

__all__ = ["as_position", "labelled", "load_game"]
