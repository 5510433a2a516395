"""What the page, the terminal and the bots ask about a game, beyond its moves. Private."""

from fellowship.engine.plugs import Part
from fellowship.game import legal_move
from fellowship.insight.board import Standing, standing
from fellowship.insight.company import leaving_behind, player_of, to_be_asked, why_no_location
from fellowship.insight.hindsight import any_time_play, as_it_stood, is_being_dealt
from fellowship.insight.journey import Journey, Wishes, is_setting_out
from fellowship.insight.labels import label_fields
from fellowship.insight.last_throw import is_last_throw, is_sure_to_win
from fellowship.insight.lineup import (
    Draft,
    Lineup,
    all_characters,
    all_events,
    characters_needed,
    seat_sizes,
)
from fellowship.insight.moments import (
    OWN_LUCK,
    Battle,
    Dealing,
    battles_to_come,
    dealing,
    dice_awaited,
    is_acting,
    is_open_window,
    possible_marks,
    seals_the_turn,
    way_on,
)
from fellowship.insight.possible import impossibilities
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
from fellowship.insight.shapes import event_fields
from fellowship.insight.trial import Loss, Passing, Trial, plays_of
from fellowship.position.shape import Position

__all__ = [
    "CLOSING",
    "GOING_ON",
    "OWN_LUCK",
    "Allowance",
    "Battle",
    "Dealing",
    "Draft",
    "Journey",
    "Lineup",
    "Loss",
    "Part",
    "Passing",
    "Position",
    "Prompt",
    "Standing",
    "Trial",
    "Wishes",
    "actor",
    "all_characters",
    "all_events",
    "allowances",
    "any_time_play",
    "as_it_stood",
    "battles_to_come",
    "characters_needed",
    "conceivable",
    "concerned",
    "dealing",
    "dice_awaited",
    "event_fields",
    "impossibilities",
    "insist",
    "is_acting",
    "is_being_dealt",
    "is_last_throw",
    "is_open_window",
    "is_rolling",
    "is_setting_out",
    "is_sure_to_win",
    "label_fields",
    "leaving_behind",
    "legal_move",
    "obstacles",
    "player_of",
    "plays_of",
    "possible_marks",
    "price",
    "progress",
    "prompt",
    "routes",
    "seals_the_turn",
    "seat_sizes",
    "standing",
    "to_be_asked",
    "way_on",
    "why_no_location",
]
