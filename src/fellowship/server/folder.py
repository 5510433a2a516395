"""What a data folder holds beside the games: its lock, the owner's key, its server's address."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final, NamedTuple

from filelock import FileLock, Timeout

from fellowship.history import replacing
from fellowship.table.keys import new_secret

# For a server that holds the lock to finish starting or stopping, or for a restore to end.
LONGEST_WAIT: Final = 20.0
GLANCE: Final = 0.1


class Address(NamedTuple):
    """Where a running server is reached. Each is an origin."""

    here: str
    public: str | None = None  # through a proxy
    network: str | None = None


class InUse(OSError):
    def __init__(self, folder: Path, address: Address | None) -> None:
        by = f"the server at {address.here}" if address else "another Fellowship"
        super().__init__(f"{folder} is in use by {by}: stop that first")
        self.address = address


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._key = path / "owner.key"
        self._address = path / "running.json"

    @contextmanager
    def held(self) -> Iterator[None]:
        """Be the only one to use the games, or raise `InUse`. The lock ends with the process."""
        self.path.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.path / "fellowship.lock")
        deadline = time.monotonic() + LONGEST_WAIT
        while not lock.is_locked:
            try:
                lock.acquire(timeout=GLANCE)
            except Timeout:
                if (address := self._announced()) or time.monotonic() > deadline:
                    raise InUse(self.path, address) from None
        try:
            self.withdraw()  # what a killed server left
            yield
        finally:
            self.withdraw()
            lock.release()

    def announce(self, address: Address) -> None:
        with suppress(OSError):  # a full disk must not keep anybody from deleting games
            _write(self._address, json.dumps(address._asdict()))

    def withdraw(self) -> None:
        self._address.unlink(missing_ok=True)

    def key(self) -> str:
        """The owner's key as it is at this instant, or nothing if there is none."""
        try:
            return self._key.read_text(encoding="ascii", errors="ignore").strip()
        except FileNotFoundError:
            return ""

    def new_key(self) -> str:
        """The former one stops working, in a running server too."""
        _write(self._key, key := new_secret())
        return key

    def _announced(self) -> Address | None:
        try:
            return Address(**json.loads(self._address.read_bytes()))
        except FileNotFoundError:
            return None


def _write(path: Path, line: str) -> None:
    with replacing(path, private=True) as file:
        file.write(f"{line}\n".encode())
