"""Judging one turn: each of its runs of moves against the planner's from the same position."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from fellowship import IllegalMove, InvalidPosition, insight
from fellowship.bots.planning import turns
from fellowship.bots.prospects import estimate, prospect, stopped, take
from fellowship.bots.thinker import budget_for
from fellowship.coach import Rating, rating_of
from fellowship.history.entries import EDIT, Entry, Position
from fellowship.review.turns import runs_of
from fellowship.review.verdict import Reading

MOST_RUNS: Final = 60  # far more than play puts in a turn; a file may hold any number


class Comparison(NamedTuple):
    """A run of moves beside the planner's."""

    moment: int  # counted from the start of the turn
    played: tuple[str, ...]
    planned: tuple[str, ...]
    effect: float
    rating: Rating


def read(
    positions: Sequence[Position], entries: Sequence[Entry], harder: bool = False
) -> tuple[Reading, list[Comparison]]:
    """A turn, from its entries and the position before each; and the runs that count in it."""
    runs, budget = list(runs_of(entries)), budget_for(harder)
    compared = []
    for run in runs[:MOST_RUNS]:
        moves = [entries[i]["text"] for i in run]
        try:
            compared.append(_compare(run.start, positions[run.start], moves, budget))
        except (IllegalMove, InvalidPosition):
            continue  # today's rules no longer allow it, so nothing can be said of it
    counted = _counted(compared)
    reading = Reading(
        chance=_chance(positions[0], budget),
        decisions=sum(each.effect for each in counted),
        whole=len(compared) == len(runs) and all(entry["verb"] != EDIT for entry in entries),
    )
    return reading, counted


def _counted(compared: Sequence[Comparison]) -> list[Comparison]:
    """A play that is held back may be urged at every run, yet it is one chance that was missed."""
    others, held_back = list[Comparison](), dict[str, Comparison]()
    for each in compared:
        urged = (play for play in _plays(each.planned) if play not in _plays(each.played))
        if each.effect < 0 and (play := next(urged, None)):
            held_back[play] = min(held_back.get(play, each), each, key=lambda run: run.effect)
        else:
            others.append(each)
    return sorted((*others, *held_back.values()))


def _plays(moves: Sequence[str]) -> list[str]:
    return list(filter(None, map(insight.any_time_play, moves)))


def _chance(position: Position, budget: int) -> float | None:
    try:
        return estimate(position, budget)
    except InvalidPosition:
        return None


def _compare(moment: int, position: Position, moves: Sequence[str], budget: int) -> Comparison:
    played = take(position, moves)
    planned = take(position, turns(stopped(position), budget=budget)[0].moves)
    if played.moves == planned.moves:
        return Comparison(moment, played.moves, planned.moves, 0.0, "same")
    ours, its = prospect(played.game), prospect(planned.game)
    return Comparison(moment, played.moves, planned.moves, ours - its, rating_of(ours, its))
