"""Tries at a date's deal, the streak, and the computer's game."""

import asyncio
from datetime import date, timedelta

import pytest

from fellowship import daily
from fellowship.table import playing
from fellowship.table.company import Attempt
from fellowship.table.daily import Dealer, note_hint
from fellowship.table.record import deeds
from fellowship.table.refusal import Refusal
from fellowship.table.streak import streak
from tests.table.tables import lose, refused, results, until
from tests.table.test_record import result

pytestmark = pytest.mark.anyio

SUNDAY = date(2027, 1, 3)
MONDAY = SUNDAY + timedelta(1)


class Inline:
    def __init__(self):
        self.jobs, self.broken = [], False

    async def run(self, owner, function, *args, background=False):
        self.jobs.append(background)
        await asyncio.sleep(0)
        if self.broken:
            raise Refusal("thinking_failed")
        return function(*args)


@pytest.fixture
def today(monkeypatch):
    days = {SUNDAY}
    monkeypatch.setattr(daily, "is_today", days.__contains__)
    monkeypatch.setattr("fellowship.table.daily.BOT", "random")
    return days


@pytest.fixture
def pool():
    return Inline()


@pytest.fixture
async def dealer(hall, pool, today):
    yield (dealer := Dealer(hall, pool))
    await until(lambda: not any(map(dealer.is_thinking, (SUNDAY, MONDAY))))


async def begin(dealer, player="ann", day=SUNDAY):
    return (await dealer.admit(player, day))[0]


def on(day, outcome="lost", number=1):
    return result(outcome=outcome, daily=Attempt(day=day, code="0000", number=number))


async def test_everyone_has_the_same_game_and_two_tabs_share_one(dealer):
    ann, again, bob = await asyncio.gather(begin(dealer), begin(dealer), begin(dealer, "bob"))
    assert ann is again
    assert ann is not bob
    await lose(ann)
    await lose(bob)
    assert ann.sitting.chronicle.entries == bob.sitting.chronicle.entries
    assert bob.sitting.company.daily.number == 1


async def test_a_try_after_a_deleted_one_is_a_repeat_and_meets_no_goal(hall, dealer):
    await hall.delete((await begin(dealer)).sitting.id)
    await lose(await begin(dealer))
    kept = await results(hall, "ann")
    assert [(each.daily.number, each.outcome) for each in kept] == [(1, None), (2, "lost")]
    assert (deeds(kept)["played"], streak(SUNDAY, kept)["days"]) == (0, 1)


async def test_a_game_that_runs_past_midnight_belongs_to_its_own_day(hall, dealer, today):
    table = await begin(dealer)
    today.clear()
    today.add(MONDAY)
    assert await begin(dealer) is table
    await lose(table)
    with refused("not_today"):
        await begin(dealer)
    await lose(await begin(dealer, day=MONDAY))
    kept = await results(hall, "ann")
    assert (deeds(kept)["played"], streak(MONDAY, kept)["days"]) == (2, 2)


async def test_only_a_hint_before_the_end_is_marked(hall, dealer):
    ann, bob = await begin(dealer), await begin(dealer, "bob")
    await note_hint(ann)
    await lose(ann)
    await lose(bob)
    await note_hint(bob)
    assert [(await results(hall, who))[0].daily.hinted for who in ("ann", "bob")] == [True, False]
    assert not bob.sitting.company.daily.hinted


async def test_its_end_cannot_be_taken_back(dealer):
    await lose(table := await begin(dealer))
    table.sitting.chronicle.entries[-1]["reveals"] = False
    assert playing.undoable(table.sitting) == 0


async def test_an_imported_result_does_not_open_another_players_game(hall, dealer):
    anns = await begin(dealer)
    copied = await results(hall, "ann")
    await hall.clerk.run(lambda store: store.ledger.take_in("bob", copied))
    assert await begin(dealer, "bob") is not anns


async def test_the_computer_plays_a_deal_once_and_in_the_background(hall, dealer, pool):
    await asyncio.gather(begin(dealer), begin(dealer, "bob"))
    await until(lambda: not dealer.is_thinking(SUNDAY))
    restarted = Dealer(hall, pool)
    await begin(restarted, "cy")
    score = await restarted.computers_score(daily.deal_of(SUNDAY))
    assert (score.outcome, pool.jobs) == ("lost", [True] * score.turns)


async def test_after_a_failure_the_computer_rests_and_tries_again(dealer, pool, monkeypatch):
    monkeypatch.setattr("fellowship.table.daily.AFTER_A_FAILURE", 0.01)
    pool.broken = True
    await begin(dealer)
    await until(lambda: not dealer.is_thinking(SUNDAY))
    pool.broken = False
    async with asyncio.timeout(30):
        while not (score := await dealer.computers_score(daily.deal_of(SUNDAY))):
            await asyncio.sleep(0.002)
    assert len(pool.jobs) == 1 + score.turns


@pytest.mark.parametrize(
    ("ago", "days", "longest"),
    [((), 0, 0), ((0, 1, 2), 3, 3), ((1, 2), 2, 2), ((2, 3), 0, 2), ((0, 2, 3, 4), 1, 3)],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(ago, days, longest):
    kept = [on(SUNDAY - timedelta(each)) for each in ago]
    found = streak(SUNDAY, [*kept, on(SUNDAY - timedelta(1), outcome=None), result()])
    assert (found["days"], found["longest"]) == (days, longest)


def test_the_week_shows_the_first_try_of_each_day():
    week = streak(MONDAY, [on(SUNDAY), on(MONDAY), on(MONDAY, "won", 2)])["week"]
    assert [each["outcome"] for each in week] == ["lost", *[None] * 6]
