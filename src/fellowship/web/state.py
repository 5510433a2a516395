"""A table as one member's screen is told of it. It is sent without being validated."""

from typing import Annotated, NamedTuple

from fastapi import Depends, Response
from pydantic import RootModel
from pydantic_core import to_json

from fellowship.coach import shown
from fellowship.table import lessons, onward, orders, playing, puzzling, retries, seating
from fellowship.table.company import HOST, Member, Request
from fellowship.table.presence import Presence
from fellowship.table.sequel import sequel
from fellowship.table.sitting import Sitting
from fellowship.table.table import Table
from fellowship.text import wording
from fellowship.web.access import Visit
from fellowship.web.models import Language
from fellowship.web.shown import (
    Computer,
    ComputersPlan,
    LegalMove,
    MemberShown,
    PuzzleShown,
    RequestShown,
    RetryShown,
    State,
    TableShown,
    You,
)
from fellowship.web.view import Log, Survey, View, log_of, survey, worded
from fellowship.web.view.requests import RequestTold, request_told


class Answer(RootModel[State]):
    """What `answer` sends."""

    # Routes name this model rather than `State`, whose schema each would build anew at start-up.


class Wanted(NamedTuple):
    """With a language comes the view, and the log after the version that is already held."""

    lang: Language | None = None
    since: int | None = None


async def _wanted(lang: Language | None = None, since: int | None = None) -> Wanted:
    return Wanted(lang, since)


Wants = Annotated[Wanted, Depends(_wanted)]


class _Telling:
    """What is the same on every screen, worked out once for a version."""

    def __init__(self, sitting: Sitting) -> None:
        self.key = telling_key(sitting)
        self.survey: Survey | None = None
        self.views: dict[str, View] = {}
        self.news: dict[str, Log] = {}  # the log of this version's own entries
        self.request: tuple[object, RequestTold] | None = None  # after what it depends on
        moves = sitting.chronicle.game.moves()
        self.moves = [LegalMove(text=move.text, seat=move.seat) for move in moves]
        self.lesson = lessons.standing(sitting)
        self.retry = _retry(sitting)
        self.puzzle = _puzzle(sitting)
        self.checkable = retries.judged_since(sitting) is not None
        self.setup = sitting.setup
        self.sequel = None if sitting.company.daily else sequel(sitting.chronicle)


def _telling(table: Table) -> _Telling:
    telling = table.telling
    if not isinstance(telling, _Telling) or telling.key != telling_key(table.sitting):
        telling = table.telling = _Telling(table.sitting)
    return telling


def _retry(sitting: Sitting) -> RetryShown | None:
    if not (retry := sitting.company.retry):
        return None
    over = retries.is_over(sitting)
    return RetryShown(game=retry.game, moment=retry.moment, turn=retry.turn, over=over)


def _puzzle(sitting: Sitting) -> PuzzleShown | None:
    task = sitting.company.puzzle
    return PuzzleShown(id=task["id"], **puzzling.verdict(sitting, task)) if task else None


def telling_key(sitting: Sitting) -> tuple[int, list[str]]:
    """All that a view depends on."""
    return sitting.version, sitting.chronicle.names


async def state_shown(table: Table, member: int, wanted: Wanted) -> State:
    sitting, telling = table.sitting, _telling(table)
    state: State = {
        "id": sitting.id,
        "version": sitting.version,
        "position": sitting.position,
        "outcome": sitting.outcome,
        "moves": telling.moves,
        "turn": sitting.turn,
        "seed": telling.setup.seed,
        "manual_chance": telling.setup.manual_chance and not sitting.company.exercise,
        "lesson": telling.lesson,
        "retry": telling.retry,
        "puzzle": telling.puzzle,
        "setup": telling.setup,
        "sequel": telling.sequel,
        "table": table_shown(table),
        "you": _you(table, member),
        "undoable": playing.undoable(sitting),
        "checkable": telling.checkable,
    }
    if (lang := wanted.lang) is None:
        return state
    if lang not in telling.views:
        telling.survey = telling.survey or survey(sitting.chronicle.game)
        telling.views[lang] = worded(telling.survey, wording(lang), sitting.chronicle.names)
    if wanted.since == sitting.version - 1:
        log = telling.news.get(lang) or await log_of(sitting, lang, wanted.since)
        telling.news[lang] = log
    else:
        log = await log_of(sitting, lang, wanted.since)
    return state | {"view": telling.views[lang], "log": log}


