from collections import Counter
from random import Random
from statistics import median_low

from fellowship import Game
from fellowship.history import Setup
from fellowship.sim.course import MILESTONES, Courses, Opening
from fellowship.sim.intervals import median
from fellowship.sim.playing import Entrant, Start, play_game
from tests.sim.test_playing import seat

FIRST_GAME = Entrant("random", Setup(2, "introductory", "first_game"))


def preferring(*wanted):
    """Makes each of these moves once, when it is offered, and otherwise lets the game go on."""
    left = list(wanted)

    def choose(game):
        moves = [move.text for move in game.moves()]
        if left and left[0] in moves:
            return left.pop(0)
        return next((move for move in ("end_actions", "draw", "flip") if move in moves), moves[0])

    return choose


def test_an_opening_is_what_a_character_did_until_every_player_has_had_a_turn(monkeypatch):
    first_round = ("walk_silently legolas", "travel eowyn helms_deep", "set_out", "muster eowyn 1")
    later = ("travel legolas old_forest_road", "set_out", "loyal_friend merry_pippin")
    seat(monkeypatch, preferring(*first_round, *later))
    result = play_game(FIRST_GAME, 1, with_moves=True)
    assert "loyal_friend merry_pippin" in result.moves
    assert result.openings == {
        "frodo_sam": Opening([], "the_shire"),
        "legolas": Opening(["walk_silently"], "woodland_realm"),
        "merry_pippin": Opening([], "the_shire"),
        "eowyn": Opening(["muster"], "helms_deep"),
    }


def test_a_solo_round_lasts_until_the_marker_has_been_on_all_four(monkeypatch):
    seat(monkeypatch, preferring("travel gandalf hollin"))
    solo = FIRST_GAME._replace(setup=Setup(1, "introductory", "first_game"))
    assert play_game(solo, 1).openings["gandalf"].ends_in == "hollin"


def test_a_milestone_has_the_turn_that_reached_it_and_a_position_has_no_opening(monkeypatch):
    near = {
        "eye": "eriador",
        "nazgul": {"eriador": 9},
        "characters": {"frodo_sam": "barad_dur"},
        "turn": {"player": 1},
        "players": [
            {"characters": ["frodo_sam", "legolas"], "tokens": {"resistance": 5}},
            {"characters": ["merry_pippin", "eowyn"]},
        ],
    }
    start = Start("near", Game.from_position(near).position())
    seat(monkeypatch, preferring("travel frodo_sam mount_doom", "destroy_the_ring frodo_sam"))
    result = play_game(FIRST_GAME._replace(start=start), 1)
    assert result.won
    assert not result.openings
    assert [result.milestones[name] for name in ("resistance", "mordor", "last_throw")] == [1, 1, 2]


def test_a_game_that_goes_nowhere_reaches_no_milestone(monkeypatch):
    seat(monkeypatch, preferring())
    assert play_game(FIRST_GAME, 2).milestones.keys() <= {"resistance"}


def test_totals_give_the_middle_turn_of_the_wins_and_count_the_losses():
    courses = Courses()
    for turn in (3, 4, 20):
        courses.add(dict.fromkeys(MILESTONES, turn), {"gimli": Opening(["muster"], "erebor")}, True)
    courses.add({"mordor": 9}, {"gimli": Opening(["attack", "muster"], None)}, False)
    totals = courses.as_json()
    assert totals["milestones"]["mordor"] == {"turn_in_wins": 4, "reached_in_losses": 1}
    assert totals["milestones"]["last_throw"] == {"turn_in_wins": 4, "reached_in_losses": 0}
    assert totals["openings"] == {
        "gimli": {"games": 4, "deeds": {"muster": 4, "attack": 1}, "ends_in": {"erebor": 3}}
    }


def test_the_median_is_read_off_the_counts_however_many_games_there_are():
    random = Random(0)
    for size in range(1, 40):
        turns = random.choices(range(1, 30), k=size)
        assert median(Counter(turns)) == median_low(turns)
    assert median(Counter({9: 10**9, 4: 10**9})) == 4
