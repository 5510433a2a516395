"""A table as one member's screen is told of it: `models.State`, built without the models' cost."""

import asyncio
from bisect import bisect_right
from dataclasses import asdict
from typing import Annotated, Any, Final, NamedTuple
from weakref import WeakKeyDictionary

from fastapi import Depends, Response
from pydantic_core import to_json

from fellowship.table import lessons, playing
from fellowship.table.advice import shown
from fellowship.table.company import HOST
from fellowship.table.sitting import Sitting
from fellowship.table.table import Table
from fellowship.text import wording
from fellowship.web.access import Visit
from fellowship.web.models import Language
from fellowship.web.view import narrate, survey, worded

ENTRIES_AT_A_TIME: Final = 20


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
        chronicle, setup = sitting.chronicle, sitting.setup
        self.key = telling_key(sitting)
        self.survey: dict[str, Any] = {}
        self.views: dict[str, dict[str, Any]] = {}
        self.news: dict[str, dict[str, Any]] = {}  # the log of this version's own entries
        self.game = {
            "id": sitting.id,
            "version": sitting.version,
            "position": chronicle.position,
            "outcome": chronicle.game.outcome,
            "moves": [{"text": move.text, "seat": move.seat} for move in chronicle.game.moves()],
            "turn": sitting.turn,
            "seed": setup.seed,
            "manual_chance": setup.manual_chance and not sitting.company.lesson,
            "lesson": lessons.standing(sitting),
            "setup": asdict(setup),
        }


_tellings: Final[WeakKeyDictionary[Table, _Telling]] = WeakKeyDictionary()


def telling_key(sitting: Sitting) -> tuple[int, list[str]]:
    """All that a view depends on."""
    return sitting.version, sitting.chronicle.names


async def state_shown(table: Table, member: int, wanted: Wanted) -> dict[str, Any]:
    sitting, telling = table.sitting, _tellings.get(table)
    if telling is None or telling.key != telling_key(sitting):
        telling = _tellings[table] = _Telling(sitting)
    state = telling.game | {"table": table_shown(table), "you": _you(sitting, member)}
    state["undoable"] = playing.undoable(sitting)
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


def table_shown(table: Table) -> dict[str, Any]:
    sitting, presence = table.sitting, table.presence
    company, names, request = sitting.company, sitting.chronicle.names, sitting.company.request
    return {
        "revision": table.revision,
        "title": sitting.chronicle.title,
        "online": company.online,
        "started": company.started,
        "names": names,
        "seats": [
            {"name": name, **seat.model_dump(exclude={"former_name"})}
            for name, seat in zip(names, company.seats, strict=True)
        ],
        "members": [
            {"id": m.id, "name": m.name, "host": m.id == HOST, "present": presence.connected(m.id)}
            for m in company.members
        ],
        "computer": _computer(table),
        "request": request
        and {
            **request.model_dump(include={"id", "kind", "by", "seat", "moves", "steps"}),
            "move": next(iter(request.moves), None),
            "awaited": playing.awaited(sitting, presence, request),
            "forceable": playing.forceable(sitting, presence, request),
        },
    }


def _computer(table: Table) -> dict[str, Any] | None:
    sitting, intent = table.sitting, table.intent
    if not (seats := sitting.company.computer_seats):
        return None
    plan = None
    if intent and (intent.turn, intent.seats) == (sitting.turn, seats):
        plan = shown(intent.advice, sitting.chronicle.position)
        plan["seat"] = intent.advice["steps"][0]["seat"]
    return {"pace": sitting.company.pace, "paused": sitting.company.computer_paused, "plan": plan}


def _you(sitting: Sitting, member: int) -> dict[str, Any]:
    you = sitting.company.member(member)
    return {
        "member": member,
        "host": member == HOST,
        "seats": sitting.company.seats_of(member),
        "stop": you.stop,
        "agrees": you.agrees,
    }


async def log_of(sitting: Sitting, lang: str, since: int | None) -> dict[str, Any]:
    """An entry that is no newer than `since` and was not undone is one that the screen has."""
    chronicle, stamps = sitting.chronicle, sitting.stamps
    # A version from the future was seen before a backup was restored.
    start = 0 if since is None or since > sitting.version else bisect_right(stamps, since)
    told: list[dict[str, Any]] = []
    for first in range(start, len(stamps), ENTRIES_AT_A_TIME):
        if told:
            await asyncio.sleep(0)  # a long game's log must not hold up other tables
        entries = chronicle.entries[first : first + ENTRIES_AT_A_TIME]
        told += narrate(entries, wording(lang), chronicle.names)
    entries_told = [item | {"version": v} for item, v in zip(told, stamps[start:], strict=True)]
    return {"start": start, "entries": entries_told}
