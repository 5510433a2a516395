"""The coach in the terminal and in `advise`."""

import json

import pytest

from fellowship import bots
from fellowship.bots.search import Search
from fellowship.history import load_save, write_save
from tests.cli.typing_in import run
from tests.review.games import THROW, at_the_brink, idled


@pytest.fixture(autouse=True)
def plain_terminal(monkeypatch):
    for name, value in {"COLUMNS": "80", "LINES": "24", "LANGUAGE": "en"}.items():
        monkeypatch.setenv(name, value)


@pytest.fixture
def brink(tmp_path):
    write_save(at_the_brink(manual_chance=False), tmp_path / "brink.json")
    return tmp_path / "brink.json"


@pytest.fixture
def lost(tmp_path):
    write_save(idled(at_the_brink(manual_chance=False)), tmp_path / "lost.json")
    return tmp_path / "lost.json"


def test_another_plan_of_a_hint_can_be_followed(tmp_path):
    deal, save = ("--players", 3, "--seed", 1), tmp_path / "game.json"
    other = json.loads(run("advise", *deal, "--top", 3, "--json").out)["alternatives"][0]
    steps = ["n"] * (len(other["moves"]) - 1)
    result = run(
        "play", *deal, "--stop", "always", "--save", save, typed=["hint 7", "hint 2", *steps]
    )
    assert "There is no such plan" in result.text
    assert [entry["text"] for entry in load_save(save).entries] == other["moves"][:-1]


def test_checking_every_turn_stops_a_bad_one_before_the_draw(brink):
    result = run("play", "--save", brink, typed=["check", "check always", "end_actions", "no"])
    assert "No move has been made" in result.text
    assert "There is a better turn" in result.text
    assert "→ Wins the game" in result.text
    assert load_save(brink).entries == []


def test_advise_judges_a_played_turn_and_another_try(lost):
    assert "Jest lepsza tura" in run("advise", lost, "--turn", 1, "--check", "--lang", "pl").text
    tried = json.loads(run("advise", lost, "--turn", 1, "--try", THROW, "--json").out)
    assert tried["former"]["rating"] == "better"


@pytest.mark.parametrize(
    ("option", "cause"), [(["--check"], "no moves to check"), (["--try", "travel"], "travel")]
)
def test_advise_says_why_it_cannot_judge(brink, option, cause):
    result = run("advise", brink, *option)
    assert (result.code, result.out) == (1, "")
    assert cause in result.err


def test_a_review_lets_each_mistake_be_tried_again_and_changes_no_save(lost):
    before = lost.read_bytes()
    result = run("review", lost, typed=["yes", "end_actions", "yes", THROW])
    first, second = result.text.split("How you did")[1:]
    assert "This is what was played in the game" in first
    assert "There is a better turn" not in second
    assert lost.read_bytes() == before
    assert "Mistakes found: 1" in run("review", lost).text


@pytest.mark.parametrize(
    ("command", "typed"),
    [
        (("advise", "{brink}", "--harder"), []),
        (("review", "{lost}", "--harder"), []),
        (("play", "--save", "{brink}"), ["hint harder"]),
        (("play", "--save", "{brink}", "--computer", "1", "--harder"), []),
        (
            (
                "simulate",
                "--from",
                "{brink}",
                "--games",
                "1",
                "--workers",
                "1",
                "--bot",
                "planner_harder",
            ),
            [],
        ),
    ],
)
def test_thinking_harder_is_the_same_everywhere(monkeypatch, brink, lost, command, typed):
    budgets, begin = [], Search.__init__

    def noting(self, judge, random, budget, *rest):
        budgets.append(budget)
        begin(self, judge, random, min(budget, 150), *rest)

    monkeypatch.setattr(Search, "__init__", noting)
    assert run(*(each.format(brink=brink, lost=lost) for each in command), typed=typed).code == 0
    assert budgets[0] == bots.HARDER_BUDGET > bots.DEFAULT_BUDGET
