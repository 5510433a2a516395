"""Who is asking, as FastAPI dependencies: a route's signature says whom it serves."""

from typing import Annotated, Final, NamedTuple

from fastapi import Depends, Request
from fastapi.security import APIKeyHeader, HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from fellowship.table.company import HOST, OWNER, Member
from fellowship.table.keys import digest
from fellowship.table.refusal import Refusal
from fellowship.table.store import Store
from fellowship.table.table import Table
from fellowship.web.guard import OWNER_KEY, address_of, seems_a_local_program, shows_the_key
from fellowship.web.site import Site

PLAYER_KEY: Final = "X-Player-Key"  # a secret that each browser makes up for itself

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
_OwnerKey = Annotated[str | None, Depends(APIKeyHeader(name=OWNER_KEY, auto_error=False))]
_PlayerKey = Annotated[
    str | None, Depends(APIKeyHeader(name=PLAYER_KEY, scheme_name="Player", auto_error=False))
]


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
    if shows_the_key(request, site.settings):
        return True
    return key is not None and await site.hall.clerk.run(Store.is_owner_key, key)


IsOwner = Annotated[bool, Depends(_is_owner)]


async def _player(key: _PlayerKey, owner: IsOwner) -> str | None:
    if not key:
        return None
    return OWNER if owner else digest(key)


Player = Annotated[str | None, Depends(_player)]  # whose record is meant; None for a program


async def _known_player(player: Player) -> str:
    if player is None:
        raise Refusal("no_player")
    return player


async def _owned(request: Request, owner: IsOwner) -> Site:
    if not owner:
        raise Refusal("owner_only")
    return site_of(request)


async def _readable(request: Request, id: str, bearer: _Bearer, owner: IsOwner) -> str:
    if not owner:
        await _seated(request, id, bearer)
    return id


async def _managed(request: Request, id: str, bearer: _Bearer, owner: IsOwner) -> str:
    if not owner:
        token = _token_in(bearer)
        # Not from its table, which a damaged game cannot have.
        company = await site_of(request).hall.clerk.run(Store.company, id)
        if company.bearer_of(token).id != HOST:
            raise Refusal("host_only")
    return id


async def _founding(request: Request) -> Site:
    site = site_of(request)
    if (address := address_of(request, site.settings)) is not None:
        site.new_games.spend(address)
    return site


async def _dealing(request: Request) -> Site:
    site = site_of(request)
    if shows_the_key(request, site.settings) or not seems_a_local_program(request, site.settings):
        return await _founding(request)
    site.programs_games.spend()
    return site


ThisSite = Annotated[Site, Depends(_site)]  # anyone
Founding = Annotated[Site, Depends(_founding)]  # anyone who has not made too many games lately
Dealing = Annotated[Site, Depends(_dealing)]  # the same, with more room for a local program
Owned = Annotated[Site, Depends(_owned)]  # the holder of the owner's key
KnownPlayer = Annotated[str, Depends(_known_player)]  # anyone who shows a key of their own
Code = Annotated[str, Depends(_code)]  # an invitation or a handover, yet to be checked
Seated = Annotated[Visit, Depends(_seated)]  # any member of the game, a spectator too
Hosting = Annotated[Visit, Depends(_hosting)]
ReadableId = Annotated[str, Depends(_readable)]  # a member, or the owner
ManagedId = Annotated[str, Depends(_managed)]  # the host, or the owner
