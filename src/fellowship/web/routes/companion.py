"""Companion mode: what a real table rolled and drew, and corrections to its position."""

from typing import Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from fellowship.content.figures import NAZGUL, PIECES
from fellowship.engine.battle import ShadowBattle, is_contested, shadow_dice
from fellowship.engine.plugs import OBJECTIVES
from fellowship.game import state_of
from fellowship.table import cardboard
from fellowship.web.access import Hosting, Seated
from fellowship.web.models import LONGEST_SERIES, State, Versioned
from fellowship.web.state import Wants, answer

router = APIRouter(prefix="/api/games/{id}", tags=["companion"])


class Results(Versioned):
    results: list[str] = Field(
        min_length=1, max_length=LONGEST_SERIES, description="Die faces, card ids or backs"
    )


class Correction(Versioned):
    position: dict[str, Any] = Field(description="As `fellowship advise` reads it")


class Battle(BaseModel):
    location: str
    dice: int


class Bounds(BaseModel):
    pieces: dict[str, int] = Field(description="How many of each the box has")
    marks: dict[str, tuple[str, ...]] = Field(description="What each objective's card can hold")


@router.get("/battles")
async def battles_to_come(at: Seated) -> list[Battle]:
    """The battles that the shadow has yet to start for the card in hand, in their order."""
    state = state_of(at.table.sitting.chronicle.game)
    return [
        Battle(location=step.location, dice=shadow_dice(state, step.location))
        for step in reversed(state.steps)
        if isinstance(step, ShadowBattle) and is_contested(state, step.location)
    ]


@router.get("/bounds")
async def editing_bounds(at: Seated) -> Bounds:
    """What the position editor has to work with."""
    objectives = at.table.sitting.chronicle.position["objectives"]
    marks = {name: OBJECTIVES[name].possible_marks for name in objectives}
    return Bounds(pieces={**PIECES, "nazgul": NAZGUL}, marks=marks)


@router.post("/results", response_model=State)
async def enter_results(at: Seated, body: Results, wanted: Wants) -> Response:
    """Enter what the table shows, though it be none of the legal moves."""
    async with at.table.changing() as draft:
        cardboard.enter(draft, at.member.id, body.version, body.results)
    return await answer(at, wanted)


@router.post("/roll", response_model=State)
async def roll_dice(at: Seated, body: Versioned, wanted: Wants) -> Response:
    """Roll the awaited dice in the players' stead."""
    async with at.table.changing() as draft:
        cardboard.roll(draft, at.member.id, body.version)
    return await answer(at, wanted)


@router.put("/position", response_model=State)
async def correct_position(at: Hosting, body: Correction, wanted: Wants) -> Response:
    """Replace the position, as the host. Like any entry, this can be taken back."""
    async with at.table.changing() as draft:
        cardboard.correct(draft, at.member.id, body.version, body.position)
    return await answer(at, wanted)
