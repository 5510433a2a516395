"""The computer at the table. It holds its seats as one player would, and is asked as one is."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Final, NamedTuple
from weakref import WeakKeyDictionary, WeakSet

from fellowship.coach import Advice, Step, advise, is_ruinous, steps_left
from fellowship.history import Pace
from fellowship.table import notices, orders, playing
from fellowship.table.company import Request
from fellowship.table.notices import Notice
from fellowship.table.pool import Pool
from fellowship.table.presence import Patience
from fellowship.table.refusal import Refusal
from fellowship.table.sitting import Sitting
from fellowship.table.table import Intent, Table

# In seconds at the normal pace: the time that people are given to see what happened.
AFTER_A_STEP: Final = 1.2
LONGEST_TELLING: Final = 25.0  # that a screen is waited for
TO_READ_A_PLAN: Final = 2.0
PAUSES: Final[dict[Pace, float]] = {"slow": 1.7, "normal": 1, "fast": 0.45, "instant": 0}

GLANCE: Final = 0.1  # between two looks at the screens
LONGEST_ANSWER: Final = 5.0  # after which a person's move is answered as held
AFTER_A_FAILURE: Final = 5.0

log = logging.getLogger(__name__)


class Duty(NamedTuple):
    """What the computer has to do. When any of this changes, its work so far is dropped."""

    version: int
    seats: list[int]
    request: int | None  # to be answered; without one, it is the computer's own decision
    refused: list[str]
    pace: Pace


class Partner:
    """Plays every computer seat of a server. It stores nothing, so a restart loses nothing."""

    def __init__(self, pool: Pool, patience: Patience) -> None:
        self._pool = pool
        self._patience = patience
        self._tables: WeakSet[Table] = WeakSet()
        self._work: dict[Table, tuple[Duty, asyncio.Task[None]]] = {}
        self._objected: WeakKeyDictionary[Table, tuple[int, list[str]]] = WeakKeyDictionary()

    def hear(self, table: Table, notice: Notice | None = None) -> None:
        """A listener to every table."""
        if table.sitting.company.computer_seats:
            self._tables.add(table)
        duty = _duty(table)
        if work := self._work.get(table):
            if work[0] == duty:
                return
            self._work.pop(table)[1].cancel()
        if duty:
            self._work[table] = duty, asyncio.create_task(self._fulfil(table, duty))

    async def keep_time(self) -> None:
        """Notice who has come or gone without a socket, and try again what failed."""
        try:
            while True:
                await asyncio.sleep(self._patience.tick)
                self._look_round()
        finally:
            for _, task in self._work.values():
                task.cancel()

    async def answered(self, table: Table) -> None:
        """Wait a moment for the answer to a held move, so that its screen need not show a wait."""
        if (work := self._work.get(table)) and work[0].request:
            await asyncio.wait([work[1]], timeout=LONGEST_ANSWER)

    def _look_round(self) -> None:
        for table in list(self._tables):
            self.hear(table)

    async def _fulfil(self, table: Table, duty: Duty) -> None:
        request = table.sitting.company.request
        try:
            if not request:
                await self._play(table, duty)
            elif request.by is None:  # those whom it asked have left, and silence is not a yes
                await _change(table, duty, playing.turn_down)
            elif request.kind == "wait":
                await self._play_or_pass(table, duty, request)
            else:
                await self._consider(table, duty, request)
        except Exception:
            log.exception("the computer failed in game %s", table.sitting.id)
            if request and request.by is not None:  # nobody is kept waiting for that
                with suppress(Refusal):
                    await _agree(table, duty)
            await asyncio.sleep(AFTER_A_FAILURE)
        self._work.pop(table, None)

    async def _play(self, table: Table, duty: Duty) -> None:
        sitting, intent = table.sitting, table.intent
        position, pace = sitting.chronicle.position, PAUSES[duty.pace]
        pause = AFTER_A_STEP
        same_terms = intent and (intent.seats, intent.refused) == (duty.seats, duty.refused)
        steps = steps_left(intent.advice, position) if intent and same_terms else []
        if not steps:
            steps = await self._think(table, duty)
            pause += 0 if steps[0]["goes_on"] else TO_READ_A_PLAN
        if position["turn"]["player"] in duty.seats:  # in another's turn it answers at once
            latest = sitting.updated + pace * LONGEST_TELLING
            while table.presence.trailing(duty.version) and time.time() < latest:
                await asyncio.sleep(GLANCE)
            await asyncio.sleep(pace * pause)
        await _propose(table, duty, steps[0])

    async def _play_or_pass(self, table: Table, duty: Duty, request: Request) -> None:
        if steps := await self._think(table, duty):
            await _propose(table, duty, steps[0])
        else:
            await _agree(table, duty)

    async def _consider(self, table: Table, duty: Duty, request: Request) -> None:
        """People have the last word: it objects only to a grave loss, and only once."""
        sitting, asked = table.sitting, (duty.version, request.moves)
        if self._objected.get(table) == asked or not await self._pool.run(
            sitting.id, is_ruinous, sitting.chronicle.position, request.moves
        ):
            return await _agree(table, duty)
        self._objected[table] = asked
        seat = next(seat for seat in duty.seats if seat in request.seats)
        table.announce(notices.refused(request, None, sitting.chronicle.names[seat]))
        return await _change(table, duty, playing.turn_down)

    async def _think(self, table: Table, duty: Duty) -> list[Step]:
        sitting, former = table.sitting, table.intent
        chronicle = sitting.chronicle
        terms = duty.seats, chronicle.names, duty.refused, sitting.company.computer_harder
        advice: Advice = await self._pool.run(sitting.id, advise, chronicle.position, *terms)
        if steps := advice["steps"]:
            # Merely accepting a roll or drawing a card does not change what the turn was for.
            if former and former.turn == sitting.turn and all(step["goes_on"] for step in steps):
                advice["reasons"] = former.advice["reasons"]
            table.intend(Intent(sitting.turn, duty.seats, duty.refused, advice))
        return steps


def _duty(table: Table) -> Duty | None:
    sitting, presence = table.sitting, table.presence
    company, request = sitting.company, sitting.company.request
    seats = company.computer_seats
    if not seats or table.deleted or not company.started:
        return None
    awaited_later = company.slow and any(seat.member is not None for seat in company.seats)
    if not awaited_later and all(presence.away(member.id) for member in company.members):
        return None  # the game keeps until somebody is back to see it
    # A program that plays with manual chance has no screen on which to tick anything off.
    if (presence.shown or company.ticked_off) and orders.waiting(sitting) is not None:
        return None
    if request and request.by is None:
        gives_up = request.kind == "consent" and not company.slow
        needed = gives_up and playing.deserted(sitting, presence, request)
    elif request:
        needed = any(seat in seats for seat in playing.awaited(sitting, presence, request))
    else:
        needed = not company.computer_paused and playing.deciding(sitting) in seats
    refused = company.refused_during(sitting.turn)
    duty = Duty(sitting.version, seats, request.id if request else None, refused, company.pace)
    return duty if needed else None


async def _agree(table: Table, duty: Duty) -> None:
    def agree(draft: Sitting) -> None:
        if request := draft.company.request:
            request.agreed = sorted({*request.agreed, *duty.seats})

    await _change(table, duty, agree)


async def _propose(table: Table, duty: Duty, step: Step) -> None:
    def propose(draft: Sitting) -> None:
        playing.propose(draft, table.presence, None, duty.seats, step["moves"])

    await _change(table, duty, propose)


async def _change(table: Table, duty: Duty, change: Callable[[Sitting], None]) -> None:
    with suppress(_Overtaken):
        async with table.changing() as draft:
            if _duty(table) != duty:
                raise _Overtaken
            change(draft)


class _Overtaken(Exception):
    """The table changed while the computer waited to change it."""
