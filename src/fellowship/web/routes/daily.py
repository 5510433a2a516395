"""Today's deal. The page names the date, for it is the player's own that counts."""

from datetime import date
from typing import Literal

from fastapi import APIRouter
from typing_extensions import TypedDict

from fellowship import daily
from fellowship.content.ids import RING
from fellowship.table.daily import tries_at
from fellowship.table.refusal import Refusal
from fellowship.table.results import Result, Score
from fellowship.table.streak import Streak, streak
from fellowship.web.access import Founding, KnownPlayer, Player, ThisSite
from fellowship.web.models import Admission

router = APIRouter(prefix="/api/daily/{day}", tags=["record"])


class Try(TypedDict):
    result: Result
    standing: Literal["ahead", "level", "behind"] | None  # of the computer


class Day(TypedDict):
    """It tells nothing of the luck, nor of the computer's game until a try is finished."""

    day: date
    difficulty: str
    objectives: list[str]
    characters: list[str]
    tries: list[Try]
    under_way: str | None  # the game of one of them
    computer: Score | None
    thinking: bool  # the computer's score is on its way
    streak: Streak
    seasoned: bool  # the player has finished a game of any kind


@router.get("")
async def describe_day(site: ThisSite, player: Player, day: date) -> Day:
    results = await site.hall.clerk.run(lambda store: store.ledger.results(player))
    tries = tries_at(day, results)
    if day < daily.FIRST_DAY or not (daily.is_today(day) or (tries and day < date.today())):
        raise Refusal("not_today")
    deal, finished = daily.deal_of(day), any(each.outcome for each in tries)
    computer = await site.dealer.computers_score(deal) if finished else None
    thinking = finished and not computer and site.dealer.is_thinking(day)
    table = await site.dealer.under_way(player, tries)
    return {
        "day": day,
        "difficulty": deal.setup.difficulty,
        "objectives": [*(deal.setup.objectives or ()), RING],
        "characters": [who for seat in deal.setup.characters or () for who in seat],
        "tries": [_beside(each, deal, computer) for each in tries],
        "under_way": table.sitting.id if table else None,
        "computer": computer,
        "thinking": thinking,
        "streak": streak(day, results),
        "seasoned": any(each.outcome for each in results),
    }


@router.post("")
async def play_day(site: Founding, player: KnownPlayer, day: date) -> Admission:
    """The try that is under way, or else a new one."""
    table, token = await site.dealer.admit(player, day)
    return Admission(id=table.sitting.id, token=token)


def _beside(result: Result, deal: daily.Deal, computer: Score | None) -> Try:
    """A try that another version dealt otherwise cannot be compared."""
    if not (computer and result.outcome and result.daily and result.daily.code == deal.code):
        return Try(result=result, standing=None)
    if result.rank == computer.rank:
        return Try(result=result, standing="level")
    return Try(result=result, standing="ahead" if result.rank > computer.rank else "behind")
