import csv
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fellowship import Game
from fellowship.history import load_save

EXAMPLES = Path(__file__).parents[2] / "examples"


def rows(path):
    return list(csv.DictReader(Path(path).read_text().splitlines()))


def test_the_totals_are_those_of_the_games(simulate):
    totals = simulate("--games 12 --seed 4 --players 3 --difficulty epic --json --csv g.csv").json
    games = rows("g.csv")
    assert (totals["games"], totals["wins"]) == (12, 0)
    assert [int(game["seed"]) for game in games] == list(range(4, 16))
    assert sum(totals["causes_of_loss"].values()) == sum(totals["turns"].values()) == 12
    assert totals["decisions"] == sum(int(game["decisions"]) for game in games)
    assert totals["objectives"]["destroy_the_ring"]["dealt"] == 12
    dealt = Game.new(3, "epic", seed=4).position()["objectives"]
    assert games[0]["objectives"].split() == sorted(dealt)


def test_other_processes_play_the_same_games(simulate, monkeypatch):
    alone = simulate("--games 40 --seed 1 --json --csv alone.csv")
    monkeypatch.setenv("PYTHONHASHSEED", "12345")
    assert simulate("--games 40 --seed 1 --json --csv shared.csv --workers 2") == alone
    assert rows("alone.csv") == rows("shared.csv")


def test_a_run_without_a_seed_tells_the_one_that_repeats_it(simulate):
    totals = simulate("--games 2 --json").json
    assert simulate(f"--games 2 --json --seed {totals['seed']}").json == totals


def test_timings_come_only_when_asked_for(simulate):
    assert "cpu_seconds_per_turn" not in simulate("--games 1 --json").json
    assert "cpu_seconds_per_turn" in simulate("--games 1 --json --timings").json


def test_the_summary_is_plain_and_has_no_progress_bar_off_a_terminal(simulate):
    ran = simulate("--games 10 --seed 1 --scenario first_game")
    assert "Won 0 of 10 games: 0.0% (95% interval 0.0% to 27.8%)" in ran.out
    assert "Destroy the One Ring" in ran.out
    assert ran.err == ""


def test_a_terminal_gets_a_progress_bar(simulate, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    ran = simulate("--games 3 --json")
    assert "3/3" in ran.err
    assert json.loads(ran.out)["games"] == 3


def test_a_second_entrant_plays_as_it_would_alone(simulate):
    options = "--games 6 --seed 2 --json --difficulty standard"
    both = simulate(f"{options} --scenario first_game --versus-scenario none --versus-players 1")
    alone = simulate(f"{options} --players 1").json
    assert both.json["versus"].items() <= alone.items()
    turns = both.json["comparison"]["differences"]["turns"]["value"]
    assert turns == pytest.approx(alone["mean_turns"] - both.json["mean_turns"], abs=1e-4)


def test_the_example_bot_runs_from_the_current_folder(simulate):
    shutil.copy(EXAMPLES / "thrifty.py", "mine.py")
    options = "--bot mine:Thrifty --versus-bot random --games 2 --seed 1"
    ran = simulate(options)
    assert (ran.code, ran.err) == (0, "")
    assert "A: mine:Thrifty" in ran.out
    assert "do not show that either wins more" in ran.out
    assert simulate(options) == ran


def test_a_bot_may_print_answer_with_text_and_spoil_its_copy(simulate, own_bot):
    own_bot("move = game.moves()[-1]", "game.play(move)", "print('hm')", "return str(move)")
    ran = simulate("--bot mine:Bot --games 2 --json")
    assert json.loads(ran.out)["games"] == 2
    assert "hm" in ran.err


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("return 1 / 0", "ZeroDivisionError: division by zero (mine.py, line 3)"),
        ("return 'fly'", "'fly' is not a legal move now"),
        ("return None", "None is not a legal move now"),
        ("raise SystemExit(0)", "SystemExit"),
    ],
)
def test_a_failing_bot_is_named_with_its_game(simulate, own_bot, line, complaint):
    own_bot(line)
    refusal = simulate("--bot mine:Bot --seed 9 --csv g.csv").refusal
    assert "'mine:Bot' failed at move 1 of the game with seed 9" in refusal
    assert complaint in refusal
    assert not list(Path().glob("*.csv*"))


def test_a_worker_that_dies_stops_the_run(simulate, own_bot):
    own_bot("import os", "os._exit(3)")
    assert "worker process died" in simulate("--bot mine:Bot --workers 2 --games 2").refusal


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--bot randon", "did you mean 'random'?"),
        ("--bot nowhere:Bot", "No module named 'nowhere'"),
        ("--bot json:Bot", "has no attribute 'Bot'"),
        ("--bot math:pi", "not a callable"),
        ("--bot =1+1:Bot --csv g.csv", "cannot load the bot"),
        ("--games 0", "--games must be from 1"),
        ("--workers 0", "--workers must be from 1"),
        ("--workers 2 --scheduler 127.0.0.1:1", "not both"),
        ("--scheduler=", "needs an address"),
        ("--players 6", "players must be from 1 to 5"),
        ("--versus-difficulty heroik", "did you mean 'heroic'?"),
        (f"--seed {2**53 - 2}", "the seed must be"),
        ("--html no/report.html", "folder is missing"),
        ("--html .", "not a file"),
        ("--csv same --checkpoint ./same", "two different things"),
        ("--win-rates w.json --versus-players 1", "one entrant"),
    ],
)
def test_bad_options_get_one_line_and_write_nothing(simulate, options, complaint):
    assert complaint in simulate(options).refusal
    assert not list(Path().iterdir())


