import hashlib
import importlib
import random
import re
import runpy
import sys
from pathlib import Path

import pytest

pytest.importorskip("pettingzoo")

from pettingzoo.test import api_test, seed_test

from fellowship import Game, IllegalMove, InvalidSetup
from fellowship.engine.moves import CHANCE, VERBS
from fellowship.engine.steps import STEPS, Decision
from fellowship.history import Setup
from fellowship.sim.aec import ACTIONS, LAYOUT, env
from fellowship.sim.aec.observation import observe
from fellowship.sim.aec.words import DECISIONS, END, Speller
from tests.random_play import harness

# PettingZoo excuses only its own masked environments, by name, from these two remarks.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent probably"
)
TWO = [{"characters": ["frodo_sam", "legolas"]}, {"characters": ["merry_pippin", "eowyn"]}]


def begun_at(monkeypatch, **position):
    game = Game.from_position({"eye": "eriador", "players": TWO} | position, 1)
    monkeypatch.setattr(Setup, "new_game", lambda _: game.copy())
    table = env()
    table.reset()
    return table


def allowed(table):
    return {ACTIONS[number] for number in table.last()[0]["action_mask"].nonzero()[0]}


def say(table, *words):
    for word in words:
        table.step(ACTIONS.index(word))


@pytest.mark.parametrize("players", [1, 2, 5])
def test_pettingzoos_own_tests_pass(players):
    api_test(env(players, render_mode="ansi"), num_cycles=200)
    seed_test(lambda: env(players, "legendary"), num_cycles=50)


def test_the_vocabulary_has_every_verb_and_decision():
    decisions = {kind for kind, step in STEPS.items() if issubclass(step, Decision)}
    assert VERBS.keys() - {CHANCE} <= set(ACTIONS)
    assert decisions <= set(DECISIONS)
    assert len(set(ACTIONS)) == len(ACTIONS)


def test_the_spaces_begin_with_those_of_the_first_version():
    """Trained agents rest on these numbers. New cards go after them, under another name."""
    first = "\n".join((*ACTIONS[:371], *LAYOUT[:2964]))
    assert hashlib.sha256(first.encode()).hexdigest()[:12] == "51dacbf38677"
    is_first = (len(ACTIONS), len(LAYOUT)) == (371, 2964)
    assert (env().metadata["name"] == "fellowship_v0") == is_first


def test_in_rich_positions_every_move_can_be_spelled_and_observed():
    for seed in range(60):
        game, rng = harness.start(seed).copy(seed), random.Random(seed)
        while not game.outcome:
            move = harness.pick(game, rng)
            speller = Speller([each for each in game.moves() if each.seat == move.seat], True)
            while not speller.is_done:
                assert speller.choices <= set(ACTIONS)
                speller.say([*re.split("[ +]", move.text), END][len(speller.said)])
            assert speller.move == move
            assert observe(game, "player_1", ()).min() == 0
            game.play(move)


def test_a_seed_deals_the_same_game_as_elsewhere():
    table = env(3, "heroic")
    table.reset(seed=11)
    assert table.unwrapped.position() == Game.new(3, "heroic", seed=11).position()


def test_a_move_is_said_word_by_word_and_seen_on_the_board(monkeypatch):
    table = begun_at(monkeypatch, hope=4, characters={"legolas": "erebor"})
    say(table, "travel", "legolas")
    seen = dict(zip(LAYOUT, table.last()[0]["observation"], strict=True))
    assert (seen["said travel"], seen["said legolas"], seen["hope"]) == (1, 2, 4)
    assert not table.observe("player_2")["action_mask"].any()
    say(table, "lake_town")
    assert table.last()[0]["observation"][LAYOUT.index("at legolas lake_town")] == 1


def test_a_seat_that_could_play_out_of_turn_is_asked_first_and_may_pass(monkeypatch):
    table = begun_at(monkeypatch, players=[TWO[0], TWO[1] | {"hand": ["tom_bombadil"]}], hope=3)
    assert (table.agent_selection, allowed(table)) == ("player_2", {"<pass>", "play"})
    say(table, "<pass>")
    assert table.agent_selection == "player_1"
    assert "<pass>" not in allowed(table)
    say(table, "walk_silently")
    assert table.agent_selection == "player_2"


def test_a_win_rewards_every_seat(monkeypatch):
    table = begun_at(
        monkeypatch,
        hope=8,
        characters={"frodo_sam": "mount_doom"},
        players=[TWO[0] | {"tokens": {"resistance": 5}}, TWO[1]],
    )
    say(table, "destroy_the_ring")
    assert table.rewards == {"player_1": 1, "player_2": 1}
    assert all(table.terminations.values())


@pytest.mark.parametrize("action", [ACTIONS.index("moria"), -1, 10**6, None])
def test_a_masked_action_is_refused_and_changes_nothing(monkeypatch, action):
    table = begun_at(monkeypatch)
    before = allowed(table)
    with pytest.raises(IllegalMove, match="mask"):
        table.step(action)
    assert allowed(table) == before


def test_an_impossible_set_up_is_refused_at_once():
    with pytest.raises(InvalidSetup):
        env(players=6)


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.delitem(sys.modules, "fellowship.sim.aec")
    with pytest.raises(ModuleNotFoundError, match="pip install pettingzoo"):
        importlib.import_module("fellowship.sim.aec")


def test_the_example_plays_a_whole_game(capsys):
    runpy.run_path(Path(__file__).parents[2] / "examples" / "masked_play.py")
    assert capsys.readouterr().out.count("is rewarded with") == 2
