"""Joining a table, and taking and leaving its seats. Each function changes a draft."""

from fellowship.history import LONGEST_NAME, label
from fellowship.table.company import HOST, Company, Member, Request
from fellowship.table.presence import Presence
from fellowship.table.refusal import Refusal
from fellowship.table.sitting import Sitting
from fellowship.text import wording


def join(draft: Sitting, code: str, name: str, seat: int | None, player: str | None = None) -> str:
    """Admit a device by an invitation or a handover, and return its token."""
    company = draft.company
    if member := company.handing_over(code):
        member.handover = None
    elif company.invites(code):
        member = company.admit(_name(name), player)
        member.arrived = draft.version
        if seat is not None:
            take_seat(draft, member.id, seat, None)
    else:
        raise Refusal("wrong_invitation")
    return member.new_token()


def share(draft: Sitting, name: str) -> None:
    """Open a game at one screen to others."""
    if draft.company.daily:
        raise Refusal("daily_alone")
    draft.company.online = True
    draft.company.member(HOST).arrived = draft.version
    rename(draft, draft.company.member(HOST), name)


def set_slow(draft: Sitting, slow: bool) -> None:
    if not draft.company.online:
        raise Refusal("not_online")
    if draft.company.exercise:  # its luck is dealt a move at a time
        raise Refusal("off_script")
    draft.company.slow = slow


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
    if not draft.company.online:
        raise Refusal("not_online")
    if not may_free(draft.company, presence, member, number):
        raise Refusal("host_only")
    _vacate(draft, number)


def may_free(company: Company, presence: Presence, member: int, number: int) -> bool:
    seat = company.seat(number)
    # The others must be able to finish the game when it is the host who has left.
    has_left = presence.gone if company.slow else presence.away
    abandoned = has_left(HOST) and (seat.member is None or has_left(seat.member))
    return member in (HOST, seat.member) or (abandoned and bool(company.seats_of(member)))


def may_give_to_computer(company: Company, presence: Presence, member: int, number: int) -> bool:
    unclaimed = company.seat(number).free and bool(company.seats_of(member))
    return not company.online or unclaimed or may_free(company, presence, member, number)


def may_relieve_computer(company: Company, member: int, number: int) -> bool:
    """Anyone may; but it keeps a player's seat for them, or for the host."""
    seat = company.seat(number)
    kept = any(each.id == seat.stands_in_for for each in company.members)
    return bool(seat.computer) and (not kept or member in (HOST, seat.stands_in_for))


def seat_computer(draft: Sitting, number: int, language: str) -> None:
    """A seat that has a name keeps it, since the log calls its player by it."""
    seat, names = draft.company.seat(number), draft.chronicle.names
    if seat.computer:
        return
    stands_in_for, former_name = seat.member, names[number]
    _vacate(draft, number)
    seat.computer, seat.stands_in_for, seat.former_name = "planner", stands_in_for, former_name
    called = wording(language).text("partner-name")
    names[number] = names[number] or (f"{called} {number + 1}" if called in names else called)


def give_to_computer(
    draft: Sitting, presence: Presence, member: int, number: int, language: str
) -> None:
    company = draft.company
    if company.exercise:  # it knows no script, and a try is the player's
        raise Refusal("off_script")
    if company.daily:
        raise Refusal("daily_alone")
    if not may_give_to_computer(company, presence, member, number):
        raise Refusal("host_only")
    seat_computer(draft, number, language)


def relieve_computer(draft: Sitting, member: int, number: int) -> None:
    if not may_relieve_computer(draft.company, member, number):
        raise Refusal("seat_taken")
    seat = draft.company.seats[number]
    _vacate(draft, number)
    take_seat(draft, member, number, seat.former_name if member == seat.stands_in_for else None)
    seat.stands_in_for = None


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

    def made_here(request: Request | None) -> bool:
        return request is not None and request.by == seat.member and request.seat in (None, number)

    if request and made_here(request.put_off):
        request.put_off = None
    # Losing a seat is no answer to what its player was asked.
    unanswered = (
        request and request.kind != "wait" and number in {*request.seats} - {*request.agreed}
    )
    if made_here(request) or (company.slow and seat.member is not None and unanswered):
        company.close_request()
    seat.member = seat.computer = None
    if not company.started:
        draft.chronicle.names[number] = ""


def _name(text: str) -> str:
    if not (name := label(text, LONGEST_NAME)):
        raise Refusal("name_needed")
    return name
