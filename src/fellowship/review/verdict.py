"""Putting the readings of a game's turns together."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, Final, NamedTuple, TypedDict

from fellowship.history.entries import Entry, Position
from fellowship.review.turns import Turn
from fellowship.table.advice import Why

TURNING_POINTS: Final = 3


class Choice(TypedDict):
    """The run of moves that mattered most in a turn, beside the planner's."""

    moment: int
    effect: float
    agreed: bool
    played: list[dict[str, Any]]
    planned: list[dict[str, Any]]
    reasons: list[Why]


class Reading(NamedTuple):
    """What can be said of a turn by itself."""

    chance: float | None  # at its start; None if today's rules refuse the position
    decisions: float
    whole: bool  # every move was judged, and nobody edited the position
    choice: Choice | None


class Swing(TypedDict):
    """A turn's part in the chart: `after - before == decisions + luck + unsplit`."""

    number: int
    before: float
    after: float
    decisions: float
    luck: float
    unsplit: float
    choice: Choice | None


def read_turn(
    start: int, positions: Sequence[Position], entries: Sequence[Entry], names: Sequence[str]
) -> Reading:
    """A job for the pool. With no entries it reads only the chance at the moment `start`."""
    from fellowship.review.reading import read  # with NumPy, which would slow the server's start

    return read(start, positions, entries, names)


def swings(turns: Sequence[Turn], readings: Sequence[Reading]) -> list[Swing]:
    """One for each turn whose end has been read, as the start of the next reading."""
    known = [reading.chance for reading in readings if reading.chance is not None]
    before, told = next(iter(known), 0.0), []
    for turn, (reading, following) in zip(turns, pairwise(readings), strict=False):
        after = before if following.chance is None else following.chance
        rest = after - before - reading.decisions
        whole = reading.whole and reading.chance is not None
        told.append(
            Swing(
                number=turn.number,
                before=before,
                after=after,
                decisions=reading.decisions,
                luck=rest if whole else 0.0,
                unsplit=0.0 if whole else rest,
                choice=reading.choice,
            )
        )
        before = after
    return told


def turning_points(told: Sequence[Swing]) -> list[int]:
    """The indices of the turns in which decisions or luck did most, in the order of play."""
    weights = [max(abs(swing["decisions"]), abs(swing["luck"])) for swing in told]
    return sorted(sorted(range(len(told)), key=lambda i: -weights[i])[:TURNING_POINTS])
