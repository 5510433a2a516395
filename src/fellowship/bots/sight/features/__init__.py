"""Every feature. A function's name is the name that its weights are stored under."""

from fellowship.bots.sight.features import (
    clock,
    goods,
    havens,
    hunt,
    objectives,
    resistance,
    road,
    signs,
    supply,
)

__all__ = [
    "clock", "goods", "havens", "hunt", "objectives", "resistance", "road", "signs", "supply",
]  # fmt: skip
