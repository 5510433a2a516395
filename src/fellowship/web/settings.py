"""How a server is run, and the limits that it states."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from ipaddress import ip_address

from fellowship.history import LARGEST_SAVE
from fellowship.table.presence import Patience


@dataclass(frozen=True)
class Rate:
    burst: int
    per_second: float


@dataclass(frozen=True)
class Limits:
    """docs/hosting.md lists these. Those for an address do not bind the owner."""

    headers: int = 64_000
    header_seconds: float = 10
    body: int = 64_000
    save: int = LARGEST_SAVE
    nesting: int = 20
    body_seconds: float = 60
    games: int = 50_000
    connections: int = 2000
    connections_a_table: int = 100
    connections_an_address: int = 200
    message: int = 4000
    hello_seconds: float = 10
    send_seconds: float = 30
    unsent_notices: int = 200
    requests: Rate = Rate(5000, 500)  # of an address
    new_games: Rate = Rate(200, 0.1)  # of an address
    programs_games: Rate = Rate(10_000, 0.1)  # of all programs on the server's computer
    remarks: Rate = Rate(30, 2)  # of a member: chat and pointing
    messages: Rate = Rate(100, 10)  # of a socket


@dataclass(frozen=True)
class Settings:
    owner_key: Callable[[], str]  # asked each time, since it may be renewed; empty for none
    host: str = "127.0.0.1"
    public_url: str | None = None  # an origin, where a proxy serves this server
    online: bool = True  # false where no other device could ever reach it
    limits: Limits = field(default_factory=Limits)
    patience: Patience = field(default_factory=Patience)

    @property
    def shared(self) -> bool:
        return self.public_url is not None or not is_loopback(self.host)


@lru_cache(maxsize=256)
def is_loopback(host: str) -> bool:
    host = host.removeprefix("::ffff:")  # as IPv4 looks to a server that listens on IPv6 too
    return host == "localhost" or (is_address(host) and ip_address(host).is_loopback)


def is_address(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True
