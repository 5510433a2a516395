"""A game that follows a real table, which is the authority. Each function changes a draft."""

from collections.abc import Mapping, Sequence
from random import SystemRandom
from typing import Any

from fellowship import IllegalMove, insight
from fellowship.engine.errors import Complaint
from fellowship.history import Chronicle
from fellowship.history.document import MOST_ENTRIES
from fellowship.table.playing import ready
from fellowship.table.refusal import Refusal
from fellowship.table.sitting import Sitting
from fellowship.typed import as_position


def enter(draft: Sitting, member: int, version: int, results: Sequence[str]) -> None:
    """Record what was rolled or drawn, all or none, even where our data thinks it impossible."""
    chronicle = _followed(draft, member, version, len(results))
    try:
        for result in results:
            if not chronicle.game.is_chance:
                raise IllegalMove(Complaint("no-chance"))
            chronicle.insist(result)
    except IllegalMove as error:
        raise Refusal("illegal_move", cause=error) from None


def roll(draft: Sitting, member: int, version: int) -> None:
    """Roll the dice that are awaited."""
    prompt = insight.prompt(draft.chronicle.game)
    dice = prompt.fields["dice"] if prompt and prompt.kind == "throw" else 0
    chronicle = _followed(draft, member, version, dice)
    if not dice:
        raise Refusal("illegal_move", cause=Complaint("no-dice"))
    for _ in range(dice):
        faces = chronicle.game.moves()
        chronicle.play(SystemRandom().choices(faces, [f.probability or 0 for f in faces])[0])


def correct(draft: Sitting, member: int, version: int, position: Mapping[str, Any]) -> None:
    """Put the position right. Raises `InvalidPosition`."""
    _followed(draft, member, version, 1).replace_position(as_position(position))


def _followed(draft: Sitting, member: int, version: int, entries: int) -> Chronicle:
    """The chronicle, if the member may add so many entries to it."""
    ready(draft, member, version)
    if not draft.chronicle.setup.manual_chance:
        raise Refusal("invalid", cause="this game rolls its own dice (it has no manual_chance)")
    if len(draft.chronicle.entries) + entries > MOST_ENTRIES:
        raise Refusal("too_many_moves", most=MOST_ENTRIES)
    return draft.chronicle
