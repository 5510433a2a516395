"""Games for the tests of their history."""

import random

from fellowship.history import Chronicle, Setup


def first_game(**changes):
    return Chronicle.new(Setup(**{"players": 2, "scenario": "first_game", "seed": 1} | changes))


def play_at_random(chronicle, seed, moves=10_000):
    """Returns every position on the way, as the game itself gave it."""
    chooser, positions = random.Random(seed), [chronicle.game.position()]
    while not chronicle.game.outcome and len(positions) <= moves:
        chronicle.play(chooser.choice(chronicle.game.moves()))
        positions.append(chronicle.game.position())
    return positions


def play(chronicle, *moves):
    for move in moves:
        chronicle.play(move)
    return chronicle
