"""Putting the readings of a game's turns together."""

from collections.abc import Sequence
from itertools import pairwise
from math import floor
from typing import Final, NamedTuple

from typing_extensions import TypedDict

from fellowship.review.turns import Turn

TURNING_POINTS: Final = 3


class Reading(NamedTuple):
    """What can be said of a turn by itself."""

    chance: float | None  # at its start; None if today's rules refuse the position
    decisions: float
    whole: bool  # every move was judged, and nobody edited the position


class Points(TypedDict):
    """A turn in whole percentage points, rounded so that the three causes make the change."""

    change: int
    decisions: int
    luck: int
    unsplit: int


class Swing(TypedDict):
    """A turn's part in the chart: `after - before == decisions + luck + unsplit`."""

    number: int
    before: float
    after: float
    decisions: float
    luck: float
    unsplit: float
    points: Points


def in_points(chance: float) -> int:
    """Halves go up, as they do in the page's percentages."""
    return floor(chance * 100 + 0.5)


def swings(turns: Sequence[Turn], readings: Sequence[Reading]) -> list[Swing]:
    """One for each turn whose end has been read, as the start of the next reading."""
    known = [reading.chance for reading in readings if reading.chance is not None]
    before, told = next(iter(known), 0.0), []
    for turn, (reading, following) in zip(turns, pairwise(readings), strict=False):
        after = before if following.chance is None else following.chance
        told.append(_swing(turn.number, before, after, reading))
        before = after
    return told


def _swing(number: int, before: float, after: float, reading: Reading) -> Swing:
    whole = reading.whole and reading.chance is not None
    rest = after - before - reading.decisions
    change, decisions = in_points(after) - in_points(before), in_points(reading.decisions)
    return Swing(
        number=number,
        before=before,
        after=after,
        decisions=reading.decisions,
        luck=rest if whole else 0.0,
        unsplit=0.0 if whole else rest,
        points=Points(
            change=change,
            decisions=decisions,
            luck=change - decisions if whole else 0,
            unsplit=0 if whole else change - decisions,
        ),
    )


def turning_points(told: Sequence[Swing]) -> list[int]:
    """The indices of the turns in which decisions or luck did most, in the order of play."""
    weights = [max(abs(swing["decisions"]), abs(swing["luck"])) for swing in told]
    return sorted(sorted(range(len(told)), key=lambda i: -weights[i])[:TURNING_POINTS])
