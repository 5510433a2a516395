"""Companion mode: what a real table rolled and drew, and the position that it shows."""

from typing import Any, cast

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from fellowship import Game, insight
from fellowship.content.figures import DIFFICULTIES, NAZGUL, PIECES
from fellowship.history import Setup
from fellowship.table import cardboard, orders
from fellowship.text import wording
from fellowship.web.access import Founding, Hosting, Seated
from fellowship.web.errors import language_of
from fellowship.web.models import LONGEST_SERIES, Admission, Body, Name, Versioned
from fellowship.web.state import Answer, Wants, answer

router = APIRouter(prefix="/api", tags=["companion"])


class Results(Versioned):
    results: list[str] = Field(
        min_length=1, max_length=LONGEST_SERIES, description="Die faces, card ids or backs"
    )


class Entered(Body):
    position: dict[str, Any] = Field(description="As `fellowship advise` reads it")


class Correction(Entered, Versioned):
    pass


class UnderWay(Entered):
    names: list[Name] = Field(default_factory=list)
    computers: list[int] = Field(default_factory=list, description="The computer's seats")


class Lineup(Body):
    """The arguments of `Game.new`."""

    players: int | None = None
    difficulty: str = Setup.difficulty
    scenario: str | None = None
    objectives: list[str] | None = None
    characters: list[list[str]] | None = None


class Bounds(BaseModel):
    pieces: dict[str, int] = Field(description="How many of each the box has")
    marks: dict[str, tuple[str, ...]] = Field(description="What each objective's card can hold")
    difficulties: list[str]


@router.get("/companion/bounds")
async def editing_bounds() -> Bounds:
    """What the position editor has to work with."""
    pieces = {**PIECES, "nazgul": NAZGUL}
    return Bounds(pieces=pieces, marks=insight.possible_marks(), difficulties=list(DIFFICULTIES))


@router.post("/companion/opening")
async def opening_position(body: Lineup) -> insight.Position:
    """The board of such a game before any card is drawn. Nothing is stored."""
    return cast(insight.Position, Game.new(**body.model_dump(), manual_chance=True).position())


@router.post("/companion/faults")
async def faults_of_a_position(body: Entered, request: Request) -> list[str]:
    """Why a game could not be joined at this position."""
    return list(map(wording(language_of(request)).error, cardboard.faults(body.position)))


@router.post("/companion/games")
async def join_game(site: Founding, request: Request, body: UnderWay) -> Admission:
    """Follow a game that is under way on a real table."""
    chronicle = cardboard.join(body.position, body.names)
    chronicle.computers = body.computers
    table, token = await site.hall.create(chronicle, language=language_of(request))
    return Admission(id=table.sitting.id, token=token)


@router.post("/games/{id}/results", response_model=Answer)
async def enter_results(at: Seated, body: Results, wanted: Wants) -> Response:
    """Enter what the table shows, though it be none of the legal moves."""
    async with at.table.changing() as draft:
        cardboard.enter(draft, at.member.id, body.version, body.results)
    return await answer(at, wanted)


@router.post("/games/{id}/roll", response_model=Answer)
async def roll_dice(at: Seated, body: Versioned, wanted: Wants) -> Response:
    """Roll the awaited dice in the players' stead."""
    async with at.table.changing() as draft:
        cardboard.roll(draft, at.member.id, body.version)
    return await answer(at, wanted)


@router.post("/games/{id}/ticks", response_model=Answer)
async def tick_off_orders(at: Seated, body: Versioned, wanted: Wants) -> Response:
    """The table has carried out the orders up to this version, so the computer may go on."""
    async with at.table.changing() as draft:
        orders.tick_off(draft, at.member.id, body.version)
    return await answer(at, wanted)


@router.post("/games/{id}/faults")
async def faults_of_a_correction(at: Hosting, body: Entered, request: Request) -> list[str]:
    """Why this position would be refused as a correction."""
    faults = cardboard.faults(body.position, at.table.sitting.chronicle.game)
    return list(map(wording(language_of(request)).error, faults))


@router.put("/games/{id}/position", response_model=Answer)
async def correct_position(at: Hosting, body: Correction, wanted: Wants) -> Response:
    """Replace the position, as the host. Like any entry, this can be taken back."""
    async with at.table.changing() as draft:
        cardboard.correct(draft, at.member.id, body.version, body.position)
    return await answer(at, wanted)
