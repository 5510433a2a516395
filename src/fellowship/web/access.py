"""Who is asking, as FastAPI dependencies: a route's signature says whom it serves."""

from typing import Annotated, NamedTuple

from fastapi import Depends, Request
from fastapi.security import APIKeyHeader, HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from fellowship.table.company import HOST, Member
from fellowship.table.refusal import Refusal
from fellowship.table.store import Store
from fellowship.table.table import Table
from fellowship.web.guard import address_of, is_local
from fellowship.web.site import Site

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
_OwnerKey = Annotated[str | None, Depends(APIKeyHeader(name="X-Owner-Key", auto_error=False))]


class Visit(NamedTuple):
    table: Table
    member: Member
    token: str


def site_of(request: HTTPConnection) -> Site:
    site: Site = request.app.state.site
    return site


async def visit(site: Site, game: str, token: str) -> Visit:
    table = await site.hall.table(game)
    member = table.sitting.company.bearer_of(token)
    table.presence.saw(member.id)
    return Visit(table, member, token)


def _token_in(bearer: HTTPAuthorizationCredentials | None) -> str:
    if bearer is None:
        raise Refusal("no_token")
    return bearer.credentials


async def _site(request: Request) -> Site:
    return site_of(request)


async def _code(bearer: _Bearer) -> str:
    return _token_in(bearer)


async def _seated(request: Request, id: str, bearer: _Bearer) -> Visit:
    return await visit(site_of(request), id, _token_in(bearer))


async def _hosting(request: Request, id: str, bearer: _Bearer) -> Visit:
    at = await _seated(request, id, bearer)
    if at.member.id != HOST:
        raise Refusal("host_only")
    return at


async def _is_owner(request: Request, key: _OwnerKey) -> bool:
    site = site_of(request)
    if is_local(request, site.settings):
        return True
    return key is not None and await site.hall.clerk.run(Store.is_owner_key, key)


IsOwner = Annotated[bool, Depends(_is_owner)]


async def _owned(request: Request, owner: IsOwner) -> Site:
    if not owner:
        raise Refusal("owner_only")
    return site_of(request)


async def _readable(request: Request, id: str, bearer: _Bearer, owner: IsOwner) -> str:
    if bearer or not owner:  # whoever shows a token asks as its member, wherever they are
        await _seated(request, id, bearer)
    return id


async def _managed(request: Request, id: str, bearer: _Bearer, owner: IsOwner) -> str:
    if bearer or not owner:
        await _hosting(request, id, bearer)
    return id


async def _founding(request: Request) -> Site:
    site = site_of(request)
    if (address := address_of(request, site.settings)) is not None:
        site.new_games.spend(address)
    return site


ThisSite = Annotated[Site, Depends(_site)]  # anyone
Founding = Annotated[Site, Depends(_founding)]  # anyone who has not made too many games lately
Owned = Annotated[Site, Depends(_owned)]  # the local player, or the holder of the owner's key
Code = Annotated[str, Depends(_code)]  # an invitation or a handover, yet to be checked
Seated = Annotated[Visit, Depends(_seated)]  # any member of the game, a spectator too
Hosting = Annotated[Visit, Depends(_hosting)]
ReadableId = Annotated[str, Depends(_readable)]  # a member, or the owner
ManagedId = Annotated[str, Depends(_managed)]  # the host, or the owner
