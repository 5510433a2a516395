"""Going on without a player takes nothing of theirs."""

import random

from fellowship import insight
from tests.kit import seat, table
from tests.random_play import harness


def party(belongings=""):
    return table(
        seat("legolas@bree gimli@bree", belongings),
        seat("frodo_sam@bree"),
        troops={"bree": {"elven": 2}},
    ).game


def test_everyone_else_still_comes_along():
    assert insight.leaving_behind(party(), ["travel legolas tharbad", "bring_all"], [1]) == [
        "travel legolas tharbad",
        "bring gimli",
        "bring_troops 2 elven",
        "set_out",
    ]


def test_no_stealth_is_spent_on_a_frodo_who_stays_behind():
    journey = ["travel legolas tharbad", "bring frodo_sam", "set_out", "sneak"]
    rest = insight.leaving_behind(party("stealth"), journey, [1])
    assert rest == ["travel legolas tharbad", "set_out"]


def test_a_move_that_is_about_their_things_has_no_rest():
    moves = ["play eagles", "pick_character frodo_sam"]
    assert insight.leaving_behind(party("eagles"), moves, [1]) == []


def test_in_random_games_the_rest_leaves_their_characters_cards_and_tokens_alone():
    journeys = 0
    for seed in range(60):
        game, rng = harness.start(seed), random.Random(seed)
        game = game.copy(manual_chance=True)
        start, texts, theirs = game.copy(), [], set()
        for _ in range(80):
            if game.outcome:
                break
            move = harness.pick(game, rng)
            texts.append(move.text)
            theirs |= insight.to_be_asked(game, move)
            game.play(move)
            if not (game.at_rest or game.is_chance):
                continue
            if theirs and start.at_rest and (rest := insight.leaving_behind(start, texts, theirs)):
                trial = insight.Trial(start, *rest)
                assert theirs.isdisjoint(insight.player_of(start, who) for who in trial.travellers)
                assert theirs.isdisjoint(each.giver for each in trial.passed)
                journeys += 1
            start, texts, theirs = game.copy(), [], set()
    assert journeys >= 10
