"""Looking back on a game. All of it comes from past positions, which hold none of the luck."""

from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic_core import to_json

from fellowship import Game
from fellowship.review.turns import first_turn_at, turns_of
from fellowship.table.desk import Desk
from fellowship.table.refusal import Refusal
from fellowship.text import wording
from fellowship.web.access import ReadableId, ThisSite
from fellowship.web.errors import language_of
from fellowship.web.state import log_of
from fellowship.web.view import describe

router = APIRouter(prefix="/api/games/{id}/review", tags=["review"])


@router.get("", response_model=dict[str, Any])
async def recount_game(site: ThisSite, game: ReadableId, request: Request) -> Response:
    """The log, and the last position with what each entry changed on the way to it."""
    sitting = (await site.hall.table(game)).sitting
    chronicle = sitting.chronicle
    account = {
        "version": sitting.version,
        "summary": sitting.summary(),
        "setup": asdict(sitting.setup),
        "position": chronicle.position,
        "changes": [entry["before"] for entry in chronicle.entries],
        "first": first_turn_at(chronicle.entries, chronicle.position),
        "turns": [turn._asdict() for turn in turns_of(chronicle.entries)],
        "log": (await log_of(sitting, language_of(request), None))["entries"],
    }
    return Response(to_json(account), media_type="application/json")


@router.get("/moments/{moment}")
async def describe_moment(
    site: ThisSite, game: ReadableId, moment: int, request: Request
) -> dict[str, Any]:
    """The view of the game after so many entries."""
    chronicle = (await site.hall.table(game)).sitting.chronicle
    if not 0 <= moment <= len(chronicle.entries):
        raise Refusal("invalid", cause=f"moment: the game has 0 to {len(chronicle.entries)}")
    then = Game.from_position(chronicle.position_at(moment), manual_chance=True)
    return describe(then, wording(language_of(request)), chronicle.names)


@router.get("/verdict", response_model=dict[str, Any])
async def judge_game(
    site: ThisSite, game: ReadableId, version: Annotated[int, Query(ge=0)]
) -> Response:
    """What decisions and luck did, up to a version. Each call judges a turn more, until `done`."""
    table = await site.hall.table(game)
    desk = site.caches.of(Desk).setdefault(table, Desk())
    verdict = await desk.advance(site.pool, table.sitting, version)
    return Response(to_json(verdict), media_type="application/json")
