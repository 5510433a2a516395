"""Who is connected, and how long the table waits for anyone."""

import time
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Patience:
    """In seconds."""

    away: float = 15  # without a connection or a request: longer than a reload takes
    wait: float = 30  # after which the others may go on without an answer
    gone: float = 7 * 24 * 3600  # without a look at a slow table
    idle: float = 300  # after which a game that nobody watches leaves memory
    tick: float = 1  # between two looks at the clock


class Look(NamedTuple):
    """How far a member has followed the game, and when they last did."""

    version: int
    at: float


class Presence:
    def __init__(self, patience: Patience, since: float, last_move: float) -> None:
        """Everyone counts as seen at `since`, so that they can come back after a restart.

        One who has never looked counts as having done so at the time of the last move.
        """
        self.patience = patience
        self.looks: dict[int, Look] = {}
        self._last_move = last_move
        self._since = since
        self._connections: Counter[int] = Counter()
        self._seen: dict[int, float] = {}
        # The version that each member's screen has finished telling.
        self.shown: dict[int, int] = {}

    def saw(self, member: int) -> None:
        self._seen[member] = time.monotonic()

    def connect(self, member: int) -> None:
        self._connections[member] += 1

    def disconnect(self, member: int) -> None:
        self._connections[member] -= 1
        self.saw(member)

    @property
    def connections(self) -> int:
        return self._connections.total()

    def connected(self, member: int) -> bool:
        return self._connections[member] > 0

    def trailing(self, version: int) -> bool:
        """Whether a connected screen is still telling what led to this version."""
        return any(self.connected(who) and shown < version for who, shown in self.shown.items())

    def away(self, member: int) -> bool:
        unseen = time.monotonic() - self._seen.get(member, self._since)
        return not self.connected(member) and unseen >= self.patience.away

    def gone(self, member: int) -> bool:
        """Away for so long that even a slow table may do without them."""
        looked = self.looks[member].at if member in self.looks else self._last_move
        return self.away(member) and time.time() - looked >= self.patience.gone
