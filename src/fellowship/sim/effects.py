"""What each character and objective does to the chance of winning.

An objective may force its character into the game, so a character's plain win rate carries that
objective's difficulty. One least-squares fit of winning on all the cards tells them apart.
"""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fellowship import insight
from fellowship.sim.intervals import Estimate, Z

Floats = NDArray[np.float64]

FEWEST: Final = 10  # wins, losses, and games with and without a card, for an interval to hold
KINDS: Final = {
    "characters": sorted(insight.all_characters()),
    "objectives": sorted(insight.characters_needed()),
}
_CARDS: Final = [card for cards in KINDS.values() for card in cards]
_BIT: Final = {card: 1 << place for place, card in enumerate(_CARDS)}
_WON: Final = 1 << len(_CARDS)
_BYTES: Final = len(_CARDS) // 8 + 1
_SEEDS_AT_A_TIME: Final = 500
_ROUNDING: Final = 1e-9


class Ledger:
    """One set-up's games in the order of their seeds: a bit for each card, and one for winning."""

    def __init__(self) -> None:
        self._games = array("B")

    def __len__(self) -> int:
        return len(self._games) // _BYTES

    def add(self, cards: Iterable[str], won: bool) -> None:
        bits = sum(_BIT[card] for card in cards) + won * _WON
        self._games.frombytes(bits.to_bytes(_BYTES, "little"))

    def rows(self, start: int, count: int) -> Floats:
        games = np.frombuffer(self._games[start * _BYTES : (start + count) * _BYTES], np.uint8)
        bits = np.unpackbits(games.reshape(-1, _BYTES), axis=1, bitorder="little")
        return bits[:, : len(_CARDS) + 1].astype(np.float64)


class Effect(NamedTuple):
    card: str
    games: int  # in which it was dealt
    wins: int
    # The change in win rate when it takes the place of an average other card of its kind.
    change: Estimate | None  # None if these games cannot tell


def effects(ledgers: Sequence[Ledger]) -> dict[str, list[Effect]]:
    """By kind, the most helpful first, without the cards that were in every game or in none.

    Several ledgers are set-ups that played the same seeds. Each gets a win rate of its own.
    """
    fit = _Fit(ledgers)
    found = {}
    for kind, cards in KINDS.items():
        varied = [place for card in cards if fit.varies(place := _CARDS.index(card))]
        changes = fit.against_the_rest(varied)
        rows = [
            Effect(_CARDS[place], fit.dealt(place), fit.won(place), change)
            for place, change in zip(varied, changes, strict=True)
        ]
        found[kind] = sorted(rows, key=_rank)
    return found


def _estimate(value: float, reach: float) -> Estimate:
    """Short of the last digits, in which machines differ. Adding zero drops the sign of one."""
    figures = np.clip([value, value - reach, value + reach], -1, 1).round(9) + 0.0
    return Estimate(*figures.tolist())


def _rank(effect: Effect) -> float:
    return -effect.change.value if effect.change else np.inf


class _Fit:
    """The columns are the cards, and then one for each set-up."""

    def __init__(self, ledgers: Sequence[Ledger]) -> None:
        self._ledgers = ledgers
        self._games = sum(map(len, ledgers))
        size = len(_CARDS) + len(ledgers)
        self._together, self._wins = np.zeros((size, size)), np.zeros(size)
        for x, won in self._batches():
            self._together += np.tensordot(x, x, ((0, 1), (0, 1)))
            self._wins += np.tensordot(won, x, 2)
        self._inverse = np.linalg.pinv(self._together, _ROUNDING, hermitian=True)
        self._weights = self._inverse @ self._wins

    def _batches(self) -> Iterator[tuple[Floats, Floats]]:
        """The columns and the outcomes, by set-up and then by seed."""
        for start in range(0, len(self._ledgers[0]), _SEEDS_AT_A_TIME):
            rows = np.stack([ledger.rows(start, _SEEDS_AT_A_TIME) for ledger in self._ledgers])
            set_ups = np.eye(len(rows))[:, None].repeat(rows.shape[1], axis=1)
            yield np.concatenate((rows[..., :-1], set_ups), axis=2), rows[..., -1]

    def dealt(self, place: int) -> int:
        return int(self._together[place, place])

    def won(self, place: int) -> int:
        return int(self._wins[place])

    def varies(self, place: int) -> bool:
        return 0 < self.dealt(place) < self._games

    def against_the_rest(self, places: Sequence[int]) -> list[Estimate | None]:
        """A game has a fixed number of cards, so one can be weighed only against others."""
        wins = self._wins[len(_CARDS) :].sum()
        if len(places) < 2 or min(wins, self._games - wins) < FEWEST:
            return [None] * len(places)
        contrasts = np.zeros((len(places), len(self._weights)))
        contrasts[:, places] = (len(places) * np.eye(len(places)) - 1) / (len(places) - 1)
        # Of cards that only ever came together, any split of their joint effect fits as well.
        told_apart = np.isclose(contrasts @ self._inverse @ self._together, contrasts, atol=1e-6)
        reaches = Z * np.sqrt(self._variances(contrasts))
        return [
            _estimate(value, reach)
            if told.all() and FEWEST <= self.dealt(place) <= self._games - FEWEST
            else None
            for place, told, value, reach in zip(
                places, told_apart, contrasts @ self._weights, reaches, strict=True
            )
        ]

    def _variances(self, contrasts: Floats) -> Floats:
        """The larger of two estimates.

        The jackknife leaves out one seed at a time, whose games share their luck, and allows for a
        card that changes the spread. But it shrinks to nothing for one whose few games were all
        lost, where the classical estimate, with one spread for all games, still holds.
        """
        jackknife, classical, squares, freedom = np.zeros(len(contrasts)), 0.0, 0.0, 0.0
        for x, won in self._batches():
            pulls = x @ self._inverse
            slack = np.eye(len(x)) * (1 + _ROUNDING) - np.einsum("asc,bsc->sab", pulls, x)
            errors = won - x @ self._weights
            left_out = np.linalg.solve(slack, errors.T[..., None])[..., 0].T
            shares = pulls @ contrasts.T
            jackknife += ((shares * left_out[..., None]).sum(axis=0) ** 2).sum(axis=0)
            classical += (shares**2).sum(axis=(0, 1))
            squares += (errors**2).sum()
            freedom += np.einsum("saa->", slack)
        return np.maximum(jackknife, classical * squares / freedom)
