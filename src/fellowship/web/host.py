"""What a host may offer the application, beside a way to store and a way to think."""

from typing import Protocol

from typing_extensions import TypedDict

from fellowship.table.hall import Hall
from fellowship.table.notices import Notice
from fellowship.table.table import Table
from fellowship.web.models import Language


class Gate(Protocol):
    """Lets the home network in to a server that otherwise only its own computer reaches."""

    @property
    def address(self) -> str | None:
        """The one at which it is open."""

    @property
    def origin(self) -> str | None:
        """The same, as a browser writes it."""

    def choices(self) -> dict[str, str]:
        """The addresses at which it could open, the likeliest first, with their adapters' names."""

    async def open(self, address: str) -> None:
        """There, and nowhere else."""

    async def shut(self, asker: tuple[str, int] | None = None) -> None:
        """Cut off all who came in by it. The asker's connection is answered first."""


class Messages(TypedDict):
    installed: bool  # Apprise
    service: str | None  # the name of the one that a table's messages go to
    failing: bool


class Herald(Protocol):
    """Tells a table's group when someone is wanted. It never gives an address back."""

    def about(self, game: str) -> Messages: ...

    async def direct(self, table: Table, address: str, language: Language) -> None: ...

    async def forget(self, game: str) -> None: ...

    async def greet(self, table: Table) -> None:
        """Send a test, and wait for the service to take it."""

    async def resume(self, hall: Hall) -> None:
        """Take up the waits that a stop of the server left untold."""

    def hear(self, table: Table, notice: Notice | None) -> None:
        """As a listener of the hall."""
