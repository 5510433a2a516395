"""Games on disk. Each method is one transaction, and one thread at a time may call them."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, Final

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from fellowship.history import Chronicle, Entry, Setup, turns_begun
from fellowship.table.company import HOST, Call, Company
from fellowship.table.keys import digest
from fellowship.table.ledger import Ledger
from fellowship.table.presence import Look
from fellowship.table.refusal import Refusal
from fellowship.table.schema import DATABASE, connect
from fellowship.table.sitting import Sitting
from fellowship.table.summary import Damaged, Summary

CHAT_KEPT: Final = 200  # lines of each game
LESSONS_KEPT: Final = 1000  # those last played; they are not counted among the games
GAMES_TRIED: Final = 20  # by a check of health: those last played

# As the index has it.
_IS_GAME: Final = (
    "(CASE WHEN json_valid(summary) THEN json_extract(summary, '$.lesson') END IS NULL)"
)

_Luck = tuple[int, int, int, int] | None
_luck: Final = TypeAdapter[_Luck](_Luck).validate_json
_json: Final = json.JSONEncoder(separators=(",", ":")).encode


class ChatLine(TypedDict):
    id: int
    member: int
    name: str
    text: str
    at: float


class Store:
    def __init__(self, folder: Path, *, create: bool = True) -> None:
        self.connection = connect(folder / DATABASE, create=create)
        # Text that is not UTF-8 would fail a whole query. As bytes it fails where it is parsed.
        self.connection.text_factory = _text_or_bytes
        self.ledger = Ledger(self.connection)

    def close(self) -> None:
        self.connection.close()

    def check(self) -> None:
        """Raises unless a game can be read, or there is none to read."""
        recent = f"SELECT * FROM games WHERE {_IS_GAME} = 1 ORDER BY updated DESC LIMIT ?"
        shortest_first = f"SELECT id FROM ({recent}) ORDER BY version"
        games = self.connection.execute(shortest_first, (GAMES_TRIED,)).fetchall()
        for [game] in games:
            with suppress(Refusal):
                self.load(game)
                self.chat(game)
                return
        if games:
            raise Refusal("no_readable_game")

    def add(self, sitting: Sitting, most_games: int) -> None:
        with self.connection as db:
            if sitting.company.exercise:
                self._forget_lessons(but=LESSONS_KEPT - 1)
            elif self._count_games() >= most_games:
                raise Refusal("too_many_games", most=most_games)
            db.execute(
                "INSERT INTO games VALUES (:id, :created, :updated, :version, :writes, "
                ":summary, :company, :setup, :luck, :position)",
                _row(sitting),
            )
            self._append_entries(sitting, 0)
            self.ledger.follow(sitting)

    def save(self, sitting: Sitting, kept: int) -> None:
        """Write the next state of a game, whose first `kept` entries are already stored."""
        with self.connection as db:
            changed = db.execute(
                "UPDATE games SET updated = :updated, version = :version, writes = :writes, "
                "summary = :summary, company = :company, setup = :setup, luck = :luck, "
                "position = :position WHERE id = :id AND writes = :writes - 1",
                _row(sitting),
            )
            if not changed.rowcount:  # the file is not the one that this game was read from
                raise Refusal("stale")
            undone = db.execute(
                "DELETE FROM entries WHERE game = ? AND number >= ?", (sitting.id, kept)
            )
            self._append_entries(sitting, kept)
            # Who sits down or leaves after the end changes no result.
            if undone.rowcount or kept < len(sitting.stamps):
                self.ledger.follow(sitting)

    def load(self, game: str) -> Sitting:
        with self.connection as db:
            db.execute("BEGIN")
            row = db.execute(
                "SELECT created, updated, version, writes, company, summary, setup, luck, position "
                "FROM games WHERE id = ?",
                (game,),
            ).fetchone()
            history = db.execute(
                "SELECT number, version, entry FROM entries WHERE game = ? ORDER BY number", (game,)
            ).fetchall()
        if row is None:
            raise Refusal("no_game")
        created, updated, version, writes, company, summary, setup, luck, position = row
        with _reading("summary"):
            told = Summary.model_validate_json(summary)
            counts = told.turn, float(created), float(updated), int(writes)
            version = int(version)
        with _reading("history"):
            stamps, entries = _history(history)
        with _reading("setup"):
            setup = Setup(**json.loads(setup))
        with _reading("position"):
            position, luck = json.loads(position), _luck(luck)
            chronicle = Chronicle.resume(setup, position, luck, entries, told.title, told.names)
        with _reading("company"):
            company = Company.model_validate_json(company)
            company.member(HOST)
            company.seat(chronicle.players - 1)
        return Sitting(game, chronicle, company, version, stamps, *counts)

    def company(self, game: str) -> Company:
        """Who is at a game, however damaged the rest of it is."""
        row = self.connection.execute("SELECT company FROM games WHERE id = ?", (game,)).fetchone()
        if row is None:
            raise Refusal("no_game")
        with _reading("company"):
            return Company.model_validate_json(row[0])

    def delete(self, game: str) -> None:
        with self.connection as db:
            if not db.execute("DELETE FROM games WHERE id = ?", (game,)).rowcount:
                raise Refusal("no_game")

    def summaries(
        self, limit: int, offset: int, only_online: bool = False
    ) -> list[Summary | Damaged]:
        """The games that were last played come first. The tutorial's are left out."""
        wanted = _fact("online") if only_online else "1"
        rows = self.connection.execute(
            f"SELECT id, summary FROM games WHERE {_IS_GAME} = 1 AND {wanted} "
            "ORDER BY updated DESC LIMIT ? OFFSET ?",
            (limit, offset),
        )
        return [_listed(game, summary) for game, summary in rows]

    def slow_games(self) -> list[str]:
        """The ids of those that are unfinished."""
        query = f"SELECT id FROM games WHERE {_fact('slow')} AND {_fact('outcome')} IS NULL"
        rows = self.connection.execute(query)
        return [game for [game] in rows]

    def looks(self, game: str) -> dict[int, Look]:
        query = (
            "SELECT member, CAST(version AS INTEGER), CAST(at AS REAL) FROM looks WHERE game = ?"
        )
        rows = self.connection.execute(query, (game,))
        return {member: Look(version, at) for member, version, at in rows}

    def note_look(self, game: str, member: int, look: Look) -> None:
        with self.connection as db:
            db.execute(
                "REPLACE INTO looks SELECT id, ?, ?, ? FROM games WHERE id = ?",
                (member, *look, game),
            )

    def chat(self, game: str) -> list[ChatLine]:
        """A damaged line is left out, rather than keep anybody from the game."""
        query, lines = "SELECT line FROM chat WHERE game = ? ORDER BY number", []
        for [text] in self.connection.execute(query, (game,)):
            with suppress(Refusal), _reading("chat"):
                line = json.loads(text)
                if line.keys() >= ChatLine.__required_keys__:
                    lines.append(line)
        return lines

    def add_chat(self, game: str, line: ChatLine) -> None:
        with self.connection as db:
            db.execute("REPLACE INTO chat VALUES (?, ?, ?)", (game, line["id"], _json(line)))
            db.execute(
                "DELETE FROM chat WHERE game = ? AND number <= ?", (game, line["id"] - CHAT_KEPT)
            )

    def is_sent(self, game: str, call: Call) -> bool:
        """Whether a message has gone out for this call, or for a later one of its member."""
        query = "SELECT 1 FROM calls_sent WHERE game = ? AND member = ? AND number >= ?"
        return bool(self.connection.execute(query, (game, call.member, call.number)).fetchall())

    def note_sent(self, game: str, calls: list[Call]) -> None:
        with self.connection as db:
            db.executemany(
                "REPLACE INTO calls_sent SELECT id, ?, ? FROM games WHERE id = ?",
                [(call.member, call.number, game) for call in calls],
            )

    def note_unsent(self, game: str, calls: list[Call]) -> None:
        with self.connection as db:
            db.executemany(
                "UPDATE calls_sent SET number = ? WHERE game = ? AND member = ?",
                [(call.number - 1, game, call.member) for call in calls],
            )

    def is_owner_key(self, key: str) -> bool:
        """A database of schema 1 may hold the digest of a key that a browser still has."""
        query = "SELECT 1 FROM settings WHERE name = 'owner_key' AND value = ?"
        return bool(self.connection.execute(query, (digest(key),)).fetchall())

    def forget_owner_key(self) -> None:
        with self.connection as db:
            db.execute("DELETE FROM settings WHERE name = 'owner_key'")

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


