"""Games on disk. Each method is one transaction, and one thread at a time may call them."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any, Final, TypedDict

from fellowship.history import Chronicle, Setup
from fellowship.table.company import Company
from fellowship.table.keys import digest, new_secret
from fellowship.table.refusal import Refusal
from fellowship.table.schema import DATABASE, connect
from fellowship.table.sitting import Sitting

CHAT_KEPT: Final = 200  # lines of each game
LESSONS_KEPT: Final = 1000  # those last played; they are not counted among the games

_IS_GAME: Final = "(json_extract(summary, '$.lesson') IS NULL)"  # as the index has it

_json: Final = json.JSONEncoder(separators=(",", ":")).encode


class ChatLine(TypedDict):
    id: int
    member: int
    name: str
    text: str
    at: float


class Store:
    def __init__(self, folder: Path) -> None:
        self.connection = connect(folder / DATABASE)

    def close(self) -> None:
        self.connection.close()

    def check(self) -> None:
        """Raises `sqlite3.Error` unless the games can be read."""
        self.connection.execute("SELECT id FROM games LIMIT 1").fetchall()

    def add(self, sitting: Sitting, most_games: int) -> None:
        with self.connection as db:
            if sitting.company.lesson:
                self._forget_lessons(but=LESSONS_KEPT - 1)
            elif self._count_games() >= most_games:
                raise Refusal("too_many_games", most=most_games)
            db.execute(
                "INSERT INTO games VALUES (:id, :created, :updated, :version, :writes, "
                ":summary, :company, :setup, :luck, :position)",
                _row(sitting),
            )
            self._append_entries(sitting, 0)

    def save(self, sitting: Sitting, kept: int) -> None:
        """Write the next state of a game, whose first `kept` entries are already stored."""
        with self.connection as db:
            changed = db.execute(
                "UPDATE games SET updated = :updated, version = :version, writes = :writes, "
                "summary = :summary, company = :company, setup = :setup, luck = :luck, "
                "position = :position WHERE id = :id AND writes = :writes - 1",
                _row(sitting),
            )
            if not changed.rowcount:  # another server on the same folder wrote first
                raise Refusal("stale")
            db.execute("DELETE FROM entries WHERE game = ? AND number >= ?", (sitting.id, kept))
            self._append_entries(sitting, kept)

    def load(self, game: str) -> Sitting:
        with self.connection as db:
            db.execute("BEGIN")
            row = db.execute(
                "SELECT created, updated, version, writes, company, summary, setup, luck, position "
                "FROM games WHERE id = ?",
                (game,),
            ).fetchone()
            history = db.execute(
                "SELECT version, entry FROM entries WHERE game = ? ORDER BY number", (game,)
            ).fetchall()
        if row is None:
            raise Refusal("no_game")
        created, updated, version, writes, company, *documents = row
        try:
            summary, setup, luck, position = map(json.loads, documents)
            entries = json.loads(f"[{','.join(entry for _, entry in history)}]")
            chronicle = Chronicle.resume(
                Setup(**setup), position, luck, entries, summary["title"], summary["names"]
            )
            company = Company.model_validate_json(company)
        except ValueError as error:
            raise Refusal("damaged_game", cause=error) from error
        stamps, turn = [stamp for stamp, _ in history], summary["turn"]
        return Sitting(game, chronicle, company, version, stamps, turn, created, updated, writes)

    def delete(self, game: str) -> None:
        with self.connection as db:
            if not db.execute("DELETE FROM games WHERE id = ?", (game,)).rowcount:
                raise Refusal("no_game")

    def summaries(self, limit: int, offset: int) -> list[dict[str, Any]]:
        """The games that were last played come first. The tutorial's are left out."""
        query = (
            f"SELECT summary FROM games WHERE {_IS_GAME} = 1 ORDER BY updated DESC LIMIT ? OFFSET ?"
        )
        return [json.loads(row[0]) for row in self.connection.execute(query, (limit, offset))]

    def chat(self, game: str) -> list[ChatLine]:
        query = "SELECT line FROM chat WHERE game = ? ORDER BY number"
        return [json.loads(row[0]) for row in self.connection.execute(query, (game,))]

    def add_chat(self, game: str, line: ChatLine) -> None:
        with self.connection as db:
            db.execute("REPLACE INTO chat VALUES (?, ?, ?)", (game, line["id"], _json(line)))
            db.execute(
                "DELETE FROM chat WHERE game = ? AND number <= ?", (game, line["id"] - CHAT_KEPT)
            )

    def new_owner_key(self) -> str:
        """A key to every game, for whoever runs the server. The former one stops working."""
        key = new_secret()
        with self.connection as db:
            db.execute("REPLACE INTO settings VALUES ('owner_key', ?)", (digest(key),))
        return key

    def is_owner_key(self, key: str) -> bool:
        query = "SELECT 1 FROM settings WHERE name = 'owner_key' AND value = ?"
        return bool(self.connection.execute(query, (digest(key),)).fetchall())

    def _count_games(self) -> int:
        query = f"SELECT count(*) FROM games WHERE {_IS_GAME} = 1"
        return int(self.connection.execute(query).fetchone()[0])

    def _forget_lessons(self, but: int) -> None:
        self.connection.execute(
            "DELETE FROM games WHERE rowid IN (SELECT rowid FROM games "
            f"WHERE {_IS_GAME} = 0 ORDER BY updated DESC LIMIT -1 OFFSET ?)",
            (but,),
        )

    def _append_entries(self, sitting: Sitting, start: int) -> None:
        entries = sitting.chronicle.entries
        self.connection.executemany(
            "INSERT INTO entries VALUES (?, ?, ?, ?)",
            [
                (sitting.id, number, sitting.stamps[number], _json(entries[number]))
                for number in range(start, len(entries))
            ],
        )


def _row(sitting: Sitting) -> dict[str, Any]:
    chronicle = sitting.chronicle
    return {
        "id": sitting.id,
        "created": sitting.created,
        "updated": sitting.updated,
        "version": sitting.version,
        "writes": sitting.writes,
        "summary": _json(sitting.summary()),
        "company": sitting.company.model_dump_json(),
        "setup": _json(asdict(chronicle.setup)),
        "luck": _json(chronicle.luck),
        "position": _json(chronicle.position),
    }
