"""A try at a puzzle: a table that no list shows, and at which no die or card ever comes."""

from dataclasses import replace

from fellowship import Game
from fellowship.history import Chronicle
from fellowship.puzzles import Puzzle, Task, Verdict, judge
from fellowship.table.refusal import Refusal
from fellowship.table.sitting import Sitting


def begin(puzzle: Puzzle) -> Chronicle:
    chronicle = Chronicle.from_position(puzzle.position, manual_chance=True)
    # An event that is played just before the draw may be what solves it.
    chronicle.settings = replace(chronicle.settings, stop="always")
    return chronicle


def start_of(sitting: Sitting) -> Game:
    return sitting.as_it_was(0)[0]


def verdict(sitting: Sitting, task: Task) -> Verdict:
    return judge(task["goals"], start_of(sitting), sitting.chronicle.game)


def keep_luck_out(draft: Sitting) -> None:
    """Refuse a die, a card or a corrected position."""
    if draft.company.puzzle and any(entry["seat"] is None for entry in draft.chronicle.entries):
        raise Refusal("no_luck")
