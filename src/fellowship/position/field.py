"""One value of a position that is being read, which knows its path and so can name a fault."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Any, Final, NoReturn

from fellowship.content.board import LINES, LOCATIONS, REGIONS
from fellowship.content.decks import BACK_OF, BATTLE_DIE, DARKENINGS, REGION_CARDS, SEARCH_DIE
from fellowship.content.figures import DIFFICULTIES
from fellowship.content.ids import ARMIES, BANNER, BATTLE, FLAG, ORDEAL, SEARCH, SYMBOLS
from fellowship.engine.abilities import ABILITIES
from fellowship.engine.errors import Complaint, InvalidPosition, kind_of, located, quoted, unknown
from fellowship.engine.plugs import CHARACTERS, EVENT_CARDS, OBJECTIVES
from fellowship.engine.records import distinct
from fellowship.engine.state import ACTIONS_PHASE, DRAW_PHASE, SHADOW_PHASE
from fellowship.engine.steps import STEPS

LONGEST_LIST: Final = 200
_WORD: Final = re.compile(r"[a-z][a-z0-9_]{0,59}")


@cache
def known_ids() -> Mapping[str, Collection[str]]:
    """Every id, by its kind."""
    ids: dict[str, Collection[str]] = {
        "location": LOCATIONS,
        "region": REGIONS,
        "line": LINES,
        "army": ARMIES,
        "symbol": SYMBOLS,
        "face": distinct(SEARCH_DIE + BATTLE_DIE),
        "back": (FLAG, BANNER),
        "character": CHARACTERS,
        "objective": OBJECTIVES,
        "region card or event": (*REGION_CARDS, *EVENT_CARDS),
        "player card": (*REGION_CARDS, *EVENT_CARDS, *DARKENINGS),
        "Skies Darken card": DARKENINGS,
        "shadow card": BACK_OF,
        "kind of roll": (SEARCH, BATTLE, ORDEAL),
        "mark": distinct(mark for each in OBJECTIVES.values() for mark in each.possible_marks),
        "ability": ABILITIES,
        "once-a-turn ability": (
            *(each.id for each in ABILITIES.values() if each.once and not each.rolls),
            *(name for each in CHARACTERS.values() for name in each.once_a_turn),
        ),
        "difficulty": DIFFICULTIES,
        "phase": (ACTIONS_PHASE, DRAW_PHASE, SHADOW_PHASE),
        "site": ("haven", "stronghold"),
        "status": ("open", "done"),
        "step": STEPS,
    }
    return {kind: dict.fromkeys(names) for kind, names in ids.items()}


class Field:
    def __init__(self, value: Any, path: str = "") -> None:
        self.value, self.path = value, path

    @property
    def given(self) -> bool:
        return self.value is not None

    def fail(self, complaint: Complaint | str) -> NoReturn:
        raise InvalidPosition(located(self.path or "position", complaint))

    def _wanted(self, what: Complaint) -> NoReturn:
        self.required()
        self.fail(Complaint("must-be", what=what, value=quoted(self.value)))

    def required(self) -> Field:
        if not self.given:
            self.fail(Complaint("missing"))
        return self

    def table(self) -> Mapping[Any, Any]:
        if self.given and not isinstance(self.value, Mapping):
            self._wanted(Complaint("a-table"))
        return self.value or {}

    def __getitem__(self, key: str) -> Field:
        return Field(self.table().get(key), f"{self.path}.{key}".lstrip("."))

    def only(self, keys: Collection[str]) -> Field:
        for key in self.table():
            if key not in keys:
                self.fail(unknown("key", key, keys))
        return self

    def entries(self, kind: str) -> Iterator[tuple[str, Field]]:
        """The items of a table whose keys are ids of one kind."""
        for key in self.table():
            yield Field(key, self.path).id(kind), self[key]

    def items(self, most: int = LONGEST_LIST) -> list[Field]:
        if self.given and not isinstance(self.value, list | tuple):
            self._wanted(Complaint("a-list"))
        if len(self.value or ()) > most:
            self.fail(Complaint("too-long", most=most))
        return [Field(item, f"{self.path}.{i}") for i, item in enumerate(self.value or ())]

    def id(self, kind: str, default: str | None = None) -> str:
        if default and not self.given:
            return default
        if not isinstance(self.value, str):
            self._wanted(Complaint("an-id-of", kind=kind_of(kind)))
        if self.value not in known_ids()[kind]:
            self.fail(unknown(kind, self.value, known_ids()[kind]))
        return self.value

    def ids(self, kind: str) -> tuple[str, ...]:
        return tuple(item.id(kind) for item in self.items())

    def word(self) -> str:
        """An id of no fixed kind."""
        value = self.value
        if not (isinstance(value, str) and _WORD.fullmatch(value)):
            self._wanted(Complaint("an-id"))
        return value

    def text(self) -> str:
        if self.given and not isinstance(self.value, str):
            self._wanted(Complaint("a-text"))
        return self.value or ""

    def number(self, least: int, most: int, default: int | None = None) -> int:
        if default is not None and not self.given:
            return default
        if type(self.value) is not int or not least <= self.value <= most:
            self._wanted(Complaint("a-number", least=least, most=most))
        return self.value

    def flag(self) -> bool:
        if self.given and not isinstance(self.value, bool):
            self._wanted(Complaint("a-flag"))
        return bool(self.value)

    def counts(self, kind: str, most: int) -> dict[str, int]:
        counts = {key: count.number(0, most) for key, count in self.entries(kind)}
        return {key: count for key, count in counts.items() if count}
