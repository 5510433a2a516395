"""A plain TCP forwarder on loopback, which adds nothing to what it passes on, like `ssh -L`."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress

from tests.web.hosts import client_at


def pump(source, target):
    with suppress(OSError):
        while data := source.recv(65536):
            target.sendall(data)
        target.shutdown(socket.SHUT_WR)


@contextmanager
def forwarded(api):
    """Yields a visitor's client, with no key, that reaches the same server through one."""

    class Line(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection((api.base_url.host, api.base_url.port)) as far:
                threading.Thread(target=pump, args=[self.request, far], daemon=True).start()
                pump(far, self.request)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Line) as forwarder:
        threading.Thread(target=forwarder.serve_forever, args=[0.02]).start()
        try:
            with client_at(f"http://127.0.0.1:{forwarder.server_address[1]}") as visitor:
                yield visitor
        finally:
            forwarder.shutdown()
