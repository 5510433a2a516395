"""The puzzles that come with the game. `scripts/puzzles` writes them, one to a line."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Final, NamedTuple

from typing_extensions import TypedDict

from fellowship.history import Position
from fellowship.puzzles.goals import PuzzleGoal

BOOK: Final = "book.jsonl"


class Task(TypedDict):
    """A puzzle less its position. A try keeps its own, and so outlives a new book."""

    id: str
    goals: list[PuzzleGoal]
    solution: list[str]  # one of them


class Puzzle(NamedTuple):
    task: Task
    position: Position


@cache
def puzzles() -> Mapping[str, Puzzle]:
    """By id, the easiest first."""
    lines = (files(__package__) / BOOK).read_text(encoding="utf-8").splitlines()
    return {task["id"]: Puzzle(task, position) for task, position in map(json.loads, lines)}
