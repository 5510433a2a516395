"""A real `fellowship serve` process on a free loopback port."""

import socket
import subprocess
import sys
import time

import httpx

from fellowship.server.folder import DataFolder
from fellowship.web.guard import OWNER_KEY

START_SECONDS = 60
COMMAND = (sys.executable, "-c", "from fellowship.cli import main; main()", "serve", "--no-browser")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """Its `api` is the owner's."""

    def __init__(self, folder):
        self.data = folder / "data"
        self.log = folder / "server.log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.api = httpx.Client(base_url=self.url, trust_env=False, timeout=START_SECONDS)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self.api.close()

    def start(self):
        """Start, or start again on the same port with the same games."""
        with self.log.open("ab") as log:
            self._process = subprocess.Popen(
                [*COMMAND, "--port", str(self.port), "--data", self.data],
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        deadline = time.monotonic() + START_SECONDS
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                self.api.get("/")
            except httpx.TransportError:
                time.sleep(0.05)
            else:
                self.key = self.api.headers[OWNER_KEY] = DataFolder(self.data).key()
                return
        self.kill()
        raise RuntimeError(f"the server did not start:\n{self.log.read_text()}")

    def kill(self):
        """End the process without warning, as a power cut would."""
        self._process.kill()
        self._process.wait()
