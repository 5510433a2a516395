"""A save as bytes and as a file."""

import json
from pathlib import Path
from typing import Any, Final

from fellowship.engine.errors import Complaint, Fault, InvalidPosition, located, quoted
from fellowship.history.chronicle import Chronicle
from fellowship.history.disk import replacing
from fellowship.history.document import APPLICATION, FORMAT, counted, read_document, write_document
from fellowship.history.limits import LARGEST_SAVE, MEGABYTE, as_json

DEEPEST_NESTING: Final = 16
_TOO_DEEP: Final = Complaint("save-too-deep", most=DEEPEST_NESTING)


class BadSave(Fault):
    """The save is damaged, too large, or from a newer version. The message is one line."""


def encode_save(chronicle: Chronicle, *, with_luck: bool = True) -> bytes:
    """Without luck, nothing in the save tells what will be rolled or drawn."""
    return as_json(write_document(chronicle, with_luck)) + b"\n"


def decode_save(data: bytes) -> Chronicle:
    document = _parsed(data)
    if not isinstance(document, dict) or document.get("application") != APPLICATION:
        raise BadSave(Complaint("no-save"))
    version = document.get("format")
    if type(version) is not int or version < 1:
        raise _damaged(Complaint("format", format=quoted(version)))
    if version > FORMAT:
        raise BadSave(Complaint("newer-save", format=quoted(version), most=FORMAT))
    try:
        chronicle = read_document(document)
    except InvalidPosition as error:
        raise _damaged(error.complaint) from None
    _refuse_past(chronicle.length.excess(chronicle.position))  # with what the file left unsaid
    return chronicle


def _refuse_past(limit: Complaint | None) -> None:
    if limit:
        raise BadSave(Complaint("save-too-long", limit=limit))


def _damaged(cause: Complaint | str) -> BadSave:
    return BadSave(Complaint("damaged-save", cause=cause))


def _parsed(data: bytes) -> Any:
    if len(data) > LARGEST_SAVE:
        raise BadSave(Complaint("save-too-large", most=LARGEST_SAVE // MEGABYTE))
    try:
        document = json.loads(data)
    except RecursionError:
        raise BadSave(_TOO_DEEP) from None
    except UnicodeDecodeError:
        raise _damaged(Complaint("not-utf8")) from None
    except json.JSONDecodeError as error:
        said = Complaint("not-json", error=str(error), line=error.lineno, column=error.colno)
        raise _damaged(said) from None
    except ValueError:
        raise _damaged(Complaint("endless-number")) from None
    if isinstance(document, dict):
        _refuse_past(counted(document).excess({}))
    if is_too_deep(document):
        raise BadSave(_TOO_DEEP)
    return document


def is_too_deep(document: Any) -> bool:
    level = [document]
    for _ in range(DEEPEST_NESTING):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
    return bool(level)


def load_save(path: Path) -> Chronicle:
    """Raises `BadSave`, naming the file, or `OSError`."""
    with path.open("rb") as file:
        data = file.read(LARGEST_SAVE + 1)
    try:
        return decode_save(data)
    except BadSave as error:
        raise BadSave(located(path, error.complaint)) from None


def write_save(chronicle: Chronicle, path: Path) -> None:
    """Whatever happens, the file holds the old save or the new one. Raises `OSError`."""
    with replacing(path, private=True) as file:  # it tells the luck ahead
        file.write(encode_save(chronicle))
