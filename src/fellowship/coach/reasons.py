"""The planner's reasons, worded in every language."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from typing_extensions import TypedDict

from fellowship.text import LANGUAGES

if TYPE_CHECKING:
    from fellowship.bots import Reason

Words = dict[str, str]  # by language


class Why(TypedDict):
    group: str
    text: Words


def reasons_of(reasons: Iterable["Reason"]) -> list[Why]:
    from fellowship.bots import word_reason

    return [
        Why(group=reason.group, text={lang: word_reason(reason, lang) for lang in LANGUAGES})
        for reason in reasons
    ]