async def answer(at: Visit, wanted: Wanted, status: int = 200) -> Response:
    state = await state_shown(at.table, at.member.id, wanted)
    return Response(to_json(state), status, media_type="application/json")


def table_shown(table: Table) -> TableShown:
    sitting, presence = table.sitting, table.presence
    company, names, request = sitting.company, sitting.chronicle.names, sitting.company.request
    return {
        "revision": table.revision,
        "title": sitting.chronicle.title,
        "online": company.online,
        "slow": company.slow,
        "daily": company.daily,
        "started": company.started,
        "names": names,
        "seats": [
            {
                "name": name,
                "member": seat.member,
                "computer": seat.computer,
                "stands_in_for": seat.stands_in_for,
            }
            for name, seat in zip(names, company.seats, strict=True)
        ],
        "members": [_member(each, presence) for each in company.members],
        "computer": _computer(table),
        "request": _request(table, request) if request else None,
    }


def _member(member: Member, presence: Presence) -> MemberShown:
    look = presence.looks.get(member.id)
    return {
        "id": member.id,
        "name": member.name,
        "host": member.id == HOST,
        "present": presence.connected(member.id),
        "looked": look.at if look else None,
    }


def _request(table: Table, request: Request) -> RequestShown:
    asked, telling = (table.sitting, table.presence, request), _telling(table)
    awaited, forceable = playing.awaited(*asked), playing.forceable(*asked)
    absent = awaited if forceable and request.by is not None else []
    key = request.id, absent
    if not telling.request or telling.request[0] != key:
        telling.request = key, request_told(table.sitting.chronicle, request, absent)
    return {
        "id": request.id,
        "kind": request.kind,
        "by": request.by,
        "seat": request.seat,
        "moves": request.moves,
        "steps": request.steps,
        "move": next(iter(request.moves), None),
        "awaited": awaited,
        "forceable": forceable,
        "put_off": request.put_off.seat if request.put_off else None,
        **telling.request[1],
    }


def _computer(table: Table) -> Computer | None:
    sitting, intent = table.sitting, table.intent
    if not (seats := sitting.company.computer_seats):
        return None
    plan: ComputersPlan | None = None
    if intent and (intent.turn, intent.seats) == (sitting.turn, seats):
        seat = intent.advice["steps"][0]["seat"]
        plan = {**shown(intent.advice, sitting.chronicle.position), "seat": seat}
    return {
        "pace": sitting.company.pace,
        "harder": sitting.company.computer_harder,
        "paused": sitting.company.computer_paused,
        "plan": plan,
        "orders": orders.waiting(sitting),
    }


def _you(table: Table, member: int) -> You:
    company = table.sitting.company
    you, seats = company.member(member), range(len(company.seats))
    asker = company, table.presence, member
    unasked = onward.unasked(table.sitting, you)
    return {
        "member": member,
        "host": member == HOST,
        "seats": company.seats_of(member),
        "stop": you.stop,
        "answers": you.answers,
        "passing": you.passing,
        "goes_on": unasked.text if unasked else None,
        "seen": table.seen_by(member),
        "may": {
            "free": [seat for seat in seats if seating.may_free(*asker, seat)],
            "hand_over": [seat for seat in seats if seating.may_give_to_computer(*asker, seat)],
            "relieve": [n for n in seats if seating.may_relieve_computer(company, member, n)],
        },
        "may_force": playing.may_force(table.sitting, table.presence, member),
        "spectator": company.is_spectator(member),
    }
