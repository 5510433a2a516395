from contextlib import closing

import pytest

from fellowship.table import seating
from fellowship.table.company import HOST
from fellowship.table.store import Store
from tests.table.tables import (
    ATTACK,
    FELLOWSHIP,
    GUEST,
    QUIET,
    answer,
    online_table,
    open_hall,
    play,
    undo,
)

pytestmark = pytest.mark.anyio


def wanted(table):
    return [(call.member, call.purpose, call.number) for call in table.wanted()]


async def test_a_run_of_ones_own_moves_is_one_call(hall):
    table = await online_table(hall)
    [first] = table.wanted()
    await play(table, HOST, QUIET)
    await undo(table, HOST)
    assert table.wanted() == [first]
    assert wanted(table) == [(HOST, "move", 1)]


async def test_who_has_waited_for_an_answer_is_called_anew(hall):
    table = await online_table(hall)
    await play(table, HOST, FELLOWSHIP)
    assert wanted(table) == [(GUEST, "consent", 1)]
    await answer(table, GUEST, agree=False)
    assert wanted(table) == [(HOST, "move", 2)]
    await play(table, HOST, ATTACK)
    await play(table, HOST, "accept_roll")
    assert wanted(table) == [(GUEST, "wait", 2)]


async def test_the_host_is_wanted_for_a_free_seat_and_nobody_before_the_start(hall):
    table = await online_table(hall)
    async with table.changing() as draft:
        seating.free_seat(draft, table.presence, HOST, 0)
    assert wanted(table) == [(HOST, "seat", 2)]
    async with table.changing() as draft:
        draft.company.started = False
    assert wanted(table) == []


async def test_a_call_and_its_message_outlast_a_restart(hall, tmp_path):
    table = await online_table(hall)
    game = table.sitting.id
    await play(table, HOST, FELLOWSHIP)
    [call] = table.wanted()
    assert not await hall.clerk.run(Store.is_sent, game, call)
    await hall.clerk.run(Store.note_sent, game, [call])
    with closing((restarted := open_hall(tmp_path)).clerk):
        again = await restarted.table(game)
        assert again.wanted() == [call]
        assert await restarted.clerk.run(Store.is_sent, game, call)
        await answer(again, GUEST, agree=False)
        await play(again, HOST, FELLOWSHIP)
        assert not await restarted.clerk.run(Store.is_sent, game, *again.wanted())
