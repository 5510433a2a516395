"""The computer: in a seat, and as a giver of hints."""

from typing import Final

from fastapi import APIRouter, Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from fellowship import IllegalMove, coach
from fellowship.coach import Judgement, Plan, StepShown
from fellowship.history import Pace
from fellowship.table import daily, retries, seating
from fellowship.table.refusal import Refusal
from fellowship.web.access import Seated, ThisSite
from fellowship.web.errors import language_of
from fellowship.web.models import Body, Versioned
from fellowship.web.state import Answer, Wants, answer

MOST_MEANT: Final = 100

router = APIRouter(prefix="/api/games/{id}", tags=["computer"])


class Manner(Body):
    pace: Pace | None = None
    paused: bool | None = None
    harder: bool | None = None


class Doubt(Versioned):
    then: list[str] = Field([], max_length=MOST_MEANT)  # meant, but not yet made
    harder: bool = False


class Hint(TypedDict):
    version: int
    plans: list[Plan]  # the best first


class Checked(Judgement):
    version: int
    steps: int  # the entries that were judged, for an undo
    best: list[StepShown]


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
        if body.harder is not None:
            company.computer_harder = body.harder
    return await answer(at, wanted)


@router.post("/shown", status_code=204)
async def note_shown(at: Seated, body: Versioned) -> None:
    """This screen has told all up to this version, so the computer need not wait for it."""
    if at.table.sitting.company.is_spectator(at.member.id):  # who holds nobody up
        at.table.presence.shown.pop(at.member.id, None)
    else:
        at.table.presence.shown[at.member.id] = body.version


@router.get("/hint")
async def hint(at: Seated, site: ThisSite, harder: bool = False) -> Hint | None:
    """What the planner would do with the asker's seats; null if the game moves on meanwhile."""
    sitting, seats = at.table.sitting, _seats(at)
    position, names = sitting.chronicle.position, sitting.chronicle.names
    job = position, seats, names, coach.MOST_PLANS, harder
    if not (plans := await at.table.unless_overtaken(site.pool.run(sitting.id, coach.plans, *job))):
        return None
    await daily.note_hint(at.table)
    return Hint(version=sitting.version, plans=[coach.shown(plan, position) for plan in plans])


@router.post("/check")
async def check_turn(at: Seated, site: ThisSite, body: Doubt) -> Checked | None:
    """The turn's moves since its last die or card, against the best found. Null as for a hint."""
    sitting, seats = at.table.sitting, _seats(at)
    chronicle, retry, harder = sitting.chronicle, sitting.company.retry, body.harder
    if body.version != sitting.version:
        return None
    try:
        since, meant = retries.judged_since(sitting), coach.playable(chronicle.game, body.then)
    except IllegalMove as error:
        raise Refusal("illegal_move", cause=error) from None
    if since is None and not meant:
        raise Refusal("nothing_to_check")
    since = len(chronicle.entries) if since is None else since
    position, moves = chronicle.position_at(since), coach.moves_from(chronicle, since) + meant
    # What another player has added to the turn, the best one may count on too.
    seats = sorted({*seats, *chronicle.seats_since(since)})
    terms = (harder or retry.harder, retry.moves) if retry else (harder, [])
    job = position, moves, seats, chronicle.names, *terms
    if not (check := await at.table.unless_overtaken(site.pool.run(sitting.id, coach.check, *job))):
        return None
    await daily.note_hint(at.table)
    best, steps = coach.for_a_screen(check["best"]), len(chronicle.entries) - since
    return {**check, "best": best, "version": sitting.version, "steps": steps}


def _seats(at: Seated) -> list[int]:
    if not (seats := at.table.sitting.company.seats_of(at.member.id)):
        raise Refusal("spectator")
    return seats
