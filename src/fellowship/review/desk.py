"""A table's review, worked out a turn at a time in the pool and kept while the table is open."""

import asyncio
from bisect import bisect_right
from itertools import takewhile
from typing import Any

from fellowship.review.turns import Turn, turns_of
from fellowship.review.verdict import Reading, read_turn, swings, turning_points
from fellowship.table.pool import Pool
from fellowship.table.sitting import Sitting

# All that a reading depends on: its moments, the version that led to its end, and the names.
_Key = tuple[int, int, tuple[int, ...], tuple[str, ...]]


class Desk:
    def __init__(self) -> None:
        self._readings: dict[_Key, Reading] = {}
        self._lock = asyncio.Lock()  # however many look at a review, it has one job in the pool

    async def advance(self, pool: Pool, sitting: Sitting, version: int) -> dict[str, Any]:
        """Read one more turn of the game as it was at a version, and tell all that is known."""
        chronicle = sitting.chronicle
        moments = bisect_right(sitting.stamps, version)
        turns = turns_of(chronicle.entries[:moments])
        wanted = {_key(sitting, turn): turn for turn in (*turns, Turn(0, moments, moments))}
        async with self._lock:
            known = {key: self._readings[key] for key in wanted if key in self._readings}
            if unread := next((key for key in wanted if key not in known), None):
                _, start, end = wanted[unread]
                positions = chronicle.positions(start)[: end - start + 1]
                job = start, positions, chronicle.entries[start:end], chronicle.names
                known[unread] = await pool.run(sitting.id, read_turn, *job, background=True)
            self._keep(known, most=2 * len(sitting.stamps) + 2)
        readings = [known[key] for key in takewhile(known.__contains__, wanted)]
        told, done = swings(turns, readings), len(readings) == len(wanted)
        points = turning_points(told) if done else []
        return {"done": done, "swings": told, "turning_points": points}

    def _keep(self, readings: dict[_Key, Reading], most: int) -> None:
        """Readings of moves that were undone are of no more use, and must not pile up."""
        self._readings = readings if len(self._readings) > most else self._readings | readings


def _key(sitting: Sitting, turn: Turn) -> _Key:
    stamp = tuple(sitting.stamps[turn.end - 1 : turn.end])
    return turn.start, turn.end, stamp, tuple(sitting.chronicle.names)
