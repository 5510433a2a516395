import asyncio
import gc
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest

from fellowship.history import Chronicle, Setup
from fellowship.table import playing
from fellowship.table.company import HOST
from fellowship.table.schema import DATABASE, MIGRATIONS, BadDatabase, connect
from fellowship.table.store import CHAT_KEPT, Store
from fellowship.tutorial import CHAPTERS
from tests.table.tables import (
    ATTACK,
    GUEST,
    QUIET,
    answer,
    held,
    online_table,
    open_hall,
    play,
    played,
    refused,
    undo,
)

pytestmark = pytest.mark.anyio

SAMPLES = Path(__file__).parent / "samples"


def facts(sitting):
    chronicle = sitting.chronicle
    return {
        **vars(sitting),
        "chronicle": (chronicle.position, chronicle.luck, chronicle.entries, sitting.summary()),
    }


async def assert_disk_agrees(hall, table):
    assert facts(await hall.clerk.run(Store.load, table.sitting.id)) == facts(table.sitting)


async def execute(hall, script):
    await hall.clerk.run(lambda store: store.connection.executescript(script))


def load_sample(folder, version):
    with closing(sqlite3.connect(folder / DATABASE)) as db:
        db.executescript((SAMPLES / f"schema-{version}.sql").read_text(encoding="utf-8"))


async def test_a_restart_resumes_in_the_middle_of_a_roll_with_its_question(hall, tmp_path):
    table = await online_table(hall)
    await play(table, HOST, QUIET)
    await undo(table, HOST)
    await play(table, HOST, ATTACK)
    await play(table, HOST, "accept_roll")
    await table.say(table.sitting.company.member(GUEST), "one moment")
    with closing((restarted := open_hall(tmp_path)).clerk):
        again = await restarted.table(table.sitting.id)
        assert facts(again.sitting) == facts(table.sitting)
        assert [line["text"] for line in again.chat] == ["one moment"]
        await restarted.tick()
        assert held(again) == ("wait", [1])  # the guest has a moment to reconnect
        await answer(again, GUEST)
        assert played(again) == [ATTACK, "accept_roll"]


async def test_a_full_disk_refuses_the_move_and_play_goes_on_once_there_is_room(hall):
    table, _ = await hall.create(Chronicle.new(Setup(seed=3)))
    await execute(hall, "PRAGMA max_page_count = 1")  # no page more than it has
    for _ in range(50):
        before, move = table.sitting, str(table.sitting.chronicle.game.moves()[0])
        [refusal] = await asyncio.gather(play(table, HOST, move), return_exceptions=True)
        if refusal:
            break
    assert (refusal.code, refusal.details) == ("storage", {"cause": "database or disk is full"})
    assert table.sitting is before
    await assert_disk_agrees(hall, table)
    await execute(hall, "PRAGMA max_page_count = 100000")
    await play(table, HOST, move)
    await assert_disk_agrees(hall, table)


async def test_a_write_that_fails_halfway_leaves_no_trace(hall):
    table = await online_table(hall)
    await execute(
        hall, "CREATE TRIGGER t BEFORE INSERT ON entries BEGIN SELECT RAISE(FAIL, 'worn'); END"
    )
    with refused("storage"):
        await play(table, HOST, ATTACK)
    assert table.sitting.version == 0
    await assert_disk_agrees(hall, table)


async def test_a_table_never_overwrites_what_it_has_not_read(hall, tmp_path):
    table = await online_table(hall)
    with closing((other := open_hall(tmp_path)).clerk):
        await play(await other.table(table.sitting.id), HOST, QUIET)
    with refused("stale"):
        await play(table, HOST, ATTACK)
    assert played(table) == [QUIET]


async def test_idle_games_leave_memory_and_watched_ones_stay(tmp_path):
    with closing((hall := open_hall(tmp_path, idle=0)).clerk):
        watched, idle = await online_table(hall), (await online_table(hall)).sitting.id
        await hall.tick()
        gc.collect()
        assert len(hall) == 1
        assert await hall.table(watched.sitting.id) is watched
        first, second = await asyncio.gather(hall.table(idle), hall.table(idle))
        assert first is second


async def test_the_halls_listeners_hear_a_table_arrive_and_every_version(hall):
    heard = []
    hall.listeners.append(lambda table, _: heard.append(table.sitting.version))
    table, _ = await hall.create(Chronicle.new(Setup(seed=3)))
    await play(table, HOST, "end_actions")
    assert heard == [0, 1]


