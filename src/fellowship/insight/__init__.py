"""What the page, the terminal and the bots ask about a game, beyond its moves. Private."""

from fellowship.insight.company import leaving_behind, player_of, to_be_asked, why_no_location
from fellowship.insight.labels import label_fields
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
    "label_fields",
    "leaving_behind",
    "obstacles",
    "player_of",
    "progress",
    "prompt",
    "to_be_asked",
    "why_no_location",
]
