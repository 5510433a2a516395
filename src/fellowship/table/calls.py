"""Who is wanted at a table, and for what."""

import time

from fellowship.table import playing
from fellowship.table.company import HOST, Call, Purpose
from fellowship.table.presence import Presence
from fellowship.table.sitting import Sitting


def wanted(sitting: Sitting, presence: Presence) -> list[Call]:
    """The people without whom play cannot go on, each once.

    A call keeps its number for as long as its member is wanted for the same thing: through all
    the actions of a turn, and over a restart. Their next call has a higher one.
    """
    company = sitting.company
    purpose, members = _needed(sitting, presence)
    about = company.request.id if company.request else sitting.turn

    def call(member: int) -> Call:
        last = company.member(member).call
        if last and not last.over and (last.purpose, last.about) == (purpose, about):
            return last
        number = last.number + 1 if last else 1
        return Call(member=member, number=number, purpose=purpose, about=about, since=time.time())

    return [call(member) for member in dict.fromkeys(members) if member is not None]


def note(draft: Sitting, presence: Presence) -> None:
    """Keep the calls with the game, which is how they keep their numbers."""
    calls = {call.member: call for call in wanted(draft, presence)}
    for member in draft.company.members:
        if member.id in calls:
            member.call = calls[member.id]
        elif member.call:
            member.call.over = True


def _needed(sitting: Sitting, presence: Presence) -> tuple[Purpose, list[int | None]]:
    company, request = sitting.company, sitting.company.request
    if not company.started or sitting.outcome:
        return "move", []
    if request:
        awaited = playing.awaited(sitting, presence, request)
        return request.kind, [company.seats[seat].member for seat in awaited]
    if (seat := playing.deciding(sitting)) is None:  # a real table's card or die
        return "move", [each.member for each in company.seats]
    return ("seat", [HOST]) if company.seats[seat].free else ("move", [company.seats[seat].member])
