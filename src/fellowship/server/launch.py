"""Running the server."""

import gc
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import closing
from types import FrameType

import uvicorn

from fellowship.server.backups import set_aside_stray_log
from fellowship.server.clerk import ThreadClerk
from fellowship.server.connection import Connection
from fellowship.server.folder import DataFolder
from fellowship.server.gate import HomeGate
from fellowship.server.herald import AppriseHerald
from fellowship.server.pool import ProcessPool
from fellowship.web.app import create_app
from fellowship.web.links import network_address, origin_at
from fellowship.web.settings import Settings


def open_browser(link: str) -> None:
    """Without waiting: some browsers do not return until they are closed."""
    threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()


class Server(uvicorn.Server):
    def __init__(self, folder: DataFolder, settings: Settings, proxy: str | None = None) -> None:
        """Opens the database, and so may raise `OSError`.

        `proxy` lists the only addresses whose X-Forwarded-For is believed. Not even loopback is
        among them by itself, since a plain forwarder passes on whatever its visitors write.
        """
        set_aside_stray_log(folder.path)
        self._folder = folder
        self._clerk, self._pool = ThreadClerk(folder.path), ProcessPool()
        self._gate = HomeGate(self)
        self._herald = AppriseHerald(folder.path, self._clerk, self._origin)
        self._settings = settings

        class LimitedConnection(Connection):
            limits = settings.limits

        config = uvicorn.Config(
            create_app(
                settings,
                self._clerk,
                self._pool,
                None if settings.shared else self._gate,
                self._herald,
            ),
            http=LimitedConnection,
            proxy_headers=bool(proxy),
            forwarded_allow_ips=proxy,
            log_level="warning",
            access_log=False,
            server_header=False,
            ws_max_size=settings.limits.message,
            ws_per_message_deflate=False,  # it would cost every connection memory and time
            ws_ping_interval=10,
            ws_ping_timeout=20,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        self._gate.port = sockets[0].getsockname()[1] if sockets else self.config.port
        with closing(self._clerk):
            super().run(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._folder.withdraw()  # so that a new start waits for the folder
        self._gate.close()
        await super().shutdown(sockets)
        self._pool.close()
        await self._herald.close()

    def _origin(self) -> str | None:
        """Where other devices reach it just now."""
        address = network_address(self._settings.host)
        on_the_network = origin_at(address, self._gate.port) if address else self._gate.origin
        return self._settings.public_url or on_the_network

    def take_over_the_process(self) -> None:
        """From here on Ctrl-C, SIGTERM and the closing of the terminal all end it in order."""
        endings = [signal.SIGINT, signal.SIGTERM]
        if sys.platform == "win32":
            endings.append(signal.SIGBREAK)
        elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
            endings.append(signal.SIGHUP)
        for ending in endings:
            signal.signal(ending, self.handle_exit)
        # The database's thread needs the interpreter briefly, several times a move.
        sys.setswitchinterval(0.001)
        # Every table stands still for a collection, so keep the young ones small and the full rare.
        gc.freeze()
        gc.set_threshold(2_000, 3, 2_000)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """uvicorn's own skips the shutdown at a second Ctrl-C, and then dies of the signal."""
        self.should_exit = True
