"""Copies of the database, and putting one back."""

import shutil
import sqlite3
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final, NamedTuple

from fellowship.history.disk import sync
from fellowship.table.schema import DATABASE, BadDatabase
from fellowship.table.store import Store

# The header of an SQLite file, and its byte that tells whether the file keeps a log beside it.
_MAGIC: Final = b"SQLite format 3\0"
_MODE, _WITH_A_LOG = 18, b"\2"


class Restored(NamedTuple):
    games: int
    replaced: Path | None  # where the former database is kept


def back_up(folder: Path, target: Path) -> int:
    """Copy the database as it is at one instant, even under play. Returns its number of games."""
    database = folder / DATABASE
    database.stat()  # a missing one is an error, not an empty backup
    set_aside_stray_log(folder)
    target.touch(mode=0o600, exist_ok=False)
    try:
        with closing(sqlite3.connect(database)) as source:
            source.execute("PRAGMA fullfsync = ON")
            source.execute("VACUUM INTO ?", (str(target),))
        return _count_games(target)
    except sqlite3.Error as error:
        target.unlink()
        raise BadDatabase(f"cannot copy {database} to {target}: {error}") from error


def restore(backup: Path, folder: Path) -> Restored:
    """Put a copy in the database's place, if it is sound. The caller holds the folder."""
    with TemporaryDirectory(dir=folder) as workroom:
        copy = Path(workroom) / DATABASE
        copy.touch(mode=0o600)
        shutil.copyfile(backup, copy)
        if _log_of(backup).exists() and not _has_stray_log(backup):
            shutil.copyfile(_log_of(backup), _log_of(copy))
        try:
            games = _examine(copy)
        except (sqlite3.Error, BadDatabase) as error:
            cause = error.__cause__ or error
            raise BadDatabase(f"cannot restore {backup}, so nothing changed: {cause}") from error
        with copy.open("rb+") as file:
            sync(file)
        replaced = _set_aside(folder)
        copy.replace(folder / DATABASE)
    return Restored(games, replaced)


def set_aside_stray_log(folder: Path) -> None:
    """SQLite would lay a killed server's log over a backup that was copied into place since."""
    if _has_stray_log(folder / DATABASE):
        _log_of(folder / DATABASE).rename(_log_of(_unused_name(folder)))


def _has_stray_log(database: Path) -> bool:
    """A server's database says that it keeps a log, and one that `back_up` made does not."""
    if not (_log_of(database).exists() and database.exists()):
        return False
    with database.open("rb") as file:
        header = file.read(_MODE + 1)
    return header.startswith(_MAGIC) and header[_MODE:] != _WITH_A_LOG


def _examine(copy: Path) -> int:
    games = _count_games(copy)  # before a migration could make tables in some other file
    with closing(Store(copy.parent)) as store:
        [finding] = store.connection.execute("PRAGMA quick_check(1)").fetchone()
        if finding != "ok":
            raise BadDatabase(f"it is damaged: {finding}")
        store.forget_owner_key()  # one that was withdrawn since must not come back
    return games


def _count_games(database: Path) -> int:
    with closing(sqlite3.connect(database)) as db:
        if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'games'").fetchall():
            raise BadDatabase("it is not a database of Fellowship's")
        return int(db.execute("SELECT count(*) FROM games").fetchone()[0])


def _set_aside(folder: Path) -> Path | None:
    set_aside_stray_log(folder)
    database, kept = folder / DATABASE, _unused_name(folder)
    if database.exists():
        with suppress(sqlite3.Error, BadDatabase):  # a damaged one is kept as it is
            _count_games(database)  # closing it folds its log in
        database.rename(kept)
    if _log_of(database).exists():
        _log_of(database).rename(_log_of(kept))
    return kept if kept.exists() else None


def _unused_name(folder: Path) -> Path:
    day = time.strftime("%Y-%m-%d")
    names = (folder / f"replaced-{day}-{number}.sqlite3" for number in count(1))
    return next(name for name in names if not (name.exists() or _log_of(name).exists()))


def _log_of(database: Path) -> Path:
    return database.with_name(f"{database.name}-wal")
