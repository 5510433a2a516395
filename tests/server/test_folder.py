"""One server to a folder, one whole file in it, and backups that come back."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
import webbrowser
from contextlib import closing, contextmanager

import pytest

from fellowship.cli.backup import backup, restore
from fellowship.cli.serve import serve
from fellowship.history import Chronicle, Setup
from fellowship.server.folder import DataFolder, InUse
from fellowship.table.schema import DATABASE, MIGRATIONS, BadDatabase, connect
from fellowship.table.sitting import Sitting
from fellowship.table.store import Store
from fellowship.web.guard import OWNER_KEY
from tests.browser.serving import COMMAND
from tests.table.test_storage import load_sample
from tests.web.hosts import PATIENCE, Device, client_at, refusal, running

LOG = f"{DATABASE}-wal"
posix = pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")


@contextmanager
def started(data, *wrapper):
    """A real process, and a client with the key of the link that it printed."""
    command = [*wrapper, *COMMAND, "--port", "0", "--data", data]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            link = next(line for line in process.stdout if "#owner=" in line)
            url, key = link.strip().split("/#owner=")
            with client_at(url, {OWNER_KEY: key}) as api:
                yield process, api
        finally:
            process.kill()


def add_game(store, title):
    store.add(Sitting.begin(Chronicle.new(Setup(seed=1), title), online=False), most_games=9)


def fill(folder, *titles):
    with closing(Store(folder)) as store:
        for title in titles:
            add_game(store, title)


def crash_after(folder, title):
    """Leave the files as a kill does: with this game only in the log."""
    with closing(Store(folder)) as store:
        add_game(store, title)
        files = {name: (folder / name).read_bytes() for name in (DATABASE, LOG)}
    for name, content in files.items():
        (folder / name).write_bytes(content)


def titles_in(file):
    """Of this one file, whatever lies beside it."""
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as db:
        rows = db.execute("SELECT json_extract(summary, '$.title') FROM games")
        return sorted(title for [title] in rows)


def listed(api):
    return sorted(game["title"] for game in api.get("/api/games").raise_for_status().json())


@pytest.fixture
def not_under_nohup():
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    yield
    signal.signal(signal.SIGHUP, before)


@posix
@pytest.mark.usefixtures("not_under_nohup")
@pytest.mark.parametrize("ending", ["SIGHUP", "SIGTERM"])
def test_an_orderly_end_leaves_one_whole_file_and_the_key_outlives_it(tmp_path, ending):
    with started(tmp_path) as (process, api):
        Device.found(api, title="last")
        process.send_signal(signal.Signals[ending])
        assert process.wait(PATIENCE) == 0
    assert titles_in(tmp_path / DATABASE) == ["last"]
    assert not (tmp_path / LOG).exists()
    assert (tmp_path / "owner.key").stat().st_mode & 0o077 == 0
    with running(tmp_path) as again:
        assert again.get("/api/games", headers={OWNER_KEY: api.headers[OWNER_KEY]}).is_success


def test_the_file_is_whole_once_nothing_is_written_however_much_is_read(tmp_path):
    with running(tmp_path) as api:
        device, deadline = Device.found(api, title="first"), time.monotonic() + PATIENCE
        while titles_in(tmp_path / DATABASE) != ["first"]:
            assert api.get("/api/health").is_success
            assert time.monotonic() < deadline
        assert device.ask("PATCH", body={"title": "second"}).is_success
    assert titles_in(tmp_path / DATABASE) == ["second"]


def test_a_database_that_has_gone_is_not_made_anew(tmp_path):
    with running(tmp_path) as api:
        Device.found(api)  # which leaves it open
        (tmp_path / DATABASE).unlink()
        assert refusal(api.get("/api/health")) == (503, "storage")
    assert not (tmp_path / DATABASE).exists()


@posix
def test_a_second_start_opens_the_running_game_which_nohup_keeps(tmp_path, monkeypatch, capsys):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    with started(tmp_path, "nohup") as (process, api):
        Device.found(api, title="ours")
        os.kill(process.pid, signal.SIGHUP)
        serve(port=0, data=tmp_path)
        assert opened == [f"{api.base_url}/#owner={api.headers[OWNER_KEY]}"]
        assert opened[0] in capsys.readouterr().out
        backup(tmp_path / "copy", tmp_path)
        with pytest.raises(InUse, match="stop that first"):
            restore(tmp_path / "copy", tmp_path)
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.5)
    assert titles_in(tmp_path / "copy") == ["ours"]
    with DataFolder(tmp_path).held():  # a kill leaves no lock
        assert not (tmp_path / "running.json").exists()


def test_a_backup_has_the_last_game_and_overwrites_nothing(tmp_path, capsys):
    with closing(Store(tmp_path)) as store:
        add_game(store, "in the log")
        backup(tmp_path / "copy", tmp_path)
    with pytest.raises(FileExistsError):
        backup(tmp_path / "copy", tmp_path)
    assert capsys.readouterr().out.startswith("Copied 1 game to")
    assert titles_in(tmp_path / "copy") == ["in the log"]


@pytest.mark.parametrize("copied_over", [True, False])
def test_a_killed_servers_log_counts_unless_a_backup_was_copied_in(tmp_path, copied_over):
    fill(tmp_path, "old")
    backup(tmp_path / "copy", tmp_path)
    crash_after(tmp_path, "new")
    if copied_over:
        shutil.copyfile(tmp_path / "copy", tmp_path / DATABASE)
    with running(tmp_path) as api:
        assert listed(api) == (["old"] if copied_over else ["new", "old"])


def test_a_restore_keeps_all_that_it_replaces_and_can_be_undone(tmp_path, capsys):
    fill(data := tmp_path / "data", "old")
    backup(copy := tmp_path / "copy", data)
    crash_after(data, "new")
    before = copy.read_bytes()
    restore(copy, data)
    [kept] = data.glob("replaced-*")
    assert str(kept) in capsys.readouterr().out
    assert (titles_in(data / DATABASE), titles_in(kept)) == (["old"], ["new", "old"])
    assert copy.read_bytes() == before
    restore(kept, data)
    assert len(list(data.glob("replaced-*"))) == 2
    with running(data) as api:
        assert listed(api) == ["new", "old"]


def test_a_restore_takes_the_log_that_lies_beside_a_copied_file(tmp_path):
    crash_after(tmp_path / "other", "new")
    restore(tmp_path / "other" / DATABASE, tmp_path / "data")
    assert titles_in(tmp_path / "data" / DATABASE) == ["new"]


def test_a_backup_of_the_first_schema_replaces_a_ruined_database(tmp_path):
    load_sample(tmp_path, 1)
    (data := tmp_path / "data").mkdir()
    (data / DATABASE).write_bytes(b"ruined" * 99)
    restore(tmp_path / DATABASE, data)
    assert [file.read_bytes() for file in data.glob("replaced-*")] == [b"ruined" * 99]
    with running(data) as api:
        assert api.get("/api/games").json()[0]["names"] == ["Host", "Guest"]


def test_what_is_no_sound_backup_changes_nothing(tmp_path):
    fill(data := tmp_path / "data", "ours")
    whole, file = (data / DATABASE).read_bytes(), tmp_path / "file"
    connect(tmp_path / "newer", (*MIGRATIONS, "CREATE TABLE later (x)")).close()
    for content, cause in (
        (b"", "not a database of"),
        (b'{"a save": 1}' * 20, "not a database"),
        (whole[: len(whole) // 2], "malformed"),
        (whole[:-4096] + bytes(4096), "damaged|malformed"),
        ((tmp_path / "newer").read_bytes(), "upgrade"),
    ):
        file.write_bytes(content)
        with pytest.raises(BadDatabase, match=cause):
            restore(file, data)
    with pytest.raises(FileNotFoundError):
        restore(tmp_path / "missing", data)
    assert (data / DATABASE).read_bytes() == whole
    assert not list(data.glob("replaced-*"))
