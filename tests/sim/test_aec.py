import hashlib
import importlib
import random
import runpy
import shutil
import sys
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

pytest.importorskip("pettingzoo")

from pettingzoo.test import api_test, seed_test

from fellowship import Game, IllegalMove, InvalidPosition, InvalidSetup
from fellowship.engine.moves import CHANCE, VERBS
from fellowship.engine.steps import STEPS, Decision
from fellowship.sim.aec import ACTIONS, LAYOUT, decode, encode, env, spell
from fellowship.sim.aec.words import DECISIONS
from tests.random_play import harness

# PettingZoo excuses only its own masked environments, by name, from these two remarks.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent probably"
)
TWO = [{"characters": ["frodo_sam", "legolas"]}, {"characters": ["merry_pippin", "eowyn"]}]
START = {"eye": "eriador", "players": TWO}
EXAMPLES = Path(__file__).parents[2] / "examples"


def begun_at(**position):
    table = env(position=START | position)
    table.reset(seed=1)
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
            assert decode(game, spell(game, move)) == move
            assert encode(game)["observation"].min() == 0
            game.play(move)


@pytest.mark.parametrize("players", [1, 3, 5])
def test_a_game_is_encoded_and_spelled_just_as_the_environment_has_it(players):
    table, game, rng = env(players), Game.new(players, seed=3), random.Random(3)
    table.reset(seed=3)
    while not game.outcome:
        move = harness.pick(game, rng)
        actions = spell(game, move.text)
        for said, action in enumerate(actions):
            assert decode(game, actions[:said]) is None
            np.testing.assert_equal(encode(game, actions[:said]), table.last()[0])
            table.step(action)
        game.play(move)
    assert table.unwrapped.position() == game.position()
    assert not encode(game)["action_mask"].any()


def test_what_is_no_move_is_neither_spelled_nor_decoded():
    game = Game.from_position(START, 1)
    with pytest.raises(IllegalMove, match="not a legal move"):
        spell(game, "travel legolas mount_doom")
    with pytest.raises(IllegalMove, match="mask"):
        decode(game, [*spell(game, "end_actions"), ACTIONS.index("<end>")])
    with pytest.raises(IllegalMove, match="a die or a card is due"):
        encode(Game.new(manual_chance=True))


def test_one_game_can_begin_at_a_position_with_the_luck_of_its_seed():
    table, game = env(2), Game.from_position(START, 5)
    table.reset(seed=5, options={"position": START})
    say(table, "end_actions")
    game.play("end_actions")
    assert table.unwrapped.position() == game.position()
    table.reset(seed=5)
    assert table.unwrapped.position() == Game.new(2, seed=5).position()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hope": 0}, "over"),
        ({"players": TWO[:1]}, "players"),
        ({"eye": "bree"}, "eye"),
        ({"player_deck": [{"cards": 1, "skies_darken": False}] * 7}, "at most 6 piles"),
    ],
)
def test_a_position_that_cannot_be_played_is_refused_and_changes_nothing(change, cause):
    table = begun_at(hope=3)
    with pytest.raises(InvalidPosition, match=cause):
        table.reset(options={"position": START | change})
    assert table.unwrapped.position()["hope"] == 3


def test_a_position_that_the_luck_ends_at_once_is_rewarded():
    game = Game.from_position(START | {"hope": 1, "nazgul": {"eriador": 7}}, manual_chance=True)
    game.play("travel frodo_sam bree")
    game.play("set_out")
    assert game.is_chance
    table = begun_at(**game.position())
    assert table.last()[1:3] == (-1, True)


def test_the_state_is_what_the_agent_whose_word_is_due_observes():
    table = begun_at()
    say(table, "travel")
    assert table.state_space.contains(table.state())
    assert table.state()[LAYOUT.index("said travel")] == 1
    np.testing.assert_equal(table.state(), table.last()[0]["observation"])


def test_progress_grows_with_each_part_and_is_whole_only_in_a_won_game():
    ready = [TWO[0] | {"tokens": {"resistance": 5}}, TWO[1]]
    far, near = begun_at(hope=5), begun_at(players=ready)
    there = begun_at(hope=8, players=ready, characters={"frodo_sam": "mount_doom"})
    first, second, third = (table.last()[4] for table in (far, near, there))
    assert (first["hope"], list(first["objectives"])) == (5, ["destroy_the_ring"])
    assert 0 <= first["progress"] < second["progress"] < third["progress"] < 1
    say(there, "destroy_the_ring")
    assert [info["progress"] for info in there.infos.values()] == [1, 1]


def test_a_seed_deals_the_same_game_as_elsewhere():
    table = env(3, "heroic")
    table.reset(seed=11)
    assert table.unwrapped.position() == Game.new(3, "heroic", seed=11).position()


def test_a_move_is_said_word_by_word_and_seen_on_the_board():
    table = begun_at(hope=4, characters={"legolas": "erebor"})
    say(table, "travel", "legolas")
    seen = dict(zip(LAYOUT, table.last()[0]["observation"], strict=True))
    assert (seen["said travel"], seen["said legolas"], seen["hope"]) == (1, 2, 4)
    assert not table.observe("player_2")["action_mask"].any()
    say(table, "lake_town")
    assert table.last()[0]["observation"][LAYOUT.index("at legolas lake_town")] == 1


def test_a_seat_that_could_play_out_of_turn_is_asked_first_and_may_pass():
    table = begun_at(players=[TWO[0], TWO[1] | {"hand": ["tom_bombadil"]}], hope=3)
    assert (table.agent_selection, allowed(table)) == ("player_2", {"<pass>", "play"})
    say(table, "<pass>")
    assert table.agent_selection == "player_1"
    assert "<pass>" not in allowed(table)
    say(table, "walk_silently")
    assert table.agent_selection == "player_2"


def test_a_win_rewards_every_seat():
    table = begun_at(
        hope=8,
        characters={"frodo_sam": "mount_doom"},
        players=[TWO[0] | {"tokens": {"resistance": 5}}, TWO[1]],
    )
    say(table, "destroy_the_ring")
    assert table.rewards == {"player_1": 1, "player_2": 1}
    assert all(table.terminations.values())


@pytest.mark.parametrize("action", [ACTIONS.index("moria"), -1, 10**6, None])
def test_a_masked_action_is_refused_and_changes_nothing(action):
    table = begun_at()
    before = allowed(table)
    with pytest.raises(IllegalMove, match="mask"):
        table.step(action)
    assert allowed(table) == before


def test_an_impossible_set_up_is_refused_at_once():
    with pytest.raises(InvalidSetup):
        env(players=6)
    with pytest.raises(InvalidSetup, match="its own set-up"):
        env(difficulty="epic", position=START)


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.delitem(sys.modules, "fellowship.sim.aec")
    with pytest.raises(ModuleNotFoundError, match="pip install pettingzoo"):
        importlib.import_module("fellowship.sim.aec")


def test_the_example_plays_a_whole_game(capsys):
    runpy.run_path(EXAMPLES / "masked_play.py")
    assert capsys.readouterr().out.count("is rewarded with") == 2


def test_the_imitator_learns_the_planners_words_and_plays_under_simulate(simulate):
    example = runpy.run_path(shutil.copy(EXAMPLES / "imitate.py", "mine.py"))
    taught = list(islice(example["lessons"]([1]), 40))
    weights = example["learn"](taught)
    assert example["agreement"](weights, taught) > example["agreement"](0 * weights, taught) + 0.2
    np.save(example["POLICY"], weights)
    assert simulate("--bot mine:Imitator --games 2 --seed 1 --json").json["decisions"] > 10
