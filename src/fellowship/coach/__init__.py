"""The planner's turn as steps that people can follow: for hints, partners, reviews and `advise`.

Private. It imports `bots` only when asked, as NumPy would slow the server's start.
"""

from fellowship.coach.advice import (
    MOST_PLANS,
    Advice,
    Plan,
    advise,
    is_ruinous,
    plans,
    shown,
    steps_left,
)
from fellowship.coach.checking import (
    Check,
    Judgement,
    Rating,
    beside,
    check,
    is_try_over,
    moves_from,
    open_since,
    playable,
    rating_of,
)
from fellowship.coach.reasons import Why, reasons_of
from fellowship.coach.steps import Loss, Step, StepShown, for_a_screen, losses_of, steps_of

__all__ = [
    "MOST_PLANS",
    "Advice",
    "Check",
    "Judgement",
    "Loss",
    "Plan",
    "Rating",
    "Step",
    "StepShown",
    "Why",
    "advise",
    "beside",
    "check",
    "for_a_screen",
    "is_ruinous",
    "is_try_over",
    "losses_of",
    "moves_from",
    "open_since",
    "plans",
    "playable",
    "rating_of",
    "reasons_of",
    "shown",
    "steps_left",
    "steps_of",
]
