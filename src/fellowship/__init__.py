"""An unofficial digital edition of The Lord of the Rings: Fate of the Fellowship.

The public surface is what `docs/api.md` lists. All else may change between releases.
"""

from fellowship.engine.errors import IllegalMove, InvalidPosition, InvalidSetup
from fellowship.engine.events import Event
from fellowship.engine.moves import Move
from fellowship.game import Game

__all__ = ["Event", "Game", "IllegalMove", "InvalidPosition", "InvalidSetup", "Move"]
