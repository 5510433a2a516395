"""A position in which two players have something to ask of each other, and a table for it."""

import asyncio

import pytest

from fellowship.history import Chronicle
from fellowship.server.clerk import ThreadClerk
from fellowship.table import playing, seating
from fellowship.table.company import HOST
from fellowship.table.hall import Hall
from fellowship.table.presence import Patience
from fellowship.table.refusal import Refusal
from tests.review.games import idled

GUEST = 1
SEED = 1
QUIET = "walk_silently legolas"  # concerns nobody else, and reveals nothing
FELLOWSHIP = "fellowship frodo_sam eriador_valor merry_pippin"
ATTACK = "attack legolas 1"  # the guest can reroll it
GUESTS_EVENT = "play elven_cloaks"


def position(**changes):
    return {
        "eye": "mordor",
        "shadow": {"moria": 2},
        "troops": {"moria": {"elven": 2}},
        "characters": {
            "frodo_sam": "the_shire",
            "merry_pippin": "the_shire",
            "legolas": "moria",
            "eowyn": "moria",
        },
        "players": [
            {"characters": ["frodo_sam", "legolas"], "hand": ["eriador_valor"]},
            {
                "characters": ["merry_pippin", "eowyn"],
                "hand": ["elven_cloaks"],
                "tokens": {"resistance": 1},
            },
        ],
    } | changes


def open_hall(folder, most_games=100, **patience):
    clerk = ThreadClerk(folder, idle_seconds=3600)  # a test's pragmas must last
    return Hall(clerk, Patience(**patience), most_games)


async def online_table(hall, stop="danger", **changes):
    """The host has the first seat, and the guest the second."""
    chronicle = Chronicle.from_position(position(**changes), SEED, names=["Host"])
    table, token = await hall.create(chronicle, online=True)
    async with table.changing() as draft:
        seating.join(draft, draft.company.invitation(token), "Guest", 1)
        draft.company.member(GUEST).stop = stop
        draft.company.started = True
    table.presence.connect(HOST)
    table.presence.connect(GUEST)
    return table


async def slow_table(hall, stop="danger", **changes):
    """The same, played over days. Nobody is connected."""
    table = await online_table(hall, stop, **changes)
    async with table.changing() as draft:
        seating.set_slow(draft, True)
    table.presence.disconnect(HOST)
    table.presence.disconnect(GUEST)
    return table


async def leave_word(table, member, **answers):
    async with table.changing() as draft:
        vars(draft.company.member(member).answers).update(answers)


async def play(table, member, *moves, version=None):
    async with table.changing() as draft:
        version = draft.version if version is None else version
        playing.play(draft, table.presence, member, version, moves)


async def undo(table, member, steps=None):
    async with table.changing() as draft:
        playing.undo(draft, table.presence, member, draft.version, steps)


async def answer(table, member, agree=True):
    async with table.changing() as draft:
        playing.answer(draft, member, _number(draft), agree)


async def force(table, member):
    async with table.changing() as draft:
        playing.force(draft, table.presence, member, _number(draft))


async def lose(table):
    async with table.changing() as draft:
        idled(draft.chronicle)


async def results(hall, player):
    return await hall.clerk.run(lambda store: store.ledger.results(player))


def _number(sitting):
    request = sitting.company.request
    return request.id if request else sitting.company.requests_ever


def played(table):
    return [entry["text"] for entry in table.sitting.chronicle.entries]


def held(table):
    request = table.sitting.company.request
    return request and (request.kind, playing.awaited(table.sitting, table.presence, request))


def refused(code):
    return pytest.raises(Refusal, match=f"^{code}$")


async def until(condition):
    async with asyncio.timeout(30):  # so that a test fails rather than hang
        while not condition():
            await asyncio.sleep(0.002)
