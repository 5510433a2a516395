import asyncio

import pytest

from fellowship.pocket.pool import WorkerPool
from tests.pocket.browser import Thinker
from tests.table.tables import refused, until

pytestmark = pytest.mark.anyio


async def test_a_failure_spoils_no_later_job(caplog, monkeypatch):
    pool = WorkerPool(thinker := Thinker())
    with refused("thinking_failed"):
        await pool.run("a", int, "ring")
    assert "invalid literal" in caplog.text
    with monkeypatch.context() as dead, refused("thinking_failed"):
        dead.setattr(thinker, "think", None)
        await pool.run("a", int, "1")
    assert (await pool.run("a", int, "9"), thinker.stopped) == (9, 1)


async def test_background_jobs_give_way_and_abandoned_ones_never_begin():
    pool, order = WorkerPool(thinker := Thinker()), []

    async def job(name, **how):
        order.append(await pool.run("a", str, name, **how))

    thinker.free.clear()
    first = asyncio.create_task(job("first"))
    await until(lambda: thinker.begun)
    later = [job("review", background=True), job("undone"), job("hint")]
    review, undone, hint = map(asyncio.create_task, later)
    await asyncio.sleep(0)
    undone.cancel()
    thinker.free.set()
    await asyncio.gather(first, review, hint)
    assert (order, thinker.begun) == (["first", "hint", "review"], 3)


async def test_an_abandoned_job_that_runs_on_ends_its_worker():
    pool = WorkerPool(thinker := Thinker(), grace=0)
    thinker.free.clear()
    job = asyncio.create_task(pool.run("a", int))
    await until(lambda: thinker.begun)
    job.cancel()
    await until(lambda: thinker.stopped)
    thinker.free.set()
    assert await pool.run("a", int, "3") == 3
