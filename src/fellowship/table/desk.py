"""A table's review, worked out a turn at a time in the pool and kept while the table is open."""

import asyncio
from bisect import bisect_right
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from typing_extensions import TypedDict

from fellowship import Game
from fellowship.coach import Rating, StepShown, Why, beside, for_a_screen, steps_of
from fellowship.history.entries import Entry, Position
from fellowship.review.turns import Turn, turns_of
from fellowship.review.verdict import Reading, Swing, in_points, swings, turning_points
from fellowship.table.pool import Pool
from fellowship.table.sitting import Sitting

# All that a reading depends on: its moments, the version at its end, the names and the effort.
_Key = tuple[int, int, tuple[int, ...], tuple[str, ...], bool]


class Choice(TypedDict):
    """The run of moves that mattered most in a turn, beside the planner's."""

    moment: int
    points: int
    rating: Rating
    played: list[StepShown]
    planned: list[StepShown]
    overlooks: Why | None


class Mistake(TypedDict):
    """A run of moves that is worse than the planner's by more than the estimate's noise."""

    moment: int
    points: int


class TurnJudged(Swing):
    choice: Choice | None
    mistakes: list[Mistake]


class Verdict(TypedDict):
    done: bool
    swings: list[TurnJudged]
    turning_points: list[int]


class Judged(NamedTuple):
    reading: Reading
    choice: Choice | None
    mistakes: list[Mistake]


def judge_turn(
    start: int,
    positions: Sequence[Position],
    entries: Sequence[Entry],
    names: Sequence[str],
    harder: bool = False,
) -> Judged:
    """A job for the pool. With no entries it reads only the chance at the moment `start`."""
    from fellowship.review.reading import read  # with NumPy, which would slow the server's start

    reading, runs = read(positions, entries, harder)
    if not runs:
        return Judged(reading, None, [])
    run = max(runs, key=lambda each: abs(each.effect))
    then = Game.from_position(positions[run.moment], manual_chance=True)
    planned, overlooks = beside(then, run.planned, run.played, run.rating, names)
    choice = Choice(
        moment=start + run.moment,
        points=in_points(run.effect),
        rating=run.rating,
        played=for_a_screen(steps_of(then, run.played, names)),
        planned=for_a_screen(planned),
        overlooks=overlooks,
    )
    mistakes = [
        Mistake(moment=start + each.moment, points=in_points(each.effect))
        for each in runs
        if each.rating == "worse"
    ]
    return Judged(reading, choice, mistakes)


class Desk:
    def __init__(self) -> None:
        self._readings: dict[_Key, Judged] = {}
        self._lock = asyncio.Lock()  # however many look at a review, it has one job in the pool

    async def advance(
        self, pool: Pool, sitting: Sitting, version: int, harder: bool = False
    ) -> Verdict:
        """Read one more turn of the game as it was at a version, and tell all that is known."""
        chronicle = sitting.chronicle
        moments = bisect_right(sitting.stamps, version)
        turns = turns_of(chronicle.entries[:moments])
        spans = (*turns, Turn(0, moments, moments))
        wanted = {_key(sitting, turn, harder): turn for turn in spans}
        async with self._lock:
            known = {key: self._readings[key] for key in wanted if key in self._readings}
            if unread := next((key for key in wanted if key not in known), None):
                _, start, end = wanted[unread]
                positions = chronicle.positions(start)[: end - start + 1]
                job = start, positions, chronicle.entries[start:end], chronicle.names, harder
                known[unread] = await pool.run(sitting.id, judge_turn, *job, background=True)
            self._keep(known, most=4 * len(sitting.stamps) + 4)
        judged = [known[key] for key in takewhile(known.__contains__, wanted)]
        told, done = swings(turns, [each.reading for each in judged]), len(judged) == len(wanted)
        return {
            "done": done,
            "swings": [
                {**swing, "choice": turn.choice, "mistakes": turn.mistakes}
                for swing, turn in zip(told, judged, strict=False)
            ],
            "turning_points": turning_points(told) if done else [],
        }

    def _keep(self, readings: dict[_Key, Judged], most: int) -> None:
        """Readings of moves that were undone are of no more use, and must not pile up."""
        self._readings = readings if len(self._readings) > most else self._readings | readings


def _key(sitting: Sitting, turn: Turn, harder: bool) -> _Key:
    stamp = tuple(sitting.stamps[turn.end - 1 : turn.end])
    return turn.start, turn.end, stamp, tuple(sitting.chronicle.names), harder
