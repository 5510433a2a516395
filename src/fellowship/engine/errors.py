"""What the engine refuses, and how it says so."""

from __future__ import annotations

import reprlib
from collections.abc import Collection
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any, Final

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

MOST_LISTED: Final = 8


class Complaint:
    """What is wrong, which each language words as `error-<key>` from the details.

    `str()` gives the English for programs, with ids where a player is shown names. It cannot be
    translated once joined to other text: make it a detail of another.
    """

    def __init__(self, key: str, /, **details: Any) -> None:
        self.key, self.details = key, details

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Complaint) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return repr(str(self))

    def __str__(self) -> str:
        english = _english()
        details = {name: _plain(value) for name, value in self.details.items()}
        pattern = english.get_message(f"error-{self.key}").value
        return str(english.format_pattern(pattern, details)[0])  # type: ignore[arg-type]


def _plain(detail: object) -> int | str:
    if isinstance(detail, list):
        return ", ".join(detail)
    return detail if isinstance(detail, int) else str(detail)


@cache
def _english() -> FluentBundle:
    # Imported here so that a program which reads no error does not wait for Fluent and Babel.
    from fluent.runtime import FluentBundle, FluentResource

    source = files("fellowship").joinpath("text/locales/en/errors.ftl").read_text(encoding="utf-8")
    by_id: dict[str, Any] = {"NAME": str, "COUNT": lambda id, count: f"{count} {id} troops"}
    bundle = FluentBundle(["en"], by_id, use_isolating=False)
    bundle.add_resource(FluentResource(source))
    return bundle


class Fault(ValueError):
    """An error that a player may be shown in their own language, unless it is plain text."""

    def __init__(self, complaint: Complaint | str = "") -> None:
        super().__init__(complaint)
        self.complaint = complaint


class IllegalMove(Fault):
    """The move is not one of `Game.moves()`."""


class InvalidPosition(Fault):
    """The position cannot be read. The message starts with the field at fault."""


class InvalidSetup(Fault):
    """No game can be set up with these choices."""


def located(place: object, complaint: Complaint | str) -> Complaint:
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
