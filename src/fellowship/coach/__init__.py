"""The planner's turn as steps that people can follow: for hints, partners, reviews and `advise`.

Private. It imports `bots` only when asked, as NumPy would slow the server's start.
"""

from fellowship.coach.advice import Advice, Why, advise, is_ruinous, reasons_of, shown, steps_left
from fellowship.coach.steps import Step, for_a_screen, steps_of

__all__ = [
    "Advice",
    "Step",
    "Why",
    "advise",
    "for_a_screen",
    "is_ruinous",
    "reasons_of",
    "shown",
    "steps_left",
    "steps_of",
]
