"""Today's deal at the tables: a player's tries at it, and the computer's one."""

import asyncio
from contextlib import suppress
from datetime import date
from typing import Final

from fellowship import daily
from fellowship.daily import Deal, Stage
from fellowship.history import Chronicle
from fellowship.table.company import HOST, Attempt
from fellowship.table.hall import Hall
from fellowship.table.pool import Pool
from fellowship.table.refusal import Refusal
from fellowship.table.results import Result, Score
from fellowship.table.sitting import Sitting
from fellowship.table.table import Table

BOT: Final = "planner"
AFTER_A_FAILURE: Final = 30.0  # seconds until the computer's game is tried again


class Dealer:
    def __init__(self, hall: Hall, pool: Pool) -> None:
        self._hall = hall
        self._pool = pool
        self._dealing = asyncio.Lock()  # two tabs must not each get a first try
        self._games: dict[date, asyncio.Task[None]] = {}  # the computer's, until they are stored

    async def admit(self, player: str, day: date) -> tuple[Table, str]:
        """The player's unfinished try, or else a new one; and a token for it."""
        async with self._dealing:
            results = await self._hall.clerk.run(lambda store: store.ledger.results(player))
            tries = tries_at(day, results)
            if table := await self.under_way(player, tries):
                async with table.changing() as draft:
                    token = draft.company.member(HOST).new_token()
                return table, token
            if not daily.is_today(day):
                raise Refusal("not_today")
            deal = daily.deal_of(day)
            attempt = Attempt(day=day, code=deal.code, number=len(tries) + 1)
            made = await self._hall.create(Chronicle.new(deal.setup), player=player, daily=attempt)
        await self.computers_score(deal)
        return made

    async def under_way(self, player: str | None, tries: list[Result]) -> Table | None:
        for each in tries:
            if not each.outcome:
                with suppress(_Gone):
                    table = await self._table(each.game)
                    company = table.sitting.company
                    # An imported result may name anybody's game.
                    if company.daily and company.member(HOST).player == player:
                        return table
        return None

    async def computers_score(self, deal: Deal) -> Score | None:
        """If it is not known yet, the computer sets to work."""
        if self.is_thinking(deal.day):
            return None
        score = await self._hall.clerk.run(lambda store: store.ledger.computers_score(deal))
        if not score and deal.day not in self._games:
            self._games[deal.day] = asyncio.create_task(self._play(deal))
        return score

    def is_thinking(self, day: date) -> bool:
        return day in self._games and not self._games[day].done()

    async def _table(self, game: str) -> Table:
        try:
            return await self._hall.table(game)
        except Refusal as refusal:
            if refusal.code in ("no_game", "damaged_game"):
                raise _Gone from refusal
            raise

    async def _play(self, deal: Deal) -> None:
        dealt = Chronicle.new(deal.setup)
        stage = Stage(dealt.position, dealt.luck)
        try:
            while not stage.outcome:
                stage = await self._pool.run("daily", daily.play_turn, BOT, stage, background=True)
            score = Score.of(stage.position, stage.outcome, stage.turn)
            await self._hall.clerk.run(lambda store: store.ledger.note_computers(deal, score))
        except Refusal:  # the pool or the clerk has logged why
            asyncio.get_running_loop().call_later(AFTER_A_FAILURE, self._games.pop, deal.day)
        else:
            del self._games[deal.day]


class _Gone(Exception):
    """A try's game was deleted, or cannot be read."""


def tries_at(day: date, results: list[Result]) -> list[Result]:
    return [each for each in results if each.daily and each.daily.day == day]


async def note_hint(table: Table) -> None:
    """To be called before the computer's advice is shown."""
    sitting = table.sitting
    if sitting.company.daily and not sitting.company.daily.hinted and not sitting.outcome:
        async with table.changing() as draft:
            if draft.company.daily and not draft.outcome:
                draft.company.daily.hinted = True


def once_over(sitting: Sitting) -> Sitting:
    """For what would give advice that no mark shows: a review's verdict, or a copy to try."""
    if sitting.company.daily and not sitting.outcome:
        raise Refusal("daily_unfinished")
    return sitting
