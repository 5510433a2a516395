"""The history as the page tells it: each event with its sentence and its place on the map."""

import asyncio
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, Final, Literal, Union

from pydantic import Field
from typing_extensions import TypeAliasType, TypedDict

from fellowship import insight
from fellowship.table.sitting import Sitting
from fellowship.text import wording
from fellowship.text.phrasing import Wording

LINES_AT_A_TIME: Final = 50  # entries and events: a long log must not hold up other tables
_PLACE_FIELDS: Final = ("location", "destination", "region")


class _Telling(TypedDict):
    """What the log adds to an event."""

    text: str | None
    place: str | None


if TYPE_CHECKING:
    Happening = Mapping[str, Any]  # mypy checks an event where the engine makes it
else:

    def _shape(kind: str, fields: dict[str, Any]) -> type:
        name = f"{kind.title().replace('_', '')}Event"
        return TypedDict(name, {"kind": Literal[kind], **fields, **_Telling.__annotations__})

    _SHAPES = tuple(_shape(*each) for each in insight.event_fields().items())
    Happening = TypeAliasType("Happening", Annotated[Union[_SHAPES], Field(discriminator="kind")])  # noqa: UP007


class Entry(TypedDict):
    move: str
    seat: int | None
    opens: bool
    events: list[Happening]
    version: int


class Log(TypedDict):
    """A screen cuts its own log to `start` entries, and appends these."""

    start: int
    entries: list[Entry]


async def log_of(sitting: Sitting, lang: str, since: int | None) -> Log:
    """An entry that is no newer than `since` and was not undone is one that the screen has."""
    stamps, words = sitting.stamps, wording(lang)
    # A version from the future was seen before a backup was restored.
    start = 0 if since is None or since > sitting.version else bisect_right(stamps, since)
    told: list[Entry] = []
    lines = 0

    async def count_a_line() -> None:
        nonlocal lines
        lines += 1
        if lines % LINES_AT_A_TIME == 0:
            await asyncio.sleep(0)

    for entry, version in zip(sitting.chronicle.entries[start:], stamps[start:], strict=True):
        names, events = sitting.names_at(version), []
        for event in entry["events"]:
            events.append(_told(event, words, names))
            await count_a_line()
        move, seat, opens = entry["text"], entry["seat"], entry["opens"]
        told.append(Entry(move=move, seat=seat, opens=opens, events=events, version=version))
        await count_a_line()
    return {"start": start, "entries": told}


def _told(event: Mapping[str, Any], words: Wording, names: Sequence[str]) -> Happening:
    place = next((event[field] for field in _PLACE_FIELDS if field in event), None)
    return {**event, **_Telling(text=words.event(event, names), place=place)}
