"""What players say to one another: answers to requests, chat and pointing."""

from fastapi import APIRouter, Response
from pydantic import Field

from fellowship import insight
from fellowship.table import notices, playing
from fellowship.table.refusal import Refusal
from fellowship.table.table import LONGEST_CHAT
from fellowship.web.access import Seated, ThisSite
from fellowship.web.models import Body
from fellowship.web.state import Answer, Wants, answer

router = APIRouter(prefix="/api/games/{id}", tags=["talk"])


class Reply(Body):
    agree: bool


class Remark(Body):
    text: str = Field(max_length=LONGEST_CHAT)


class Pointing(Body):
    location: str = Field(examples=["moria"])


@router.post("/requests/{number}/answer", response_model=Answer)
async def answer_request(at: Seated, number: int, body: Reply, wanted: Wants) -> Response:
    async with at.table.changing() as draft:
        request = playing.answer(draft, at.member.id, number, body.agree)
    if not body.agree:
        at.table.announce(notices.refused(request, at.member.id, at.member.name))
    return await answer(at, wanted)


@router.post("/requests/{number}/force", response_model=Answer)
async def force_request(at: Seated, number: int, wanted: Wants) -> Response:
    """Go on without those who have left, or who keep the table or the computer waiting."""
    async with at.table.changing() as draft:
        playing.force(draft, at.table.presence, at.member.id, number)
    return await answer(at, wanted)


@router.delete("/requests/{number}", response_model=Answer)
async def withdraw_request(at: Seated, number: int, wanted: Wants) -> Response:
    async with at.table.changing() as draft:
        playing.withdraw(draft, at.member.id, number)
    return await answer(at, wanted)


@router.post("/chat", status_code=204)
async def chat(at: Seated, site: ThisSite, body: Remark) -> None:
    site.remarks.spend((at.table.sitting.id, at.member.id))
    await at.table.say(at.member, body.text)


@router.post("/point", status_code=204)
async def point(at: Seated, site: ThisSite, body: Pointing) -> None:
    site.remarks.spend((at.table.sitting.id, at.member.id))
    if fault := insight.why_no_location(body.location):
        raise Refusal("invalid", cause=fault)
    member, name = at.member.id, at.member.name
    at.table.announce({"type": "point", "member": member, "name": name, "location": body.location})
