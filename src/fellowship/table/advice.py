"""For its importers, until they import `fellowship.coach`."""

from fellowship.coach import (
    Advice,
    Step,
    Why,
    advise,
    is_ruinous,
    reasons_of,
    shown,
    steps_left,
    steps_of,
)
from fellowship.coach import for_a_screen as without_positions

__all__ = [
    "Advice",
    "Step",
    "Why",
    "advise",
    "is_ruinous",
    "reasons_of",
    "shown",
    "steps_left",
    "steps_of",
    "without_positions",
]
