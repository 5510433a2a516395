"""What anyone at the table can see and count: the box, the piles, and the turn's 4 + 1."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, NotRequired

from typing_extensions import TypedDict

from fellowship.content.decks import BACK_OF, DARKENINGS, LINE_CARDS, REGION_CARDS
from fellowship.content.ids import CharacterId
from fellowship.engine.abilities import ABILITIES
from fellowship.engine.actions import BASIC_ACTIONS
from fellowship.engine.allowance import MAIN_ACTIONS, SIDE_ACTIONS
from fellowship.engine.anytime import HAND_LIMIT
from fellowship.engine.plugs import CHARACTERS, EVENT_CARDS, OBJECTIVES, SPECIAL_SHADOW_CARDS
from fellowship.game import Game, state_of
from fellowship.insight.questions import Allowance, obstacles


class Stocks(NamedTuple):
    supply: dict[str, int]
    player_cards: int
    shadow_cards: int


class Action(NamedTuple):
    id: str
    card: str | None  # the character or objective that it is printed on
    travels: bool  # to a place of the player's choosing
    why_not: str | None


class CardFace(TypedDict):
    """A card's kind, and what a card of that kind shows besides its words."""

    kind: Literal["region", "event", "darkening", "shadow", "special", "character", "objective"]
    region: NotRequired[str]
    symbol: NotRequired[str]
    number: NotRequired[int]
    back: NotRequired[str]
    line: NotRequired[str]
    location: NotRequired[str]
    order: NotRequired[str]


class Pips(TypedDict):
    """4 + 1, each as so many left of so many."""

    main: tuple[int, int]
    side: tuple[int, int]


def hand_limit() -> int:
    return HAND_LIMIT


def most_actions() -> int:
    """That one character can take in a turn, besides free ones."""
    return MAIN_ACTIONS


def card_faces() -> dict[str, CardFace]:
    """Every card in the box."""
    faces: dict[str, CardFace] = {}
    for card, (region, symbol, number) in REGION_CARDS.items():
        faces[card] = CardFace(kind="region", region=region, symbol=symbol, number=number)
    faces |= {card: CardFace(kind="event") for card in EVENT_CARDS}
    faces |= {card: CardFace(kind="darkening", location=at) for card, at in DARKENINGS.items()}
    for card, (line, at, order) in LINE_CARDS.items():
        back = BACK_OF[card]
        faces[card] = CardFace(kind="shadow", back=back, line=line, location=at, order=order)
    faces |= {card: CardFace(kind="special", back=BACK_OF[card]) for card in SPECIAL_SHADOW_CARDS}
    faces |= {card: CardFace(kind="character") for card in CHARACTERS}
    return faces | {card: CardFace(kind="objective") for card in OBJECTIVES}


def stocks(game: Game) -> Stocks:
    state = state_of(game)
    shadow_cards = sum(len(layer.cards) for layer in state.shadow_deck)
    return Stocks(dict(state.supply), state.player_deck.size, shadow_cards)


def completed(game: Game) -> frozenset[str]:
    """The objectives that are done."""
    return frozenset(state_of(game).cast.done)


def actions_in_view(game: Game, who: CharacterId) -> list[Action]:
    """The character's actions that are worth showing, whether open or not."""
    return [
        Action(action, _card_of(action, who), _travels(action), reason)
        for action, reason in obstacles(game, who).items()
        if not (action == "fellowship" and state_of(game).is_solo)
        # An objective's action is no option until its place is reached.
        and not (action in OBJECTIVES and reason in ("wrong_place", "no_actions_left"))
    ]


def _card_of(action: str, who: CharacterId) -> str | None:
    if ABILITIES[action] in BASIC_ACTIONS:
        return None
    printed = (name for name, card in OBJECTIVES.items() if ABILITIES[action] in card.actions)
    return next(printed, who)


def _travels(action: str) -> bool:
    return ABILITIES[action].is_travel and "location" in ABILITIES[action].fields


def four_and_one(allowances: Mapping[CharacterId, Allowance]) -> Pips:
    """The four go to whoever has acted most and may take more than one."""
    busiest = sorted(allowances.values(), key=lambda each: -each.taken)
    main = next((each for each in busiest if each.taken + each.left > SIDE_ACTIONS), None)
    side = sum(min(each.left, SIDE_ACTIONS) for each in busiest if each is not main)
    return {"main": (main.left if main else 0, MAIN_ACTIONS), "side": (side, SIDE_ACTIONS)}
