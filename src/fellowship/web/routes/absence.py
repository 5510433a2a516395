"""Coming back to a game: whose move it is, and what happened meanwhile."""

from typing import cast

from fastapi import APIRouter, Request
from typing_extensions import TypedDict

from fellowship.history import turns_begun
from fellowship.insight import Position
from fellowship.table.company import HOST, Purpose, unclaimed
from fellowship.table.summary import Summary
from fellowship.text import wording
from fellowship.web.access import Seated
from fellowship.web.errors import language_of
from fellowship.web.models import Versioned
from fellowship.web.view import View, describe

router = APIRouter(prefix="/api/games/{id}", tags=["absence"])


class CallShown(TypedDict):
    name: str
    yours: bool
    purpose: Purpose
    since: float


class Glance(TypedDict):
    summary: Summary
    host: bool
    started: bool
    wanted: list[CallShown]
    news: bool  # something has happened since this member last looked
    unclaimed: bool  # it is from before players were told apart


class Past(TypedDict):
    turn: int
    position: Position
    view: View


@router.get("/glance")
async def glance_at_game(at: Seated) -> Glance:
    """A game in a member's own list."""
    sitting, you = at.table.sitting, at.member.id
    company, seen = sitting.company, at.table.seen_by(you)
    return {
        "summary": sitting.summary(),
        "host": you == HOST,
        "started": company.started,
        "wanted": [
            {
                "name": company.member(call.member).name,
                "yours": call.member == you,
                "purpose": call.purpose,
                "since": call.since,
            }
            for call in at.table.wanted()
        ],
        "news": seen is not None and seen < sitting.version,
        "unclaimed": at.member.player == unclaimed(you),
    }


@router.put("/seen", status_code=204)
async def note_seen(at: Seated, body: Versioned) -> None:
    """This member has been shown the game up to this version."""
    await at.table.note_seen(at.member.id, body.version)


@router.get("/past/{moment}")
async def recall_moment(at: Seated, moment: int, request: Request) -> Past:
    """The game after so many entries."""
    sitting = at.table.sitting
    then, names = sitting.as_it_was(moment)
    return {
        "turn": sitting.turn - turns_begun(sitting.chronicle.entries[moment:]),
        "position": cast(Position, then.position()),
        "view": describe(then, wording(language_of(request)), names),
    }
