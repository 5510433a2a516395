"""Cutting a history into turns, and a turn into the runs of moves between its dice and cards."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fellowship.engine.setup import BeginGame
from fellowship.history.entries import Entry, turns_begun


class Turn(NamedTuple):
    number: int
    start: int  # the moments at which it begins and ends
    end: int


def turns_of(entries: Sequence[Entry]) -> list[Turn]:
    """Every turn in which a move was made."""
    turns, number, start = [], 1, 0
    for moment, entry in enumerate(entries, 1):
        begun = turns_begun([entry])
        if _sets_up(entry):
            start = moment
        elif begun or moment == len(entries):
            turns.append(Turn(number, start, moment))
            number, start = number + begun, moment
    return turns


def _sets_up(entry: Entry) -> bool:
    """At a real table the first cards are entered too, before any turn."""
    return any(step["step"] == BeginGame.kind for step in entry["before"].get("pending") or ())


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
