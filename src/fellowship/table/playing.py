"""Moves and undo among people: who may, and who must be asked first. Each changes a draft."""

import time
from collections.abc import Collection, Sequence
from typing import Final

from fellowship import IllegalMove, Move, insight
from fellowship.history import Chronicle
from fellowship.insight import CLOSING
from fellowship.table import notices, standing
from fellowship.table.company import HOST, Member, Request, Use
from fellowship.table.consent import asking_alike
from fellowship.table.presence import Presence
from fellowship.table.refusal import Refusal
from fellowship.table.sitting import Sitting

END_ACTIONS: Final = "end_actions"


def play(
    draft: Sitting, presence: Presence, member: int, version: int, texts: Sequence[str]
) -> None:
    """Make the member's moves, all or none, or hold them until others have answered."""
    seats = ready(draft, member, version)
    propose(draft, presence, member, seats, texts)


def propose(
    draft: Sitting,
    presence: Presence,
    by: int | None,
    seats: Collection[int],
    texts: Sequence[str],
) -> None:
    """As `play`, for whoever holds these seats, be it a computer."""
    trial, contested = draft.chronicle.copy(), []
    uses: dict[int, list[Use]] = {}
    for number, text in enumerate(texts, 1):
        move = _legal(trial, text, seats)
        if others := insight.to_be_asked(trial.game, move) - set(seats):
            for seat, used in standing.uses(trial.game, move, others).items():
                uses[seat] = sorted({*uses.get(seat, ()), *used})
            contested += asking_alike(trial.game, move, others)
        # Were the next move refused after a roll, its sender would have seen the dice for free.
        revealed_early = trial.play(move)["reveals"] and number < len(texts)
        if revealed_early or (move.verb in CLOSING and len(texts) > 1):
            raise Refusal("illegal_series", move=text)
    request = Request(kind="consent", by=by, seat=move.seat, moves=list(texts), seats=sorted(uses))
    request.contested, request.uses = contested, uses
    if move.verb in CLOSING:
        company = draft.company
        request.kind = "wait"
        request.seats = sorted({m.seat for m in draft.chronicle.game.moves() if m.seat is not None})
        request.agreed = list(company.passed) if company.passed_at == draft.version else []
    if awaited(draft, presence, request):
        _hold(draft, request)
    else:
        draft.chronicle = trial


def undo(draft: Sitting, presence: Presence, member: int, version: int, steps: int | None) -> None:
    """Take back so many entries; by default the last action, or one step of a choice in hand."""
    ready(draft, member, version)
    most = undoable(draft)
    if steps is None and most:
        steps = min(most, _last_step(draft))
    if not steps or steps > most:
        raise Refusal("cannot_undo" if most < len(draft.stamps) else "nothing_to_undo")
    steps = _past_the_computer(draft, steps)
    seats = draft.chronicle.seats_since(len(draft.stamps) - steps)
    request = Request(kind="undo", by=member, steps=steps, seats=sorted(seats))
    if awaited(draft, presence, request):
        _hold(draft, request)
    else:
        _carry_out(draft, request)


def undoable(sitting: Sitting) -> int:
    """How many entries can go. The first must be a person's: the computer would redo its own."""
    if sitting.company.daily and sitting.outcome:  # the computer's result has been shown
        return 0
    entries, computers = sitting.chronicle.entries, sitting.company.computer_seats
    first = sitting.chronicle.earliest_undo()
    while first < len(entries) and entries[first]["seat"] in computers:
        first += 1
    return len(entries) - first


def deciding(sitting: Sitting) -> int | None:
    """The seat that must move for play to go on."""
    prompt = insight.prompt(sitting.chronicle.game)
    return prompt.seat if prompt else None


