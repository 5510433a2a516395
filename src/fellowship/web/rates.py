"""Token buckets."""

import time
from collections.abc import Hashable
from typing import Final

from fellowship.table.refusal import Refusal
from fellowship.web.settings import Rate

MOST_BUCKETS: Final = 10_000


class Throttle:
    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: dict[Hashable, tuple[float, float]] = {}

    def spend(self, who: Hashable = None) -> None:
        """Count one use, or refuse it."""
        burst, per_second = self._rate.burst, self._rate.per_second
        now = time.monotonic()
        left, then = self._buckets.pop(who, (burst, now))
        left = min(burst, left + (now - then) * per_second)
        self._buckets[who] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > MOST_BUCKETS:
            del self._buckets[next(iter(self._buckets))]
        if left < 1:
            raise Refusal("too_fast", seconds=int((1 - left) / per_second) + 1)
