"""Writing a file so that neither a crash nor a full disk leaves half of it."""

import errno
import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, Final

_WRITABLE: Final = 0o222


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """A file that takes the path once it is whole and on disk. Only its owner reads a private one.

    Raises `OSError`, naming the path.
    """
    check_writable(path)
    place = path.resolve()
    draft = place.with_name(f".saving-{secrets.token_hex(8)}")
    try:
        with naming(path, draft):
            draft.touch(0o600 if private else 0o666, exist_ok=False)
            with draft.open("wb") as file:
                yield file
                sync(file)
            with suppress(OSError):  # there is no former file, or the disk knows no permissions
                shutil.copymode(place, draft)
            draft.replace(place)
    finally:
        with suppress(OSError):
            draft.unlink()
    _sync_folder(place.parent)


@contextmanager
def naming(path: Path, draft: Path | None = None) -> Iterator[None]:
    """A failed write names no file by itself, or only a draft that nobody has heard of."""
    try:
        yield
    except OSError as error:
        if error.errno and error.filename in (None, str(draft or path)):
            raise OSError(error.errno, error.strerror, str(path)) from None
        raise


def check_writable(path: Path) -> None:
    """A rename would replace a read-only file, since it asks only the folder."""
    if path.exists() and not (path.stat().st_mode & _WRITABLE and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "the file is read-only", str(path))


def sync(file: BinaryIO) -> None:
    file.flush()
    _sync(file.fileno())


def _sync(handle: int) -> None:
    if sys.platform == "darwin":  # where fsync leaves the data in the drive's cache
        import fcntl

        with suppress(OSError):  # network drives lack it
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


def _sync_folder(folder: Path) -> None:
    """Make a rename last. Windows and some network drives cannot be asked to."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _sync(handle)
        finally:
            os.close(handle)
