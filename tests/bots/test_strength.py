"""What only a trained network gets right. The scripted score alone fails each of these."""

import json
from pathlib import Path

import pytest

from fellowship import Game
from fellowship.bots import win_chance
from fellowship.bots.judge import look_at
from fellowship.bots.network import ByHand
from fellowship.bots.thinker import Thinker
from fellowship.bots.weights import shipped_mind
from fellowship.game import state_of

# From the planner's games. Played on ten times, each promising one was won nine times and each
# doomed one never; the endgame was won eight times, and never without training.
LATE = json.loads(Path(__file__).with_name("late_positions.json").read_text())
BUDGET = 300


def wins(games):
    for seed, game in enumerate(games):
        bot = Thinker(seed, shipped_mind(), BUDGET)
        while not game.outcome:
            game.play(bot.choose(game))
    return sum(game.outcome == "won" for game in games)


@pytest.mark.parametrize(
    "names",
    [("promising_1", "doomed_1"), ("promising_1", "doomed_2"), ("promising_2", "doomed_1")],
)
def test_it_tells_a_promising_position_from_a_doomed_one_that_looks_better(names):
    games = [Game.from_position(LATE[name], 0) for name in names]
    promising, doomed = (ByHand().scores(look_at(state_of(game)))[0] for game in games)
    assert promising < doomed
    promising, doomed = map(win_chance, games)
    assert promising > 0.7
    assert doomed < 0.4


def test_it_finds_the_way_through_an_endgame():
    assert wins([Game.from_position(LATE["endgame"], seed) for seed in range(6)]) >= 2


def test_it_wins_legendary_games():
    assert wins([Game.new(2, "legendary", "first_game", seed) for seed in range(14)]) >= 6
