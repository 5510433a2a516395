"""What `fellowship advise` can be asked about besides a file as it stands."""

import json

import pytest

from fellowship import Game
from fellowship.bots import make_bot
from fellowship.history import Chronicle, Setup, turns_begun, write_save
from tests.cli.typing_in import run

DEAL = ("--players", 3, "--difficulty", "epic", "--seed", 4)


@pytest.fixture
def played(tmp_path, monkeypatch):
    """A finished game in game.json, and the position in which each of its turns began."""
    monkeypatch.chdir(tmp_path)
    chronicle, bot = Chronicle.new(Setup(seed=2)), make_bot("random", 2)
    starts = [chronicle.position]
    while not chronicle.game.outcome:
        if turns_begun([chronicle.play(bot.choose(chronicle.game))]):
            starts.append(chronicle.position)
    write_save(chronicle, tmp_path / "game.json")
    return starts


def advice(*options):
    found = json.loads(run("advise", *options, "--json").out)
    game = Game.from_position(found["position"], 0)
    for text in found["moves"]:
        game.play(text)
    assert found["moves"]
    return found


def test_a_turn_of_a_finished_save_is_advised_as_it_began(played):
    assert advice("game.json", "--turn", 2)["position"] == played[1]


def test_a_set_up_and_a_seed_are_the_deal_that_play_gives():
    assert advice(*DEAL)["position"] == Game.new(3, "epic", seed=4).position()


def test_a_deal_is_shown_before_its_advice_and_missing_plans_are_owned_up_to():
    text = run("advise", *DEAL, "--top", 99, "--lang", "en").text
    assert text.endswith("no other turn that is really different.")
    assert text.index("Player 3: ") < text.index("Destroy the One Ring") < text.index("The turn")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "name a position or a save, or a deal"),
        ("--players 3", "needs --seed"),
        ("--players 9 --seed 1", "from 1 to 5"),
        ("--seed 1 --turn 2", "--turn needs a save"),
        ("game.json --seed 1", "game.json has its own set-up"),
        ("game.json --turn 0", "has no turn 0: its turns are 1 to"),
        ("game.json --turn 99", "has no turn 99"),
    ],
)
def test_an_unclear_question_gets_one_line(played, options, cause):
    done = run("advise", *options.split(), "--lang", "en")
    assert (done.code, done.out, done.err.count("\n")) == (1, "", 1)
    assert cause in done.err


def test_top_adds_other_plans_that_can_be_played_to_the_same_best_one():
    one, three = advice(*DEAL), advice(*DEAL, "--top", 3)
    plans = [three, *three["alternatives"]]
    assert (one["alternatives"], one["moves"]) == ([], three["moves"])
    assert 1 < len({tuple(plan["moves"]) for plan in plans}) == len(plans) <= 3
    for plan in plans:
        game = Game.from_position(three["position"], 0)
        for text in plan["moves"]:
            game.play(text)
    assert run("advise", *DEAL, "--top", 0).code == 2
