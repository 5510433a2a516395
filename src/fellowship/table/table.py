"""A game in memory: it changes one step at a time, on disk first, and tells its listeners."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any, Final, NamedTuple, TypeVar

from fellowship.coach import Advice
from fellowship.history import label
from fellowship.table import calls, lessons, onward, playing, puzzling
from fellowship.table.clerk import Clerk
from fellowship.table.company import Call, Member
from fellowship.table.notices import Notice
from fellowship.table.presence import Look, Presence
from fellowship.table.refusal import Refusal
from fellowship.table.sitting import Sitting
from fellowship.table.store import CHAT_KEPT, ChatLine, Store

T = TypeVar("T")

LONGEST_CHAT: Final = 500

# Hears each notice, and None whenever the state has changed. It must neither block nor raise.
Listener = Callable[["Table", Notice | None], None]


class Intent(NamedTuple):
    """The computer's latest plan, and the terms on which it was made."""

    turn: int
    seats: list[int]
    refused: list[str]
    advice: Advice


class Table:
    def __init__(
        self, sitting: Sitting, chat: Iterable[ChatLine], clerk: Clerk, presence: Presence
    ) -> None:
        self.sitting = sitting
        self.chat = deque(chat, CHAT_KEPT)
        self.presence = presence
        self.listeners: list[Listener] = []
        self.deleted = False
        self.intent: Intent | None = None
        # Orders all that screens are sent, presence too. The clock carries it over a restart.
        self.revision = time.time_ns() // 1000
        self.telling: object = None  # what its screens share, kept here by whoever tells them
        self._clerk = clerk
        self._lock = asyncio.Lock()
        self._timed: object = None

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[Sitting]:
        """Yield a draft, which takes effect if the block ends well and the disk accepts it."""
        async with self._lock:
            if self.deleted:
                raise Refusal("no_game")
            draft = self.sitting.copy()
            yield draft
            kept, notices = self._complete(draft)
            # A write cannot be called back, so memory must follow it even if the caller gives up.
            commit = asyncio.create_task(self._commit(draft, kept))
            try:
                await asyncio.shield(commit)
            except asyncio.CancelledError:
                with suppress(Refusal):  # and the next change must start from what was written
                    await asyncio.shield(commit)
                raise
            for notice in notices:
                self.announce(notice)

    def wanted(self) -> list[Call]:
        """Who is wanted now, and for what."""
        return calls.wanted(self.sitting, self.presence)

    @contextmanager
    def watching(self, member: int, listener: Listener) -> Iterator[None]:
        """Count the member as present, and pass on all that happens."""
        self.listeners.append(listener)
        self.presence.connect(member)
        self._changed()
        try:
            yield
        finally:
            self.listeners.remove(listener)
            self.presence.disconnect(member)
            self._changed()

    async def unless_overtaken(self, work: Coroutine[Any, Any, T]) -> T | None:
        """The result of work on the present position; None if a move or an undo cancels it."""
        version, task = self.sitting.version, asyncio.create_task(work)

        def hear(*_: object) -> None:
            if self.sitting.version != version:
                task.cancel()

        self.listeners.append(hear)
        try:
            await asyncio.wait([task])
        finally:
            self.listeners.remove(hear)
            task.cancel()
        return None if task.cancelled() else task.result()

    async def say(self, member: Member, text: str) -> None:
        if not (text := label(text, LONGEST_CHAT)):
            raise Refusal("nothing_said")
        async with self._lock:
            number = self.chat[-1]["id"] + 1 if self.chat else 1
            line = ChatLine(
                id=number, member=member.id, name=member.name, text=text, at=time.time()
            )
            await self._clerk.run(Store.add_chat, self.sitting.id, line)
            self.chat.append(line)
        self.announce({"type": "chat", "lines": [line]})

    def seen_by(self, member: int) -> int | None:
        """The version up to which the member has followed the game, if that is known."""
        look = self.presence.looks.get(member)
        return look.version if look else self.sitting.company.member(member).arrived

    async def note_seen(self, member: int, version: int) -> None:
        """The member has followed the game this far. No device takes back what another showed."""
        async with self._lock:
            version = min(max(version, self.seen_by(member) or 0), self.sitting.version)
            look = Look(version, time.time())
            await self._clerk.run(Store.note_look, self.sitting.id, member, look)
            self.presence.looks[member] = look

    def intend(self, intent: Intent) -> None:
        self.intent = intent
        self._changed()

    def announce(self, notice: Notice | None) -> None:
        for listener in list(self.listeners):
            listener(self, notice)

    async def tick(self) -> None:
        """Act on what time alone has changed: those who have left are no longer waited for."""
        waiting = self._whom_it_awaits()
        if waiting and not waiting[0]:
            with suppress(Refusal):  # a failed write is tried again at the next tick
                async with self.changing():
                    pass
        elif self._what_time_changes() != self._timed:
            self._changed()

    async def reread(self) -> None:
        """Take up what another program has stored. Raises `Refusal` if it cannot be read."""
        async with self._lock:
            await self._reread()

    def close(self) -> None:
        """The game has been deleted."""
        self.deleted = True
        self._changed()

    def _complete(self, draft: Sitting) -> tuple[int, list[Notice]]:
        """Add what follows from a change. Returns how many entries stay, and what to announce."""
        notices: list[Notice] = []
        # A request lapses with the position that it was about.
        if draft.chronicle.entries == self.sitting.chronicle.entries:
            notices += playing.settle(draft, self.presence)
        lessons.keep_to_script(draft, self.sitting)
        puzzling.keep_luck_out(draft)
        unanswered = draft.company.request
        kept = draft.follow(self.sitting)
        # A wait that ends in a play has done what it was for.
        if unanswered and unanswered.kind != "wait" and not draft.company.request:
            notices.append({"type": "lapsed", "by": unanswered.by, "seat": unanswered.seat})
        onward.go_on(draft, self.presence)
        calls.note(draft, self.presence)
        draft.writes += 1
        return kept, notices

    async def _commit(self, draft: Sitting, kept: int) -> None:
        try:
            await self._clerk.run(Store.save, draft, kept)
        except Refusal:
            with suppress(Refusal):  # the disk is then the authority, if it can still be read
                await self._reread()
            raise
        self.sitting = draft
        self._changed()

    async def _reread(self) -> None:
        stored = await self._clerk.run(Store.load, self.sitting.id)
        if stored.writes != self.sitting.writes:
            self.sitting = stored
            self._changed()

    def _whom_it_awaits(self) -> tuple[list[int], bool] | None:
        if not (request := self.sitting.company.request):
            return None
        asked = self.sitting, self.presence, request
        return playing.awaited(*asked), playing.forceable(*asked)

    def _what_time_changes(self) -> object:
        away = [self.presence.away(member.id) for member in self.sitting.company.members]
        return self._whom_it_awaits(), away

    def _changed(self) -> None:
        self.revision += 1
        self._timed = self._what_time_changes()
        self.announce(None)
