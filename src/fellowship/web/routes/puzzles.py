"""The puzzles, and tries at them."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from fellowship import coach
from fellowship.coach import StepShown
from fellowship.puzzles import Nudge, PuzzleGoal, nudge, puzzles
from fellowship.table import puzzling
from fellowship.table.refusal import Refusal
from fellowship.web.access import Founding, Seated
from fellowship.web.models import Admission

router = APIRouter(prefix="/api", tags=["puzzles"])


class PuzzleListed(TypedDict):
    id: str
    goals: list[PuzzleGoal]


class Solution(TypedDict):
    nudge: Nudge
    steps: list[StepShown]  # from the puzzle's start


@router.get("/puzzles")
async def list_puzzles() -> list[PuzzleListed]:
    """The easiest first."""
    return [PuzzleListed(id=id, goals=each.task["goals"]) for id, each in puzzles().items()]


@router.post("/puzzles/{puzzle}")
async def try_puzzle(site: Founding, puzzle: str) -> Admission:
    """A game that stops at its first die or card, and that no list of games shows."""
    if not (found := puzzles().get(puzzle)):
        raise Refusal("not_found")
    table, token = await site.hall.create(puzzling.begin(found), puzzle=found.task)
    return Admission(id=table.sitting.id, token=token)


@router.get("/games/{id}/solution")
async def solution(at: Seated) -> Solution:
    """One way to solve the puzzle that this game is a try at."""
    sitting = at.table.sitting
    if not (task := sitting.company.puzzle):
        raise Refusal("not_found")
    start, moves = puzzling.start_of(sitting), task["solution"]
    steps = coach.steps_of(start, moves, sitting.chronicle.names)
    return Solution(nudge=nudge(start, moves), steps=coach.for_a_screen(steps))
