import os
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import numpy as np
import psutil
import pytest

from fellowship.bots import weights
from fellowship.bots.network import PROMISE
from fellowship.bots.sight import inputs
from fellowship.cli.errors import CommandError
from fellowship.cli.train import train
from fellowship.sim.pools import Pool
from fellowship.training import run as runs
from fellowship.training.episodes import Episode, features_of
from fellowship.training.folder import Folder
from fellowship.training.gate import Verdict
from fellowship.training.run import open_run

HERE = Path(__file__).parent
SHORT = {"budget": 1, "gate": 1, "workers": 1}


def episodes(count):
    """Games of three turns, which are won when Frodo is sheltered."""
    games = []
    for i in range(count):
        features, rewards = np.zeros((3, len(inputs().names))), np.zeros((3, 2))
        features[:, inputs().number["sheltered"]] = rewards[-1] = i % 2
        games.append(Episode.of(features, rewards, bool(i % 2)))
    return games


def same(one, other):
    return all(map(np.array_equal, one, other))


def latest(folder):
    return Folder(folder).read_checkpoint().learner.average


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*")}


def test_a_resumed_run_learns_just_what_an_unbroken_one_does(tmp_path):
    with open_run(tmp_path / "whole") as whole:
        for _ in range(2):
            whole.learn_from(episodes(20))
            with open_run(tmp_path / "broken") as broken:
                broken.learn_from(episodes(20))
    with open_run(tmp_path / "broken") as broken:
        assert same(whole.latest, broken.latest)
    lost, won = (whole.latest.outputs(features_of([each]))[0, PROMISE] for each in episodes(2))
    assert won > lost


@pytest.mark.parametrize(
    ("both", "only_new", "only_best", "passed"),
    [(9, 0, 0, False), (0, 1, 0, False), (9, 52, 48, False), (9, 60, 40, True), (0, 0, 9, False)],
)
def test_new_weights_become_the_best_only_by_a_clear_lead(
    tmp_path, both, only_new, only_best, passed
):
    results = [(True, True)] * both + [(True, False)] * only_new + [(False, True)] * only_best
    with open_run(tmp_path, weights.SHIPPED) as run:
        run.learn_from(episodes(4))
        assert not same(run.latest, weights.shipped())
        assert same(run.folder.read_best(), weights.shipped())
        run.abide_by(Verdict.of(results))
    assert same(run.folder.read_best(), run.latest if passed else weights.shipped())


def test_a_gate_comes_every_so_often_and_at_the_end_even_if_that_was_cut_short(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(runs, "ROUND", 2)
    monkeypatch.setattr(runs, "GATE_AFTER", 4)
    monkeypatch.setattr(runs, "play", lambda *_: episodes(1)[0])
    monkeypatch.setattr(runs, "duel", lambda *_: (True, False))
    with open_run(tmp_path) as run:
        news = run.train(Pool(None), 5, 1, 3)
        told = [type(next(news)).__name__ for _ in range(4)]
    assert told == ["Progress", "Progress", "Verdict", "Progress"]
    with open_run(tmp_path) as run:
        assert list(run.train(Pool(None), 5, 1, 3)) == [Verdict(3, 3, 0, 3)]


def test_each_round_is_played_by_weights_that_have_learned_from_the_last(tmp_path):
    with open_run(tmp_path, weights.SHIPPED) as run:
        before = run.latest
        run.learn_from(episodes(4))
        assert not same(run.latest, before)


def test_only_the_rounds_that_are_remembered_are_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(runs, "MEMORY", 5)
    with open_run(tmp_path) as run:
        for _ in range(4):
            run.learn_from(episodes(3))
    assert sorted(path.stem[-2:] for path in tmp_path.glob("round-*")) == ["06", "09"]


@pytest.fixture(scope="module")
def trained_alone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("alone")
    train(folder, games=2, **SHORT)
    return latest(folder)


@pytest.mark.xdist_group("training")
def test_a_short_training_ends_the_same_though_a_worker_is_killed(tmp_path, trained_alone):
    options = "--games 2 --budget 1 --gate 1 --workers 2"
    command = [sys.executable, "-m", "fellowship", "train", tmp_path, *options.split()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as training:
        workers = []
        while not workers and training.poll() is None:
            time.sleep(0.05)
            children = psutil.Process(training.pid).children()
            workers = [each for each in children if "spawn_main" in str(each.cmdline())]
        os.kill(workers[0].pid, signal.SIGKILL)
        said = training.stdout.read()
    assert training.returncode == 0
    assert "2 of 2 games" in said
    assert "On the same seeds" in said
    for ours, theirs in zip(latest(tmp_path), trained_alone, strict=True):
        np.testing.assert_allclose(ours, theirs, atol=1e-5)
    assert trained_alone.last.any()


@pytest.mark.xdist_group("training")
def test_a_cluster_trains_the_same(tmp_path, trained_alone):
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=1,
        processes=False,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        train(tmp_path, games=2, budget=1, gate=1, scheduler=cluster.scheduler_address)
    assert same(latest(tmp_path), trained_alone)


@pytest.mark.parametrize("version", [1, 2])
def test_a_folder_of_each_format_trains_on(tmp_path, version):
    with zipfile.ZipFile(HERE / f"folder_{version}.zip") as sample:
        sample.extractall(tmp_path)
    before, start = contents(tmp_path), Folder(tmp_path).read_checkpoint()
    assert start.games == 4
    assert start.learner.variance.first.any()
    train(tmp_path, games=5, **SHORT)
    end = Folder(tmp_path).read_checkpoint()
    assert (end.games, end.learner.steps) == (5, start.learner.steps + runs.LESSONS)
    assert 0 < abs(end.learner.average.first - start.learner.average.first).max() < 0.05
    del before["checkpoint.npz"]
    assert before.items() <= contents(tmp_path).items()


def test_a_run_keeps_to_the_weights_that_it_began_from(tmp_path):
    with open_run(tmp_path / "on", weights.SHIPPED), open_run(tmp_path / "afresh"):
        pass
    for start in (weights.SHIPPED, None):
        with open_run(tmp_path / "on", start) as run:
            assert same(run.latest, weights.shipped())
    before = contents(tmp_path / "afresh")
    with pytest.raises(CommandError, match="did not begin from those weights"):
        train(tmp_path / "afresh", start="shipped")
    assert contents(tmp_path / "afresh") == before


def test_weights_that_lie_alone_in_the_folder_are_gone_on_from(tmp_path):
    (tmp_path / "weights.npz").write_bytes(weights.SHIPPED.read_bytes())
    with open_run(tmp_path) as run:
        assert same(run.latest, weights.shipped())


def test_two_runs_cannot_share_a_folder(tmp_path):
    with open_run(tmp_path), pytest.raises(CommandError, match="another training"):
        train(tmp_path)


@pytest.mark.parametrize("name", ["checkpoint.npz", "weights.npz", "round-000000000.npz"])
def test_a_damaged_file_is_named_and_kept(tmp_path, name):
    with open_run(tmp_path) as run:
        run.learn_from(episodes(2))
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:500])
    before = contents(tmp_path)
    with pytest.raises(CommandError, match=f"{name}: it is damaged"):
        train(tmp_path)
    assert contents(tmp_path) == before
