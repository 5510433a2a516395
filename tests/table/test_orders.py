"""The computer at a real table, whose pieces people must move for it."""

import asyncio
import re

import pytest

from fellowship.engine.events import EVENTS
from fellowship.history import Chronicle
from fellowship.table import cardboard, orders
from fellowship.table.company import HOST
from fellowship.web.routes.pages import STATIC
from tests.table.tables import played, position, until
from tests.table.test_partner import ALONE, ITS_TURN, beside_the_computer, desk, plans

__all__ = ["desk", "plans"]
pytestmark = pytest.mark.anyio

ONWARD = ["travel merry_pippin weather_hills", "set_out"]


async def real_table(hall, *, screen=True, **changes):
    chronicle = Chronicle.from_position(position(**changes), manual_chance=True)
    table = await beside_the_computer(hall, chronicle)
    if screen:
        table.presence.shown[HOST] = 99  # it has told all that there is
    return table


async def tick(table, version):
    async with table.changing() as draft:
        orders.tick_off(draft, HOST, version)


async def stands_still(table):
    before = played(table)
    await asyncio.sleep(0.05)
    return played(table) == before


async def test_each_order_stays_until_it_is_ticked_off(hall, desk, plans):
    plans += [ALONE + ONWARD[:1]]
    table = await real_table(hall, **ITS_TURN)
    await until(lambda: played(table))
    first = table.sitting.version
    assert await stands_still(table)
    assert (played(table), orders.waiting(table.sitting)) == (ALONE, 1)
    await tick(table, first)
    await until(lambda: len(played(table)) > len(ALONE))
    await tick(table, first)  # a second tap, which must not tick off what it has not seen
    assert await stands_still(table)
    assert (played(table), orders.waiting(table.sitting)) == (ALONE + ONWARD[:1], 2)


async def test_it_does_not_begin_while_the_shadows_troops_are_being_moved(hall, desk, plans):
    plans += [ALONE]
    players = [{"characters": each["characters"]} for each in position()["players"]]
    table = await real_table(
        hall, players=players, turn={"phase": "shadow", "shadow_cards_left": 1}
    )
    async with table.changing() as draft:
        cardboard.enter(draft, HOST, draft.version, ["nurn_teal_hunt", "banner"])
    assert await stands_still(table)
    assert orders.waiting(table.sitting) == 1
    await tick(table, table.sitting.version)
    await until(lambda: played(table)[2:] == ALONE)


async def test_a_program_with_no_screen_need_tick_nothing_off(hall, desk, plans):
    plans += [ALONE + ONWARD[:1]]
    table = await real_table(hall, screen=False, **ITS_TURN)
    await until(lambda: ONWARD[0] in played(table))
    assert played(table)[:3] == ALONE + ONWARD[:1]


def test_the_page_lists_every_event_that_the_computer_waits_for():
    source = (STATIC / "companion" / "chores.js").read_text(encoding="utf-8")
    pictures = source.partition("const PICTURES")[2].partition("};")[0]
    assert set(re.findall(r"(\w+):", pictures)) == EVENTS.keys() - orders.NO_CHORE
