import codecs
import shutil
from pathlib import Path

import pytest

from fellowship.sim import run

SAMPLE = Path(__file__).with_name("checkpoint_1.jsonl")
RUN = "--games 8 --versus-players 3 --json"


@pytest.fixture
def played(monkeypatch):
    """The seeds that get played. Ctrl-C is pressed the first time that seed 105 comes up."""
    seeds, play_round = [], run.play_round

    def spy(entrants, with_moves, seed):
        seeds.append(seed)
        if seed == 105 and seeds.count(105) == 1:
            raise KeyboardInterrupt
        return play_round(entrants, with_moves, seed)

    monkeypatch.setattr(run, "play_round", spy)
    return seeds


def test_an_interrupted_run_resumes_to_the_same_results(simulate, played):
    stopped = simulate(f"{RUN} --seed 100 --checkpoint run --csv resumed.csv")
    assert (stopped.code, stopped.out) == (130, "")
    assert "the same command resumes" in stopped.err
    resumed = simulate(f"{RUN} --checkpoint run --csv resumed.csv")
    assert played == [100, 101, 102, 103, 104, 105, 105, 106, 107]
    assert resumed.json == simulate(f"{RUN} --seed 100 --csv whole.csv").json
    assert Path("resumed.csv").read_bytes() == Path("whole.csv").read_bytes()


def test_a_line_cut_short_is_played_again(simulate):
    whole = simulate(f"{RUN} --seed 1 --checkpoint run").json
    Path("run").write_bytes(Path("run").read_bytes()[:-30])
    for _ in range(2):
        assert simulate(f"{RUN} --checkpoint run").json == whole


def test_a_run_can_grow_and_be_read_in_part(simulate, played):
    few = simulate("--games 2 --seed 1 --json --checkpoint run").json
    assert simulate("--games 4 --json --checkpoint run").json["games"] == 4
    assert simulate("--games 2 --json --checkpoint run").json == few
    assert played == [1, 2, 3, 4]


@pytest.mark.parametrize("windows", [False, True])
def test_format_1_is_read_without_playing(simulate, played, windows):
    data = SAMPLE.read_bytes()
    Path("run").write_bytes(codecs.BOM_UTF8 + data.replace(b"\n", b"\r\n") if windows else data)
    totals = simulate("--games 2 --versus-players 3 --json --checkpoint run").json
    assert (totals["seed"], totals["decisions"], played) == (7, 104, [])


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--versus-players 3 --seed 8", "its seed is 7, not 8"),
        ("--versus-players 4", "its versus-players is 3, not 4"),
        ("--versus-players 3 --difficulty epic", "its difficulty is 'introductory', not 'epic'"),
        ("", "its versus-bot is 'random', not None"),
    ],
)
def test_another_runs_checkpoint_is_refused(simulate, options, complaint):
    shutil.copy(SAMPLE, "run")
    assert complaint in simulate(f"{options} --checkpoint run --force").refusal
    assert Path("run").read_bytes() == SAMPLE.read_bytes()


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (b'"format":1', b'"format":2', "newer Fellowship"),
        (b"fellowship simulate", b"something else", "not a checkpoint"),
        (b"{", b"\xff", "not a checkpoint"),
        (b"{", b"[" * 50_000, "not a checkpoint"),
        (b'"turns":', b'"turns":"x","was":', "damaged at line 2"),
        (b'"seed":8', b'"seed":7', "damaged at line 3"),
        (b'"seed":8', b'"seed":8' + b" " * 200_000, "damaged at line 3"),
    ],
    ids=["newer", "foreign", "binary", "nested", "mistyped", "repeated", "huge"],
)
def test_a_bad_checkpoint_is_refused_and_left_alone(simulate, old, new, complaint):
    data = SAMPLE.read_bytes().replace(old, new, 1)
    Path("run").write_bytes(data)
    assert complaint in simulate("--versus-players 3 --checkpoint run").refusal
    assert Path("run").read_bytes() == data
