"""Messages to a table's group. No answer holds their address."""

from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import Field

from fellowship.table.refusal import Refusal
from fellowship.web.access import Owned, ReadableId, ThisSite
from fellowship.web.host import Herald, Messages
from fellowship.web.models import Body, Language

router = APIRouter(prefix="/api/games/{id}/messages", tags=["messages"])


class Directing(Body):
    address: Annotated[str, Field(max_length=2000)]
    lang: Language = "en"


async def _herald(site: ThisSite) -> Herald:
    if not site.herald:
        raise Refusal("not_found")
    return site.herald


ThisHerald = Annotated[Herald, Depends(_herald)]


@router.get("")
async def about_messages(game: ReadableId, herald: ThisHerald) -> Messages:
    return herald.about(game)


@router.put("")
async def direct_messages(site: Owned, id: str, herald: ThisHerald, body: Directing) -> Messages:
    table = await site.hall.table(id)
    if not table.sitting.company.online:
        raise Refusal("not_online")
    await herald.direct(table, body.address.strip(), body.lang)
    return herald.about(id)


@router.delete("")
async def stop_messages(_: Owned, id: str, herald: ThisHerald) -> Messages:
    await herald.forget(id)
    return herald.about(id)


@router.post("/test")
async def send_a_test(site: Owned, id: str, herald: ThisHerald) -> Messages:
    await herald.greet(await site.hall.table(id))
    return herald.about(id)
