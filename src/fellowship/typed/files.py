"""A file that holds a typed position, in TOML or JSON, or a save."""

import json
import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Final

from fellowship import insight
from fellowship.engine.errors import Complaint, InvalidPosition, located, quoted
from fellowship.history import LARGEST_SAVE, BadSave, Chronicle, decode_save
from fellowship.history.files import DEEPEST_NESTING, is_too_deep
from fellowship.history.limits import MEGABYTE
from fellowship.typed.position import as_position

LONGEST_POSITION: Final = 100_000  # characters; a late game has about 5,000
_TOO_DEEP: Final = Complaint("file-too-deep", most=DEEPEST_NESTING)
# tomllib's time grows with the square of a dotted key's length, so it must not be shown one.
_LONG_KEY: Final = re.compile(
    rf"""(?:\.[ \t]*(?:[\w-]+|"[^"\n]*"|'[^'\n]*')[ \t]*){{{DEEPEST_NESTING}}}"""
)


def load_game(path: Path) -> Chronicle:
    """A save with its past and its luck, or a typed position, which has neither.

    Raises `InvalidPosition` or `BadSave`, naming the file, or `OSError`.
    """
    with path.open("rb") as file:
        data = file.read(LARGEST_SAVE + 1)
    try:
        return _game_in(_text(data), is_json=path.suffix.lower() == ".json")
    except (InvalidPosition, BadSave) as error:
        raise type(error)(located(path, error.complaint)) from None


def _text(data: bytes) -> str:
    if len(data) > LARGEST_SAVE:
        raise InvalidPosition(Complaint("file-too-large", most=LARGEST_SAVE // MEGABYTE))
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise InvalidPosition(Complaint("not-unicode")) from None


def _game_in(text: str, *, is_json: bool) -> Chronicle:
    if not text.strip():
        raise InvalidPosition(Complaint("empty-file"))
    try:
        document = _json(text) if is_json or text.lstrip().startswith("{") else _toml(text)
    except RecursionError:
        raise InvalidPosition(_TOO_DEEP) from None
    if isinstance(document, dict) and "application" in document:
        return decode_save(text.encode())
    _check_length(text)
    if is_too_deep(document):
        raise InvalidPosition(_TOO_DEEP)
    chronicle = Chronicle.from_position(as_position(document), manual_chance=True)
    if faults := insight.impossibilities(chronicle.game):
        raise InvalidPosition(faults[0])
    return chronicle


def _check_length(text: str) -> None:
    if len(text) > LONGEST_POSITION:
        raise InvalidPosition(Complaint("position-too-large", most=LONGEST_POSITION))


def _json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except InvalidPosition:
        raise
    except json.JSONDecodeError as error:
        raise InvalidPosition(_syntax("JSON", str(error), error.lineno, error.colno)) from None
    except ValueError:
        raise InvalidPosition(Complaint("endless-number")) from None


def _syntax(language: str, error: str, line: int, column: int) -> Complaint:
    """The parser's own words are English, so other languages give only the place."""
    return Complaint("syntax", language=language, error=error, line=line, column=column)


def _without_repeats(pairs: Sequence[tuple[str, Any]]) -> dict[str, Any]:
    table = {}
    for key, value in pairs:
        if key in table:
            raise InvalidPosition(Complaint("key-twice", key=quoted(key)))
        table[key] = value
    return table


def _toml(text: str) -> Any:
    _check_length(text)
    if _LONG_KEY.search(text):
        raise InvalidPosition(_TOO_DEEP)
    try:
        return tomllib.loads(text.replace("\N{NO-BREAK SPACE}", " "))  # as pasted from a page
    except ValueError as error:
        raise InvalidPosition(_not_toml(text, str(error))) from None


def _not_toml(text: str, error: str) -> Complaint:
    """With the line at fault, and what is most often wrong with one."""
    lines = text.split("\n")
    if not (at := re.search(r"at line (\d+), column (\d+)", error)):
        return _syntax("TOML", error, len(lines), len(lines[-1]) + 1)
    said = _syntax("TOML", error, int(at[1]), int(at[2]))
    line = lines[int(at[1]) - 1]
    rest = line[int(at[2]) - 1 :].strip()
    said = Complaint("in-line", said=said, line=quoted(line.strip()))
    if error.startswith(("Cannot", "Duplicate")):
        return Complaint("repeated", said=said)
    if "inline table" in error or ("key part" in error and rest[:1] in ("", "}", "#")):
        return Complaint("braces", said=said)
    return Complaint("unquoted", said=said) if "=" in line else said
