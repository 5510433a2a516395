"""What stays the same while a turn is planned: the cast, the clock and what the decks may bring."""

from itertools import pairwise
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fellowship.bots.sight import tasks
from fellowship.bots.sight.atlas import PLACE, PLACES, Table
from fellowship.content.board import LINES, REGIONS
from fellowship.content.decks import BACK_OF, CARDS_BEARING, DARKENINGS, LINE_CARDS, region_card
from fellowship.content.figures import THREAT_RATES
from fellowship.content.ids import FRODO, RESISTANCE, SYMBOLS, ShadowCard
from fellowship.engine.decks import PlayerDeck
from fellowship.engine.draw import CARDS_A_TURN, DARKENING_TROOPS
from fellowship.engine.state import SHADOW_PHASE, State

Floats = NDArray[np.floating[Any]]

LATER_TURNS: Final = 5  # how far ahead the second look at the havens goes
BEFORE_DARK: Final = 0.4  # the share of those turns that pass before a Skies Darken
RING_COST: Final = 5

# The entries of `Brief.clock`.
(
    PLAYERS, PLAYER, FRODO_SEAT, FRODO_ROW, TURNS_LEFT, RATE, DARKENINGS_LEFT, DARK_NOW, DARK_LATER,
    EYE_ORDERS, NEXT_SOLO, RESISTANCE_UNSEEN, RESISTANCE_A_TURN,
) = range(13)  # fmt: skip


class Brief(NamedTuple):
    clock: Table
    cast: Table
    tasks: Table
    prices: Table
    unseen: Table  # by region and symbol, whether the card is still in the deck
    draws_enough: Table  # the chance that Frodo's player draws at least so much Resistance
    march_soon: Table  # by destination and origin, the chance that shadow troops bring battle
    march_later: Table
    added_soon: Table  # the shadow troops that each place is likely to be given
    added_later: Table


_CARD: Final = {card: i for i, card in enumerate(BACK_OF)}
_REGION_CARDS: Final = [region_card(region, symbol) for region in REGIONS for symbol in SYMBOLS]


def _card_tables() -> tuple[Floats, Floats, Floats]:
    """For each shadow card: the steps of its line, the place that it reinforces, its Eye."""
    steps, starts = np.zeros((len(_CARD), PLACES, PLACES)), np.zeros((len(_CARD), PLACES))
    eyes = np.zeros(len(_CARD))
    for card, (line, location, order) in LINE_CARDS.items():
        route = [PLACE[at] for at in LINES[line]]
        for at, to in pairwise([*route, route[-1]]):
            steps[_CARD[card], at, to] = 1
        starts[_CARD[card], PLACE[location]] = 1
        eyes[_CARD[card]] = order == "eye"
    return steps.reshape(len(_CARD), -1), starts, eyes


_STEPS, _STARTS, _EYES = _card_tables()


def _darkenings_within(deck: PlayerDeck, cards: int) -> float:
    expected = float(sum(card in DARKENINGS for card in deck.top[:cards]))
    cards -= len(deck.top)
    for size, dark in deck.piles:
        expected += dark * max(min(cards, size), 0) / size
        cards -= size
    return expected


def _flips(layers: list[tuple[ShadowCard, ...]], cards: float) -> Floats:
    """Each card's chance of being among the next so many."""
    chances = np.zeros(len(_CARD))
    for layer in filter(None, layers):
        if cards > 0:
            chances[[_CARD[card] for card in layer]] += min(cards / len(layer), 1)
        cards -= len(layer)
    return chances


def _coming(state: State, cards: float, dark: float, before_dark: float) -> Floats:
    """The same, given the chance of a Skies Darken after that share of them."""
    layers = [layer.cards for layer in state.shadow_deck]
    seen = state.shadow_discard + state.flipped
    dark, early = min(dark, 1), cards * before_dark
    again = _flips(layers, early) + _flips([seen, *layers], cards - early)
    return (1 - dark) * _flips([*layers, seen], cards) + dark * again


