"""Invitations, members and seats."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from fellowship.history import Stop
from fellowship.table import seating
from fellowship.table.company import HOST, Reply
from fellowship.table.refusal import Refusal
from fellowship.table.summary import Summary
from fellowship.web.access import Code, Hosting, Player, Seated, ThisSite
from fellowship.web.links import Link, link
from fellowship.web.models import Admission, Body, Name
from fellowship.web.shown import TableShown
from fellowship.web.state import Answer, Wants, answer, table_shown

router = APIRouter(prefix="/api/games/{id}", tags=["lobby"])


class Sharing(Body):
    name: Name


class Inviting(Body):
    renew: bool = False


class Joining(Body):
    name: Name = ""
    seat: int | None = None


class Tempo(Body):
    slow: bool


class Answering(Body):
    """The standing answers that change."""

    characters: Reply | None = None
    frodo: Reply | None = None
    cards: Reply | None = None
    undo: Reply | None = None
    rolls: Literal["ask", "pass"] | None = None


class Preferences(Body):
    name: Name | None = None
    stop: Stop | None = None
    answers: Answering | None = None
    passing: bool | None = None


class Taking(Body):
    name: Name | None = None


class Lobby(TypedDict):
    summary: Summary
    table: TableShown


@router.post("/share", response_model=Answer)
async def share_game(at: Hosting, site: ThisSite, body: Sharing, wanted: Wants) -> Response:
    """Make a game at one screen an online one. The host keeps every seat until freeing it."""
    if not site.settings.online:
        raise Refusal("needs_server")
    async with at.table.changing() as draft:
        seating.share(draft, body.name)
    return await answer(at, wanted)


@router.put("/tempo", response_model=Answer)
async def set_tempo(at: Hosting, body: Tempo, wanted: Wants) -> Response:
    """A slow table waits for those who are away."""
    async with at.table.changing() as draft:
        seating.set_slow(draft, body.slow)
    return await answer(at, wanted)


@router.post("/invite")
async def invite(
    at: Seated, site: ThisSite, request: Request, body: Inviting | None = None
) -> Link:
    async with at.table.changing() as draft:
        if not draft.company.online:
            raise Refusal("not_online")
        if body and body.renew:
            if at.member.id != HOST:
                raise Refusal("host_only")
            draft.company.renew_invitations()
        code = draft.company.invitation(at.token)
    return link(request, site, f"/join/{draft.id}#invite={code}")


@router.post("/handover")
async def hand_over(at: Seated, site: ThisSite, request: Request) -> Link:
    """A link that works once, and makes another device this same member."""
    async with at.table.changing() as draft:
        code = draft.company.member(at.member.id).new_handover()
    return link(request, site, f"/join/{draft.id}#handover={code}")


@router.get("/lobby")
async def look_in(site: ThisSite, id: str, code: Code) -> Lobby:
    """What a guest sees before joining. The bearer is the code of the link."""
    table = await site.hall.table(id)
    company = table.sitting.company
    if not (company.invites(code) or company.handing_over(code)):
        raise Refusal("wrong_invitation")
    return {"summary": table.sitting.summary(), "table": table_shown(table)}


@router.post("/members")
async def join(site: ThisSite, id: str, code: Code, player: Player, body: Joining) -> Admission:
    """Join with the code of a link as the bearer: at a seat, or without one to watch."""
    table = await site.hall.table(id)
    async with table.changing() as draft:
        token = seating.join(draft, code, body.name, body.seat, player)
        table.presence.saw(draft.company.bearer_of(token).id)
    return Admission(id=id, token=token)


@router.delete("/members/{member}", response_model=Answer)
async def send_away(at: Hosting, member: int, wanted: Wants) -> Response:
    async with at.table.changing() as draft:
        seating.send_away(draft, member)
    return await answer(at, wanted)


@router.patch("/me", response_model=Answer)
async def set_preferences(at: Seated, body: Preferences, wanted: Wants) -> Response:
    async with at.table.changing() as draft:
        member = draft.company.member(at.member.id)
        if body.name is not None:
            seating.rename(draft, member, body.name)
        if body.stop is not None:
            member.stop = body.stop
        if body.answers is not None:
            changed = body.answers.model_dump(exclude_none=True)
            member.answers = member.answers.model_copy(update=changed)
        if body.passing is not None:
            member.passing = body.passing
    return await answer(at, wanted)


@router.put("/seats/{seat}", response_model=Answer)
async def take_seat(at: Seated, seat: int, wanted: Wants, body: Taking | None = None) -> Response:
    async with at.table.changing() as draft:
        seating.take_seat(draft, at.member.id, seat, body.name if body else None)
    return await answer(at, wanted)


@router.delete("/seats/{seat}", response_model=Answer)
async def free_seat(at: Seated, seat: int, wanted: Wants) -> Response:
    async with at.table.changing() as draft:
        seating.free_seat(draft, at.table.presence, at.member.id, seat)
    return await answer(at, wanted)


@router.post("/start", response_model=Answer)
async def start_game(at: Hosting, wanted: Wants) -> Response:
    async with at.table.changing() as draft:
        draft.company.started = True
    return await answer(at, wanted)
