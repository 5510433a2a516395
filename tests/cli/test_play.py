import errno
import os
import random
import re
import signal
import subprocess
import sys

import pytest

from fellowship.bots import plan
from fellowship.history import Chronicle, Setup, load_save, write_save
from tests.cli.typing_in import run

FIRST_GAME = ("--scenario", "first_game", "--seed", 1)
TO_A_SEARCH = ["travel frodo_sam bree", "set_out", "risk_search"]


@pytest.fixture(autouse=True)
def plain_terminal(monkeypatch, tmp_path):
    for name, value in {"COLUMNS": "80", "LINES": "24", "LANGUAGE": "en"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("fellowship.cli.play._saves_folder", lambda: tmp_path / "data")


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.json"


def first_game(save, *typed, options=()):
    return run("play", *FIRST_GAME, "--save", save, *options, typed=typed)


def moves_in(save):
    return [entry["text"] for entry in load_save(save).entries]


def set_position(save, hand=(), **position):
    players = [
        {"characters": ["frodo_sam", "gimli"], "hand": list(hand)},
        {"characters": ["arwen"]},
    ]
    write_save(Chronicle.from_position({"eye": "mordor", "players": players} | position, 1), save)


@pytest.mark.parametrize(
    ("players", "lang", "end"), [(1, "en", "Defeat"), (3, "pl", "Nadzieja zga")]
)
def test_a_whole_game_by_numbers_fits_80_columns(save, players, lang, end):
    chooser = random.Random(players)
    typed = [chooser.choice("1111223") for _ in range(3000)]
    options = ("--players", players, "--seed", 5, "--lang", lang, "--save", save)
    result = run("play", *options, typed=typed)
    assert (result.code, result.err) == (0, "")
    assert end in result.text
    assert load_save(save).game.outcome == "lost"
    assert max(map(len, result.out.splitlines())) <= 80


def test_the_ring_is_destroyed(save):
    regions = ("enedwaith", "ithilien", "misty_mountains", "mordor")
    players = [{"characters": ["frodo_sam", "gimli"], "tokens": {"resistance": 1}}]
    players[0]["hand"] = [f"{region}_resistance" for region in regions]
    set_position(save, players=players, eye="eriador", characters={"frodo_sam": "mount_doom"})
    result = run("play", "--save", save, typed=["destroy_the_ring frodo_sam"])
    assert "Victory" in result.text
    assert load_save(save).game.outcome == "won"
    assert "Victory" in run("play", "--save", save).text


def test_a_numbered_choice_opens_a_list_and_enter_leaves_it(save):
    result = first_game(save, "1", "", "3", "1")
    assert "1 Travel to Bree" in result.text
    assert moves_in(save) == ["travel legolas erebor"]


def test_odds_stand_beside_a_risk(save):
    assert "Risk a search 75% to lose hope" in first_game(save, *TO_A_SEARCH[:2]).text


def test_the_end_of_input_in_a_roll_resumes_in_that_roll(save):
    assert "is saved" in first_game(save, *TO_A_SEARCH, options=("--stop", "never")).text
    assert "Accept the roll" in run("play", "--save", save).text
    assert moves_in(save) == TO_A_SEARCH


def test_undo_takes_back_an_action_but_not_a_roll(save):
    result = first_game(save, "u", *TO_A_SEARCH[:2], "sneak", "undo", *TO_A_SEARCH, "u")
    assert "nothing to take back" in result.text
    assert "Taken back: Frodo & Sam: Travel to Bree" in result.text
    assert "has just been seen" in result.text
    assert moves_in(save) == TO_A_SEARCH


def test_ending_with_actions_left_asks_first(save):
    assert "You have actions left" in first_game(save, "8", "no").text
    assert moves_in(save) == []
    first_game(save, "8", "1")
    assert moves_in(save)[0] == "end_actions"


@pytest.mark.parametrize(
    ("stop", "supply_is_empty", "waits"),
    [
        ("always", False, True),
        ("danger", False, False),
        ("danger", True, True),
        ("never", True, False),
    ],
)
def test_the_stop_setting(save, stop, supply_is_empty, waits):
    set_position(save, hand=["eagles"], shadow={"nurn": 48 if supply_is_empty else 1}, hope=8)
    run("play", "--save", save, typed=[f"stop {stop}", "end_actions"])
    assert moves_in(save)[1:2] == ([] if waits else ["draw"])
    assert not waits or load_save(save).position["turn"]["phase"] == "draw"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("c", "Éowyn in Edoras"),
        ("o", "of 3 other objectives"),
        ("f", "Skies Darken in the next draw: 15%"),
        ("l", "Nothing has happened yet"),
        ("?", "What you can type"),
        ("? eowyn", "No Living Man Am I"),
        ("? LEMBAS", "Lembas ──"),
        ("? bree", "Paths lead to:"),
        ("? search", "A search ──"),
        ("? 6", "Walk Silently"),
        ("? zzz", "No card, place or rule"),
        ("99", "Type a number from 1 to 8"),
        ("travel frodo bree", "Did you mean “travel frodo_sam bree”?"),
    ],
)
def test_asking_changes_nothing(save, typed, shown):
    assert shown in first_game(save, typed).text.partition(f"> {typed}")[2]
    assert moves_in(save) == []


