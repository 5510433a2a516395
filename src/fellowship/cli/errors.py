"""What a command refuses is told in one line, never as a traceback."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, NoReturn

from typer import TyperException

from fellowship import IllegalMove, InvalidPosition, InvalidSetup
from fellowship.history import BadSave, label
from fellowship.text.phrasing import Wording

LONGEST_MESSAGE: Final = 1000
_REFUSALS: Final = (BadSave, IllegalMove, InvalidPosition, InvalidSetup)


class CommandError(Exception):
    """The command cannot do as it was asked. The message names the cause."""


@contextmanager
def errors_in(words: Wording) -> Iterator[None]:
    """For a command that speaks the player's language."""
    try:
        yield
    except _REFUSALS as error:
        raise CommandError(words.error(error)) from None


@contextmanager
def one_line_errors() -> Iterator[None]:
    """Around every command."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # most code pages lack the û of Nazgûl
        sys.stdout.reconfigure(errors="replace")
    try:
        yield
    except TyperException as error:
        _leave(error.format_message(), error.exit_code)
    except OSError as error:
        cause = error.strerror or str(error)
        _leave(f"{error.filename}: {cause}" if error.filename else cause)
    except (CommandError, *_REFUSALS) as error:
        _leave(str(error))


def _leave(message: str, status: int = 1) -> NoReturn:
    print(f"fellowship: {label(message, LONGEST_MESSAGE)}", file=sys.stderr)
    raise SystemExit(status) from None