def answer(draft: Sitting, member: int, number: int, agree: bool) -> Request:
    """Answer for all of the member's seats. A wait cannot be refused, only used or passed."""
    request = _open_request(draft, number)
    own = [seat for seat in draft.company.seats_of(member) if seat in request.seats]
    if not own or member == request.by or (request.kind == "wait" and not agree):
        raise Refusal("not_asked")
    if agree:
        request.agreed = sorted({*request.agreed, *own})
    else:
        turn_down(draft)
    return request


def turn_down(draft: Sitting) -> None:
    """Drop the held request. If it was the computer's, it must find another way this turn."""
    company, request = draft.company, draft.company.request
    if request and request.by is None:
        company.refused = company.refused_during(draft.turn) + request.contested
        company.refused_in = draft.turn
    company.close_request()


def force(draft: Sitting, presence: Presence, member: int, number: int) -> None:
    """Stop waiting: for one's own request or the computer's; at a slow table, as the host.

    Silence is never consent: one's own journey is made without the silent, and any other move is
    not made.
    """
    request = _open_request(draft, number)
    if not _has_a_hand_in(draft, presence, member, request):
        raise Refusal("host_only" if draft.company.slow else "not_your_request")
    if not forceable(draft, presence, request):
        raise Refusal("still_waiting")
    if request.kind == "wait" or (request.kind == "undo" and not draft.company.slow):
        request.agreed = request.seats
        return
    silent = awaited(draft, presence, request)
    turn_down(draft)
    if request.by == member and (
        rest := insight.leaving_behind(draft.chronicle.game, request.moves, silent)
    ):
        propose(draft, presence, member, draft.company.seats_of(member), rest)


def withdraw(draft: Sitting, member: int, number: int) -> None:
    if _open_request(draft, number).by != member:
        raise Refusal("not_your_request")
    draft.company.close_request()


def settle(draft: Sitting, presence: Presence) -> list[notices.Refused]:
    """Drop the held request at a standing no, or carry it out if nobody is awaited any more."""
    request, refusals = draft.company.request, []
    if request and (member := _said_no(draft, presence, request)):
        refusals.append(notices.refused(request, member.id, member.name, standing=True))
        turn_down(draft)
    request = draft.company.request
    if request and not awaited(draft, presence, request):
        draft.company.request = None
        _carry_out(draft, request)
    return refusals


def _said_no(sitting: Sitting, presence: Presence, request: Request) -> Member | None:
    company = sitting.company
    # The computer asks again only if it has no other move, and then a person must break the tie.
    insists = request.by is None and {*request.contested} <= {*company.refused_during(sitting.turn)}
    if request.kind == "wait" or insists:
        return None
    for seat in awaited(sitting, presence, request):
        if (holder := company.seats[seat].member) is not None:
            member = company.member(holder)
            if standing.reply(member, request, seat) == "no":
                return member
    return None


def awaited(sitting: Sitting, presence: Presence, request: Request) -> list[int]:
    """The seats whose answer is still needed. Nobody answers for a free seat, or to themselves."""
    company = sitting.company

    def has_a_say(number: int) -> bool:
        seat = company.seats[number]
        if seat.computer:
            return request.by is not None and request.kind != "undo"
        if seat.member is None or seat.member == request.by:
            return False
        member = company.member(seat.member)
        if request.kind != "wait":
            return standing.reply(member, request, number) != "yes"
        skipped = company.online and not company.slow and presence.away(member.id)
        return not skipped and standing.stops_for(sitting, member)

    return [seat for seat in request.seats if seat not in request.agreed and has_a_say(seat)]


def forceable(sitting: Sitting, presence: Presence, request: Request) -> bool:
    """Whether the table need wait no longer for an answer."""
    if (request.kind == "wait" or request.by is None) and not sitting.company.slow:
        return time.time() - request.asked >= presence.patience.wait
    return deserted(sitting, presence, request)


def may_force(sitting: Sitting, presence: Presence, member: int) -> bool:
    """Whether `force` would take the open request from this member now."""
    if not (request := sitting.company.request):
        return False
    asked = sitting, presence, request
    return _has_a_hand_in(sitting, presence, member, request) and forceable(*asked)


