import asyncio

import pytest

from fellowship.history import Chronicle, Setup, decode_save, encode_save
from fellowship.table.sitting import Sitting
from fellowship.web.view import log_of
from tests.table.tables import GUESTS_EVENT, position

pytestmark = pytest.mark.anyio


def travelled():
    chronicle = Chronicle.new(Setup(players=2, scenario="first_game", seed=1))
    for text in ("travel legolas lake_town", "set_out"):
        chronicle.play(text)
    return Sitting.begin(chronicle, online=False)


async def test_each_entry_is_told_with_the_places_of_its_events():
    chosen, made = (await log_of(travelled(), "en", None))["entries"]
    assert (chosen["opens"], made["opens"]) == (True, False)
    [event] = made["events"]
    assert event["place"] == "lake_town"
    assert "Legolas" in event["text"]


async def test_an_event_keeps_the_name_of_whoever_sat_there_then():
    def changed(sitting, name=None, *moves):
        draft = sitting.copy()
        draft.chronicle.names[1] = name or draft.chronicle.names[1]
        for move in moves:
            draft.chronicle.play(move)
        draft.follow(sitting)
        return draft

    players = position()["players"]
    players[1]["hand"] = ["tom_bombadil", "elven_cloaks"]
    chronicle = Chronicle.from_position(position(players=players), 1, names=["Ann", "Bea"])
    sitting = changed(Sitting.begin(chronicle, online=True), None, "play tom_bombadil")
    sitting = changed(changed(changed(sitting, "Dee"), "Cy"), None, GUESTS_EVENT)
    sitting = changed(sitting, "Ed")
    saved = decode_save(encode_save(sitting.detached()))
    for each in (sitting, Sitting.begin(saved.copy(), online=False)):
        entries = (await log_of(each, "en", None))["entries"]
        assert [entry["events"][0]["text"].split()[0] for entry in entries] == ["Bea", "Cy"]

    saved.undo()
    saved.play(GUESTS_EVENT)
    assert [saved.names_at(moment)[1] for moment in (1, 2)] == ["Bea", "Ed"]


async def test_one_long_entry_lets_other_tables_have_their_turns():
    sitting, turns = travelled(), 0
    sitting.chronicle.entries[-1]["events"] *= 500
    telling = asyncio.create_task(log_of(sitting, "en", None))
    while not telling.done():
        await asyncio.sleep(0)
        turns += 1
    assert turns >= 10
