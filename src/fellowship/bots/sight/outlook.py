"""What stays the same while a turn is planned: the company, the clock and what the decks hold."""

from functools import cached_property
from itertools import pairwise
from math import comb
from typing import Final

import numpy as np

from fellowship.bots.sight.arrays import Array, excess
from fellowship.bots.sight.atlas import PLACE, PLACES, RESIST, places_of
from fellowship.bots.sight.company import company_of
from fellowship.cards.objectives.quest import DestroyTheRing
from fellowship.content.board import LINES, REGIONS
from fellowship.content.decks import BACK_OF, DARKENINGS, LINE_CARDS, region_card
from fellowship.content.figures import THREAT_RATES
from fellowship.content.ids import FRODO, SYMBOLS, ShadowCard
from fellowship.engine.decks import PlayerDeck
from fellowship.engine.draw import CARDS_A_TURN, DARKENING_TROOPS
from fellowship.engine.state import SHADOW_PHASE, State

LATER_TURNS: Final = 5  # how far ahead the second look at the havens goes
BEFORE_DARK: Final = 0.4  # the share of those turns that pass before a Skies Darken
RING_COST: Final = len(DestroyTheRing.cost)

_CARD: Final = {card: i for i, card in enumerate(BACK_OF)}
_REGION_CARDS: Final = [[region_card(region, symbol) for region in REGIONS] for symbol in SYMBOLS]


def _card_tables() -> tuple[Array, Array, Array]:
    """For each shadow card: the steps of its line, the place that it reinforces, its Eye."""
    steps, starts = np.zeros((len(_CARD), PLACES, PLACES)), np.zeros((len(_CARD), PLACES))
    eyes = np.zeros(len(_CARD))
    for card, (line, location, order) in LINE_CARDS.items():
        route = places_of(LINES[line])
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


def _flips(layers: list[tuple[ShadowCard, ...]], cards: float) -> Array:
    """Each card's chance of being among the next so many."""
    chances = np.zeros(len(_CARD))
    for layer in filter(None, layers):
        if cards > 0:
            chances[[_CARD[card] for card in layer]] += min(cards / len(layer), 1)
        cards -= len(layer)
    return chances


def _marches(flips: Array) -> Array:
    """Half of the cards advance. Their lines are taken to move at any moment, in eight spells."""
    flow = (flips @ _STEPS).reshape(PLACES, PLACES) / 16
    flow /= np.maximum(flow.sum(axis=1, keepdims=True), 1)
    spell = flow + np.diag(1 - flow.sum(axis=1))
    dwelling = np.eye(PLACES)
    for _ in range(3):
        dwelling += dwelling @ spell
        spell = spell @ spell
    battles: Array = 1 - np.exp(-(dwelling @ flow).T)
    return battles


class Omens:
    """What so many shadow cards may bring, if Skies Darken may come after a share of them."""

    def __init__(self, state: State, cards: float, darkenings: float, before_dark: float) -> None:
        layers = [layer.cards for layer in state.shadow_deck]
        seen = state.shadow_discard + state.flipped
        dark, early = min(darkenings, 1), cards * before_dark
        again = _flips(layers, early) + _flips([seen, *layers], cards - early)
        flips = (1 - dark) * _flips([*layers, seen], cards) + dark * again
        added = flips @ _STARTS / 2
        unseen = state.player_deck.darkenings
        for card in unseen:
            added[PLACE[DARKENINGS[card]]] += DARKENING_TROOPS * darkenings / len(unseen)

        self.darkenings = darkenings
        # These are rounded, so that a machine's own way of multiplying matrices changes no choice.
        self.eye_orders = round(float(flips @ _EYES) / 2, 4)
        self.added: Array = added.round(4)  # shadow troops, by place
        self.march: Array = _marches(flips).round(4)  # the chance of battle, by goal and origin


class Outlook:
    def __init__(self, state: State) -> None:
        deck, drawn = state.player_deck, state.phase == SHADOW_PHASE
        self.state = state.copy()
        self.company = company_of(state.cast)
        self.parts = {each.id: each.parts(state) for each in self.company.objectives}
        self.turns_left = deck.size / CARDS_A_TURN
        self.darkenings_left = _darkenings_within(deck, deck.size)

        rate = state.threat_rate
        next_rate = THREAT_RATES[min(state.threat + 1, len(THREAT_RATES) - 1)]
        dark_now = 0 if drawn else _darkenings_within(deck, CARDS_A_TURN)
        dark_later = _darkenings_within(deck, CARDS_A_TURN * LATER_TURNS)
        now = max(state.shadow_cards_left, 1) if drawn else rate + dark_now * (next_rate - rate)
        self.soon = Omens(state, now, dark_now, 0)
        self.later = Omens(state, LATER_TURNS * (rate + next_rate) / 2, dark_later, BEFORE_DARK)

        in_deck = {*deck.region_cards, *deck.top}
        # By symbol and region, whether the card is still to be drawn.
        self.unseen = np.array([[card in in_deck for card in row] for row in _REGION_CARDS])
        self.resistance_unseen = int(self.unseen[RESIST].sum())
        # By seat, the turns that pass between this one and theirs.
        self.seat_waits = (np.arange(self.company.players) - state.player - 1) % len(state.hands)

    @cached_property
    def waits(self) -> Array:
        """By character, the turns that pass before they may take four actions."""
        company = self.company
        if company.players > 1:
            return self.seat_waits.take(company.seat)
        others = len(company.characters) - 1
        after = company.row[self.state.solo or FRODO] + 1
        return np.where(company.is_frodo, others, (company.rows - after) % max(others, 1)).ravel()

    @cached_property
    def resistance_draws(self) -> Array:
        """The chance that Frodo's player draws at least none, one, two... more Resistance."""
        state, players = self.state, self.company.players
        turns, unseen = max(self.turns_left, 1.0), self.resistance_unseen
        wait = (self.company.bearer - state.player - (state.phase == SHADOW_PHASE)) % players
        # The last two turns come too late for what is drawn in them to be of use.
        share = (max(int(turns) - 2 - wait, 0) + players - 1) // players / turns
        exactly = [
            comb(unseen, count) * share**count * (1 - share) ** (unseen - count)
            for count in range(RING_COST)
        ]
        return excess(1, np.cumsum([0, *exactly]))