def test_a_hint_is_followed_step_by_step_or_ignored(save):
    suggested = plan(Setup(scenario="first_game", seed=1).new_game().copy(manual_chance=True)).moves
    result = first_game(save, "n", "hint", "", "n", "undo", "n", "h", "n")
    assert result.text.count("No step is left") == 2
    assert re.search(r"★\d", result.out)
    assert moves_in(save) == [suggested[0]]


def test_a_large_terminal_always_shows_the_board(save, monkeypatch):
    assert first_game(save, "walk_silently legolas").out.count("Haradwaith") == 1
    monkeypatch.setenv("COLUMNS", "140")
    monkeypatch.setenv("LINES", "40")
    assert first_game(save, "muster legolas 1").out.count("Haradwaith") > 1


def test_the_language_comes_from_the_locale(save, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "pl_PL.UTF-8")
    assert "Śródziemie" in first_game(save).text


def test_the_log_keeps_the_name_of_whoever_sat_there_then(save):
    first_game(save, "walk_silently legolas", options=("--names", "Cy,Di"))
    chronicle = load_save(save)
    chronicle.former_names = [(1, ["Ann", "Bea"])]
    write_save(chronicle, save)
    log = run("play", "--save", save, typed=["log"]).text.partition("> log")[2]
    assert ("Ann" in log, "Cy" in log) == (True, False)


def test_names_stay_text(save):
    result = first_game(save, "c", options=("--names", "[red]Ann:smile:,\x1b[2JTom"))
    assert "[red]Ann:smile:" in result.out
    assert "\x1b" not in result.out


def test_plain_play_resumes_and_a_new_game_keeps_the_old(tmp_path):
    run("play", *FIRST_GAME, typed=["walk_silently legolas"])
    assert "goes on from where you left it" in run("play").text
    assert "game-2.json" in run("play", "--new").text
    assert moves_in(tmp_path / "data" / "game-1.json") == ["walk_silently legolas"]


def test_a_game_at_a_real_table_opens(save):
    write_save(Chronicle.new(Setup(seed=1, manual_chance=True)), save)
    run("play", "--save", save, typed=["1"] * 30)
    assert len(moves_in(save)) > 20


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--scenario", "first_gam"), "did you mean 'first_game'?"),
        (("--characters", "frodo_sam,gimly/arwen,eomer"), "did you mean 'gimli'?"),
        (("--characters", "gimli,arwen/eomer,eowyn"), "needs Frodo & Sam"),
        (("--players", 6), "from 1 to 5"),
        (("--lang", "de"), "unknown language"),
    ],
)
def test_an_impossible_set_up_is_one_line_and_no_file(save, options, cause):
    result = run("play", "--save", save, *options)
    assert (result.code, result.err.count("\n")) == (1, 1)
    assert cause in result.err
    assert not save.exists()


@pytest.mark.parametrize("options", [("--new",), ("--players", 3)])
def test_a_new_game_never_overwrites_a_save(save, options):
    first_game(save, "walk_silently legolas")
    result = run("play", "--save", save, *options)
    assert result.code == 1
    assert "already holds a game" in result.err
    assert moves_in(save) == ["walk_silently legolas"]


def test_a_damaged_save_is_named_and_left_alone(save):
    save.write_text("{oops")
    result = first_game(save)
    assert (result.code, result.err.count("\n")) == (1, 1)
    assert "game.json: the save is damaged" in result.err
    assert save.read_text() == "{oops"


def test_a_missing_folder_is_one_line(tmp_path):
    result = first_game(tmp_path / "nowhere" / "game.json")
    assert result.code == 1
    assert result.err.endswith("game.json: No such file or directory\n")


