"""Positions of one turn, each with goals that can be met with no luck. Private."""

from fellowship.puzzles.book import Puzzle, Task, puzzles
from fellowship.puzzles.goals import Progress, PuzzleGoal, Verdict, judge
from fellowship.puzzles.nudges import Nudge, nudge

__all__ = [
    "Nudge",
    "Progress",
    "Puzzle",
    "PuzzleGoal",
    "Task",
    "Verdict",
    "judge",
    "nudge",
    "puzzles",
]
