"""The words that a table sends to its group."""

import re
from typing import Final

from fellowship.table.company import Call
from fellowship.table.sitting import Sitting
from fellowship.text import wording

# Each service has its own signs for mentions, links and markup, and Apprise escapes only some.
# Their full-width twins read the same and mean nothing to any.
_TWINS: Final = {ord(sign): ord(sign) + 0xFEE0 for sign in "@#<>&*_~`|[]{}\\/:$%^=+"}
_DOT_OF_A_HOST: Final = re.compile(r"(?<=[.。．｡])(?=[^\s.])")


def inert(text: str) -> str:
    """What somebody typed, such that it pings nobody, links nowhere and is not markup."""
    return _DOT_OF_A_HOST.sub(" ", text).translate(_TWINS)


def summons(sitting: Sitting, calls: list[Call], language: str, origin: str | None) -> str:
    words = wording(language)
    names = words.listed(inert(sitting.company.member(call.member).name) for call in calls)
    wanted = words.text(f"hosting-wanted-{calls[0].purpose}", names=names)
    return _signed(wanted, sitting, language, origin)


def greeting(sitting: Sitting, language: str, origin: str | None) -> str:
    return _signed(wording(language).text("hosting-greeting"), sitting, language, origin)


def _signed(line: str, sitting: Sitting, language: str, origin: str | None) -> str:
    """The link admits nobody: it opens the game in a browser that is at the table already."""
    words, title = wording(language), sitting.chronicle.title
    names = words.listed(inert(name) for name in sitting.chronicle.names if name)
    game = words.text("hosting-titled", title=inert(title)) if title else None
    lines = [line, game or words.text("hosting-untitled", names=names)]
    return "\n".join([*lines, f"{origin}/game/{sitting.id}"] if origin else lines)
