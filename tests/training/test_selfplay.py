from random import Random

import numpy as np
import pytest

from fellowship.bots import weights
from fellowship.bots.network import PROMISE, WIN
from fellowship.bots.sight import inputs
from fellowship.engine import draw
from fellowship.game import state_of
from fellowship.training import selfplay
from fellowship.training.deals import FIRST_SEED, gate_seeds, setup_of, training_seeds
from fellowship.training.episodes import features_of
from tests.kit import seat, table


def test_no_seed_is_both_trained_and_gated_on_nor_gated_on_twice():
    ranges = [training_seeds(0, 10**9), gate_seeds(0, 10**6), gate_seeds(1, 10**6)]
    assert FIRST_SEED <= ranges[0][0] < ranges[0][-1] < ranges[1][0] < ranges[1][-1] < ranges[2][0]


def test_training_meets_every_number_of_players_and_every_difficulty():
    games = [state_of(setup_of(seed).new_game()) for seed in training_seeds(0, 400)]
    assert {len(state.hands) for state in games} == {1, 2, 3, 4, 5}
    assert len({state.difficulty for state in games}) == 5


def test_a_game_has_a_row_for_each_turn_and_follows_the_real_rules(monkeypatch):
    def turns_left():
        episode = selfplay.play(weights.shipped(), 20, FIRST_SEED)
        return features_of([episode])[:, inputs().number["turns_left"]]

    assert np.median(np.diff(turns_left())) == -1  # some events draw cards
    monkeypatch.setattr(draw, "CARDS_A_TURN", 4)
    assert np.diff(turns_left())[0] <= -2


def diary_at_the_last_throw(seed):
    game = table(seat("frodo_sam@mount_doom", "resistance " * 5), hope=3, nazgul={"eriador": 9})
    diary = selfplay.Diary(weights.shipped_mind(), Random(seed))
    diary.end_actions(state_of(game.game))
    game.play("destroy_the_ring frodo_sam")
    luck = diary.cast_fate(state_of(game.game))
    won = selfplay._by_reflex(state_of(game.game), luck, None).outcome == "won"
    return won, diary.episode(won).rewards[-1]


def test_taking_luck_off_keeps_the_mean_result_and_narrows_it():
    won, rewards = map(np.array, zip(*map(diary_at_the_last_throw, range(300)), strict=True))
    assert 0.2 < won.mean() < 0.8
    assert rewards[:, WIN].mean() == pytest.approx(won.mean(), abs=0.06)
    assert rewards[:, WIN].var() < 0.4 * won.var()
    consoled = won + ~won * selfplay.CONSOLATION
    assert rewards[:, PROMISE].mean() == pytest.approx(consoled.mean(), abs=0.06)