def test_a_cluster_needs_its_extra(simulate, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "dask[distributed]" in simulate("--scheduler 127.0.0.1:1").refusal


@pytest.mark.parametrize("option", ["--csv", "--html"])
def test_a_file_is_replaced_only_by_force(simulate, option):
    Path("notes").write_text("mine")
    assert "--force" in simulate(f"--games 1 {option} notes").refusal
    assert Path("notes").read_text() == "mine"
    assert simulate(f"--games 1 {option} notes --force").code == 0
    assert "random" in Path("notes").read_text("utf-8")


def test_the_report_has_plots_and_needs_nothing_else(simulate):
    simulate("--games 5 --seed 1 --versus-players 4 --html r.html")
    page = Path("r.html").read_text("utf-8")
    assert page.count('role="img"') == 2
    assert "On the same seeds" in page
    assert not re.search(r"<script|src=|url\(|@import|//", page)


def test_saved_games_open_and_end_as_counted(simulate):
    options = "--games 2 --seed 3 --versus-players 1 --saves games"
    simulate(f"{options} --csv g.csv")
    names = ["seed-3", "seed-3-versus", "seed-4", "seed-4-versus"]
    for name, row in zip(names, rows("g.csv"), strict=True):
        chronicle = load_save(Path("games", f"{name}.json"))
        assert chronicle.game.outcome == row["outcome"]
        assert len(chronicle.entries) == int(row["decisions"])
        happened = [event["kind"] for entry in chronicle.entries for event in entry["events"]]
        assert happened.count("turn_began") + 1 == int(row["turns"])
    assert "holds saves already" in simulate(options).refusal


def test_a_row_of_win_rates_replaces_only_its_own(simulate):
    for options in ("--games 1 --players 3", "--games 2", "--games 3 --players 3"):
        simulate(f"--seed 1 {options} --win-rates w.json")
    usual = {"difficulty": "introductory", "scenario": None, "wins": 0, "bot": "random"}
    assert json.loads(Path("w.json").read_text()) == [
        usual | {"players": 2, "games": 2},
        usual | {"players": 3, "games": 3},
    ]


@pytest.mark.parametrize("text", ["", "{}", "[1]", '[{"players": 2}]'])
def test_another_file_is_not_taken_for_win_rates(simulate, text):
    Path("w.json").write_text(text)
    assert "not a table of win rates" in simulate("--win-rates w.json").refusal
    assert Path("w.json").read_text() == text


@pytest.mark.parametrize(
    ("former", "complaint"),
    [
        ({"games": 2000, "bot": "planner"}, "2,000 games of planner"),
        ({"games": 1, "bot": "planner"}, "with 2 of random"),
        ({"games": 3, "bot": "random"}, "3 games of random"),
        ({"games": 1}, "an unnamed bot"),
    ],
)
def test_only_force_replaces_a_larger_row_or_another_bots(simulate, former, complaint):
    row = {"players": 2, "difficulty": "introductory", "scenario": None, "wins": 1} | former
    Path("w.json").write_text(json.dumps([row]))
    assert complaint in simulate("--games 2 --win-rates w.json").refusal
    assert json.loads(Path("w.json").read_text()) == [row]
    assert simulate("--games 2 --win-rates w.json --force").code == 0
    assert [row["games"] for row in json.loads(Path("w.json").read_text())] == [2]


@pytest.mark.parametrize("option", ["--csv", "--html", "--win-rates", "--checkpoint", "--saves"])
def test_not_even_force_replaces_a_read_only_file(simulate, option):
    simulate(f"--seed 1 --games 1 {option} out")
    path = Path("out/seed-1.json" if option == "--saves" else "out")
    path.chmod(0o444)
    before = path.read_bytes()
    assert "read-only" in simulate(f"--seed 1 --games 2 {option} out --force").refusal
    assert path.read_bytes() == before


def test_a_code_page_without_our_letters_costs_only_those_letters(tmp_path):
    options = ["--games", "1", "--objectives", "free_theoden,subdue_umbar,frecas_heirs"]
    ran = subprocess.run(
        [sys.executable, "-m", "fellowship", "simulate", *options, "--html", "r.html"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONIOENCODING": "cp1251"},
        capture_output=True,
        check=True,
    )
    assert b"Th?oden" in ran.stdout
    assert "Théoden" in (tmp_path / "r.html").read_text("utf-8")
