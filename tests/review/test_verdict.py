from random import Random

import pytest

from fellowship import odds
from fellowship.bots.prospects import estimate
from fellowship.review import reading
from fellowship.review.turns import Turn
from fellowship.review.verdict import Reading, swings, turning_points
from tests.history.playing import play
from tests.review.games import THROW, at_the_brink, idled, reviewed, short_game


def thrown(face):
    chronicle = play(at_the_brink(), THROW)
    while chronicle.game.is_chance:
        chronicle.play(face)
    return idled(chronicle)


def test_the_estimate_weighs_a_roll_that_hangs():
    risk = odds.final_throw(at_the_brink().game).mean("game_lost")
    assert 0 < risk < 1
    assert estimate(play(at_the_brink(), THROW).position) == pytest.approx(1 - risk)


def test_a_decision_gets_the_same_mark_however_its_dice_fall():
    [lucky], [unlucky] = reviewed(thrown("slip")), reviewed(thrown("weary"))
    assert (lucky["after"], unlucky["after"]) == (1, 0)
    assert lucky["decisions"] == unlucky["decisions"]
    assert lucky["luck"] > 0 > unlucky["luck"]


def test_a_move_that_rolls_is_split_as_if_the_dice_had_come_after_it():
    [rolled] = reviewed(idled(play(at_the_brink(manual_chance=False), THROW)))
    [entered] = reviewed(thrown("slip"))
    assert (rolled["before"], rolled["decisions"]) == (entered["before"], entered["decisions"])


def test_throwing_the_game_away_is_not_bad_luck():
    [turn] = reviewed(play(at_the_brink(), "end_actions"))
    assert turn["decisions"] < 0
    assert turn["luck"] == pytest.approx(0)
    choice = turn["choice"]
    assert [step["moves"] for step in choice["played"]] == [["end_actions"]]
    assert choice["planned"][-1]["moves"] == [THROW]


def test_a_move_that_the_rules_no_longer_allow_is_left_unjudged():
    chronicle = thrown("weary")
    chronicle.entries[0] = chronicle.entries[0] | {"text": "fly frodo_sam"}
    [turn] = reviewed(chronicle)
    assert (turn["decisions"], turn["luck"], turn["unsplit"]) == (0, 0, -turn["before"])
    assert turn["choice"] is None


def test_an_edit_is_not_luck():
    chronicle = at_the_brink()
    chronicle.replace_position(chronicle.position | {"hope": 8})
    [turn] = reviewed(chronicle)
    assert turn["luck"] == 0 < turn["unsplit"]


def test_an_event_or_ability_that_is_held_back_is_charged_once_a_turn(monkeypatch):
    marks = iter([
        (("end_actions",), ("play lembas", "end_actions"), -0.04),
        (("flip",), ("play lembas",), -0.05),
        (("flip",), ("play eagles",), -0.01),
        (("play lembas", "flip"), ("play lembas", "distract merry_pippin"), -0.02),
        (("draw",), ("sure_shot legolas udun",), -0.07),
        (("flip",), ("sure_shot legolas dagorlad",), -0.03),
    ])  # fmt: skip

    def compare(moment, position, moves, budget):
        played, planned, effect = next(marks)
        return reading.Comparison(moment, played, planned, effect, "worse")

    monkeypatch.setattr(reading, "_compare", compare)
    chronicle = short_game()
    entries = [entry for entry in chronicle.entries if entry["reveals"]][:6]
    read, _ = reading.read(chronicle.positions(), entries)
    assert read.decisions == pytest.approx(-0.05 - 0.01 - 0.02 - 0.07)


def chart(*readings):
    turns = [Turn(i + 1, i, i + 1) for i in range(len(readings) - 1)]
    return swings(turns, [Reading(chance, decisions, True) for chance, decisions in readings])


def test_the_turning_points_are_the_longest_bars_even_where_two_cancel_out():
    told = chart((0.5, 0), (0.51, -0.3), (0.51, 0), (0.3, 0.02), (0.35, 0), (0.0, 0))
    assert [swing["luck"] for swing in told] == pytest.approx([0.01, 0.3, -0.21, 0.03, -0.35])
    assert turning_points(told) == [1, 2, 4]


def test_the_line_is_carried_over_a_position_that_the_rules_refuse():
    told = chart((0.5, 0), (None, 0), (0.2, 0))
    assert [(swing["after"], swing["luck"]) for swing in told] == [(0.5, 0), (0.2, 0)]
    assert told[1]["unsplit"] == pytest.approx(-0.3)


def test_the_points_that_are_shown_add_up_to_the_change_between_the_percentages():
    [turn] = chart((0.824, -0.174), (0.906, 0))  # rounded one by one: 82 to 91, with -17 and +26
    assert turn["points"] == {"change": 9, "decisions": -17, "luck": 26, "unsplit": 0}
    random = Random(1)
    readings = [(random.choice([random.random(), None]), random.uniform(-1, 1)) for _ in range(99)]
    for swing in chart(*readings):
        points = dict(swing["points"])
        change = points.pop("change")
        assert change == round(swing["after"] * 100) - round(swing["before"] * 100)
        assert change == sum(points.values())
        assert all(abs(points[cause] - swing[cause] * 100) <= 1.5 for cause in points)
