"""How long a game may grow. Playing and reading share the limits, so every save opens again."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Final, NamedTuple

from fellowship.engine.errors import Complaint
from fellowship.history.entries import Entry, Position

MEGABYTE: Final = 1_000_000
LARGEST_SAVE: Final = 8 * MEGABYTE
MOST_ENTRIES: Final = 10_000
MOST_EVENTS: Final = 10_000
MOST_EVENTS_AT_ONCE: Final = 500  # one entry may hold a whole shadow phase
_HEADING: Final = 90_000  # bytes, at most, of all in a save but its position and history

_JSON: Final = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


def as_json(value: object) -> bytes:
    """As a save has it."""
    return _JSON.encode(value).encode()


class Length(NamedTuple):
    """Of a history."""

    entries: int = 0
    events: int = 0
    most_at_once: int = 0
    size: int = 0  # in bytes

    def plus(self, entries: Sequence[Entry]) -> Length:
        events = [len(entry["events"]) for entry in entries]
        return Length(
            self.entries + len(entries),
            self.events + sum(events),
            max([self.most_at_once, *events]),
            self.size + sum(len(as_json(entry)) + 1 for entry in entries),
        )

    def excess(self, position: Position) -> Complaint | None:
        """The limit that a game with such a history and this position is past, if any."""
        if self.entries > MOST_ENTRIES:
            return Complaint("most-moves", most=MOST_ENTRIES)
        if self.most_at_once > MOST_EVENTS_AT_ONCE:
            return Complaint("most-events-at-once", most=MOST_EVENTS_AT_ONCE)
        if self.events > MOST_EVENTS:
            return Complaint("most-events", most=MOST_EVENTS)
        if self.size + len(as_json(position)) + _HEADING > LARGEST_SAVE:
            return Complaint("most-megabytes", most=LARGEST_SAVE // MEGABYTE)
        return None
