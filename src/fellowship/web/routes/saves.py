"""Stored games: the list, and what can be done to one without playing it."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from fellowship.history import LONGEST_TITLE, BadSave, Chronicle, decode_save, encode_save, label
from fellowship.table import daily
from fellowship.table.company import HOST
from fellowship.table.refusal import Refusal
from fellowship.table.store import Store
from fellowship.table.summary import Damaged, Summary
from fellowship.web.access import Founding, ManagedId, Owned, ReadableId, Seated, ThisSite
from fellowship.web.errors import language_of
from fellowship.web.guard import IMPORTS
from fellowship.web.models import Admission, Body, Title

router = APIRouter(tags=["saves"])

_A_FILE = {"content": {"application/octet-stream": {"schema": {"format": "binary"}}}}


class Renaming(Body):
    title: Title


class Branch(Body):
    step: int = Field(ge=0, description="How many entries of the history lead to its start")
    seed: int | None = None
    manual_chance: bool = False


@router.get("/api/games")
async def list_games(
    site: Owned,
    limit: Annotated[int, Query(ge=1, le=1000)] = 200,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
    only_online: bool = False,
) -> list[Summary | Damaged]:
    return await site.hall.clerk.run(Store.summaries, limit, offset, only_online)


@router.post("/api/games/{id}/open")
async def open_game(site: Owned, id: str) -> Admission:
    """A new token of the host's."""
    table = await site.hall.table(id)
    async with table.changing() as draft:
        token = draft.company.member(HOST).new_token()
    return Admission(id=id, token=token)


@router.get("/api/games/{id}/summary")
async def summarise_game(site: ThisSite, game: ReadableId) -> Summary:
    return (await site.hall.table(game)).sitting.summary()


@router.patch("/api/games/{id}")
async def rename_game(site: ThisSite, game: ManagedId, body: Renaming) -> Summary:
    table = await site.hall.table(game)
    async with table.changing() as draft:
        draft.chronicle.title = label(body.title, LONGEST_TITLE)
    return draft.summary()


@router.delete("/api/games/{id}", status_code=204)
async def delete_game(site: ThisSite, game: ManagedId) -> None:
    await site.hall.delete(game)
    if site.herald:
        await site.herald.forget(game)


@router.get("/api/games/{id}/export", response_model=dict[str, Any])
async def export_game(site: ThisSite, game: ReadableId) -> Response:
    """The save file. Until the game is over it lacks the luck ahead, and resumes with new luck."""
    sitting = (await site.hall.table(game)).sitting
    save = encode_save(sitting.detached(), with_luck=sitting.tells_its_luck)
    headers = {"Content-Disposition": f'attachment; filename="fellowship-{game}.json"'}
    return Response(save, media_type="application/json", headers=headers)


@router.post(IMPORTS, openapi_extra={"requestBody": _A_FILE})
async def import_game(site: Founding, request: Request) -> Admission:
    # Checking a long save takes seconds. With one owner, imports take turns.
    chronicle = await site.pool.run(IMPORTS, _opened, await request.body(), background=True)
    if isinstance(chronicle, BadSave):
        raise chronicle
    table, token = await site.hall.create(chronicle, language=language_of(request), imported=True)
    return Admission(id=table.sitting.id, token=token)


def _opened(save: bytes) -> Chronicle | BadSave:
    """A job for the pool, which would take what is raised for a failure of its own."""
    try:
        return decode_save(save)
    except BadSave as refusal:
        return refusal


@router.post("/api/games/{id}/branches")
async def branch_game(at: Seated, site: Founding, request: Request, body: Branch) -> Admission:
    """A new game at one screen, from an earlier moment of this one and with luck of its own."""
    chronicle = daily.once_over(at.table.sitting).detached()
    if body.step > len(chronicle.entries):
        raise Refusal("invalid", cause=f"step: the game has only {len(chronicle.entries)}")
    branch = chronicle.branch(body.step, body.seed, manual_chance=body.manual_chance)
    table, token = await site.hall.create(branch, language=language_of(request))
    return Admission(id=table.sitting.id, token=token)
