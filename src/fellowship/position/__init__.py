"""A state as a JSON-ready dict, and back. Private: see `Game.position` and `Game.from_position`."""

from fellowship.position.read import read_position
from fellowship.position.write import write_position

__all__ = ["read_position", "write_position"]
