import asyncio
import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from fellowship.history import Chronicle, Setup
from fellowship.pocket.clerk import BrowserClerk
from fellowship.table.schema import MIGRATIONS
from fellowship.table.sitting import Sitting
from fellowship.table.store import Store
from tests.pocket.browser import Shelf
from tests.table.tables import refused

pytestmark = pytest.mark.anyio
SAMPLES = Path(__file__).parents[1] / "table" / "samples"


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path)


def clerk_at(shelf):
    return BrowserClerk(shelf.tab(), shelf)


async def add(clerk):
    sitting = Sitting.begin(Chronicle.new(Setup(players=2, seed=1)), online=False)
    await clerk.run(Store.add, sitting, 1000)
    return sitting.id


async def stored(shelf):
    """The games that a new tab finds."""

    def read(store):
        assert store.connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return {game for [game] in store.connection.execute("SELECT id FROM games")}

    return await clerk_at(shelf).run(read)


def shelf_with(folder, script):
    with closing(sqlite3.connect(folder / "old")) as database:
        database.executescript(script)
    return Shelf(folder, (folder / "old").read_bytes())


async def test_tabs_that_write_at_once_lose_nothing_of_each_others(shelf):
    tabs, games, rng = [clerk_at(shelf) for _ in range(3)], set(), random.Random(1)
    for _ in range(15):
        shelf.open.clear()
        adding = asyncio.gather(*map(add, rng.choices(tabs, k=3)))
        await asyncio.sleep(0)
        shelf.open.set()
        games |= set(await adding)
        doomed = rng.choice(sorted(games))
        for tab in tabs:
            await tab.catch_up()
        await rng.choice(tabs).run(Store.delete, doomed)
        games.remove(doomed)
    assert await stored(shelf) == games
    assert shelf.writes[-1] < len(shelf.pages) / 2


async def test_reading_writes_nothing(shelf):
    game = await add(clerk_at(shelf))
    writes = len(shelf.writes)
    await clerk_at(shelf).run(Store.load, game)
    assert len(shelf.writes) == writes


@pytest.mark.parametrize(
    ("failure", "code"), [("QuotaExceededError", "browser_full"), ("Other", "browser_refused")]
)
async def test_what_the_browser_did_not_store_never_happened(shelf, failure, code):
    clerk = clerk_at(shelf)
    first = await add(clerk)
    shelf.failure = failure
    with refused(code):
        await add(clerk)
    assert (await clerk.run(Store.load, first)).id == first
    shelf.failure = None
    assert {first, await add(clerk)} == await stored(shelf)


async def test_a_job_that_is_cancelled_while_it_is_stored_leaves_no_trace(shelf):
    clerk = clerk_at(shelf)
    first = await add(clerk)
    shelf.open.clear()
    adding = asyncio.create_task(add(clerk))
    await asyncio.sleep(0)
    adding.cancel()
    shelf.open.set()
    assert {first, await add(clerk)} == await stored(shelf)


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.sql")), ids=lambda path: path.stem)
async def test_an_older_versions_games_are_migrated_on_the_shelf(tmp_path, sample):
    shelf = shelf_with(tmp_path, sample.read_text(encoding="utf-8"))
    [game, *_] = old = await stored(shelf)
    clerk = clerk_at(shelf)
    assert (await clerk.run(Store.load, game)).id == game
    assert {*old, await add(clerk)} == await stored(shelf)


async def test_a_newer_versions_games_are_left_alone(tmp_path):
    shelf = shelf_with(tmp_path, f"PRAGMA user_version = {len(MIGRATIONS) + 1}")
    with refused("browser_unreadable"):
        await add(clerk_at(shelf))
    assert not shelf.writes
