"""Keeping two runs from writing one file."""

from pathlib import Path

from filelock import BaseFileLock, FileLock


def lock_on(path: Path) -> BaseFileLock:
    """A hidden file beside it. The system lets go of the lock if its holder is killed."""
    place = path.resolve()
    return FileLock(place.with_name(f".{place.name}.lock"))
