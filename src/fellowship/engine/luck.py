"""The random generator: a 64-bit linear congruential one for each stream, read at its top bits."""

import hashlib
import secrets
import struct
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
_MULTIPLIER: Final = 6364136223846793005  # with the increment, Knuth's for MMIX
_INCREMENT: Final = 1442695040888963407


class Luck:
    __slots__ = ("streams",)

    def __init__(self, streams: Sequence[int]) -> None:
        self.streams = list(streams)

    @classmethod
    def from_seed(cls, seed: int | None) -> "Luck":
        text = hex(secrets.randbits(128) if seed is None else seed)
        digest = hashlib.sha256(text.encode()).digest()
        return cls(struct.unpack(f">{STREAMS}Q", digest))

    def fraction(self, stream: int) -> float:
        """The stream's next number in [0, 1)."""
        self.streams[stream] = state = (self.streams[stream] * _MULTIPLIER + _INCREMENT) & _MASK
        return (state >> 11) * 2.0**-53

    def pick(self, stream: int, lots: Sequence[tuple[float, Sequence[T]]]) -> T:
        """One result. A lot is a probability, and the results that share it equally."""
        point = self.fraction(stream)
        for chance, results in lots:
            if point < chance:
                return results[int(point / chance * len(results))]
            point -= chance
        return max(lots)[1][-1]  # the chances summed to a hair under 1

    def shuffled(self, items: Sequence[T]) -> list[T]:
        """The items, which must all differ, in a random order."""
        places = {item: self.fraction(BOX) for item in items}
        return sorted(places, key=places.__getitem__)
