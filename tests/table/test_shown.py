"""What each member's screen is told of the table."""

from dataclasses import replace

import pytest

from fellowship.table import seating
from fellowship.table.company import HOST
from fellowship.web.state import Wanted, state_shown
from tests.table.tables import GUEST, online_table, play, refused

pytestmark = pytest.mark.anyio


async def shown(table, member):
    return await state_shown(table, member, Wanted())


async def test_a_guest_is_offered_an_absent_players_seat_just_when_it_is_allowed(hall):
    table = await online_table(hall)
    table.presence.patience = replace(table.presence.patience, away=3600)
    table.presence.disconnect(HOST)
    assert (await shown(table, GUEST))["you"]["may"] == {
        "free": [1],
        "hand_over": [1],
        "relieve": [],
    }
    with refused("host_only"):
        seating.give_to_computer(table.sitting.copy(), table.presence, GUEST, 0, "en")

    revision = table.revision
    table.presence.patience = replace(table.presence.patience, away=0)
    await hall.tick()
    assert table.revision > revision  # the screens are told
    assert (await shown(table, GUEST))["you"]["may"]["hand_over"] == [0, 1]
    async with table.changing() as draft:
        seating.give_to_computer(draft, table.presence, GUEST, 0, "en")
    assert (await shown(table, GUEST))["you"]["may"]["relieve"] == []  # it is kept for the host
    assert (await shown(table, HOST))["you"]["may"]["relieve"] == [0]


async def test_a_request_tells_of_going_on_alone_once_the_asked_player_is_away(hall):
    table = await online_table(hall)
    await play(table, HOST, "travel frodo_sam bree", "bring merry_pippin")
    assert not (await shown(table, HOST))["table"]["request"]["can_leave_behind"]
    table.presence.disconnect(GUEST)
    request = (await shown(table, HOST))["table"]["request"]
    assert request["can_leave_behind"]
    assert request["words"]["en"]["instead"][0] == "Frodo & Sam, played by Host, go to Bree."


async def test_only_the_asker_may_force_a_request_and_only_once_the_others_are_away(hall):
    table = await online_table(hall)

    async def may_force():
        return [(await shown(table, member))["you"]["may_force"] for member in (HOST, GUEST)]

    assert await may_force() == [False, False]
    await play(table, HOST, "travel frodo_sam bree", "bring merry_pippin")
    assert await may_force() == [False, False]
    table.presence.disconnect(GUEST)
    assert await may_force() == [True, False]


async def test_a_guest_without_a_seat_is_a_spectator_and_the_host_never_is(hall):
    table = await online_table(hall)
    assert not (await shown(table, GUEST))["you"]["spectator"]
    async with table.changing() as draft:
        for seat in (0, 1):
            seating.free_seat(draft, table.presence, HOST, seat)
    assert [(await shown(table, m))["you"]["spectator"] for m in (HOST, GUEST)] == [False, True]
