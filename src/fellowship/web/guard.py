"""What every request passes before it reaches a route, and the headers of every answer."""

import asyncio
import re
import socket
from hmac import compare_digest
from itertools import accumulate
from typing import Final
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fellowship.table.refusal import Refusal
from fellowship.web.errors import refuse
from fellowship.web.settings import Settings, is_address, is_loopback
from fellowship.web.site import Site

IMPORTS: Final = "/api/imports"
OWNER_KEY: Final = "X-Owner-Key"
HEADERS: Final = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_PROXY_HEADERS: Final = frozenset(
    {"forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip"}
)
_HOST: Final = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::\d{1,5})?")
_ALL_BUT_BRACKETS: Final = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[^][{}"]+', re.DOTALL)


def host_name(request: HTTPConnection) -> str:
    """The Host header without its port; empty if it is malformed."""
    match = _HOST.fullmatch(request.headers.get("host", "").lower())
    return match[1] or match[2] if match else ""


def shows_the_key(request: HTTPConnection, settings: Settings) -> bool:
    shown = request.headers.get(OWNER_KEY)
    return bool(shown and compare_digest(shown.encode(), settings.owner_key().encode()))


def seems_a_local_program(request: HTTPConnection, settings: Settings) -> bool:
    """Whether it looks as if it came straight from the server's own computer.

    A visitor through a forwarder can make it look so. It eases some limits and opens no game.
    """
    host, (_, port) = request.headers.get("host", ""), request.scope.get("server") or ("", 0)
    return (
        settings.public_url is None
        and request.client is not None
        and is_loopback(request.client.host)
        and is_loopback(host_name(request))
        and (host.endswith(f":{port}") or port == 80)
        and request.scope.get("http_version") != "1.0"  # as nginx comes
        and _PROXY_HEADERS.isdisjoint(request.headers.keys())
    )


def address_of(request: HTTPConnection, settings: Settings) -> str | None:
    """Whose limits the request counts against. None for the owner."""
    if shows_the_key(request, settings):
        return None
    return request.client.host if request.client else ""


class Guard:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site
        self._public_name = urlsplit(site.settings.public_url or "").hostname
        self._computer = socket.gethostname().lower()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        request = HTTPConnection(scope)
        if scope["type"] == "websocket":
            try:
                self._admit(request)
            except Refusal:
                return await send({"type": "websocket.close"})
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                private = scope["path"].startswith("/api/")
                headers["Cache-Control"] = "no-store" if private else "no-cache"
            await send(message)

        try:
            self._admit(request)
            unread = [await self._body(Request(scope, receive))]
        except Refusal as refusal:
            return await refuse(request, refusal)(scope, receive, send_with_headers)
        except ClientDisconnect:
            return None

        async def receive_again() -> Message:
            return {"type": "http.request", "body": unread.pop()} if unread else await receive()

        return await self._app(scope, receive_again, send_with_headers)

    def _admit(self, request: HTTPConnection) -> None:
        settings = self._site.settings
        if _size_of_head(request.scope) > (most := settings.limits.headers):
            raise Refusal("headers_too_large", kilobytes=most // 1000)
        if not self._is_our_name(host_name(request)):
            raise Refusal("bad_host")
        host, origin = request.headers["host"], request.headers.get("origin")
        if origin not in (None, f"http://{host}", f"https://{host}", settings.public_url):
            raise Refusal("bad_origin")
        address = address_of(request, settings)
        if address is not None and not seems_a_local_program(request, settings):
            self._site.requests.spend(address)

    def _is_our_name(self, name: str) -> bool:
        """Any other name could be a stranger's site whose DNS now points here."""
        settings = self._site.settings
        if is_loopback(name) or name in (self._public_name, settings.host.lower()):
            return True
        on_the_network = is_address(name) or name.endswith(".local") or name == self._computer
        return self._site.shared and on_the_network

    async def _body(self, request: Request) -> bytes:
        limits = self._site.limits
        is_save = request.scope["path"] == IMPORTS
        most = limits.save if is_save else limits.body
        too_large = Refusal("too_large", kilobytes=most // 1000)
        if int(request.headers.get("content-length", 0)) > most:
            raise too_large
        body = bytearray()
        try:
            async with asyncio.timeout(limits.body_seconds):
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > most:
                        raise too_large
        except TimeoutError:
            raise Refusal("too_slow") from None
        if not is_save and _nesting(bytes(body)) > limits.nesting:  # a save's reader has its own
            raise Refusal("too_deep", most=limits.nesting)
        return bytes(body)


def _size_of_head(scope: Scope) -> int:
    lines = sum(len(name) + len(value) + len(": \r\n") for name, value in scope["headers"])
    return len(scope["path"]) + len(scope["query_string"]) + lines


def _nesting(document: bytes) -> int:
    brackets = _ALL_BUT_BRACKETS.sub(b"", document)
    return max(accumulate(1 if bracket in b"[{" else -1 for bracket in brackets), default=0)
