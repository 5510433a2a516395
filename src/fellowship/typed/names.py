"""From what somebody typed to the id that they meant, in any of our languages."""

from collections.abc import Collection, Iterator
from functools import cache
from typing import Final

from fellowship.content.board import LOCATIONS_IN, REGION_OF
from fellowship.content.decks import LINE_CARDS, REGION_CARDS
from fellowship.engine.errors import Complaint, nearest, quoted, unknown
from fellowship.position.field import Field
from fellowship.text import LANGUAGES, wording
from fellowship.text.catalogue import colour_of
from fellowship.text.folding import folded

LONGEST_NAME: Final = 200
# "The Shire" is the Shire, and "Frodo and Sam" are Frodo & Sam.
_SMALL_WORDS: Final = frozenset({"the", "and", "i"})


def _gist(name: str) -> str:
    """What is the same however a name is written: Lake-town, lake_town and Laketown agree."""
    return "".join(word for word in folded(name).split() if word not in _SMALL_WORDS)


def spellings(id: str) -> Iterator[str]:
    """The ways to write one thing, the best first."""
    for words in map(wording, LANGUAGES):
        yield words.name(id)
        if words.has(f"name-{id}.plural"):
            first, *_, second = words.name(id).split()
            yield from (first, second)  # the rules themselves say "Frodo"
        if face := REGION_CARDS.get(id):
            yield " ".join(map(words.name, (face.symbol, face.region)))
        if card := LINE_CARDS.get(id):
            yield " ".join(map(words.name, (card.location, colour_of(card.line), card.order)))
    yield id


@cache
def _index(ids: tuple[str, ...]) -> dict[str, tuple[str, str]]:
    """By gist, the id and the name as it is printed."""
    index: dict[str, tuple[str, str]] = {}
    for id in ids:
        for name in spellings(id):
            index.setdefault(_gist(name), (id, name))
    return index


def meant(field: Field, kind: str, ids: Collection[str]) -> str:
    """The one of these ids that the field's text names. Raises `InvalidPosition`."""
    typed: str = field.value
    if typed in ids:
        return typed
    index, gist = _index(tuple(ids)), _gist(typed[:LONGEST_NAME])
    if gist not in index or len(typed) > LONGEST_NAME:
        field.fail(_mistake(kind, typed, gist, ids))
    return index[gist][0]


def _mistake(kind: str, typed: str, gist: str, ids: Collection[str]) -> Complaint:
    """The board names regions and locations alike, so one is often typed for the other."""
    if kind == "location" and (region := _index(tuple(LOCATIONS_IN)).get(gist)):
        places = ", ".join(LOCATIONS_IN[region[0]])
        return Complaint("a-region", typed=quoted(typed), places=places)
    if kind == "region" and (location := _index(tuple(REGION_OF)).get(gist)):
        return Complaint("a-location", typed=quoted(typed), region=REGION_OF[location[0]])
    index = _index(tuple(ids))
    close = nearest(gist, index)
    return unknown(kind, typed, ids, _both(*index[close]) if close else "")


def _both(id: str, name: str) -> str:
    return id if name == id else f"{name} ({id})"
