"""Setting the model up from a real game, and from a network."""

import numpy as np

from fellowship.bots.judge import HAND_SHARE
from fellowship.bots.network import ACTION, PROMISE, WORTH, Network
from fellowship.bots.sight import slots
from fellowship.bots.sight.atlas import PLACES
from fellowship.bots.sight.brief import Floats, make_brief
from fellowship.bots.sight.packing import EVENT, SIZE, pack
from fellowship.bots.training.model import desk as d
from fellowship.bots.training.model import tables as m
from fellowship.content.decks import DARKENINGS
from fellowship.engine.state import State


def fold(network: Network) -> tuple[Floats, ...]:
    """The desk's last six arrays."""
    first = network.first * network.scale[:, None]
    straight = network.straight * network.scale[:, None]
    straight[slots.ONE] -= network.mean @ straight
    learned = [
        np.column_stack((weights, (1 - HAND_SHARE) * weights[:, PROMISE]))
        for weights in (network.last, straight)
    ]
    arrays = (
        first,
        network.first_bias - network.mean @ first,
        network.second,
        network.second_bias,
        learned[0],
        learned[1] + ACTION * WORTH[:, None],
    )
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
        np.array([np.random.default_rng(seed).integers(1, 2**31 - 1)]),
        np.zeros((3 * PLACES, PLACES)),
        *(np.zeros(n, np.float32) for n in (slots.COUNT, d.FIRST_LAYER, d.SECOND_LAYER, d.OUTPUTS)),
        *folded,
    )
