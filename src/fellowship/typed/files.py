"""A file that holds a typed position, in TOML or JSON, or a save."""

import json
import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Final

from fellowship.engine.errors import InvalidPosition, quoted
from fellowship.history import LARGEST_SAVE, BadSave, Chronicle, decode_save
from fellowship.history.files import DEEPEST_NESTING, MEGABYTE, is_too_deep
from fellowship.typed.position import as_position

LONGEST_POSITION: Final = 100_000  # characters; a late game has about 5,000
_TOO_DEEP: Final = f"the file is nested more than {DEEPEST_NESTING} levels deep"
# tomllib's time grows with the square of a dotted key's length, so it must not be shown one.
_LONG_KEY: Final = re.compile(
    rf"""(?:\.[ \t]*(?:[\w-]+|"[^"\n]*"|'[^'\n]*')[ \t]*){{{DEEPEST_NESTING}}}"""
)


def load_game(path: Path) -> Chronicle:
    """The game in the file, with no luck: it waits wherever a die or a card is due.

    Raises `InvalidPosition` or `BadSave`, naming the file, or `OSError`.
    """
    with path.open("rb") as file:
        data = file.read(LARGEST_SAVE + 1)
    try:
        return _game_in(_text(data), is_json=path.suffix.lower() == ".json")
    except (InvalidPosition, BadSave) as error:
        raise type(error)(f"{path}: {error}") from None


def _text(data: bytes) -> str:
    if len(data) > LARGEST_SAVE:
        raise InvalidPosition(f"the file is too large: the limit is {LARGEST_SAVE // MEGABYTE} MB")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise InvalidPosition("the file is not Unicode text: save it as UTF-8") from None


def _game_in(text: str, *, is_json: bool) -> Chronicle:
    if not text.strip():
        raise InvalidPosition("the file is empty")
    try:
        document = _json(text) if is_json or text.lstrip().startswith("{") else _toml(text)
    except RecursionError:
        raise InvalidPosition(_TOO_DEEP) from None
    if isinstance(document, dict) and "application" in document:
        saved = decode_save(text.encode())
        return saved.branch(len(saved.entries), manual_chance=True)
    _check_length(text)
    if is_too_deep(document):
        raise InvalidPosition(_TOO_DEEP)
    return Chronicle.from_position(as_position(document), manual_chance=True)


def _check_length(text: str) -> None:
    if len(text) > LONGEST_POSITION:
        raise InvalidPosition(
            f"the position is too large: the limit is {LONGEST_POSITION:,} characters"
        )


def _json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except InvalidPosition:
        raise
    except ValueError as error:
        raise InvalidPosition(f"this is not valid JSON: {error}") from None


def _without_repeats(pairs: Sequence[tuple[str, Any]]) -> dict[str, Any]:
    table = {}
    for key, value in pairs:
        if key in table:
            raise InvalidPosition(f"{quoted(key)} is named twice in one table")
        table[key] = value
    return table


def _toml(text: str) -> Any:
    _check_length(text)
    if _LONG_KEY.search(text):
        raise InvalidPosition(_TOO_DEEP)
    try:
        return tomllib.loads(text.replace("\N{NO-BREAK SPACE}", " "))  # as pasted from a page
    except ValueError as error:
        raise InvalidPosition(f"this is not valid TOML: {error}{_remedy(text, error)}") from None


def _remedy(text: str, error: ValueError) -> str:
    """The line at fault, and what is most often wrong with one."""
    if not (at := re.search(r"at line (\d+)", str(error))):
        return ""
    line = quoted(text.split("\n")[int(at[1]) - 1].strip())
    if str(error).startswith(("Cannot", "Duplicate")):
        return f" in {line}: something is named twice"
    if "=" not in line:
        return f" in {line}"
    return f' in {line}; names go in straight quotes, as in "Helm\'s Deep" = 2'
