import json
import os
import random
import stat
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from fellowship.history import (
    LARGEST_SAVE,
    BadSave,
    Chronicle,
    Settings,
    Setup,
    decode_save,
    encode_save,
    load_save,
    write_save,
)
from tests.history.playing import first_game, play_at_random

SAMPLE = Path(__file__).with_name("format_1.json")


def sample_with(value, *path):
    document = inner = json.loads(SAMPLE.read_bytes())
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return json.dumps(document).encode()


def test_a_format_1_save_opens_in_the_middle_of_its_roll():
    chronicle = load_save(SAMPLE)
    assert (chronicle.names, chronicle.computers) == (["Łucja", "Tom"], [1])
    assert chronicle.position["roll"]["kind"] == "search"
    assert chronicle.position_at(0)["characters"]["frodo_sam"] == "the_shire"
    chronicle.play("accept_roll")
    assert "roll" not in chronicle.position


@pytest.mark.parametrize("players", range(1, 6))
def test_a_whole_game_survives_its_save(players):
    chronicle = Chronicle.new(Setup(players, seed=players, manual_chance=players == 3), "Tytuł")
    play_at_random(chronicle, players)
    opened = decode_save(encode_save(chronicle))
    assert opened.game.outcome == "lost"
    assert (opened.setup, opened.title, opened.luck) == (chronicle.setup, "Tytuł", chronicle.luck)
    assert opened.entries == chronicle.entries


def test_computer_seats_survive_a_copy_a_branch_and_a_save():
    chronicle = load_save(SAMPLE).copy().branch(0)
    assert decode_save(encode_save(chronicle)).computers == [1]


def test_settings_survive_a_copy_a_branch_and_a_save():
    chronicle = load_save(SAMPLE)
    assert chronicle.settings == Settings("danger", "normal", computer_paused=False)
    chronicle.settings = chosen = Settings("always", "slow", computer_paused=True)
    assert decode_save(encode_save(chronicle.copy().branch(0))).settings == chosen


def test_the_past_is_read_as_it_was_stored_and_is_not_played_on():
    """As it would be if a correction to a card left no choice where there once was one."""
    forced = [{"step": "hand_limit", "seat": 0}]
    opened = decode_save(sample_with(forced, "history", 0, "before", "pending"))
    assert opened.position_at(0)["pending"] == forced


def test_a_save_keeps_the_luck_ahead():
    chronicle = first_game()
    assert play_at_random(decode_save(encode_save(chronicle)), 1) == play_at_random(chronicle, 1)


def test_a_save_without_luck_tells_nothing_and_resumes_with_fresh_luck():
    chronicle = first_game(seed=None)
    data = encode_save(chronicle, with_luck=False)
    assert str(chronicle.setup.seed).encode() not in data
    assert json.loads(data)["luck"] is None
    opened = decode_save(data)
    assert opened.position == chronicle.position
    assert opened.luck not in (None, chronicle.luck)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_windows_editor_changes_nothing(encoding):
    text = json.dumps(json.loads(SAMPLE.read_bytes()), indent=2, ensure_ascii=False)
    edited = text.replace("\n", "\r\n").encode(encoding)
    assert encode_save(decode_save(edited)) == encode_save(load_save(SAMPLE))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not JSON"),
        (SAMPLE.read_bytes()[:-99], "not JSON"),
        ('{"names": ["Łucja"]}'.encode("cp1250"), "not UTF-8"),
        (b"[1, 2]", "not a Fellowship save"),
        (b" " * (LARGEST_SAVE + 1), "too large"),
        (b"[" * 100_000, "nested"),
        (b"[" * 20 + b"]" * 20, "nested"),
        (sample_with(2, "format"), "newer"),
        (sample_with(None, "position"), "position: is missing"),
        (sample_with("mordr", "position", "eye"), "did you mean 'mordor'"),
        (b'{"format": ' + b"9" * 9999 + b"}", "thousands of digits"),
        (sample_with([], "lcuk"), "did you mean 'luck'"),
        (sample_with(5, "setup", "players"), "setup: differs from the position"),
        (sample_with(None, "history", 0, "text"), "history.0.text: is missing"),
        (sample_with([2], "computers"), "computers.0: must be"),
        (sample_with([{"until": 999, "names": []}], "former_names"), "former_names.0.until"),
        (sample_with({"stop": "allways"}, "settings"), "settings.stop: .* mean 'always'"),
        (sample_with(["1"], "luck"), "luck: must be"),
        (sample_with([{}] * 10_001, "history"), "too long: .* 10,000 moves"),
        (sample_with([{"events": [0] * 1000}] * 100, "history"), "too long: .* 500 events"),
        (sample_with([{"events": [0] * 101}] * 100, "history"), "too long: .* 10,000 events"),
        (sample_with(7, "history", 0, "seat"), "history.0.seat"),
        (sample_with("bre", "history", 0, "fields", "location"), "did you mean 'bree'"),
        (sample_with([{"kind": "hope_lost"}], "history", 0, "events"), "amount: is missing"),
        (sample_with({"hope": 99}, "history", 0, "before"), "history.0.before: hope"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_save_is_refused_in_one_line(data, cause):
    with pytest.raises(BadSave, match=cause) as refusal:
        decode_save(data)
    assert "\n" not in str(refusal.value)


def paths_in(value, *path):
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*path, key)
            yield from paths_in(inner, *path, key)


def test_any_damage_is_refused_or_harmless():
    chooser, opened = random.Random(1), 0
    paths = list(paths_in(json.loads(SAMPLE.read_bytes())))
    for path in chooser.choices(paths, k=400):
        junk = chooser.choice([None, -1, 3, 0.5, True, "", "bree", [], [[]], {}, {"a": 1}])
        try:
            chronicle = decode_save(sample_with(junk, *path))
        except BadSave:
            continue
        opened += 1
        assert chronicle.branch(0).game.moves()
        assert decode_save(encode_save(chronicle)).entries == chronicle.entries
    assert 0 < opened < 150


def test_a_failed_write_leaves_the_old_save_and_no_litter(tmp_path, monkeypatch):
    def full_disk(handle):
        raise OSError(28, "No space left on device")

    path, chronicle = tmp_path / "game.json", first_game()
    write_save(chronicle, path)
    chronicle.play("end_actions")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"No space.*game\.json"):
        write_save(chronicle, path)
    assert load_save(path).entries == []
    assert list(tmp_path.iterdir()) == [path]


def test_a_read_only_save_is_left_alone(tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(SAMPLE.read_bytes())
    path.chmod(0o444)
    with pytest.raises(PermissionError, match=r"read-only.*game\.json"):
        write_save(first_game(), path)
    assert path.read_bytes() == SAMPLE.read_bytes()


def test_a_new_save_is_private_and_an_old_one_keeps_its_permissions(tmp_path):
    path = tmp_path / "game.json"
    write_save(first_game(), path)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.chmod(0o640)
    write_save(first_game(), path)
    assert stat.S_IMODE(path.stat().st_mode) == 0o640


def test_macos_is_told_to_flush_the_drive_for_the_save_and_its_name(tmp_path, monkeypatch):
    flushed = []

    def fcntl(handle, command):
        flushed.append((stat.S_ISDIR(os.fstat(handle).st_mode), command))

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC=51))
    write_save(first_game(), tmp_path / "game.json")
    assert flushed == [(False, 51), (True, 51)]
