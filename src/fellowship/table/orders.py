"""At a real table the computer has no hands: it waits until people have moved the pieces."""

from typing import Final

from fellowship.history.entries import Entry
from fellowship.table import playing
from fellowship.table.refusal import Refusal
from fellowship.table.sitting import Sitting

# The events after which the cardboard lies as it did, or as people have just laid it.
NO_CHORE: Final = frozenset({
    "ability_used", "actions_granted", "back_shown", "card_drawn", "card_revealed",
    "character_drawn", "dice_changed", "die_rolled", "game_ended", "line_advanced",
    "line_reinforced", "shadow_card_flipped", "shadow_card_revealed", "skies_darkened",
    "turn_began",
})  # fmt: skip


def waiting(sitting: Sitting) -> int | None:
    """The first entry whose orders are yet to be ticked off, if there are any.

    They are the computer's own; and, when it is about to move, those of the last die or card.
    """
    company, entries = sitting.company, sitting.chronicle.entries
    computers = company.computer_seats
    if not computers or not sitting.chronicle.setup.manual_chance:
        return None
    first = len(entries)
    while first and sitting.stamps[first - 1] > company.ticked_off:
        first -= 1
        if entries[first]["seat"] is None:  # who entered that had seen to all before it
            break
    chores = [n for n in range(first, len(entries)) if _leaves_chores(entries[n])]
    seats = [entries[n]["seat"] for n in chores]
    own = any(seat in computers for seat in seats)
    if own or (None in seats and playing.deciding(sitting) in computers):
        return next(n for n, seat in zip(chores, seats, strict=True) if seat in (None, *computers))
    return None


def tick_off(draft: Sitting, member: int, version: int) -> None:
    """All that was ordered up to this version has been done on the table."""
    if draft.company.is_spectator(member):
        raise Refusal("spectator")
    draft.company.ticked_off = max(draft.company.ticked_off, min(version, draft.version))


def _leaves_chores(entry: Entry) -> bool:
    return any(event["kind"] not in NO_CHORE for event in entry["events"])
