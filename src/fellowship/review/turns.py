"""Cutting a history into turns, and a turn into the runs of moves between its dice and cards."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fellowship import insight
from fellowship.history.entries import Entry, Position, turns_begun


class Turn(NamedTuple):
    number: int
    start: int  # the moments at which it begins and ends
    end: int


def turns_of(entries: Sequence[Entry]) -> list[Turn]:
    """Every turn in which a move was made."""
    turns, number, start = [], 1, 0
    for moment, entry in enumerate(entries, 1):
        begun = turns_begun([entry])
        if insight.is_being_dealt(entry["before"]):  # a real table enters its first cards too
            start = moment
        elif begun or moment == len(entries):
            turns.append(Turn(number, start, moment))
            number, start = number + begun, moment
    return turns


def first_turn_at(entries: Sequence[Entry], position: Position) -> int:
    """The moment at which the first turn begins; past the last if the deal is not over."""
    dealt = (i for i, entry in enumerate(entries, 1) if insight.is_being_dealt(entry["before"]))
    return len(entries) + 1 if insight.is_being_dealt(position) else max(dealt, default=0)


def runs_of(entries: Sequence[Entry]) -> Iterator[range]:
    """The entries of each run of moves that were all chosen with the same knowledge.

    A run that begins in the middle of an effect, such as a roll, ends with that effect.
    """
    start = 0
    for i, entry in enumerate(entries):
        if entry["seat"] is None:
            start = i + 1
            continue
        following = entries[i + 1] if i + 1 < len(entries) else None
        if (
            entry["reveals"]
            or following is None
            or following["seat"] is None
            or (following["opens"] and not entries[start]["opens"])
        ):
            yield range(start, i + 1)
            start = i + 1
