import multiprocessing
import os
import sys
from functools import partial
from itertools import count, islice
from types import SimpleNamespace

import pytest

from fellowship.sim import pools


def square_but_die_once(mark, number):
    if number == 20 and not mark.exists():
        mark.touch()
        os._exit(1)
    return number * number


def test_the_jobs_of_a_dead_worker_are_done_again_and_come_in_order(tmp_path):
    with pools.local_pool(2) as pool:
        work = partial(square_but_die_once, tmp_path / "died")
        assert list(pool.map(work, range(500))) == [number * number for number in range(500)]
        assert list(islice(pool.map(str, count()), 3)) == ["0", "1", "2"]
    assert (tmp_path / "died").exists()


def test_no_worker_is_still_to_start_when_the_first_may_die():
    others = set(multiprocessing.active_children())
    with pools.local_pool(2) as pool:
        assert list(pool.map(abs, [-1])) == [1]
        assert len(set(multiprocessing.active_children()) - others) == 2


@pytest.mark.parametrize(("platform", "started"), [("win32", 61), ("linux", 96)])
def test_windows_gets_no_more_workers_than_it_can_wait_for(monkeypatch, platform, started):
    monkeypatch.setattr(pools._Processes, "_new_executor", lambda _: pools.ThreadPoolExecutor())
    monkeypatch.setattr(sys, "platform", platform)
    with pools.local_pool(96) as pool:
        assert pool.workers.count() == started


def test_only_a_few_batches_are_held_and_workers_that_join_late_get_some():
    started, counts = [], iter([1, 5])

    def start(task):
        started.append(task)
        return task

    results = pools.Pool(SimpleNamespace(start=start, count=counts.__next__)).map(abs, count())
    assert (next(results), len(started)) == (0, pools.BATCHES_A_WORKER)
    assert (next(results), len(started)) == (1, 1 + 5 * pools.BATCHES_A_WORKER)
