"""What a host may offer the application, beside a way to store and a way to think."""

from typing import Protocol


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
