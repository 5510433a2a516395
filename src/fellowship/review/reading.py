"""Judging one turn: each of its runs of moves against the planner's from the same position."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from fellowship import IllegalMove, InvalidPosition, bots, insight
from fellowship.bots.prospects import estimate, prospect, stopped, take
from fellowship.history.entries import EDIT, Entry, Position
from fellowship.review.turns import runs_of
from fellowship.review.verdict import Reading

MOST_RUNS: Final = 60  # far more than play puts in a turn; a file may hold any number


class Comparison(NamedTuple):
    """A run of moves beside the planner's."""

    moment: int  # counted from the start of the turn
    played: tuple[str, ...]
    planned: tuple[str, ...]
    reasons: tuple[bots.Reason, ...]
    effect: float


def read(
    positions: Sequence[Position], entries: Sequence[Entry]
) -> tuple[Reading, Comparison | None]:
    """A turn, from its entries and the position before each; and its run that mattered most."""
    runs = list(runs_of(entries))
    compared = []
    for run in runs[:MOST_RUNS]:
        moves = [entries[i]["text"] for i in run]
        try:
            compared.append(_compare(run.start, positions[run.start], moves))
        except (IllegalMove, InvalidPosition):
            continue  # today's rules no longer allow it, so nothing can be said of it
    reading = Reading(
        chance=_chance(positions[0]),
        decisions=_total(compared),
        whole=len(compared) == len(runs) and all(entry["verb"] != EDIT for entry in entries),
    )
    return reading, max(compared, key=lambda each: abs(each.effect), default=None)


def _total(compared: Sequence[Comparison]) -> float:
    """A play that is held back may be urged at every run, yet it is one chance that was missed."""
    total, held_back = 0.0, dict[str, float]()
    for each in compared:
        urged = (play for play in _plays(each.planned) if play not in _plays(each.played))
        if each.effect < 0 and (play := next(urged, None)):
            held_back[play] = min(each.effect, held_back.get(play, 0))
        else:
            total += each.effect
    return total + sum(held_back.values())


def _plays(moves: Sequence[str]) -> list[str]:
    return list(filter(None, map(insight.any_time_play, moves)))


def _chance(position: Position) -> float | None:
    try:
        return estimate(position)
    except InvalidPosition:
        return None


def _compare(moment: int, position: Position, moves: Sequence[str]) -> Comparison:
    played = take(position, moves)
    plan = bots.plan(stopped(position))
    planned = take(position, plan.moves)
    agreed = played.moves == planned.moves
    effect = 0.0 if agreed else prospect(played.game) - prospect(planned.game)
    return Comparison(moment, played.moves, planned.moves, plan.reasons, effect)
