"""What never changes during a game: the map, the tracks, the dice and every card's face."""

from typing import Any

from fellowship.content import read_table
from fellowship.content.decks import (
    BACK_OF,
    BATTLE_DIE,
    DARKENINGS,
    LINE_CARDS,
    REGION_CARDS,
    SEARCH_DIE,
)
from fellowship.content.figures import DIFFICULTIES, MOST_HOPE, THREAT_RATES
from fellowship.engine.anytime import HAND_LIMIT
from fellowship.engine.plugs import CHARACTERS, EVENT_CARDS, OBJECTIVES, SPECIAL_SHADOW_CARDS
from fellowship.text.phrasing import Wording


def box(wording: Wording) -> dict[str, Any]:
    return {
        "board": read_table("board"),
        "layout": read_table("layout"),
        "most_hope": MOST_HOPE,
        "threat_rates": THREAT_RATES,
        "hand_limit": HAND_LIMIT,
        "hardest": [*DIFFICULTIES][-1],
        "dice": {"search": SEARCH_DIE, "battle": BATTLE_DIE},
        "cards": {card: facts | wording.card(card)._asdict() for card, facts in _cards().items()},
    }


def _cards() -> dict[str, dict[str, Any]]:
    return {
        **{card: {"kind": "region", **face._asdict()} for card, face in REGION_CARDS.items()},
        **{card: {"kind": "event"} for card in EVENT_CARDS},
        **{card: {"kind": "darkening", "location": at} for card, at in DARKENINGS.items()},
        **{
            card: {"kind": "shadow", "back": BACK_OF[card], **face._asdict()}
            for card, face in LINE_CARDS.items()
        },
        **{card: {"kind": "special", "back": BACK_OF[card]} for card in SPECIAL_SHADOW_CARDS},
        **{card: {"kind": "character"} for card in CHARACTERS},
        **{card: {"kind": "objective"} for card in OBJECTIVES},
    }