def _fact(field: str) -> str:
    """SQL for a field of a game's summary. A damaged one must not fail the query."""
    return f"(CASE WHEN json_valid(summary) THEN json_extract(summary, '$.{field}') END)"


@contextmanager
def _reading(part: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, Refusal) as error:
        raise Refusal("damaged_game", part=part) from error


def _text_or_bytes(stored: bytes) -> str | bytes:
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored


def _history(rows: list[tuple[int, int, str]]) -> tuple[list[int], list[Entry]]:
    """The version that each entry led to, and the entries."""
    entries = json.loads(f"[{','.join(entry for *_, entry in rows)}]")
    for place, ((number, *_), entry) in enumerate(zip(rows, entries, strict=True)):
        if number != place or not entry.keys() >= Entry.__required_keys__:
            raise ValueError(f"entry {place} is missing or incomplete")
    turns_begun(entries)  # which reads every event
    return [int(version) for _, version, _ in rows], entries


def _listed(game: str, summary: str) -> Summary | Damaged:
    with suppress(Refusal), _reading("summary"):
        return Summary.model_validate_json(summary)
    return Damaged(id=game, damaged=True)


def _row(sitting: Sitting) -> dict[str, Any]:
    chronicle = sitting.chronicle
    return {
        "id": sitting.id,
        "created": sitting.created,
        "updated": sitting.updated,
        "version": sitting.version,
        "writes": sitting.writes,
        "summary": _json(sitting.summary().model_dump()),
        "company": sitting.company.model_dump_json(),
        "setup": _json(asdict(chronicle.setup)),
        "luck": _json(chronicle.luck),
        "position": _json(chronicle.position),
    }
