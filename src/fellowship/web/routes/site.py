"""What is the same for every game: the server's health, the words and the box."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from fastapi import APIRouter, Response
from pydantic_core import to_json
from typing_extensions import TypedDict

from fellowship.table.store import Store
from fellowship.text import LANGUAGES, wording
from fellowship.text.compiled import Pattern
from fellowship.web.access import IsOwner, ThisSite
from fellowship.web.models import Language
from fellowship.web.view import Box, box

router = APIRouter(prefix="/api", tags=["site"])


class Health(TypedDict):
    status: Literal["ok"]


class Server(TypedDict):
    owner: bool
    shared: bool
    online: bool  # whether it can hold online games
    gate: bool  # whether its owner can let the home network in
    herald: bool  # whether it can send messages to a table's group
    languages: Sequence[str]


@router.get("/health")
async def health(site: ThisSite) -> Health:
    """200 while games can be read, and 503 otherwise."""
    await site.hall.clerk.run(Store.check)
    return {"status": "ok"}


@router.get("/server")
async def about_the_server(site: ThisSite, owner: IsOwner) -> Server:
    return {
        "owner": owner,
        "shared": site.shared,
        "gate": bool(site.gate),
        "herald": bool(site.herald),
        "online": site.settings.online,
        "languages": LANGUAGES,
    }


@router.get("/words/{lang}", response_model=dict[str, Pattern])
async def words(lang: Language) -> Response:
    return Response(_words(lang), media_type="application/json")


@router.get("/box/{lang}", response_model=Box)
async def the_box(lang: Language) -> Response:
    return Response(_box(lang), media_type="application/json")


@cache
def _words(lang: str) -> bytes:
    return to_json(wording(lang).compiled())


@cache
def _box(lang: str) -> bytes:
    return to_json(box(wording(lang)))
