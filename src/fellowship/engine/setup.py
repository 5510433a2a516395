"""Laying out a new game. Its cards are drawn by steps, so that a real table can enter its own."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import filterfalse
from typing import Final

from fellowship.content.decks import DARKENINGS, LINE_CARDS, REGION_CARDS
from fellowship.content.figures import (
    DEALS,
    DIFFICULTIES,
    SCENARIOS,
    START_NAZGUL,
    START_SHADOW,
    START_SHADOW_CARDS,
    START_TROOPS,
)
from fellowship.content.ids import ARMIES, FRODO, CharacterId, PlayerCard, Seat
from fellowship.engine import events
from fellowship.engine.cast import Cast
from fellowship.engine.decks import PlayerDeck, even_piles, lifting, shuffled
from fellowship.engine.luck import PLAYER_DECK, SHADOW_DECK
from fellowship.engine.pieces import add_shadow
from fellowship.engine.plugs import CHARACTERS, EVENT_CARDS, SPECIAL_SHADOW_CARDS
from fellowship.engine.records import record
from fellowship.engine.shadow import SHOW_BACK
from fellowship.engine.state import State
from fellowship.engine.steps import Chance, Effect, Lots, Step

_START_TROOPS: Final = {
    location: tuple(army for army in ARMIES for _ in range(START_TROOPS[army].get(location, 0)))
    for counts in START_TROOPS.values()
    for location in counts
}
_START_SHADOW_DECK: Final = shuffled(LINE_CARDS)


def unseen_deck(players: int, seen: Collection[PlayerCard], darkenings: int) -> PlayerDeck:
    """The cards not yet seen, in even piles, with as many events as set-up leaves among them."""
    region_cards = tuple(filterfalse(seen.__contains__, REGION_CARDS))
    unseen_events = tuple(filterfalse(seen.__contains__, sorted(EVENT_CARDS)))
    slots = max(DEALS[players].events - (len(EVENT_CARDS) - len(unseen_events)), 0)
    piles = even_piles(len(region_cards) + slots, darkenings)
    unseen_darkenings = tuple(filterfalse(seen.__contains__, DARKENINGS))
    return PlayerDeck((), piles, region_cards, unseen_events, unseen_darkenings, slots)


def first_in_row(cast: Cast) -> CharacterId | None:
    """Who has the solo marker at the start."""
    row = [who for who in cast.seats[0] if who != FRODO]
    return row[0] if row and len(cast.seats) == 1 else None


def new_state(cast: Cast, difficulty: str, scenario: str | None) -> State:
    players = len(cast.seats)
    state = State(cast, difficulty, unseen_deck(players, (), 0))
    state.where = {who: CHARACTERS[who].start for who in cast.seat_of}
    state.solo = first_in_row(cast)
    state.nazgul = dict(START_NAZGUL)
    state.shadow = dict(START_SHADOW)
    for objective in cast.open:
        for location, count in objective.extra_shadow.items():
            state.shadow[location] = state.shadow.get(location, 0) + count
    state.troops = dict(_START_TROOPS)
    state.supply = state.counted_supply()
    state.shadow_deck = _START_SHADOW_DECK
    state.shadow_discard = tuple(SPECIAL_SHADOW_CARDS)
    state.then(*_opening(players, bool(scenario and SCENARIOS[scenario].characters)))
    return state


@cache
def _opening(players: int, frodo_starts: bool) -> tuple[Step, ...]:
    return (
        *[SeedShadow()] * START_SHADOW_CARDS,
        SHOW_BACK,
        *[DealCard(seat) for seat in range(players) for _ in range(DEALS[players].hand)],
        BeginGame(frodo_starts),
    )


@record
class SeedShadow(Chance):
    """One of the shadow cards that add to the starting troops."""

    stream = SHADOW_DECK

    def lots(self, state: State) -> Lots:
        return state.shadow_deck[0].card_lots()

    def happen(self, state: State, result: str) -> None:
        state.shadow_deck = lifting(state.shadow_deck, result)
        state.shadow_discard += (result,)
        state.log.append(events.ShadowCardRevealed(result))
        add_shadow(state, 1, LINE_CARDS[result].location, "setup")


@record
class DealCard(Chance):
    stream = PLAYER_DECK
    seat: Seat

    def lots(self, state: State) -> Lots:
        return state.player_deck.lots()

    def conceivable(self, state: State) -> Sequence[str]:
        return state.player_deck.region_cards + state.player_deck.events

    def happen(self, state: State, result: str) -> None:
        state.player_deck = state.player_deck.drawing(result)
        state.hands[self.seat] += (result,)
        state.log.append(events.CardDrawn(self.seat, result))


@record
class BeginGame(Effect):
    frodo_starts: bool

    def run(self, state: State) -> None:
        deck = state.player_deck
        piles = even_piles(deck.size, DIFFICULTIES[state.difficulty].skies_darken)
        state.player_deck = deck._replace(piles=piles)
        numbers = [
            (REGION_CARDS[card].number, seat)
            for seat, hand in enumerate(state.hands)
            for card in hand
            if card in REGION_CARDS
        ]
        lowest = min(numbers, default=(0, 0))[1]
        state.player = state.cast.seat_of[FRODO] if self.frodo_starts else lowest
