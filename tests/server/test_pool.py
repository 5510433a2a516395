import asyncio
import os

import pytest

from fellowship.server.pool import MOST_WAITING_AN_OWNER, ProcessPool
from tests.table.jobs import wait_for
from tests.table.tables import refused, until

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def pool():
    pool = ProcessPool(2, grace=0)
    yield pool
    pool.close()


async def begun(pool, owner, gate, **options):
    task = asyncio.create_task(pool.run(owner, wait_for, gate, **options))
    await until(gate.with_suffix(".begun").exists)
    return task


async def test_a_job_runs_elsewhere_and_its_error_or_its_death_spoils_no_other(pool, caplog):
    first = await pool.run("a", os.getpid)
    assert first != os.getpid()
    with refused("thinking_failed"):
        await pool.run("a", int, "ring")
    assert "invalid literal" in caplog.text
    assert await pool.run("a", os.getpid) == first
    with refused("thinking_failed"):
        await pool.run("a", os._exit, 1)
    assert await pool.run("a", os.getpid) != first


@pytest.mark.parametrize(("owners", "background"), [("aa", False), ("ab", True)])
async def test_neither_one_table_nor_background_work_holds_every_process(
    pool, tmp_path, owners, background
):
    gate = tmp_path / "gate"
    first = await begun(pool, owners[0], gate, background=background)
    second = asyncio.create_task(pool.run(owners[1], wait_for, gate, background=background))
    await asyncio.sleep(0)
    assert await pool.run("c", abs, -1) == 1
    gate.touch()
    assert await asyncio.gather(first, second) == ["gate", "gate"]


async def test_owners_take_turns(pool):
    order = []

    async def job(owner):
        await pool.run(owner, abs, 0, background=True)
        order.append(owner)

    await asyncio.gather(*map(job, "aaabb"))
    assert "".join(order) == "ababa"


async def test_a_full_queue_refuses_and_cancelling_empties_it(pool, tmp_path):
    endless = await begun(pool, "a", tmp_path / "never")
    waiting = [
        asyncio.create_task(pool.run("a", wait_for, tmp_path / "dropped"))
        for _ in range(MOST_WAITING_AN_OWNER)
    ]
    await asyncio.sleep(0)
    with refused("too_much_thinking"):
        await pool.run("a", abs, -1)
    for task in (*waiting, endless):
        task.cancel()
    await asyncio.wait([*waiting, endless])
    assert await pool.run("a", abs, -1) == 1
    assert not (tmp_path / "dropped.begun").exists()
