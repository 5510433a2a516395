"""The history as the page tells it: each event with its sentence and its place on the map."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final

from fellowship.text.phrasing import Wording

_PLACE_FIELDS: Final = ("location", "destination", "region")


def narrate(
    entries: Iterable[Mapping[str, Any]], wording: Wording, names: Sequence[str]
) -> list[dict[str, Any]]:
    """One item for each entry of a history."""
    return [
        {
            "move": entry["text"],
            "seat": entry["seat"],
            "opens": entry["opens"],
            "events": [_told(event, wording, names) for event in entry["events"]],
        }
        for entry in entries
    ]


def _told(event: Mapping[str, Any], wording: Wording, names: Sequence[str]) -> dict[str, Any]:
    place = next((event[field] for field in _PLACE_FIELDS if field in event), None)
    return {**event, "text": wording.event(event, names), "place": place}
