"""Short games whose verdict is plain, whatever the network's weights."""

from fellowship.history import Chronicle, Setup
from fellowship.review.turns import turns_of
from fellowship.review.verdict import swings
from fellowship.table.desk import judge_turn
from fellowship.table.playing import CLOSING
from tests.kit import position, seat

THROW = "destroy_the_ring frodo_sam"


def at_the_brink(manual_chance=True):
    """Frodo can attempt the Ring at good odds, and the cards will not last to his next turn."""
    frodo = seat("frodo_sam@mount_doom", "resistance " * 5)
    keys = {"hope": 4, "nazgul": {"gondor": 9}, "eye": "gondor", "player_deck": []}
    start = position(frodo, objectives="destroy_the_ring", **keys)
    return Chronicle.from_position(start, 1, manual_chance=manual_chance)


def idled(chronicle):
    """Play to the end, doing as little as the rules allow."""
    while moves := chronicle.game.moves():
        chronicle.play(next((move for move in moves if move.verb in CLOSING), moves[0]))
    return chronicle


def short_game():
    """Nobody holds an event that draws cards, at which all advice would begin and end."""
    return idled(Chronicle.new(Setup(players=2, difficulty="legendary", seed=2**53 - 12)))


def reviewed(chronicle):
    turns, positions, entries = (
        turns_of(chronicle.entries),
        chronicle.positions(),
        chronicle.entries,
    )
    spans = [(start, end) for _, start, end in turns] + [(len(entries), len(entries))]
    judged = [judge_turn(a, positions[a : b + 1], entries[a:b], chronicle.names) for a, b in spans]
    told = swings(turns, [each.reading for each in judged])
    return [swing | {"choice": each.choice} for swing, each in zip(told, judged, strict=False)]
