"""Keeping a terminal game's save up to date."""

import errno
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from fellowship.cli.errors import CommandError
from fellowship.cli.terminal.view import View
from fellowship.history import Chronicle, write_save


def _stamp(path: Path) -> tuple[int, int] | None:
    """Changes whenever the file is written."""
    return (path.stat().st_mtime_ns, path.stat().st_size) if path.exists() else None


class Keeper:
    def __init__(self, path: Path, view: View, to_save: Callable[[], Chronicle]) -> None:
        self.path, self._say, self._to_save = path, view.say, to_save
        self._written = _stamp(path)

    @contextmanager
    def saving(self) -> Iterator[None]:
        """Around any change to the game. Ctrl-C waits until the change is on disk."""
        interrupts: list[int] = []
        usual = signal.signal(signal.SIGINT, lambda number, _: interrupts.append(number))
        try:
            yield
            if _stamp(self.path) not in (self._written, None):
                raise CommandError(self._say("save.changed", path=str(self.path)))
            self._write()
        finally:
            signal.signal(signal.SIGINT, usual)
        if interrupts:
            raise KeyboardInterrupt

    def _write(self) -> None:
        try:
            write_save(self._to_save(), self.path)
        except OSError as error:
            code, cause = errno.errorcode.get(error.errno or 0), error.strerror or str(error)
            failure = self._say("save.failed", path=str(self.path), code=code, cause=cause)
            raise CommandError(failure) from None
        self._written = _stamp(self.path)
