"""Putting ids in place of the names in a position. Checking it is left to the engine."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, Final

from fellowship.engine.decks import Layer, Pile
from fellowship.engine.errors import Complaint, quoted
from fellowship.position.field import LONGEST_LIST, Field, known_ids
from fellowship.position.read import KEYS, TURN_KEYS
from fellowship.typed.names import meant
from fellowship.typed.piles import with_piles

# Each hands a value of the wrong type on as it is, for the engine to refuse.
Reader = Callable[[Field], Any]

_WHOLE: Final = re.compile(r"\s*([0-9]{1,9})(?:\.0)?\s*")


def as_position(typed: object) -> Any:
    """The position as `Game.from_position` takes it. Raises `InvalidPosition`."""
    position = _POSITION(Field(typed))
    is_count = isinstance(Field(position)["player_deck"].value, int | float | str)
    return with_piles(position) if is_count else position


def _count(field: Field) -> Any:
    """Spreadsheets and other programs write 4 as 4.0, and people as "4"."""
    whole = isinstance(field.value, str | float) and _WHOLE.fullmatch(str(field.value))
    return int(whole[1]) if whole else field.value


def _figure(field: Field) -> Any:
    """One that has a default, which a blank must not bring in unnoticed."""
    if not field.given:
        field.fail(Complaint("null"))
    return _count(field)


def _name(kind: str) -> Reader:
    def read(field: Field) -> Any:
        is_text = isinstance(field.value, str)
        return meant(field, kind, known_ids()[kind]) if is_text else field.value

    return read


def _list(item: Reader) -> Reader:
    def read(field: Field) -> Any:
        if not isinstance(field.value, list) or len(field.value) > LONGEST_LIST:
            return field.value
        return [item(each) for each in field.items()]

    return read


def _player_deck(field: Field) -> Any:
    """Its piles, or just how many cards are left."""
    return (_list(_table(Pile._fields)) if isinstance(field.value, list) else _count)(field)


def _names(kind: str) -> Reader:
    def read(field: Field) -> Any:
        ids = _list(_name(kind))(field)
        if ids is not field.value:
            seen: dict[str, str] = {}
            for id, typed in zip(ids, field.value, strict=True):
                if isinstance(id, str):
                    _only_once(field, seen, id, typed)
        return ids

    return read


def _only_once(field: Field, seen: dict[str, str], id: str, typed: str) -> None:
    if id in seen:
        field.fail(Complaint("named-twice", id=id, first=quoted(seen[id]), second=quoted(typed)))
    seen[id] = typed


def _entries(field: Field, kind: str, ids: Collection[str], readers: Mapping[str, Reader]) -> Any:
    if not isinstance(field.value, dict):
        return field.value
    seen: dict[str, str] = {}
    for typed in field.value:
        _only_once(field, seen, meant(Field(typed, field.path), kind, ids), typed)
    return {id: readers.get(id, _count)(field[typed]) for id, typed in seen.items()}


def _by(kind: str, value: Reader = _count) -> Reader:
    """A table whose keys name things of one kind."""

    def read(field: Field) -> Any:
        ids = known_ids()[kind]
        return _entries(field, kind, ids, dict.fromkeys(ids, value))

    return read


def _table(keys: Collection[str], /, **readers: Reader) -> Reader:
    """A table with fixed keys."""
    return lambda field: _entries(field, "key", keys, readers)


_CHARACTER: Final = _name("character")
_PLAYER_CARDS: Final = _names("player card")
_SHADOW_CARDS: Final = _names("shadow card")
_PLAYER: Final = {"characters": _names("character"), "hand": _PLAYER_CARDS, "tokens": _by("symbol")}
_POSITION: Final = _table(
    KEYS,
    hope=_figure,
    threat=_figure,
    difficulty=_name("difficulty"),
    eye=_name("region"),
    nazgul=_by("region"),
    shadow=_by("location"),
    troops=_by("location", _by("army")),
    sites=_by("location", _name("site")),
    characters=_by("character", _name("location")),
    away=_names("character"),
    objectives=_by("objective", _name("status")),
    progress=_by("objective", _list(_name("mark"))),
    players=_list(_table(_PLAYER, **_PLAYER)),
    player_discard=_PLAYER_CARDS,
    player_deck=_player_deck,
    player_deck_top=_PLAYER_CARDS,
    skies_darken_seen=_names("Skies Darken card"),
    shadow_discard=_SHADOW_CARDS,
    shadow_removed=_SHADOW_CARDS,
    shadow_deck=_list(_table(Layer._fields, cards=_SHADOW_CARDS, back=_name("back"))),
    turn=_table(
        TURN_KEYS,
        phase=_name("phase"),
        actions=_by("character"),
        free_actions=_by("character"),
        acting=_CHARACTER,
        solo=_CHARACTER,
        shut_out=_CHARACTER,
        flipped=_SHADOW_CARDS,
        sealed=_name("player card"),
    ),
)
