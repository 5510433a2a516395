"""The random generator: SplitMix64, whose whole state is one integer a stream."""

import hashlib
import secrets
from collections.abc import Sequence
from typing import Final, TypeVar

T = TypeVar("T")

# Separate streams keep the deal the same for players who roll a different number of dice.
DICE: Final = 0
PLAYER_DECK: Final = 1
SHADOW_DECK: Final = 2
BOX: Final = 3
STREAMS: Final = 4

_MASK: Final = (1 << 64) - 1


class Luck:
    __slots__ = ("streams",)

    def __init__(self, streams: Sequence[int]) -> None:
        self.streams = list(streams)

    @classmethod
    def from_seed(cls, seed: int | None) -> "Luck":
        text = hex(secrets.randbits(128) if seed is None else seed)
        digest = hashlib.sha256(text.encode()).digest()
        return cls([int.from_bytes(digest[8 * i : 8 * i + 8]) for i in range(STREAMS)])

    def fraction(self, stream: int) -> float:
        """The stream's next number in [0, 1)."""
        self.streams[stream] = z = (self.streams[stream] + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((z ^ (z >> 31)) >> 11) / (1 << 53)

    def pick(self, stream: int, lots: Sequence[tuple[float, Sequence[T]]]) -> T:
        """One result. A lot is a probability, and the results that share it equally."""
        point = self.fraction(stream)
        for chance, results in lots:
            if point < chance:
                return results[min(int(point / chance * len(results)), len(results) - 1)]
            point -= chance
        return lots[-1][1][-1]  # the chances summed to a hair under 1

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction(BOX))
