from contextlib import closing

import pytest

from fellowship.table import playing, seating
from fellowship.table.company import HOST, Answers, Member
from tests.table.tables import (
    ATTACK,
    FELLOWSHIP,
    GUEST,
    GUESTS_EVENT,
    held,
    leave_word,
    online_table,
    open_hall,
    play,
    played,
    undo,
)

pytestmark = pytest.mark.anyio

JOURNEY = ("travel frodo_sam bree", "bring merry_pippin")
MOVING_FRODO = (GUESTS_EVENT, "pick_character frodo_sam")


@pytest.mark.parametrize(
    ("asker", "moves", "covering"),
    [(HOST, JOURNEY, "characters"), (HOST, [FELLOWSHIP], "cards"), (GUEST, MOVING_FRODO, "frodo")],
)
async def test_a_standing_yes_covers_what_it_names_and_nothing_else(hall, asker, moves, covering):
    table, asked = await online_table(hall), 1 - asker
    others = dict.fromkeys({"characters", "frodo", "cards", "undo"} - {covering}, "yes")
    await leave_word(table, asked, **others)
    await play(table, asker, *moves)
    assert held(table) == ("consent", [asked])
    await leave_word(table, asked, **dict.fromkeys(others, "no"), **{covering: "yes"})
    assert played(table) == list(moves)


async def test_a_standing_no_refuses_at_once_and_says_so(hall):
    table, heard = await online_table(hall), []
    table.listeners.append(lambda _, notice: notice and heard.append(notice))
    await leave_word(table, GUEST, cards="no")
    await play(table, HOST, FELLOWSHIP)
    assert (played(table), held(table)) == ([], None)
    assert [(each["type"], each["name"], each["standing"]) for each in heard] == [
        ("refused", "Guest", True)
    ]


async def test_a_computer_with_no_other_move_is_not_refused_for_ever(hall):
    table = await online_table(hall)
    await leave_word(table, GUEST, cards="no")
    for outcome in (None, ("consent", [1])):
        async with table.changing() as draft:
            seating.seat_computer(draft, 0, "en")
            playing.propose(draft, table.presence, None, [0], [FELLOWSHIP])
        assert held(table) == outcome


@pytest.mark.parametrize(("reply", "left"), [("yes", []), ("no", [GUESTS_EVENT])])
async def test_an_undo_has_a_standing_answer_of_its_own(hall, reply, left):
    table = await online_table(hall)
    await leave_word(table, GUEST, undo=reply)
    await play(table, GUEST, GUESTS_EVENT)
    await undo(table, HOST)
    assert (played(table), held(table)) == (left, None)


async def test_a_standing_pass_on_rolls_outlasts_a_restart(hall, tmp_path):
    table = await online_table(hall)
    await leave_word(table, GUEST, rolls="pass")
    await play(table, HOST, ATTACK)
    with closing((restarted := open_hall(tmp_path)).clerk):
        again = await restarted.table(table.sitting.id)
        await play(again, HOST, "accept_roll")
        assert played(again) == [ATTACK, "accept_roll"]


async def test_no_standing_pass_lets_the_game_be_lost(hall):
    table = await online_table(hall, hope=1, turn={"phase": "draw"}, player_deck=[])
    async with table.changing() as draft:
        draft.company.member(GUEST).passing = True
    await play(table, HOST, "draw")
    assert held(table) == ("wait", [1])


def test_agreeing_in_advance_under_an_earlier_schema_still_holds():
    assert Member.model_validate_json('{"id": 1, "agrees": false}').answers == Answers()
    answers = Member.model_validate_json('{"id": 1, "agrees": true}').answers
    assert answers == Answers(characters="yes", frodo="yes", cards="yes")
