import random

import pytest

from fellowship.cli.terminal.menu import Menu
from fellowship.cli.terminal.view import View
from fellowship.engine.plugs import EVENT_CARDS
from fellowship.history import Chronicle, Setup
from fellowship.text import wording


def rich_game(seed):
    """Events in every hand and tokens to spend, which a random game seldom has."""
    position = Chronicle.new(Setup(3, seed=seed)).position
    events = random.Random(seed).sample(sorted(EVENT_CARDS), 12)
    tokens = {"valor": 2, "resistance": 2, "stealth": 2, "friendship": 2}
    players = [
        player
        | {
            "hand": sorted(set(player["hand"]) - EVENT_CARDS.keys()) + events[seat::3],
            "tokens": tokens,
        }
        for seat, player in enumerate(position["players"])
    ]
    changes = {"players": players, "player_deck": None, "events_in_deck": 0, "hope": 8}
    return Chronicle.from_position(position | changes, seed)


def reachable(view, within=None):
    choices = Menu(view, within).choices
    assert len(choices) <= 30
    for choice in choices:
        yield from reachable(view, choice) if len(choice.moves) > 1 else choice.moves


@pytest.mark.parametrize("seed", range(4))
def test_every_legal_move_has_one_place_in_a_short_list(seed):
    chronicle, chooser = rich_game(seed), random.Random(seed)
    view = View(chronicle, wording("pl" if seed % 2 else "en"))
    while (moves := chronicle.game.moves()) and len(chronicle.entries) < 80:
        assert sorted(map(str, reachable(view))) == sorted(map(str, moves))
        chronicle.play(chooser.choice(moves))
