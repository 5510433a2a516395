"""What takes up the guide's cards by itself. `test_guide.py` runs this where they exist."""

import hashlib

import pytest

from fellowship import Game, insight
from fellowship.bots import plan, word_reason
from fellowship.text import LANGUAGES, wording
from tests.cards.test_box import words_to_mend
from tests.kit import position, seat, table
from tests.random_play import harness
from tests.random_play.rich import brink_of

CARDS = {"radagast", "beorn", "ward_the_wood"}
WOOD = {"objectives": "ward_the_wood", "shadow": {"southern_mirkwood": 3, "dol_guldur": 1}}


def test_set_up_deals_them():
    start = Game.new(2, objectives=["ward_the_wood"], seed=1).position()
    assert start["characters"]["radagast"] == "old_forest_road"
    dealt = str([Game.new(5, "legendary", seed=seed).position() for seed in range(100)])
    assert all(repr(card) in dealt for card in CARDS)


def test_a_game_is_saved_in_the_middle_of_the_event():
    game = table(seat("radagast", "beorn"), **WOOD).play("play beorn").game
    harness.round_trip(game)


def test_random_play_knows_where_the_objective_is_met():
    assert brink_of("ward_the_wood") == ("southern_mirkwood", {})


def test_the_guide_leaves_out_no_words():
    assert [fault for fault in words_to_mend() if any(card in fault for card in CARDS)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_they_are_worded_and_explained(language):
    words = wording(language)
    game = table(seat("radagast", "beorn"), **WOOD).play("play beorn").game
    prompt, move = insight.prompt(game), game.moves()[0]
    assert "Beorn" in words.prompt(prompt)
    assert " 3 " in words.move(move.verb, move.fields, prompt)
    assert {entry.id for entry in words.reference()} >= CARDS
    subjects = map(words.entry_for, ("maul", "bear_hunts", "friend_of_birds"))
    assert list(subjects) == ["beorn", "beorn", "radagast"]


def test_the_environment_numbers_them_after_all_else_under_a_new_name():
    aec = pytest.importorskip("fellowship.sim.aec")
    first = "\n".join((*aec.ACTIONS[:371], *aec.LAYOUT[:2964]))
    assert hashlib.sha256(first.encode()).hexdigest()[:12] == "51dacbf38677"
    assert {*CARDS, "maul", "friend_of_birds"} <= set(aec.ACTIONS)
    environment = aec.env(objectives=["ward_the_wood"])
    environment.reset(seed=1)
    assert environment.metadata["name"] != "fellowship_v0"
    assert environment.last()[0]["observation"][aec.LAYOUT.index("at radagast old_forest_road")]


def test_a_hint_uses_all_three():
    game = Game.from_position(position(seat("radagast gimli", "beorn"), hope=4, **WOOD), seed=1)
    advice = plan(game)
    assert set(map(str, advice.moves)) >= {
        "friend_of_birds radagast",
        "play beorn",
        "maul southern_mirkwood",
        "ward_the_wood radagast",
    }
    assert "Ward the Wood" in " ".join(word_reason(each, "en") for each in advice.reasons)
