"""Joining a table, and taking and leaving its seats. Each function changes a draft."""

from fellowship.history import LONGEST_NAME, label
from fellowship.table.company import HOST, Member
from fellowship.table.presence import Presence
from fellowship.table.refusal import Refusal
from fellowship.table.sitting import Sitting


def join(draft: Sitting, code: str, name: str, seat: int | None) -> str:
    """Admit a device by an invitation or a handover, and return its token."""
    company = draft.company
    if member := company.handing_over(code):
        member.handover = None
    elif company.invites(code):
        member = company.admit(_name(name))
        if seat is not None:
            take_seat(draft, member.id, seat, None)
    else:
        raise Refusal("wrong_invitation")
    return member.new_token()


def share(draft: Sitting, name: str) -> None:
    """Open a game at one screen to others."""
    draft.company.online = True
    rename(draft, draft.company.member(HOST), name)


def rename(draft: Sitting, member: Member, name: str) -> None:
    """Seats that bore the member's name bear the new one."""
    former, member.name = member.name, _name(name)
    for seat in draft.company.seats_of(member.id):
        if former and draft.chronicle.names[seat] == former:
            draft.chronicle.names[seat] = member.name


def take_seat(draft: Sitting, member: int, number: int, name: str | None) -> None:
    """Take a free seat, or rename one's own."""
    seat = draft.company.seat(number)
    if not seat.free and seat.member != member:
        raise Refusal("seat_taken")
    seat.member = member
    own_name = draft.company.member(member).name
    draft.chronicle.names[number] = own_name if name is None else label(name, LONGEST_NAME)


def free_seat(draft: Sitting, presence: Presence, member: int, number: int) -> None:
    company = draft.company
    seat = company.seat(number)
    if not company.online:
        raise Refusal("not_online")
    # The others must be able to finish the game when it is the host who has left.
    abandoned = presence.away(HOST) and (seat.member is None or presence.away(seat.member))
    if member not in (HOST, seat.member) and not (abandoned and company.seats_of(member)):
        raise Refusal("host_only")
    _vacate(draft, number)


def send_away(draft: Sitting, member: int) -> None:
    """Their tokens stop working, and so do the invitations that they gave out."""
    company = draft.company
    if member == HOST:
        raise Refusal("host_stays")
    company.members.remove(company.member(member))
    for seat in company.seats_of(member):
        _vacate(draft, seat)


def _vacate(draft: Sitting, number: int) -> None:
    company = draft.company
    seat, request = company.seats[number], company.request
    if request and request.by == seat.member and request.seat in (None, number):
        company.request = None
    seat.member = seat.computer = None
    if not company.started:
        draft.chronicle.names[number] = ""


def _name(text: str) -> str:
    if not (name := label(text, LONGEST_NAME)):
        raise Refusal("name_needed")
    return name
