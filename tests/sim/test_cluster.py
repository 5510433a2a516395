from types import SimpleNamespace

import pytest

from fellowship.history import Setup
from fellowship.sim.playing import Entrant
from fellowship.sim.pools import BATCHES_A_WORKER, Pool
from fellowship.sim.tally import Totals

distributed = pytest.importorskip("distributed")


def test_a_cluster_that_loses_a_worker_gives_the_same_results(simulate, monkeypatch):
    options = "--games 40 --seed 1 --json"
    expected, add = simulate(options).json, Totals.add
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        processes=False,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    ) as cluster:

        def add_and_lose_a_worker(totals, results):
            add(totals, results)
            if results[0].seed == 2:
                cluster.sync(cluster.workers[0].close)

        monkeypatch.setattr(Totals, "add", add_and_lose_a_worker)
        assert simulate(f"{options} --scheduler {cluster.scheduler_address}").json == expected
        assert len(cluster.scheduler.workers) == 1


def test_workers_that_join_late_are_given_games():
    submitted, workers = [], iter([1, 5])

    def submit(job, *arguments):
        submitted.append(arguments)
        return SimpleNamespace(result=lambda: job(*arguments))

    pool = Pool(submit, lambda: next(workers))
    rounds = pool.play([Entrant("random", Setup())], range(10**6), with_moves=False)
    assert [next(rounds)[0].seed, len(submitted)] == [0, BATCHES_A_WORKER]
    assert [next(rounds)[0].seed, len(submitted)] == [1, 1 + 5 * BATCHES_A_WORKER]
