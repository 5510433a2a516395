"""The days on which a player saw the deal through, won or lost."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Final

from typing_extensions import TypedDict

from fellowship.daily import difficulty_of
from fellowship.table.results import Result
from fellowship.table.summary import Outcome

_WEEK: Final = 7


class Weekday(TypedDict):
    day: date
    difficulty: str
    outcome: Outcome  # of the first try that was finished


class Streak(TypedDict):
    days: int  # in a row up to this one, or to the day before while this one is still to play
    longest: int
    week: list[Weekday]


def streak(day: date, results: Iterable[Result]) -> Streak:
    outcomes: dict[int, Outcome] = {}
    for result in results:
        if result.daily and result.outcome:
            outcomes.setdefault(result.daily.day.toordinal(), result.outcome)
    runs: dict[int, int] = {}  # by the day on which each ends
    for number in sorted(outcomes):
        runs[number] = runs.get(number - 1, 0) + 1
    week = [day + timedelta(days=offset - day.weekday()) for offset in range(_WEEK)]
    return {
        "days": runs.get(day.toordinal()) or runs.get(day.toordinal() - 1, 0),
        "longest": max(runs.values(), default=0),
        "week": [
            Weekday(
                day=each, difficulty=difficulty_of(each), outcome=outcomes.get(each.toordinal())
            )
            for each in week
        ],
    }
