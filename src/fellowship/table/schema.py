"""The database's tables, and the way from any earlier version of them to this one."""

import sqlite3
from collections.abc import Sequence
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
    # An index that fails on a damaged summary would let nobody delete that game.
    """
    DROP INDEX games_by_date;
    CREATE INDEX games_by_date ON games (
        CASE WHEN json_valid(summary) THEN json_extract(summary, '$.lesson') END IS NULL, updated
    );
    """,
    # What each member last saw, and the last of their calls that was sent out as a message.
    """
    CREATE TABLE looks (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        member INTEGER NOT NULL,
        version INTEGER NOT NULL,
        at REAL NOT NULL,
        PRIMARY KEY (game, member)
    );
    CREATE TABLE calls_sent (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        member INTEGER NOT NULL,
        number INTEGER NOT NULL,
        PRIMARY KEY (game, member)
    );
    """,
    # Results outlive their games. Until now an imported game bore no mark, but it came with moves
    # that no write of its own had made.
    """
    CREATE TABLE results (
        game TEXT NOT NULL,
        player TEXT NOT NULL,
        result TEXT NOT NULL,
        PRIMARY KEY (game, player)
    );
    CREATE INDEX results_by_player ON results (player);
    CREATE TABLE computers_scores (
        day TEXT NOT NULL,
        code TEXT NOT NULL,
        score TEXT NOT NULL,
        PRIMARY KEY (day, code)
    );
    CREATE TEMP TABLE sound AS SELECT id FROM games
        WHERE json_valid(summary) AND json_valid(company) AND json_valid(setup);
    UPDATE games SET company = json_set(company, '$.imported', json('true'))
        WHERE CASE WHEN id IN sound
            THEN writes < version AND json_extract(company, '$.slow') IS NOT 1 END;
    UPDATE games SET summary = json_set(summary, '$.kind', CASE
            WHEN json_extract(setup, '$.manual_chance') THEN 'real_table'
            WHEN json_extract(setup, '$.from_position') THEN 'played_on'
            WHEN json_extract(company, '$.imported') THEN 'imported'
            ELSE 'dealt' END)
        WHERE id IN sound;
    INSERT OR IGNORE INTO results
        SELECT games.id, 'unclaimed ' || seat.atom, json_object(
            'game', games.id,
            'ended', updated,
            'outcome', json_extract(summary, '$.outcome'),
            'turns', json_extract(summary, '$.turn'),
            'hope', json_extract(summary, '$.hope'),
            'done', (SELECT count(*) FROM json_each(summary, '$.objectives') WHERE atom = 'done'),
            'difficulty', json_extract(summary, '$.difficulty'),
            'characters', json((SELECT json_group_array(atom)
                FROM json_tree(summary, '$.characters') WHERE type = 'text')),
            'objectives', json((SELECT json_group_array(key)
                FROM json_each(summary, '$.objectives'))))
        FROM games, json_tree(CASE WHEN games.id IN sound THEN company END, '$.seats') AS seat
        WHERE seat.key = 'member' AND seat.type = 'integer'
            AND CASE WHEN games.id IN sound THEN json_extract(summary, '$.kind') = 'dealt'
                AND json_extract(summary, '$.outcome') IS NOT NULL END;
    DROP TABLE sound;
    """,
)


class BadDatabase(OSError):
    """The file cannot be used, and was left as it is."""


def connect(
    path: Path, migrations: Sequence[str] = MIGRATIONS, *, create: bool = True
) -> sqlite3.Connection:
    """Open the database, and bring it up to date."""
    if not path.exists():
        if not create:
            raise BadDatabase(f"{path.name} is missing")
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
        "PRAGMA fullfsync = ON;"  # on macOS a plain fsync leaves the data in the drive's cache
        "PRAGMA synchronous = FULL; PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON"
    )
    for number, script in enumerate(migrations[version:], version + 1):
        connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")