def test_ctrl_c_in_the_middle_of_a_move_waits_for_the_save(save, monkeypatch):
    def interrupted(chronicle, path):
        signal.raise_signal(signal.SIGINT)
        write_save(chronicle, path)

    monkeypatch.setattr("fellowship.cli.terminal.keeper.write_save", interrupted)
    result = first_game(save, "walk_silently legolas", "end_actions")
    assert "is saved" in result.text
    assert moves_in(save) == ["walk_silently legolas"]


def test_a_save_that_another_terminal_has_moved_in_is_left_alone(save, monkeypatch):
    def meanwhile(screen):
        other = load_save(save)
        other.play("muster legolas 1")
        write_save(other, save)
        return "walk_silently legolas"

    monkeypatch.setattr("fellowship.cli.terminal.screen.Screen.ask", meanwhile)
    assert "another terminal" in first_game(save).err
    assert moves_in(save) == ["muster legolas 1"]


def test_a_terminal_waits_before_text_scrolls_away_and_keeps_a_command(save, monkeypatch):
    monkeypatch.setattr("tests.cli.typing_in.Stream.isatty", lambda _: True)
    result = first_game(save, "f", "1")
    assert "[Enter: more]" in result.out
    assert "What may come" in result.out


def test_the_real_command_takes_a_windows_script_on_an_ascii_terminal(save):
    command = [sys.executable, "-m", "fellowship", "play", *map(str, FIRST_GAME), "--save", save]
    script = b"\xff\r\nwalk_silently legolas\r\n"
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(command, input=script, capture_output=True, env=environment)
    assert (done.returncode, done.stderr) == (0, b"")
    assert moves_in(save) == ["walk_silently legolas"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("simulat",), "Did you mean 'simulate'?"),
        (("restore",), "FILE"),
        (("play", "--stop", "sometimes"), "'always', 'danger', 'never'"),
        (("play", "--" + "long" * 30), "--" + "long" * 30),
    ],
)
def test_a_mistake_in_the_command_line_is_one_line(arguments, cause):
    result = run(*arguments)
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err


def test_the_version():
    assert run("--version").out.startswith("fellowship 1.")


BESIEGED = {
    "characters": {"frodo_sam": "helms_deep"},
    "troops": {"helms_deep": {"rohirrim": 1}},
    "shadow": {"helms_deep": 1},
    "nazgul": {"rohan": 1},
}
WILL_FALL = "The haven in Helm's Deep will fall: \N{MINUS SIGN}3 hope"


def test_a_certain_cost_stands_beside_the_choice(save):
    set_position(save, ["rohan_stealth"], hope=6, **BESIEGED)
    typed = ["travel frodo_sam edoras", "bring_troops 1 rohirrim"]
    assert run("play", "--save", save, typed=typed).text.count(WILL_FALL) == 3


def test_a_move_that_loses_whatever_the_dice_asks_first(save):
    set_position(save, hope=3, **BESIEGED)
    result = run("play", "--save", save, typed=["travel frodo_sam edoras", "2", "no"])
    assert f"{WILL_FALL} This loses the game. Do it all the same?" in result.text
    assert moves_in(save) == ["travel frodo_sam edoras"]
    assert "Defeat" in run("play", "--save", save, typed=["2", "yes"]).text


def test_a_draw_that_loses_is_not_made_unasked(save):
    set_position(save, ["tom_bombadil"], hope=2, player_deck=[])
    run("play", "--save", save, "--stop", "never", typed=["end_actions"])
    assert moves_in(save) == ["end_actions"]


def test_the_stop_setting_is_kept_in_the_save(save):
    first_game(save, "stop always")
    assert "waits before every card" in run("play", "--save", save, typed=["stop"]).text


@pytest.mark.parametrize(
    ("lang", "told"),
    [
        ("en", "move was not saved, as the disk is full"),
        ("pl", "nie został zapisany, bo dysk jest pełny"),
    ],
)
def test_a_full_disk_says_that_the_move_was_not_saved(save, monkeypatch, lang, told):
    def no_room(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    first_game(save, "walk_silently legolas")
    monkeypatch.setattr(os, "fsync", no_room)
    result = run("play", "--save", save, "--lang", lang, typed=TO_A_SEARCH)
    assert (result.code, told in result.err) == (1, True)
    assert moves_in(save) == ["walk_silently legolas"]
