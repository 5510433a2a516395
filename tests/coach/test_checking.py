"""Checking a turn, in positions whose verdict is plain whatever the network's weights."""

from fellowship import coach
from fellowship.history import Chronicle
from tests.kit import position, seat
from tests.review.games import THROW, at_the_brink


def checked(*moves, former=()):
    return coach.check(at_the_brink().position, moves, [0, 1], ["", ""], former=former)


def test_a_turn_that_passes_up_the_win_is_told_so_with_the_better_one():
    check = checked("end_actions")
    assert (check["rating"], check["unfinished"]) == ("worse", False)
    assert check["win_chance"] < 0.1 < 0.5 < check["best_chance"]
    assert check["overlooks"]["text"]["en"].startswith("Wins the game")
    assert check["best"][-1]["moves"][0] == THROW


def test_the_planners_own_turn_overlooks_nothing_and_beats_what_was_played():
    best = [move for step in checked("end_actions")["best"] for move in step["moves"]]
    check = checked(*best, former=["end_actions"])
    assert (check["rating"], check["overlooks"]) == ("same", None)
    assert check["former"]["rating"] == "better"


def test_an_unfinished_turn_is_not_blamed_for_what_it_may_still_do():
    check = checked("travel frodo_sam barad_dur")
    assert check["unfinished"]
    assert check["win_chance"] > 0.3


def test_only_the_moves_since_the_last_die_are_open():
    start = position(seat("gimli@moria"), shadow={"moria": 5}, troops={"moria": {"dwarven": 3}})
    chronicle = Chronicle.from_position(start, 1)
    assert coach.open_since(chronicle) is None
    chronicle.play("dwarven_craft gimli")
    assert coach.open_since(chronicle) == 0
    chronicle.play("attack gimli 1")
    chronicle.play("accept_roll")
    assert coach.open_since(chronicle) is None
    assert coach.moves_from(chronicle, 0) == ["dwarven_craft gimli", "attack gimli 1"]
    chronicle.play("travel gimli gladden_fields")
    assert coach.open_since(chronicle) == 3
