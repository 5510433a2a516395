"""A table at which a chapter of the tutorial is played."""

from fellowship.table.refusal import Refusal
from fellowship.table.sitting import Sitting
from fellowship.tutorial import CHAPTERS, OffScript, Standing


def keep_to_script(draft: Sitting, former: Sitting) -> None:
    """Supply the luck that a lesson's move calls for, and refuse a move that it has not."""
    growth = len(draft.chronicle.entries) - len(former.chronicle.entries)
    if draft.company.lesson and growth:
        chapter = CHAPTERS[draft.company.lesson]
        try:
            (chapter.deal_luck if growth > 0 else chapter.take_back_luck)(draft.chronicle)
        except OffScript:
            raise Refusal("off_script") from None


def standing(sitting: Sitting) -> Standing | None:
    lesson = sitting.company.lesson
    return CHAPTERS[lesson].standing(sitting.chronicle.position) if lesson else None
