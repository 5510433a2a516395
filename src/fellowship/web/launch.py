"""Running the server."""

import errno
import gc
import socket
import sys
from contextlib import suppress
from typing import Final

import uvicorn
from fastapi import FastAPI

from fellowship.web.settings import Limits

NEIGHBOURING_PORTS: Final = 10
_BUSY: Final = (errno.EADDRINUSE, errno.EACCES)


def listen(host: str, port: int, *, or_another: bool) -> socket.socket:
    """A listening socket. The next ports come first: a browser keeps its tokens by port."""
    nearby = range(port + 1, min(port + NEIGHBOURING_PORTS, 65536))
    *first, last = [port, *nearby, 0] if or_another else [port]
    for candidate in first:
        try:
            return _bind(host, candidate)
        except OSError as error:
            if error.errno not in _BUSY:
                raise
    return _bind(host, last)


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    # Connections inherit this; asyncio sets it only on sockets of its own making.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def server_for(app: FastAPI, limits: Limits) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        server_header=False,
        ws_max_size=limits.message,
        ws_per_message_deflate=False,  # it would cost every connection memory and time
        ws_ping_interval=10,
        ws_ping_timeout=20,
        timeout_keep_alive=30,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


def run(app: FastAPI, limits: Limits, listener: socket.socket) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    # The database's thread needs the interpreter briefly, several times a move.
    sys.setswitchinterval(0.001)
    # Every table stands still for a collection, so keep the young ones small and the full rare.
    gc.freeze()
    gc.set_threshold(2_000, 3, 2_000)
    with suppress(KeyboardInterrupt):
        server_for(app, limits).run([listener])