def _marches(flips: Floats) -> Floats:
    """Half of the cards advance. Their lines are taken to move at any moment, in eight spells."""
    flow = (flips @ _STEPS).reshape(PLACES, PLACES) / 16
    flow /= np.maximum(flow.sum(axis=1, keepdims=True), 1)
    spell = flow + np.diag(1 - flow.sum(axis=1))
    dwelling = np.eye(PLACES)
    for _ in range(3):
        dwelling += dwelling @ spell
        spell = spell @ spell
    battles: Floats = 1 - np.exp(-(dwelling @ flow).T)
    # Rounded, so that a machine's own way of multiplying matrices changes no choice.
    return np.ascontiguousarray(battles.round(4))


def _added(state: State, flips: Floats, dark: float) -> Floats:
    added = flips @ _STARTS / 2
    coming = state.player_deck.darkenings
    for card in coming:
        added[PLACE[DARKENINGS[card]]] += DARKENING_TROOPS * dark / len(coming)
    return added.round(4)


def foresee_resistance(clock: Table, unseen: int, next_to_draw: int, draws_enough: Table) -> None:
    """Fill in what Frodo's player may hope for from the Resistance that is still in the deck."""
    players, turns = int(clock[PLAYERS]), max(clock[TURNS_LEFT], 1.0)
    clock[RESISTANCE_UNSEEN], clock[RESISTANCE_A_TURN] = unseen, unseen / turns / players
    wait = (int(clock[FRODO_SEAT]) + players - next_to_draw) % players
    # The last two turns come too late for what is drawn in them to be of use.
    share = (max(int(turns) - 2 - wait, 0) + players - 1) // players / turns
    at_least, exactly = 1.0, (1 - share) ** unseen
    for count in range(RING_COST + 1):
        draws_enough[count] = max(at_least, 0.0)
        at_least -= exactly
        exactly *= (unseen - count) / (count + 1) * share / (1 - share)


def make_brief(state: State) -> Brief:
    deck = state.player_deck
    drawn = state.phase == SHADOW_PHASE
    dark_now = 0 if drawn else _darkenings_within(deck, CARDS_A_TURN)
    dark_later = _darkenings_within(deck, CARDS_A_TURN * LATER_TURNS)
    rate = state.threat_rate
    next_rate = THREAT_RATES[min(state.threat + 1, len(THREAT_RATES) - 1)]
    now = max(state.shadow_cards_left, 1) if drawn else rate + dark_now * (next_rate - rate)
    soon = _coming(state, now, dark_now, 0)
    later = _coming(state, LATER_TURNS * (rate + next_rate) / 2, dark_later, BEFORE_DARK)

    cast, unseen = list(state.cast.seat_of), {*deck.region_cards, *deck.top}
    clock, draws_enough = np.zeros(RESISTANCE_A_TURN + 1), np.zeros(RING_COST + 1)
    clock[:RESISTANCE_UNSEEN] = (
        len(state.hands), state.player, state.cast.seat_of[FRODO], cast.index(FRODO),
        deck.size / CARDS_A_TURN, rate, _darkenings_within(deck, deck.size), dark_now, dark_later,
        round(float(soon @ _EYES) / 2, 4), cast.index(state.solo or FRODO) + 1,
    )  # fmt: skip
    resistance = len(CARDS_BEARING[RESISTANCE] & unseen)
    foresee_resistance(clock, resistance, state.player + drawn, draws_enough)
    task_rows, price_rows = tasks.task_rows(state)
    return Brief(
        clock,
        np.array([tasks.character_row(*each) for each in state.cast.seat_of.items()], np.int64),
        np.array(task_rows, np.int64).reshape(-1, tasks.WAY + 1),
        np.array(price_rows, np.int64).reshape(-1, tasks.SYMBOLS_FROM + len(SYMBOLS)),
        np.array([card in unseen for card in _REGION_CARDS], np.int64),
        draws_enough,
        _marches(soon),
        _marches(later),
        _added(state, soon, dark_now),
        _added(state, later, dark_later),
    )
