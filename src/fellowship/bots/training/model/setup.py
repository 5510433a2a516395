"""Setting the model up from a real game, and from a network."""

from typing import Final

import numpy as np

from fellowship.bots.network import ACTION, PROMISE, WIN, WORTH, Network
from fellowship.bots.sight import slots
from fellowship.bots.sight.atlas import PLACES
from fellowship.bots.sight.brief import Floats, make_brief
from fellowship.bots.sight.packing import EVENT, SIZE, pack
from fellowship.bots.training.model import desk as d
from fellowship.bots.training.model import tables as m
from fellowship.content.decks import DARKENINGS
from fellowship.engine.state import State

_WITH_SCORE: Final = [PROMISE, WIN, PROMISE]
_THOUGHTS: Final = (slots.COUNT, slots.COUNT, d.FIRST_LAYER + d.OUTPUTS, d.OUTPUTS)


def fold(network: Network) -> tuple[Floats, ...]:
    """The desk's last six arrays."""
    first = network.first * network.scale[:, None]
    by_hand = ACTION * WORTH[:, None]
    straight = network.straight * network.scale[:, None] + by_hand * network.by_hand
    straight = np.column_stack((straight, straight[:, [PROMISE]] + network.hand_share * by_hand))
    straight[slots.ONE] += network.bias[_WITH_SCORE] - network.mean @ straight
    first_bias = network.first_bias - network.mean @ first
    last = network.last[:, _WITH_SCORE]
    arrays = (first, first_bias, network.second, network.second_bias, last, straight)
    return tuple(np.ascontiguousarray(array, np.float32) for array in arrays)


def lay_out(state: State, folded: tuple[Floats, ...], seed: int) -> d.Desk:
    """A desk for a game at the start of a turn, in which no card has been looked at."""
    brief, deck = make_brief(state), state.player_deck
    rows = np.zeros((d.ROWS, m.WIDTH), np.int16)
    p = rows[d.GAME]
    p[:SIZE] = np.frombuffer(pack(state), np.uint8)
    p[m.PLAYER], p[m.THREAT], p[m.EVENT_SLOTS] = state.player, state.threat, deck.event_slots
    p[m.SOLO] = list(state.cast.seat_of).index(state.solo) if state.solo else -1
    p[m.ACTING] = p[m.SHUT_OUT] = -1
    p[m.UNSEEN : m.EVENT_UNSEEN] = brief.unseen
    p[m.EVENT_UNSEEN : m.DARK_UNSEEN] = [card in deck.events for card in EVENT]
    p[m.DARK_UNSEEN : m.PILE_SIZE] = [card in deck.darkenings for card in DARKENINGS]
    for i, pile in enumerate(deck.piles):
        p[m.PILE_SIZE + i], p[m.PILE_DARK + i] = pile
    for height, layer in enumerate(reversed(state.shadow_deck), 1):
        p[[m.LAYER + m.SHADOW_CARD[card] for card in layer.cards]] = height
    return d.Desk(
        brief,
        rows,
        np.zeros(d.NOTES),
        np.zeros(d.KINDS_OF_LUCK),
        np.array([np.random.default_rng(seed).integers(1, 2**31 - 1)]),
        np.zeros(1),
        np.zeros((2048, 2)),
        np.zeros((3 * PLACES, PLACES)),
        *(np.zeros(size, np.float32) for size in _THOUGHTS),
        *folded,
    )
