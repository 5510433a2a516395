"""Commands that we print for people to paste into their shell."""

import shlex
import sys


def shell_word(text: str) -> str:
    """A path as one argument. Of Windows' two shells, only one reads single quotes."""
    return f'"{text}"' if sys.platform == "win32" else shlex.quote(text)
