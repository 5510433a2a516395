import codecs
import json
import shutil
from pathlib import Path

import pytest

from fellowship.sim import fingerprint, run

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
@pytest.mark.parametrize("sample", ["checkpoint_1.jsonl", "checkpoint_2.jsonl"])
def test_every_format_is_read_without_playing(simulate, played, sample, windows):
    data = SAMPLE.with_name(sample).read_bytes()
    Path("run").write_bytes(codecs.BOM_UTF8 + data.replace(b"\n", b"\r\n") if windows else data)
    Path("run").chmod(0o444)
    totals = json.loads(simulate("--games 2 --versus-players 3 --json --checkpoint run").out)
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
        (b'"format":1', b'"format":3', "newer Fellowship"),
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


def test_a_checkpoint_with_no_fingerprints_is_read_but_never_mixed(simulate):
    data = SAMPLE.read_bytes() + b'[{"seed":9,'
    Path("run").write_bytes(data)
    options = "--versus-players 3 --checkpoint run"
    assert "--games 2 reports what it holds" in simulate(f"{options} --games 3 --force").refusal
    read = simulate(f"{options} --games 2")
    assert (read.code, "of 2 games" in read.out, "earlier version" in read.err) == (0, True, True)
    assert Path("run").read_bytes() == data


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A copy of the files that fingerprints are taken from."""
    skipped = shutil.ignore_patterns("web", "text", "__pycache__")
    copy = shutil.copytree(fingerprint.PACKAGE, tmp_path / "package", ignore=skipped)
    monkeypatch.setattr(fingerprint, "PACKAGE", copy)
    return copy


@pytest.mark.parametrize(
    ("changed", "complaint"),
    [
        ("package/cards/shadow.py", "another version of the rules"),
        ("package/content/board.toml", "another version of the rules"),
        ("package/bots/weights.npz", "other bot code or weights"),
        ("mine.py", "other bot code or weights"),
    ],
)
def test_games_of_other_rules_or_bots_are_not_mixed(simulate, own_bot, package, changed, complaint):
    own_bot("return game.moves()[-1]")
    options = "--bot mine:Bot --checkpoint run --json"
    played, data = simulate(f"{options} --games 1").json, Path("run").read_bytes()
    Path(changed).write_bytes(Path(changed).read_bytes() + b"#")
    assert complaint in simulate(f"{options} --games 2").refusal
    assert complaint in simulate(f"{options} --games 1 --win-rates w.json").refusal
    assert json.loads(simulate(f"{options} --games 1").out) == played
    assert Path("run").read_bytes() == data


def test_what_decides_no_game_does_not_stop_a_run_from_growing(simulate, package):
    simulate("--games 1 --checkpoint run")
    (package / "bots/weights.npz").write_text("of no concern to random play")
    (package / "content/layout.toml").write_text("the map is drawn anew")
    rules = package / "cards/shadow.py"
    rules.write_bytes(rules.read_bytes().replace(b"\n", b"\r\n"))
    assert simulate("--games 2 --checkpoint run --json").json["games"] == 2


def test_every_part_that_a_fingerprint_names_exists():
    parts = (*fingerprint.RULES, *fingerprint.RANDOM_PLAY, *fingerprint.THINKING)
    assert [path for path in fingerprint._files(parts) if not path.exists()] == []


def test_a_worker_with_other_rules_plays_nothing(simulate, package):
    (package / "cards/shadow.py").write_text("only this process sees the copy")
    assert "a worker has other rules" in simulate("--games 2 --workers 2").refusal


def test_a_second_run_on_the_same_checkpoint_is_turned_away(simulate, monkeypatch):
    second, play_round = [], run.play_round

    def play_and_start_again(*job):
        monkeypatch.setattr(run, "play_round", play_round)
        second.append(simulate("--games 3 --checkpoint ./run"))
        return play_round(*job)

    monkeypatch.setattr(run, "play_round", play_and_start_again)
    first = simulate("--games 3 --checkpoint run --json").json
    assert "in use by a run that is still going" in second[0].refusal
    assert simulate("--games 3 --checkpoint run --json").json == first


@pytest.mark.parametrize("seed", [2, 3])
def test_a_checkpoint_gives_no_leave_to_replace_saves(simulate, seed):
    options = "--seed 1 --checkpoint run --saves games"
    simulate(f"{options} --games 1")
    precious = Path(f"games/seed-{seed}.json")
    precious.write_text("played on by hand")
    assert f"seed-{seed}.json; --force" in simulate(f"{options} --games 3").refusal
    assert precious.read_text() == "played on by hand"
    assert simulate(f"{options} --games 3 --force").code == 0
    assert json.loads(precious.read_bytes())["setup"]["seed"] == seed


def test_a_run_stopped_between_a_save_and_its_line_resumes(simulate):
    options = "--games 2 --seed 1 --checkpoint run --saves games --json"
    whole = simulate(options).json
    Path("run").write_bytes(Path("run").read_bytes()[:-30])
    assert simulate(options).json == whole