async def test_a_deleted_game_leaves_nothing_behind(hall):
    table = await online_table(hall)
    await play(table, HOST, QUIET)
    await table.say(table.sitting.company.member(HOST), "farewell")
    await hall.delete(table.sitting.id)
    with refused("no_game"):
        await play(table, HOST, ATTACK)
    left = "SELECT game FROM entries UNION SELECT game FROM chat UNION SELECT id FROM games"
    assert await hall.clerk.run(lambda store: store.connection.execute(left).fetchall()) == []


async def test_only_the_last_lines_of_chat_are_kept(hall):
    table = await online_table(hall)
    await execute(hall, "PRAGMA synchronous = OFF")
    for number in range(CHAT_KEPT + 2):
        await table.say(table.sitting.company.member(HOST), str(number))
    stored = await hall.clerk.run(Store.chat, table.sitting.id)
    assert (stored, stored[0]["text"]) == (list(table.chat), "2")


async def test_a_write_is_flushed_from_the_drives_cache_too(hall):
    flag = await hall.clerk.run(lambda s: s.connection.execute("PRAGMA fullfsync").fetchone())
    assert flag == (1,)


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
async def test_a_database_of_every_version_opens_and_plays_on(tmp_path, version):
    load_sample(tmp_path, version)
    with closing((hall := open_hall(tmp_path)).clerk):
        [summary] = await hall.clerk.run(Store.summaries, 10, 0)
        table = await hall.table(summary.id)
        assert (summary.names, table.chat[0]["text"]) == (["Host", "Guest"], "one moment")
        assert playing.undoable(table.sitting) == 0
        await answer(table, GUEST)
        assert played(table) == [ATTACK, "accept_roll"]


def test_a_migration_is_run_once_and_whole_or_not_at_all(tmp_path):
    load_sample(tmp_path, 1)
    path, addition = tmp_path / DATABASE, "ALTER TABLE games ADD COLUMN stars INTEGER DEFAULT 3"
    with pytest.raises(BadDatabase, match="no such table: nowhere"):
        connect(path, (*MIGRATIONS, f"{addition}; DELETE FROM nowhere"))
    for _ in range(2):
        with closing(connect(path, (*MIGRATIONS, addition))) as db:
            assert db.execute("SELECT stars FROM games").fetchall() == [(3,)]


def test_a_newer_or_foreign_database_is_refused_untouched(tmp_path):
    path = tmp_path / DATABASE
    connect(path, (*MIGRATIONS, "CREATE TABLE later (x)")).close()
    for content, cause in ((path.read_bytes(), "upgrade"), (b"a diary" * 99, "not a database")):
        path.write_bytes(content)
        with pytest.raises(BadDatabase, match=cause):
            Store(tmp_path)
        assert path.read_bytes() == content


async def test_a_change_waits_for_the_write_of_one_whose_caller_gave_up(hall):
    table = await online_table(hall)
    disk = threading.Event()
    busy = asyncio.create_task(hall.clerk.run(lambda _: disk.wait(30)))

    async def rename():
        async with table.changing() as draft:
            draft.chronicle.title = "Next"

    first, second = asyncio.create_task(play(table, HOST, QUIET)), asyncio.create_task(rename())
    await asyncio.sleep(0)
    first.cancel()
    for _ in range(10):  # enough turns of the loop for the second to begin, if it is let in
        await asyncio.sleep(0)
    disk.set()
    await asyncio.gather(busy, second)
    assert (played(table), table.sitting.chronicle.title) == ([QUIET], "Next")
    await assert_disk_agrees(hall, table)


async def test_lessons_are_not_counted_as_games_and_the_oldest_make_way(tmp_path, monkeypatch):
    monkeypatch.setattr("fellowship.table.store.LESSONS_KEPT", 2)
    hall, (lesson, chapter) = open_hall(tmp_path, most_games=1), next(iter(CHAPTERS.items()))
    first, _ = await hall.create(chapter.begin(), lesson=lesson)
    kept = [await online_table(hall)]
    kept += [(await hall.create(chapter.begin(), lesson=lesson))[0] for _ in range(2)]
    for table in kept:
        assert (await hall.clerk.run(Store.load, table.sitting.id)).id == table.sitting.id
    with refused("no_game"):
        await hall.clerk.run(Store.load, first.sitting.id)
    with refused("too_many_games"):
        await online_table(hall)
    hall.clerk.close()
