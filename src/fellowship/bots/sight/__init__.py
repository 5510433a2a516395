"""What a computer player sees: named features, worked out for a batch of positions at once.

`packing` turns a state into bytes, `Positions` turns many of those into arrays, and `Outlook` holds
what is the same for them all. The features themselves are in `features`.
"""

from fellowship.bots.sight import features  # noqa: F401 - declares them
from fellowship.bots.sight.description import Description, describe, inputs
from fellowship.bots.sight.outlook import Outlook
from fellowship.bots.sight.packing import pack
from fellowship.bots.sight.positions import Positions

__all__ = ["Description", "Outlook", "Positions", "describe", "inputs", "pack"]
