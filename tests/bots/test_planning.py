import pickle

import pytest

from fellowship import Game
from fellowship.bots import Reason, plan, win_chance
from tests.kit import seat, table
from tests.random_play.rich import rich_position


@pytest.mark.parametrize("seed", range(20, 26))
def test_a_plan_can_be_played_as_far_as_the_first_die_or_card(seed):
    game = Game.from_position(rich_position(seed), manual_chance=True)
    advice = pickle.loads(pickle.dumps(plan(game, seed, budget=100)))
    for move in advice.moves:
        assert not game.is_chance
        game.play(move)
    assert advice.moves
    assert 0 <= advice.win_chance <= 1


def test_a_plan_goes_on_from_the_middle_of_a_journey_to_the_end_of_the_turn():
    game = table(seat("gimli@erebor"), troops={"erebor": {"dwarven": 2}})
    game.play("travel gimli iron_hills")
    game.play(*plan(game.game, budget=100).moves)
    assert game.game.is_chance


def test_a_plans_chance_counts_nothing_for_the_actions_that_it_gives_up():
    game = table(seat("gimli@erebor"), objectives="free_theoden subdue_umbar")
    advice = plan(game.game, refused=set(game.moves) - {"end_actions"}, budget=100)
    assert advice.moves[0] == "end_actions"
    assert advice.win_chance == pytest.approx(win_chance(game.play("end_actions").game), abs=1e-4)


def test_a_plan_names_the_objective_that_it_completes():
    game = table(
        seat("gimli@rivendell arwen", "friendship friendship friendship"),
        objectives="blessing_of_the_elves",
    )
    reasons = plan(game.game, budget=300).reasons
    assert reasons[0] == Reason("progress", "completes", "blessing_of_the_elves", 0)


def test_there_is_no_plan_for_chance():
    assert plan(Game.new(seed=1, manual_chance=True)).moves == ()


def test_the_chance_of_winning_follows_hope_and_difficulty():
    game = Game.new(2, "introductory", "first_game", seed=1)
    despair = Game.from_position(game.position() | {"hope": 1})
    assert 0 < win_chance(despair) < win_chance(game) < 1
    assert win_chance(Game.new(2, "legendary", seed=1)) < win_chance(game)
