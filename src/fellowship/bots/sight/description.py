"""Declaring features, and describing a batch of positions by them.

A feature gives the network an input for each of its labels, named like `shadow_at.moria.3`.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Final, NamedTuple, TypeVar

import numpy as np

from fellowship.bots.sight.arrays import Amount, Array
from fellowship.bots.sight.company import Company
from fellowship.bots.sight.packing import CHARACTER, OBJECTIVE
from fellowship.bots.sight.positions import Positions

Work = TypeVar("Work", bound=Callable[[Positions], Amount])
Labels = Collection[str | int]

# A feature gives rows only for those of these that are in the game, in the company's order.
IN_PLAY: Final = tuple(CHARACTER)
OPEN: Final = tuple(OBJECTIVE)

SETTING_DOUBT: Final = 1.0  # no choice changes a setting, so no error in one can be chased
SIGN_DOUBT: Final = 0.09  # given more, the network would learn its games by heart


class Feature(NamedTuple):
    work: Callable[[Positions], Amount]
    axes: tuple[Labels, ...]
    worth: float | Sequence[float]
    doubt: float | None

    def names(self, axes: Sequence[Labels]) -> Iterator[str]:
        for labels in product(*axes):
            yield ".".join((self.work.__name__, *map(str, labels)))


_MEASURES: Final[list[Feature]] = []
_SIGNS: Final[list[Feature]] = []


def _declaring(
    among: list[Feature],
    axes: tuple[Labels, ...],
    worth: float | Sequence[float],
    doubt: float | None,
) -> Callable[[Work], Work]:
    def declare(work: Work) -> Work:
        if any(work.__name__ == each.work.__name__ for each in _MEASURES + _SIGNS):
            raise TypeError(f"two features are called {work.__name__}")
        among.append(Feature(work, axes, worth, doubt))
        return work

    return declare


def feature(*per: Labels, worth: float | Sequence[float] = 0) -> Callable[[Work], Work]:
    """A number. `worth` is what one of it counts for in the scripted score, in actions."""
    return _declaring(_MEASURES, per, worth, None)


def setting(*per: Labels) -> Callable[[Work], Work]:
    """A number that tells the network what kind of game or turn this is."""
    return _declaring(_MEASURES, per, 0, SETTING_DOUBT)


def sign(*per: Labels) -> Callable[[Work], Work]:
    """A plain yes or no, from which the network makes what it can."""
    return _declaring(_SIGNS, per, 0, SIGN_DOUBT)


class Inputs(NamedTuple):
    """All that there are, whatever cards are in play: the measures, and then the signs."""

    names: tuple[str, ...]
    number: Mapping[str, int]
    measures: int
    worth: Array
    doubt: Array  # how freely training may change what each counts for


@cache
def inputs() -> Inputs:
    names: list[str] = []
    worths: list[float] = []
    doubts: list[float] = []
    for each in _MEASURES + _SIGNS:
        own = list(each.names(each.axes))
        worth = np.broadcast_to(each.worth, len(own)).tolist()
        names += own
        worths += worth
        doubts += [each.doubt or 0.2 + 0.25 * abs(actions) for actions in worth]
    number = {name: i for i, name in enumerate(names)}
    first_sign = number[next(_SIGNS[0].names(_SIGNS[0].axes))]
    return Inputs(tuple(names), number, first_sign, np.array(worths), np.array(doubts))


class _Sheet:
    """Where each of some features goes, among the rows that one company needs."""

    def __init__(self, features: list[Feature], company: Company, kind: type) -> None:
        own: dict[object, Labels] = {
            IN_PLAY: company.characters,
            OPEN: [each.id for each in company.objectives],
        }
        numbers: list[int] = []
        self._kind = kind
        self._blocks = []
        for each in features:
            axes = [own.get(tuple(axis), axis) for axis in each.axes]
            first = len(numbers)
            numbers += map(inputs().number.__getitem__, each.names(axes))
            self._blocks.append((each.work, slice(first, len(numbers)), tuple(map(len, axes))))
        self.inputs = np.array(numbers)

    def filled(self, batch: Positions) -> Array:
        values: Array = np.empty((len(self.inputs), batch.size), self._kind)
        for work, rows, shape in self._blocks:
            block = values[rows].reshape(*shape, batch.size) if len(shape) > 1 else values[rows]
            block[...] = work(batch)
        return values


@lru_cache(maxsize=64)
def _sheets(company: Company) -> tuple[_Sheet, _Sheet]:
    return _Sheet(_MEASURES, company, float), _Sheet(_SIGNS, company, bool)


class Description(NamedTuple):
    """Most inputs are zero in every position of a batch, and those may be left out."""

    inputs: Array  # their numbers
    values: Array  # by input and position

    def in_full(self) -> Array:
        """By position and input."""
        rows = np.zeros((self.values.shape[1], len(inputs().names)))
        rows[:, self.inputs] = self.values.T
        return rows


def describe(batch: Positions) -> Description:
    """The features of positions whose games go on."""
    measures, signs = _sheets(batch.company)
    shown = signs.filled(batch)
    lit = shown.any(axis=1)
    return Description(
        np.concatenate((measures.inputs, signs.inputs[lit])),
        np.concatenate((measures.filled(batch), shown[lit])),
    )
