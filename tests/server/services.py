"""A mock of an ntfy server on loopback."""

import json
import queue
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.web.hosts import PATIENCE

SECRET = "topic-of-ours-7f3a"


class Service(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.address = f"ntfy://127.0.0.1:{self.server_port}/{SECRET}?mode=private"
        self.status = 200
        self.heard = queue.Queue()
        self.answering = threading.Event()  # while it is clear, the service hangs
        self.answering.set()

    def next(self):
        return self.heard.get(timeout=PATIENCE)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body, status = self.rfile.read(int(self.headers["Content-Length"])), self.server.status
        self.server.heard.put(json.loads(body)["message"])
        self.server.answering.wait(PATIENCE)
        with suppress(OSError):
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps({"error": SECRET}).encode())  # for a log to repeat

    def log_message(self, *_):
        pass


@contextmanager
def mock_service():
    with Service() as service:
        threading.Thread(target=service.serve_forever, args=[0.02]).start()
        try:
            yield service
        finally:
            service.answering.set()
            service.shutdown()
