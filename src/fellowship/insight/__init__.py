"""What the page, the terminal and the bots ask about a game, beyond its moves. Private."""

from fellowship.insight.questions import (
    GOING_ON,
    Allowance,
    Prompt,
    allowances,
    conceivable,
    concerned,
    insist,
    obstacles,
    progress,
    prompt,
)
from fellowship.insight.trial import Loss, Passing, Trial

__all__ = [
    "GOING_ON",
    "Allowance",
    "Loss",
    "Passing",
    "Prompt",
    "Trial",
    "allowances",
    "conceivable",
    "concerned",
    "insist",
    "obstacles",
    "progress",
    "prompt",
]
