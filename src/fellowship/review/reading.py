"""Judging one turn: each of its runs of moves against the planner's from the same position."""

from collections.abc import Iterator, Sequence
from typing import Any, Final, NamedTuple

from fellowship import IllegalMove, InvalidPosition, bots
from fellowship.engine.plugs import CHARACTERS
from fellowship.history.entries import EDIT, Entry, Position
from fellowship.review.prospects import estimate, prospect, stopped, take
from fellowship.review.turns import runs_of
from fellowship.review.verdict import Choice, Reading
from fellowship.table.advice import reasons_of, steps_of, without_positions

MOST_RUNS: Final = 60  # far more than play puts in a turn; a file may hold any number
_ANY_TIME: Final = frozenset(each.id for card in CHARACTERS.values() for each in card.any_time)


class _Comparison(NamedTuple):
    moment: int  # counted from the start of the turn
    played: tuple[str, ...]
    planned: tuple[str, ...]
    reasons: tuple[bots.Reason, ...]
    effect: float


def read(
    start: int, positions: Sequence[Position], entries: Sequence[Entry], names: Sequence[str]
) -> Reading:
    """The turn that begins at the moment `start`, from its entries and the position before each."""
    runs = list(runs_of(entries))
    compared = []
    for run in runs[:MOST_RUNS]:
        moves = [entries[i]["text"] for i in run]
        try:
            compared.append(_compare(run.start, positions[run.start], moves))
        except (IllegalMove, InvalidPosition):
            continue  # today's rules no longer allow it, so nothing can be said of it
    weightiest = max(compared, key=lambda each: abs(each.effect), default=None)
    return Reading(
        chance=_chance(positions[0]),
        decisions=_total(compared),
        whole=len(compared) == len(runs) and all(entry["verb"] != EDIT for entry in entries),
        choice=weightiest and _choice(start, positions[weightiest.moment], weightiest, names),
    )


def _total(compared: Sequence[_Comparison]) -> float:
    """A play that is held back may be urged at every run, yet it is one chance that was missed."""
    total, held_back = 0.0, dict[str, float]()
    for each in compared:
        urged = (play for play in _plays(each.planned) if play not in _plays(each.played))
        if each.effect < 0 and (play := next(urged, None)):
            held_back[play] = min(each.effect, held_back.get(play, 0))
        else:
            total += each.effect
    return total + sum(held_back.values())


def _plays(moves: Sequence[str]) -> Iterator[str]:
    """The events and any-time abilities among the moves, whatever they are aimed at."""
    for move in moves:
        verb, _, card = move.partition(" ")
        if verb == "play":
            yield card
        elif verb in _ANY_TIME:
            yield verb


def _chance(position: Position) -> float | None:
    try:
        return estimate(position)
    except InvalidPosition:
        return None


def _compare(moment: int, position: Position, moves: Sequence[str]) -> _Comparison:
    played = take(position, moves)
    plan = bots.plan(stopped(position))
    planned = take(position, plan.moves)
    agreed = played.moves == planned.moves
    effect = 0.0 if agreed else prospect(played.game) - prospect(planned.game)
    return _Comparison(moment, played.moves, planned.moves, plan.reasons, effect)


def _choice(start: int, position: Position, compared: _Comparison, names: Sequence[str]) -> Choice:
    def worded(moves: Sequence[str]) -> list[dict[str, Any]]:
        return without_positions(steps_of(stopped(position), moves, names))

    return Choice(
        moment=start + compared.moment,
        effect=compared.effect,
        agreed=compared.played == compared.planned,
        played=worded(compared.played),
        planned=worded(compared.planned),
        reasons=reasons_of(compared.reasons),
    )
