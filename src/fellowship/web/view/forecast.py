"""What the shadow may do next, and the two searches that the players keep an eye on."""

from typing_extensions import TypedDict

from fellowship import Game, odds
from fellowship.web.view.risks import Odds, figures


class ComingCard(TypedDict):
    card: str
    chance: float
    advance: float
    reinforce: float


class Threat(TypedDict):
    next_card: float
    cards: int
    needs_darkening: bool


class Forecast(TypedDict):
    skies_darken: float
    shadow_cards: int
    next_cards: list[ComingCard]
    havens: dict[str, Threat]
    search: Odds  # here and now
    final: Odds


def forecast(game: Game) -> Forecast:
    ahead = odds.forecast(game)
    return {
        "skies_darken": ahead.skies_darken,
        "shadow_cards": ahead.shadow_cards,
        "next_cards": [
            ComingCard(card=card, chance=chance, advance=advance, reinforce=reinforce)
            for card, chance, advance, reinforce in ahead.next_cards
        ],
        "havens": {
            haven: Threat(next_card=next_card, cards=cards, needs_darkening=needs_darkening)
            for haven, (next_card, cards, needs_darkening) in ahead.havens.items()
        },
        "search": figures(odds.search(game)),
        "final": figures(odds.final_throw(game)),
    }
