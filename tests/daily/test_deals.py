"""A date's deal is the same everywhere, and in every version."""

import hashlib
from datetime import UTC, date, datetime, timedelta

import pytest

from fellowship import insight
from fellowship.bots import make_bot
from fellowship.content.figures import DIFFICULTIES
from fellowship.daily import Stage, deal_of, deals, is_today, play_turn
from fellowship.history import Chronicle

MONDAY = date(2027, 1, 4)
deal_anew = deal_of.__wrapped__


def test_the_set_ups_and_seeds_never_change():
    setup = deal_of(MONDAY).setup
    assert setup.objectives == ["ride_with_the_eored", "boromirs_honor", "frecas_heirs"]
    assert setup.characters == [["frodo_sam", "eomer"], ["eowyn", "boromir"]]
    year = [deal_of(MONDAY - timedelta(days)).setup for days in range(365)]
    facts = [(each.difficulty, each.seed, each.objectives, each.characters) for each in year]
    assert hashlib.sha256(repr(facts).encode()).hexdigest()[:12] == "a2c07cf9f2dd"


def test_the_week_runs_from_the_easiest_level_to_the_hardest():
    week = [deal_of(MONDAY + timedelta(days)).setup for days in range(7)]
    levels = [[*DIFFICULTIES].index(each.difficulty) for each in week]
    assert levels == sorted(levels)
    assert (levels[0], levels[-1]) == (0, len(DIFFICULTIES) - 1)
    assert all(len(s.objectives) + 1 == DIFFICULTIES[s.difficulty].objectives for s in week)


def test_a_new_card_changes_no_earlier_set_up_and_a_new_event_shows_in_the_code(monkeypatch):
    before = deal_anew(MONDAY)
    later = {"since": MONDAY + timedelta(1), "characters": ["radagast"], "objectives": ["x"] * 99}
    monkeypatch.setitem(deals._TABLE, "cards", [*deals._TABLE["cards"], later])
    assert deal_anew(MONDAY) == before
    monkeypatch.setattr(insight, "all_events", lambda: ["second_breakfast"])
    assert deal_anew(MONDAY).setup == before.setup
    assert deal_anew(MONDAY).code != before.code


@pytest.mark.parametrize(("hour", "days"), [(3, [3, 4]), (11, [3, 4, 5]), (20, [4, 5])])
def test_a_date_is_open_while_it_is_today_somewhere(monkeypatch, hour, days):
    class Clock:
        @staticmethod
        def now(zone):
            return datetime(2027, 1, 4, hour, tzinfo=UTC).astimezone(zone)

    monkeypatch.setattr(deals, "datetime", Clock)
    assert [day for day in range(1, 9) if is_today(date(2027, 1, day))] == days


def test_the_computer_meets_the_luck_that_a_player_would():
    """Its turns are separate jobs, which must add up to one unbroken game."""
    whole = Chronicle.new(deal_of(MONDAY).setup)
    stage = Stage(whole.position, whole.luck)
    while not stage.outcome:
        bot, seat = make_bot("random", stage.turn), whole.position["turn"]["player"]
        while not whole.game.outcome and whole.position["turn"]["player"] == seat:
            whole.play(bot.choose(whole.game))
        stage = play_turn("random", stage)
        assert (stage.position, stage.luck) == (whole.position, whole.luck)
    assert stage.turn > 2
