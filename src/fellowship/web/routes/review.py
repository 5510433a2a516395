"""Looking back on a game. All of it comes from past positions, which hold none of the luck."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import NonNegativeInt
from pydantic_core import to_json
from typing_extensions import TypedDict

from fellowship.history import Setup
from fellowship.insight import Position
from fellowship.review.turns import first_turn_at, turns_of
from fellowship.table import daily, retries
from fellowship.table.desk import Desk, Verdict
from fellowship.table.summary import Summary
from fellowship.text import wording
from fellowship.web.access import Founding, ReadableId, ThisSite
from fellowship.web.errors import language_of
from fellowship.web.models import Admission, Body
from fellowship.web.view import Entry, View, describe, log_of

router = APIRouter(prefix="/api/games/{id}/review", tags=["review"])


class TurnSpan(TypedDict):
    """A turn, with the moments at which it begins and ends."""

    number: int
    start: int
    end: int


class FormerNames(TypedDict):
    """Who sat where up to a moment."""

    until: int
    names: list[str]


class Account(TypedDict):
    version: int
    summary: Summary
    setup: Setup
    position: Position  # the last
    changes: list[dict[str, Any]]  # for each entry, the keys that it changed, as they were
    first: int  # the moment at which the first turn begins; past the last if it has not
    turns: list[TurnSpan]
    log: list[Entry]
    former_names: list[FormerNames]


class Again(Body):
    moment: NonNegativeInt
    harder: bool = False


@router.get("", response_model=Account)
async def recount_game(site: ThisSite, game: ReadableId, request: Request) -> Response:
    """The log, and the last position with what each entry changed on the way to it."""
    sitting = (await site.hall.table(game)).sitting
    chronicle = sitting.chronicle
    account: Account = {
        "version": sitting.version,
        "summary": sitting.summary(),
        "setup": sitting.setup,
        "position": sitting.position,
        "changes": [entry["before"] for entry in chronicle.entries],
        "first": first_turn_at(chronicle.entries, chronicle.position),
        "turns": [
            TurnSpan(number=number, start=start, end=end)
            for number, start, end in turns_of(chronicle.entries)
        ],
        "log": (await log_of(sitting, language_of(request), None))["entries"],
        "former_names": [
            FormerNames(until=until, names=names) for until, names in sitting.former_names
        ],
    }
    return Response(to_json(account), media_type="application/json")


@router.get("/moments/{moment}")
async def describe_moment(site: ThisSite, game: ReadableId, moment: int, request: Request) -> View:
    """The view of the game after so many entries."""
    then, names = (await site.hall.table(game)).sitting.as_it_was(moment)
    return describe(then, wording(language_of(request)), names)


@router.get("/verdict")
async def judge_game(
    site: ThisSite, game: ReadableId, version: Annotated[int, Query(ge=0)], harder: bool = False
) -> Verdict:
    """What decisions and luck did, up to a version. Each call judges a turn more, until `done`."""
    table = await site.hall.table(game)
    desk = site.caches.of(Desk).setdefault(table, Desk())
    return await desk.advance(site.pool, daily.once_over(table.sitting), version, harder)


@router.post("/retries")
async def try_again(site: Founding, game: ReadableId, body: Again) -> Admission:
    """A table at which to find better moves than those that were made at this moment."""
    sitting = (await site.hall.table(game)).sitting
    chronicle, retry = retries.begin(daily.once_over(sitting), body.moment, body.harder)
    table, token = await site.hall.create(chronicle, retry=retry)
    return Admission(id=table.sitting.id, token=token)
