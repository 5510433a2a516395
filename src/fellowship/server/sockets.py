"""Listening sockets."""

import errno
import socket
from typing import Final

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
