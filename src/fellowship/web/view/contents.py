"""What never changes during a game: the map, the tracks, the dice and every card's face."""

from typing import Any

from fellowship.content import read_table
from fellowship.content.decks import BATTLE_DIE, SEARCH_DIE
from fellowship.content.figures import DIFFICULTIES, MOST_HOPE, THREAT_RATES
from fellowship.insight import tabletop
from fellowship.text.cards import card_text
from fellowship.text.phrasing import Wording


def box(wording: Wording) -> dict[str, Any]:
    faces = tabletop.card_faces()
    return {
        "board": read_table("board"),
        "layout": read_table("layout"),
        "most_hope": MOST_HOPE,
        "threat_rates": THREAT_RATES,
        "hand_limit": tabletop.hand_limit(),
        "hardest": [*DIFFICULTIES][-1],
        "dice": {"search": SEARCH_DIE, "battle": BATTLE_DIE},
        "cards": {card: face | _words(wording, card) for card, face in faces.items()},
    }


def _words(wording: Wording, card: str) -> dict[str, Any]:
    usual, solo = card_text(wording, card), card_text(wording, card, solo=True)
    return usual._asdict() | ({"solo_text": solo.text} if solo != usual else {})
