"""A second listening socket, for the home network, that comes and goes while the server runs."""

import asyncio
import os
from ipaddress import ip_address
from typing import Final

import uvicorn

from fellowship.server.sockets import listen
from fellowship.table.refusal import Refusal
from fellowship.web.links import network_addresses, origin_at

# For a connection that has been accepted to become known to the server.
SETTLING_SECONDS: Final = 0.1


def home_addresses() -> dict[str, str]:
    """One that the whole internet can reach is no home's."""
    found = network_addresses().items()
    return {address: adapter for address, adapter in found if not ip_address(address).is_global}


class HomeGate:
    """A `Gate`. While it is shut nothing listens, so the network cannot even connect."""

    def __init__(self, server: uvicorn.Server) -> None:
        self.address: str | None = None
        self.port = 0  # the server's own, once it runs
        self._server = server
        self._listener: asyncio.Server | None = None
        self._turning = asyncio.Lock()

    @property
    def origin(self) -> str | None:
        return self.address and origin_at(self.address, self.port)

    def choices(self) -> dict[str, str]:
        return home_addresses()

    async def open(self, address: str) -> None:
        async with self._turning:
            if address == self.address:
                return
            if address not in self.choices():
                raise Refusal("not_at_home")
            try:
                socket = listen(address, self.port, or_another=False)
            except OSError as error:
                cause = os.strerror(error.errno or 0)
                raise Refusal("cannot_listen", at=f"{address}:{self.port}", cause=cause) from None
            await self._cut_off()
            self._listener = await asyncio.get_running_loop().create_server(
                self._connection, sock=socket, backlog=self._server.config.backlog
            )
            self.address = address

    async def shut(self, asker: tuple[str, int] | None = None) -> None:
        async with self._turning:
            await self._cut_off(asker)

    def close(self) -> None:
        """Let nobody else in."""
        if self._listener:
            self._listener.close()
        self._listener = self.address = None

    async def _cut_off(self, asker: tuple[str, int] | None = None) -> None:
        if not (address := self.address):
            return
        self.close()
        await asyncio.sleep(SETTLING_SECONDS)
        for connection in list(self._server.server_state.connections):
            about = connection.transport.get_extra_info
            if about("sockname")[0] != address:
                continue
            if about("peername") == asker:
                connection.shutdown()
            else:
                connection.transport.abort()  # to close would wait for one that does not read

    def _connection(self) -> asyncio.Protocol:
        server = self._server
        return server.config.http_protocol_class(  # type: ignore[call-arg]
            config=server.config, server_state=server.server_state, app_state=server.lifespan.state
        )
