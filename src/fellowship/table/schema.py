"""The database's tables, and the way from any earlier version of them to this one."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Final

DATABASE: Final = "fellowship.sqlite3"

# The schema's version is the number of these that have been run. Never edit one: add another.
MIGRATIONS: Final = (
    """
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        created REAL NOT NULL,
        updated REAL NOT NULL,
        version INTEGER NOT NULL,
        writes INTEGER NOT NULL,
        summary TEXT NOT NULL,
        company TEXT NOT NULL,
        setup TEXT NOT NULL,
        luck TEXT NOT NULL,
        position TEXT NOT NULL
    );
    CREATE INDEX games_by_date ON games (json_extract(summary, '$.lesson') IS NULL, updated);
    CREATE TABLE entries (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        version INTEGER NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (game, number)
    );
    CREATE TABLE chat (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        line TEXT NOT NULL,
        PRIMARY KEY (game, number)
    );
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    """,
)


class BadDatabase(OSError):
    """The file cannot be used, and was left as it is."""


def connect(path: Path, migrations: Sequence[str] = MIGRATIONS) -> sqlite3.Connection:
    """Open the database, creating it or bringing it up to date."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode=0o600)  # it holds the luck ahead, and the chat
    connection = sqlite3.connect(path, check_same_thread=False)
    try:
        _migrate(connection, migrations)
    except (sqlite3.Error, BadDatabase) as error:
        connection.close()
        raise BadDatabase(f"{path}: {error}") from error
    return connection


def _migrate(connection: sqlite3.Connection, migrations: Sequence[str]) -> None:
    [version] = connection.execute("PRAGMA user_version").fetchone()
    if version > len(migrations):
        raise BadDatabase(
            f"its schema is version {version}, and this release knows only {len(migrations)}; "
            "upgrade Fellowship"
        )
    connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
    )
    for number, script in enumerate(migrations[version:], version + 1):
        connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")


def back_up(database: Path, target: Path) -> int:
    """Copy the database as it is at one instant, even under play. Returns its number of games."""
    database.stat()  # a missing one is an error, not an empty backup
    target.touch(mode=0o600, exist_ok=False)
    try:
        with closing(sqlite3.connect(database)) as source:
            source.execute("VACUUM INTO ?", (str(target),))
        with closing(sqlite3.connect(target)) as copy:
            return int(copy.execute("SELECT count(*) FROM games").fetchone()[0])
    except sqlite3.Error as error:
        target.unlink()
        raise BadDatabase(f"cannot copy {database} to {target}: {error}") from error
