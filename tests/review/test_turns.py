from itertools import pairwise

import pytest

from fellowship.history import Chronicle
from fellowship.review.turns import first_turn_at, runs_of, turns_of
from tests.history.playing import first_game, play, play_at_random
from tests.table.tables import ATTACK, QUIET, position


@pytest.mark.parametrize("manual_chance", [False, True])
def test_turns_and_runs_hold_every_move_once(manual_chance):
    chronicle = first_game(manual_chance=manual_chance)
    positions = play_at_random(chronicle, seed=1)
    turns = turns_of(chronicle.entries)
    assert [turn.number for turn in turns] == list(range(1, len(turns) + 1))
    first_move = next(i for i, entry in enumerate(chronicle.entries) if entry["seat"] is not None)
    assert (turns[0].start, turns[-1].end) == (first_move, len(chronicle.entries))
    assert first_turn_at(chronicle.entries, chronicle.position) == first_move
    for turn, following in pairwise(turns):
        assert turn.end == following.start
        assert positions[turn.start]["turn"]["player"] != positions[turn.end]["turn"]["player"]
    for _, start, end in turns:
        entries = chronicle.entries[start:end]
        runs = list(runs_of(entries))
        chosen = [i for i, entry in enumerate(entries) if entry["seat"] is not None]
        assert [i for run in runs for i in run] == chosen
        assert not any(entries[i]["reveals"] for run in runs for i in run[:-1])


def test_what_is_done_about_a_roll_is_a_run_of_its_own():
    chronicle = Chronicle.from_position(position(), manual_chance=True)
    play(chronicle, QUIET, ATTACK, "rout", "accept_roll", "end_actions")
    assert list(runs_of(chronicle.entries)) == [range(2), range(3, 4), range(4, 5)]


def test_a_game_without_moves_has_no_turns():
    assert turns_of([]) == []


def test_the_first_turn_lies_ahead_while_a_real_table_is_dealt():
    assert first_turn_at([], first_game(manual_chance=True).position) == 1
