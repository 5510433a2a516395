"""Limits on a request that is still arriving, which the application cannot see."""

import asyncio
import json
from http import HTTPStatus

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from fellowship.table.refusal import Refusal
from fellowship.text import LANGUAGES
from fellowship.web.errors import STATUS, explain
from fellowship.web.settings import Limits


class Connection(HttpToolsProtocol):
    """Left to itself, uvicorn waits for headers for ever, and keeps as much of them as is sent."""

    limits = Limits()
    _deadline: asyncio.TimerHandle | None = None
    _in_headers = False
    _refused = False
    _unparsed = 0  # bytes since the parser last finished the headers or a piece of the body

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_clock()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_clock()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._refused:
            return
        if not self._answering:
            self._start_clock()
        self._unparsed += len(data)
        super().data_received(data)
        if self._unparsed > self.limits.headers and not self.transport.is_closing():
            self._refuse(Refusal("headers_too_large", kilobytes=self.limits.headers // 1000))

    def on_message_begin(self) -> None:
        self._in_headers = True
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._in_headers, self._unparsed = False, 0
        self._stop_clock()
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        super().on_body(body)

    @property
    def _answering(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    def _start_clock(self) -> None:
        if not self._deadline:
            self._deadline = self.loop.call_later(self.limits.header_seconds, self._give_up)

    def _stop_clock(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None

    def _give_up(self) -> None:
        # A browser opens connections before it needs them, and those are owed no answer.
        if self._in_headers and not self._refused:
            self._refuse(Refusal("too_slow"))
        self.transport.close()

    def _refuse(self, refusal: Refusal) -> None:
        self._refused = True
        if self._answering:
            self.transport.close()
            return
        status = HTTPStatus(STATUS[refusal.code])
        body = json.dumps(explain(refusal, LANGUAGES[0]))
        self.transport.write(
            f"HTTP/1.1 {status.value} {status.phrase}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\nConnection: close\r\n\r\n{body}".encode()
        )
        # The clock closes it. To close on a client that is still sending would lose the answer.
        self.transport.write_eof()