def _has_a_hand_in(sitting: Sitting, presence: Presence, member: int, request: Request) -> bool:
    company = sitting.company
    if company.is_spectator(member):
        return False
    if not company.slow:
        return request.by in (member, None)
    # The others must be able to finish the game when it is the host who has gone for good.
    holders = (company.seats[seat].member for seat in awaited(sitting, presence, request))
    return member == HOST or all(who is None or presence.gone(who) for who in (HOST, *holders))


def deserted(sitting: Sitting, presence: Presence, request: Request) -> bool:
    """Whether all the people who are awaited have left."""
    holders = (sitting.company.seats[seat].member for seat in awaited(sitting, presence, request))
    return all(holder is None or presence.away(holder) for holder in holders)


def ready(draft: Sitting, member: int, version: int) -> list[int]:
    """The member's seats, if the table will hear from them about this version."""
    if not (seats := draft.company.seats_of(member)):
        raise Refusal("spectator")
    if version != draft.version:
        raise Refusal("stale")
    if not draft.company.started:
        raise Refusal("not_started")
    return seats


def _legal(chronicle: Chronicle, text: str, seats: Collection[int]) -> Move:
    try:
        move = insight.legal_move(chronicle.game, text)
    except IllegalMove as error:
        raise Refusal("illegal_move", cause=error) from None
    if move.seat is not None and move.seat not in seats:
        raise Refusal("not_your_seat")
    return move


def _last_step(sitting: Sitting) -> int:
    """How many entries it has. What was sent together goes together."""
    chronicle, stamps = sitting.chronicle, sitting.stamps
    start = chronicle.undo_target(whole_action=chronicle.game.at_rest) or 0
    # A real table's die, card or correction has no seat. It and each choice after it go singly.
    if any(entry["seat"] is None for entry in chronicle.entries[start:]):
        start = len(stamps) - 1
    return max(len(stamps) - start, stamps.count(stamps[-1]))


def _past_the_computer(sitting: Sitting, steps: int) -> int:
    """The steps, and as many more as take back a person's last moves too."""
    entries, stamps = sitting.chronicle.entries, sitting.stamps
    if entries[-steps]["seat"] not in sitting.company.computer_seats:
        return steps
    while entries[-steps]["seat"] in sitting.company.computer_seats:
        steps += 1
    return min(len(stamps) - stamps.index(stamps[-steps]), undoable(sitting))


def _hold(draft: Sitting, request: Request) -> None:
    company, held = draft.company, draft.company.request
    if held and (held.by, held.moves, held.steps) == (request.by, request.moves, request.steps):
        return  # asked twice: the answers so far stand
    # A wait is there so that the others can step in. Any other request must be settled first.
    if held and (held.kind != "wait" or request.kind == "wait"):
        raise Refusal("request_open")
    request.put_off = held
    company.requests_ever += 1
    request.id, request.asked = company.requests_ever, time.time()
    company.request = request


def _carry_out(draft: Sitting, request: Request) -> None:
    company, chronicle = draft.company, draft.chronicle
    for text in request.moves:
        chronicle.play(text)
    if request.moves == [END_ACTIONS]:
        company.passed, company.passed_at = request.agreed, draft.version + 1
    if request.steps:
        seed_was_shown = chronicle.game.outcome and chronicle.setup.secret_seed
        chronicle.undo(len(chronicle.entries) - request.steps)
        if seed_was_shown:
            draft.chronicle = _with_fresh_luck(chronicle)


def _with_fresh_luck(chronicle: Chronicle) -> Chronicle:
    return Chronicle.resume(
        chronicle.setup,
        chronicle.position,
        None,
        chronicle.entries,
        chronicle.title,
        chronicle.names,
    )


def _open_request(draft: Sitting, number: int) -> Request:
    request = draft.company.request
    if not request or request.id != number:
        raise Refusal("no_request")
    return request
