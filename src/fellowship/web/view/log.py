"""The history as the page tells it: each event with its sentence and its place on the map."""

import asyncio
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import Any, Final

from fellowship.table.sitting import Sitting
from fellowship.text import wording
from fellowship.text.phrasing import Wording

LINES_AT_A_TIME: Final = 50  # entries and events: a long log must not hold up other tables
_PLACE_FIELDS: Final = ("location", "destination", "region")


async def log_of(sitting: Sitting, lang: str, since: int | None) -> dict[str, Any]:
    """An entry that is no newer than `since` and was not undone is one that the screen has."""
    stamps, words = sitting.stamps, wording(lang)
    # A version from the future was seen before a backup was restored.
    start = 0 if since is None or since > sitting.version else bisect_right(stamps, since)
    told, lines = [], 0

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
        made = {"move": entry["text"], "seat": entry["seat"], "opens": entry["opens"]}
        told.append(made | {"events": events, "version": version})
        await count_a_line()
    return {"start": start, "entries": told}


def _told(event: Mapping[str, Any], words: Wording, names: Sequence[str]) -> dict[str, Any]:
    place = next((event[field] for field in _PLACE_FIELDS if field in event), None)
    return {**event, "text": words.event(event, names), "place": place}
