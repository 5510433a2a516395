"""Everything that is said to a player, in each language, from Fluent catalogues. Private."""

from __future__ import annotations

import locale
import os
from functools import cache
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from fellowship.text.phrasing import Wording

LANGUAGES: Final = ("en", "pl")
_LOCALE_VARIABLES: Final = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def default_language() -> str:
    """The language of the user's locale if we have it, and otherwise English."""
    settings = (*map(os.environ.get, _LOCALE_VARIABLES), locale.getlocale()[0])
    setting = next(filter(None, settings), "")
    # Windows names the language in full.
    return "pl" if setting.lower().startswith(("pl", "polish")) else "en"


@cache
def wording(language: str) -> Wording:
    # Imported here so that a command which says nothing does not wait for Fluent and Babel.
    from fellowship.text.phrasing import Wording

    if language not in LANGUAGES:
        raise ValueError(f"unknown language {language!r}; choose from {', '.join(LANGUAGES)}")
    return Wording(language)
