"""The record of one move, and how it leads back to the position before it."""

from collections.abc import Iterable
from typing import Any, Final, TypedDict

Position = dict[str, Any]

EDIT: Final = "edit"  # the verb of an entry that replaced the position


class Entry(TypedDict):
    text: str
    seat: int | None  # None for chance and for an edit
    verb: str
    fields: dict[str, Any]
    events: list[dict[str, Any]]
    reveals: bool  # a die or a card was seen
    opens: bool  # made at rest: the start of an action, a play or a draw, not a part of one
    before: Position  # each key of the position that changed, as it was; None if it was absent


def turns_begun(entries: Iterable[Entry]) -> int:
    """How many turns these entries began. A game's first turn is begun by none."""
    return sum(event["kind"] == "turn_began" for entry in entries for event in entry["events"])


def difference(before: Position, after: Position) -> Position:
    return {key: before.get(key) for key in before | after if before.get(key) != after.get(key)}


def rewound(position: Position, before: Position) -> Position:
    """The position as it was before an entry. The two share whatever did not change."""
    return {key: value for key, value in (position | before).items() if value is not None}
