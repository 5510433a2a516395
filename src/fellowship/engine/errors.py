"""What the engine refuses, and how it says so."""

import reprlib
from collections.abc import Collection
from difflib import get_close_matches
from typing import Any, Final, Self

from fellowship.content import read_table

ENGLISH: Final[dict[str, str]] = read_table("complaints")
MOST_LISTED: Final = 8


class IllegalMove(ValueError):
    """The move is not one of `Game.moves()`."""


class InvalidPosition(ValueError):
    """The position cannot be read. The message starts with the field at fault."""


class InvalidSetup(ValueError):
    """No game can be set up with these choices."""


class Complaint(str):
    """An error's message in English, which other languages word anew as `error-<key>`.

    It survives `str(error)`, but not being joined to other text: make it a detail of another.
    """

    key: str
    details: dict[str, Any]

    def __new__(cls, key: str, /, **details: Any) -> Self:
        self = super().__new__(cls, ENGLISH[key].format(**details))
        self.key, self.details = key, details
        return self

    def __str__(self) -> str:
        return self

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:
        return (self.key,), self.details


def located(place: object, complaint: str) -> Complaint:
    """The complaint, after the file or the field that it is about."""
    return Complaint("located", place=str(place), complaint=complaint)


class _Quoter(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to write out a number of thousands of digits.
        return super().repr_int(x, level) if x.bit_length() < 1000 else self.fillvalue


_QUOTER: Final = _Quoter()
_QUOTER.maxstring, _QUOTER.maxlevel = 80, 2


def quoted(value: object) -> str:
    """The value on one short line, however large it is."""
    return _QUOTER.repr(value)


def nearest(value: object, known: Collection[str]) -> str | None:
    matches = get_close_matches(value[:80].lower(), known, 1) if isinstance(value, str) else []
    return matches[0] if matches else None


def kind_of(kind: str) -> Complaint:
    """A kind of id, such as "shadow card", as the detail of a complaint."""
    return Complaint("kind", name=kind, id=kind.lower().replace(" ", "_"))


def unknown(kind: str, value: object, known: Collection[str], meant: str = "") -> Complaint:
    """The complaint about an id that is not among those known, with what may have been meant."""
    said = Complaint("unknown", kind=kind_of(kind), value=quoted(value))
    if not meant and (match := nearest(value, known)):
        meant = repr(match)
    if meant:
        return Complaint("did-you-mean", said=said, meant=meant)
    if 0 < len(known) <= MOST_LISTED:
        return Complaint("choose-from", said=said, ids=", ".join(known))
    return said
