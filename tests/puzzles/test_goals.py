import pytest

from fellowship.puzzles import judge, nudge
from tests.kit import seat, table

FIVE = "resistance " * 5


def verdict(game, kind, subject=None, *moves, also=()):
    """Why the try has stopped, if it has, and what its first goal lacks."""
    goals = [{"kind": kind, "subject": subject}, *also]
    judged = judge(goals, game.game, game.fork().play(*moves).game)
    return judged["end"], judged["goals"][0]["lack"]


def at_mount_doom(belongings="", **keys):
    frodo = seat("frodo_sam@mount_doom", FIVE + belongings)
    return table(frodo, objectives="destroy_the_ring", **keys)


@pytest.mark.parametrize(
    ("nazgul", "belongings", "expected"),
    [
        (1, "", ("solved", None)),
        (2, "", ("dice", "throw")),
        (2, "friendship", ("solved", None)),
        (3, "friendship", ("dice", "throw")),
        (2, "mordor_resistance", ("dice", "throw")),  # a reroll can fall as badly
    ],
)
def test_the_ring_counts_only_if_no_dice_can_lose_the_last_throw(nazgul, belongings, expected):
    game = at_mount_doom(belongings, hope=5, nazgul={"mordor": nazgul})  # 3 dice for lost hope
    assert verdict(game, "ring") == (None, "deed")
    game.play("destroy_the_ring frodo_sam")
    while not game.game.is_chance:
        game.play(game.moves[0])
    assert verdict(game, "ring") == expected


def test_a_last_throw_of_no_dice_wins_at_once():
    game = at_mount_doom(hope=8, nazgul={})
    assert verdict(game, "ring", None, "destroy_the_ring frodo_sam") == ("solved", None)


def test_frodo_must_arrive_with_no_search():
    game = table(seat("frodo_sam@weather_hills", "stealth"), nazgul={"rhudaur": 1})
    go = ("frodo", "rivendell", "travel frodo_sam rivendell")
    assert verdict(game, *go[:2]) == (None, "away")
    assert verdict(game, *go) == (None, "away")  # how he goes is still to be chosen
    assert verdict(game, *go, "risk_search")[0] == "dice"
    assert verdict(game, *go, "sneak") == ("solved", None)


def test_every_goal_must_hold_at_once():
    game = table(seat("frodo_sam@weather_hills", "stealth"), nazgul={"rhudaur": 1})
    there = [{"kind": "frodo", "subject": "rivendell"}]
    moves = ("travel frodo_sam rivendell", "sneak")
    assert verdict(game, "hidden", None, also=there) == (None, None)
    assert verdict(game, "hidden", None, *moves, also=there) == (None, "hunted")
    assert verdict(game, "hidden", None, *moves, "end_actions", also=there) == ("spent", "hunted")


def test_a_haven_is_safe_once_the_next_card_cannot_take_it():
    troops = {"helms_deep": {"rohirrim": 1}}
    game = table(seat("eowyn@helms_deep"), troops=troops, shadow={"fords_of_isen": 2})
    assert verdict(game, "havens") == (None, "exposed")
    assert verdict(game, "havens", None, "muster eowyn 1") == ("solved", None)


def test_a_haven_that_was_given_up_is_not_safe():
    start, later = table(), table(sites={"helms_deep": "stronghold"})
    [goal] = judge([{"kind": "havens", "subject": None}], start.game, later.game)["goals"]
    assert (goal["lack"], goal["places"]) == ("fallen", ["helms_deep"])


def test_a_capture_says_what_stands_in_its_way():
    gimli, troops = seat("gimli@moria", "valor valor valor"), {"moria": {"dwarven": 1}}
    assert verdict(table(gimli, shadow={"moria": 2}), "capture", "moria") == (None, "held")
    assert verdict(table(gimli), "capture", "moria") == (None, "no-troops")
    game = table(gimli, troops=troops)
    assert verdict(game, "capture", "moria") == (None, "untaken")
    [capture] = [move for move in game.moves if move.startswith("capture")]
    assert verdict(game, "capture", "moria", capture) == ("solved", None)


def test_a_nudge_names_the_means_but_neither_their_order_nor_their_places():
    game = table(seat("eowyn@edoras gimli@erebor"))
    moves = ["travel eowyn helms_deep", "muster eowyn 1", "travel gimli lake_town"]
    assert nudge(game.game, moves) == {"steps": 3, "lead": "eowyn", "means": ["muster"]}
