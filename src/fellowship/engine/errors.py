"""What the engine refuses, and how it says so."""

import reprlib
from collections.abc import Collection
from difflib import get_close_matches


class IllegalMove(ValueError):
    """The move is not one of `Game.moves()`."""


class InvalidPosition(ValueError):
    """The position cannot be read. The message starts with the field at fault."""


class InvalidSetup(ValueError):
    """No game can be set up with these choices."""


_QUOTER = reprlib.Repr()
_QUOTER.maxstring = 80


def quoted(value: object) -> str:
    """The value on one short line, however large it is."""
    return _QUOTER.repr(value)


def nearest(value: object, known: Collection[str]) -> str | None:
    matches = get_close_matches(value[:80].lower(), known, 1) if isinstance(value, str) else []
    return matches[0] if matches else None


def unknown(kind: str, value: object, known: Collection[str]) -> str:
    """The complaint about an id that is not among those known."""
    complaint = f"unknown {kind} {quoted(value)}"
    if match := nearest(value, known):
        return f"{complaint}; did you mean {match!r}?"
    return f"{complaint}; choose from {', '.join(known)}" if 0 < len(known) <= 8 else complaint
