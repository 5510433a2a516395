"""Titles and players' names, which are shown on other people's screens."""

import re
from typing import Final

LONGEST_NAME: Final = 40
LONGEST_TITLE: Final = 100
MOST_FORMER_NAMES: Final = 100  # changes of who sits where that a game remembers

# Control codes, overrides of the text's direction, and halves of characters.
_UNSHOWABLE: Final = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def label(text: str, longest: int) -> str:
    """The text as one short line that can do nothing to a terminal."""
    return " ".join(_UNSHOWABLE.sub(" ", text).split())[:longest].rstrip()
