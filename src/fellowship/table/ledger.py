"""Results on disk. They are kept apart from the games, so deleting a save takes none away."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from typing import Final

from pydantic import ValidationError

from fellowship.daily import Deal
from fellowship.table.company import HOST, OWNER, unclaimed
from fellowship.table.refusal import Refusal
from fellowship.table.results import Result, Score, results_of
from fellowship.table.sitting import Sitting

MOST_RESULTS: Final = 50_000  # that a player's imports may bring a record to


class Ledger:
    """A part of the `Store`."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def results(self, player: str | None) -> list[Result]:
        """Oldest first. A damaged one is left out."""
        # Before players were told apart, the owner's record had every game.
        also = unclaimed(HOST) if player == OWNER else None
        query, found = "SELECT result FROM results WHERE player IN (?, ?)", {}
        for [text] in self._connection.execute(query, (player, also)):
            with suppress(ValidationError):
                result = Result.model_validate_json(text)
                found[result.game] = result
        return sorted(found.values(), key=lambda result: result.ended)

    def take_in(self, player: str, results: Iterable[Result]) -> int:
        """Add those of other games than it has, and say how many they were."""
        known = {result.game for result in self.results(player)}
        new = {result.game: result for result in results if result.game not in known}
        if new and len(known) + len(new) > MOST_RESULTS:
            raise Refusal("too_many_results", most=MOST_RESULTS)
        with self._connection:
            self._write((player, result) for result in new.values())
        return len(new)

    def hand_over(self, game: str, former: str, player: str) -> None:
        with self._connection as db:
            db.execute(
                "UPDATE OR REPLACE results SET player = ? WHERE game = ? AND player = ?",
                (player, game, former),
            )

    def computers_score(self, deal: Deal) -> Score | None:
        query = "SELECT score FROM computers_scores WHERE day = ? AND code = ?"
        for [text] in self._connection.execute(query, (str(deal.day), deal.code)).fetchall():
            with suppress(ValidationError):
                return Score.model_validate_json(text)
        return None

    def note_computers(self, deal: Deal, score: Score) -> None:
        with self._connection as db:
            row = str(deal.day), deal.code, score.model_dump_json()
            db.execute("REPLACE INTO computers_scores VALUES (?, ?, ?)", row)

    def follow(self, sitting: Sitting) -> None:
        """In the transaction that stores a game, a move or an undo, which may take an end back."""
        self._connection.execute("DELETE FROM results WHERE game = ?", (sitting.id,))
        self._write(results_of(sitting).items())

    def _write(self, results: Iterable[tuple[str, Result]]) -> None:
        self._connection.executemany(
            "REPLACE INTO results VALUES (?, ?, ?)",
            [(result.game, player, result.model_dump_json()) for player, result in results],
        )
