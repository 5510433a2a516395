import json
from dataclasses import asdict

import pytest

from fellowship import IllegalMove, InvalidPosition, InvalidSetup
from fellowship.history import CannotUndo, Chronicle, Setup
from tests.history.playing import first_game, play, play_at_random

SNEAK_TO_BREE = ("travel frodo_sam bree", "bring merry_pippin", "sneak")


@pytest.mark.parametrize("players", [1, 2, 5])
def test_every_earlier_position_can_be_had(players):
    chronicle = Chronicle.new(Setup(players, seed=players))
    positions = play_at_random(chronicle, players)
    assert chronicle.positions() == positions
    assert chronicle.positions(since=7) == positions[7:]
    assert [chronicle.position_at(n) for n in (0, 9)] == [positions[0], positions[9]]
    with pytest.raises(IndexError):
        chronicle.position_at(len(positions))


def test_a_database_can_store_it_piece_by_piece():
    chronicle = first_game()
    play_at_random(chronicle, 1, moves=30)
    row = (asdict(chronicle.setup), chronicle.position, chronicle.luck, chronicle.entries)
    setup, *rest = json.loads(json.dumps(row))
    resumed = Chronicle.resume(Setup(**setup), *rest)
    assert play_at_random(resumed, 2) == play_at_random(chronicle, 2)
    assert resumed.entries == chronicle.entries


def test_a_seed_is_made_up_kept_secret_and_deals_the_same_again():
    chronicle = Chronicle.new(Setup())
    assert chronicle.setup.players == 2
    assert 0 <= chronicle.setup.seed < 2**53
    assert chronicle.setup.public().seed is None
    assert chronicle.setup.new_game().position() == chronicle.position
    assert first_game().setup.public().seed == 1


def test_a_seed_that_a_browser_would_round_is_refused():
    with pytest.raises(InvalidSetup, match="seed"):
        first_game(seed=2**53)


def test_names_are_one_harmless_line_and_one_a_seat():
    assert Chronicle.new(Setup(), names=[" Ola\x1b\n" + "a" * 99]).names == ["Ola " + "a" * 36, ""]
    with pytest.raises(InvalidSetup, match="too many"):
        Chronicle.new(Setup(1), names=["a", "b"])


def test_an_illegal_move_leaves_no_entry():
    chronicle = first_game()
    with pytest.raises(IllegalMove):
        chronicle.play("travel frodo_sam mount_doom")
    assert chronicle.entries == []


def test_undo_takes_back_a_decision_or_a_whole_action():
    chronicle = play(first_game(), "walk_silently legolas", *SNEAK_TO_BREE)
    assert chronicle.undo_target() == 3
    assert chronicle.undo_target(whole_action=True) == 1
    undone = chronicle.undo(1)
    assert [entry["text"] for entry in undone] == list(SNEAK_TO_BREE)
    assert chronicle.position == play(first_game(), "walk_silently legolas").position


def test_undo_stops_at_what_was_revealed():
    chronicle = play(first_game(), "end_actions", "draw")
    assert chronicle.undo_target() is None
    with pytest.raises(CannotUndo, match="seen"):
        chronicle.undo()
    with pytest.raises(CannotUndo, match="nothing"):
        first_game().undo()


def test_undo_does_not_change_the_luck_ahead():
    hesitant = play(first_game(), *SNEAK_TO_BREE)
    hesitant.undo(0)
    assert play_at_random(hesitant, 3) == play_at_random(first_game(), 3)


def test_it_is_known_whose_moves_an_undo_takes_back():
    chronicle = play(first_game(), "walk_silently legolas")
    assert chronicle.seats_since(0) == {0}
    assert chronicle.seats_since(1) == set()


def test_at_a_real_table_any_entry_can_be_taken_back():
    chronicle = first_game(manual_chance=True)
    positions = play_at_random(chronicle, 4, moves=60)
    for position in reversed(positions[:-1]):
        chronicle.undo()
        assert chronicle.game.position() == position
    assert chronicle.game.is_chance


def test_a_real_table_can_insist_on_a_result_that_could_be():
    chronicle = first_game(manual_chance=True)
    card = chronicle.game.moves()[0].text
    assert chronicle.insist(card)["fields"] == {"result": card}
    with pytest.raises(IllegalMove):
        chronicle.insist("lembas")


def test_an_edit_is_an_entry_and_can_be_undone():
    chronicle = first_game()
    assert chronicle.replace_position(chronicle.position | {"hope": 2})["before"] == {"hope": 6}
    assert chronicle.game.position()["hope"] == 2
    chronicle.undo()
    assert chronicle.position == first_game().position


def test_an_edit_keeps_the_seats():
    chronicle = first_game()
    with pytest.raises(InvalidPosition, match="players"):
        chronicle.replace_position(first_game(players=3).position)
    assert chronicle.entries == []


def test_a_branch_and_a_copy_leave_the_original_whole():
    chronicle = first_game()
    positions = play_at_random(chronicle, 5, moves=20)
    branch = chronicle.branch(10, seed=9)
    assert (branch.position, branch.entries) == (positions[10], [])
    assert branch.setup.from_position
    assert branch.luck != chronicle.luck
    play_at_random(branch, 6, moves=5)
    play_at_random(chronicle.copy(), 6, moves=5)
    assert chronicle.positions() == positions
    assert chronicle.game.position() == positions[-1]
