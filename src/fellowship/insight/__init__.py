"""What the page, the terminal and the bots ask about a game, beyond its moves. Private."""

from fellowship.engine.plugs import Part
from fellowship.insight.board import Standing, standing
from fellowship.insight.company import leaving_behind, player_of, to_be_asked, why_no_location
from fellowship.insight.journey import Journey, Wishes, is_setting_out
from fellowship.insight.labels import label_fields
from fellowship.insight.questions import (
    CLOSING,
    GOING_ON,
    Allowance,
    Prompt,
    actor,
    allowances,
    conceivable,
    concerned,
    insist,
    is_rolling,
    obstacles,
    price,
    progress,
    prompt,
)
from fellowship.insight.reach import routes
from fellowship.insight.trial import Loss, Passing, Trial

__all__ = [
    "CLOSING",
    "GOING_ON",
    "Allowance",
    "Journey",
    "Loss",
    "Part",
    "Passing",
    "Prompt",
    "Standing",
    "Trial",
    "Wishes",
    "actor",
    "allowances",
    "conceivable",
    "concerned",
    "insist",
    "is_rolling",
    "is_setting_out",
    "label_fields",
    "leaving_behind",
    "obstacles",
    "player_of",
    "price",
    "progress",
    "prompt",
    "routes",
    "standing",
    "to_be_asked",
    "why_no_location",
]
