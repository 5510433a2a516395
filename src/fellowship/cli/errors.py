"""What a command refuses is told in one line, never as a traceback."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from fellowship import IllegalMove, InvalidPosition, InvalidSetup
from fellowship.history import BadSave, label

LONGEST_MESSAGE: Final = 1000


class CommandError(Exception):
    """The command cannot do as it was asked. The message names the cause."""


def cause_of(error: Exception) -> str:
    message = str(error)
    if isinstance(error, OSError) and error.strerror:
        message = f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return label(message, LONGEST_MESSAGE)


@contextmanager
def one_line_errors() -> Iterator[None]:
    try:
        yield
    except (CommandError, BadSave, IllegalMove, InvalidPosition, InvalidSetup, OSError) as error:
        print(f"fellowship: {cause_of(error)}", file=sys.stderr)
        raise SystemExit(1) from None
