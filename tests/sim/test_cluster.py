import shutil
from pathlib import Path

import pytest

from fellowship.sim.tally import Totals

distributed = pytest.importorskip("distributed")


@pytest.mark.parametrize(
    "study",
    [
        "--games 40",
        "--games 10 --players 2,3 --with gandalf --effects",
        "--games 20 --from position.toml",
    ],
)
def test_a_cluster_that_loses_a_worker_gives_the_same_results(simulate, monkeypatch, study):
    shutil.copy(Path(__file__).parents[2] / "docs/examples/position.toml", ".")
    options = f"{study} --seed 1 --json"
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
            if results[0].seed == 2 and totals.tallies[0].entrant.setup.players == 2:
                cluster.sync(cluster.workers[0].close)

        monkeypatch.setattr(Totals, "add", add_and_lose_a_worker)
        assert simulate(f"{options} --scheduler {cluster.scheduler_address}").json == expected
        assert len(cluster.scheduler.workers) == 1
