"""What a move will do, whatever is answered or rolled before it comes to rest."""

import pytest

from fellowship import IllegalMove
from fellowship.insight import Loss, Passing, Trial
from tests.kit import seat, table

ABANDONED = Loss(3, "haven_fell", "helms_deep")
LEAVING = ("travel frodo_sam edoras", "bring_troops 1 rohirrim")


def besieged(hope, belongings=""):
    return table(
        seat("frodo_sam@helms_deep", belongings),
        hope=hope,
        troops={"helms_deep": {"rohirrim": 1}},
        shadow={"helms_deep": 1},
        nazgul={"rohan": 1},
    ).game


def test_a_haven_that_falls_after_the_search_is_a_certain_loss():
    trial = Trial(besieged(3), *LEAVING)
    assert (trial.losses, trial.loses, trial.search) == ([ABANDONED], True, "certain")
    assert trial.after.is_chance


def test_a_loss_is_certain_as_soon_as_no_answer_can_avoid_it():
    game = besieged(6, "stealth")
    assert Trial(game, LEAVING[0]).losses == []
    trial = Trial(game, *LEAVING)
    assert (trial.losses, trial.loses, trial.search) == ([ABANDONED], False, "possible")
    assert Trial(game, *LEAVING, "sneak").search is None


def test_gollums_toll_and_the_ring_are_certain():
    game = table(seat("frodo_sam@bree gollum@tharbad"), troops={"tharbad": {"elven": 1}}).game
    assert Trial(game, "travel frodo_sam tharbad").losses == [Loss(1, "they_tricks_us", None)]
    game = table(seat("frodo_sam@bree"), shadow={"tharbad": 2}).play("travel frodo_sam tharbad")
    assert Trial(game.game, "decline").losses == []
    ring = Trial(game.game, "put_on_the_ring")
    assert (ring.losses, ring.search) == ([Loss(1, "put_on_the_ring", None)], "certain")


def test_a_roll_is_not_lost_while_it_can_still_be_altered():
    game = table(seat("frodo_sam@bree", "resistance resistance"), hope=1, nazgul={"eriador": 2})
    game.play("travel frodo_sam tharbad", "weary", "weary")
    assert Trial(game.game, "accept_roll").loses
    assert not Trial(game.game, "reroll frodo_sam weary").loses


def test_bringing_everyone_names_them():
    game = table(seat("merry_pippin@bree"), seat("frodo_sam@bree gimli@bree")).game
    assert Trial(game, "travel merry_pippin tharbad").travellers == {"merry_pippin": "tharbad"}
    trial = Trial(game, "travel merry_pippin tharbad", "bring_all")
    assert trial.travellers == dict.fromkeys(("frodo_sam", "gimli", "merry_pippin"), "tharbad")
    assert trial.actors == ["merry_pippin"]


def test_what_is_still_to_be_chosen_is_not_told():
    game = table(seat("gimli", "eagles")).game
    assert Trial(game, "play eagles").travellers == {}
    trial = Trial(game, "play eagles", "pick_character frodo_sam")
    assert (trial.travellers, trial.spent) == ({"frodo_sam": None}, [(0, "eagles")])
    game = table(seat("gimli@edoras", "friendship rhudaur_friendship")).game
    trial = Trial(game, "muster gimli 1")
    assert (trial.payers, trial.spent) == ([0], [])


def test_a_card_passes_from_whoever_holds_it():
    game = table(seat("gimli@rivendell"), seat("arwen@rivendell", "rhudaur_valor")).game
    trial = Trial(game, "fellowship gimli rhudaur_valor arwen")
    assert trial.passed == [Passing(1, 0, "rhudaur_valor")]


def test_a_trial_leaves_the_game_alone_and_takes_only_legal_moves():
    game = besieged(3)
    before = game.position()
    assert Trial(game, *LEAVING).loses
    assert game.position() == before
    with pytest.raises(IllegalMove):
        Trial(game, "sneak")
