"""The computer: in a seat, and as a giver of hints."""

from fastapi import APIRouter, Request, Response

from fellowship.coach import Plan, advise, shown
from fellowship.history import Pace
from fellowship.table import seating
from fellowship.table.refusal import Refusal
from fellowship.web.access import Seated, ThisSite
from fellowship.web.errors import language_of
from fellowship.web.models import Body, Versioned
from fellowship.web.state import Answer, Wants, answer

router = APIRouter(prefix="/api/games/{id}", tags=["computer"])


class Manner(Body):
    pace: Pace | None = None
    paused: bool | None = None


class Hint(Plan):
    version: int


@router.put("/computers/{seat}", response_model=Answer)
async def seat_computer(at: Seated, seat: int, request: Request, wanted: Wants) -> Response:
    """Hand the computer a seat that is free, one's own, or one that one may free."""
    async with at.table.changing() as draft:
        seating.give_to_computer(draft, at.table.presence, at.member.id, seat, language_of(request))
    return await answer(at, wanted)


@router.delete("/computers/{seat}", response_model=Answer)
async def relieve_computer(at: Seated, seat: int, wanted: Wants) -> Response:
    """Take the seat from the computer."""
    async with at.table.changing() as draft:
        seating.relieve_computer(draft, at.member.id, seat)
    return await answer(at, wanted)


@router.patch("/computers", response_model=Answer)
async def set_manner(at: Seated, body: Manner, wanted: Wants) -> Response:
    async with at.table.changing() as draft:
        company = draft.company
        if company.is_spectator(at.member.id):
            raise Refusal("spectator")
        company.pace = body.pace or company.pace
        if body.paused is not None:
            company.computer_paused = body.paused
    return await answer(at, wanted)


@router.post("/shown", status_code=204)
async def note_shown(at: Seated, body: Versioned) -> None:
    """This screen has told all up to this version, so the computer need not wait for it."""
    if at.table.sitting.company.is_spectator(at.member.id):  # who holds nobody up
        at.table.presence.shown.pop(at.member.id, None)
    else:
        at.table.presence.shown[at.member.id] = body.version


@router.get("/hint")
async def hint(at: Seated, site: ThisSite) -> Hint | None:
    """What the planner would do with the asker's seats; null if the game moves on meanwhile."""
    sitting = at.table.sitting
    if not (seats := sitting.company.seats_of(at.member.id)):
        raise Refusal("spectator")
    chronicle = sitting.chronicle
    thinking = site.pool.run(sitting.id, advise, chronicle.position, seats, chronicle.names)
    advice = await at.table.unless_overtaken(thinking)
    return {"version": sitting.version, **shown(advice, chronicle.position)} if advice else None
