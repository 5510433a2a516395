"""The computer's manners. Where its choice of move would blur them, the test makes the choice."""

import asyncio
import json
from contextlib import asynccontextmanager

import pytest

from fellowship import Game, bots
from fellowship.bots import planning
from fellowship.coach import advise
from fellowship.history import Chronicle, Setup
from fellowship.table import playing, seating
from fellowship.table.company import HOST
from fellowship.table.partner import Partner, _duty
from fellowship.table.presence import Patience
from tests.table.tables import (
    ATTACK,
    FELLOWSHIP,
    GUEST,
    QUIET,
    SEED,
    answer,
    force,
    held,
    leave_word,
    online_table,
    open_hall,
    play,
    played,
    position,
    refused,
    slow_table,
    undo,
    until,
)

pytestmark = pytest.mark.anyio

ITS_TURN = {"turn": {"player": 1}}
WITH_FRODO = ["travel merry_pippin bree", "bring frodo_sam"]
ALONE = ["travel merry_pippin bree", "set_out"]


class Desk:
    """Stands in for the pool: it thinks in this process, once its gate is open."""

    def __init__(self):
        self.gate = asyncio.Event()
        self.gate.set()
        self.jobs, self.cancelled = [], 0

    async def run(self, _owner, function, *args):
        self.jobs.append(args)
        try:
            await self.gate.wait()
        except asyncio.CancelledError:
            self.cancelled += 1
            raise
        return function(*args)


@asynccontextmanager
async def partnered(hall):
    desk = Desk()
    partner = Partner(desk, Patience(tick=0.01))
    hall.listeners.append(partner.hear)
    clock = asyncio.create_task(partner.keep_time())
    yield desk
    clock.cancel()
    await asyncio.wait([clock])


@pytest.fixture
async def desk(hall):
    async with partnered(hall) as desk:
        yield desk


@pytest.fixture
def plans(monkeypatch):
    """The planner's next plans. After them it only lets play go on."""
    queue = []

    def turns(*_):
        return [planning.Turn(tuple(queue.pop(0)) if queue else (), 0.5)]

    def choose_for(self, game, seats, refused):
        return next(m for m in game.moves() if m.seat in seats and m.verb in playing.CLOSING)

    monkeypatch.setattr(planning, "turns", turns)
    monkeypatch.setattr(bots.Bot, "choose_for", choose_for)
    return queue


async def beside_the_computer(hall, chronicle=None, stop="danger", **changes):
    chronicle = chronicle or Chronicle.from_position(position(**changes), SEED)
    chronicle.computers = [1]
    table, _ = await hall.create(chronicle)
    async with table.changing() as draft:
        draft.company.pace, draft.company.member(HOST).stop = "instant", stop
    table.presence.connect(HOST)
    return table


def holding_an_event(**changes):
    """The person could play something at any time."""
    players = position()["players"]
    players[0]["hand"], players[1]["hand"] = ["elven_cloaks"], []
    return {"players": players, **changes}


async def test_the_planner_plays_whole_turns_with_its_own_seat_and_no_sight_of_luck(hall, desk):
    table = await beside_the_computer(hall, Chronicle.new(Setup(scenario="first_game", seed=3)))
    person, own = bots.make_bot("scripted", 0), set()
    while table.sitting.turn < 5 and not table.sitting.chronicle.game.outcome:
        sitting = table.sitting
        if (request := held(table)) and request[1] == [0]:
            await answer(table, HOST)
        elif not request and playing.deciding(sitting) == 0:
            own.add(move := person.choose_for(sitting.chronicle.game, [0]).text)
            await play(table, HOST, move)
        else:
            await until(lambda: table.sitting is not sitting)  # noqa: B023
    entries = table.sitting.chronicle.entries
    assert {entry["text"] for entry in entries if entry["seat"] == 0} <= own
    assert table.sitting.turn == 5
    assert any(entry["seat"] == 1 and entry["verb"] == "travel" for entry in entries)
    sent = json.dumps(desk.jobs)  # plain data, so no game and no generator
    assert "seed" not in sent
    assert "luck" not in sent


async def test_it_asks_before_it_moves_a_persons_character_and_replans_on_a_no(hall, desk, plans):
    plans += [WITH_FRODO, ALONE]
    table = await beside_the_computer(hall, **ITS_TURN)
    await until(lambda: held(table))
    assert (held(table), played(table)) == (("consent", [0]), [])
    await answer(table, HOST, agree=False)
    await until(lambda: played(table))
    assert played(table)[:2] == ALONE
    assert desk.jobs[1][3] == ["bring frodo_sam"]


@pytest.mark.parametrize(("rest", "is_kept"), [([], True), (WITH_FRODO, False)])
async def test_a_battles_reasons_stand_until_it_plans_other_actions(
    hall, desk, plans, rest, is_kept
):
    plans += [["attack eowyn 1"], ["attack eowyn 1"], ["accept_roll", *rest]]
    before = advise(position(**ITS_TURN), [1], ["", ""])["reasons"]
    table = await beside_the_computer(hall, **ITS_TURN)
    await until(lambda: held(table))
    assert played(table) == ["attack eowyn 1"]
    assert before
    assert (table.intent.advice["reasons"] == before) == is_kept


def test_the_planner_finds_a_way_without_what_was_refused():
    start = Game.new(scenario="first_game", seed=1).position()
    wanted = advise(start, [start["turn"]["player"]], ["", ""])["steps"][0]["moves"][0]
    steps = advise(start, [start["turn"]["player"]], ["", ""], [wanted])["steps"]
    assert steps
    assert all(wanted not in step["moves"] for step in steps)


async def test_it_takes_the_silence_of_one_who_has_left_for_a_no(hall, desk, plans):
    plans += [WITH_FRODO, ALONE]
    table = await online_table(hall, **ITS_TURN)
    async with table.changing() as draft:
        draft.company.pace = "instant"
        seating.give_to_computer(draft, table.presence, GUEST, 1, "en")
    await until(lambda: held(table))
    table.presence.disconnect(HOST)
    await until(lambda: played(table))
    assert played(table)[:2] == ALONE


@pytest.mark.parametrize(("plan", "outcome"), [(WITH_FRODO, ALONE), ([], ["end_actions"])])
async def test_another_player_may_end_its_wait_for_an_idle_one(hall, desk, plans, plan, outcome):
    plans += [plan, ALONE] if plan else []
    three = holding_an_event(**ITS_TURN)
    three["players"].append({"characters": ["gimli", "boromir"]})
    chronicle = Chronicle.from_position(position(**three), SEED)
    chronicle.computers = [1]
    table, _ = await hall.create(chronicle, online=True)
    async with table.changing() as draft:
        company = draft.company
        other, watcher = company.admit("Other").id, company.admit("Watcher").id
        seating.take_seat(draft, other, 2, None)
        company.started, company.pace, company.member(HOST).stop = True, "instant", "always"
    table.presence.connect(HOST)
    await until(lambda: held(table))
    with refused("still_waiting"):
        await force(table, other)
    table.presence.patience = Patience(away=0, wait=0)
    with refused("not_your_request"):
        await force(table, watcher)
    await force(table, other)
    await until(lambda: played(table))
    assert played(table)[: len(outcome)] == outcome


@pytest.mark.parametrize(("stop", "waits"), [("always", True), ("never", False)])
async def test_it_waits_for_people_by_their_stop_setting(hall, desk, plans, stop, waits):
    table = await beside_the_computer(hall, stop=stop, **holding_an_event(**ITS_TURN))
    await until(lambda: held(table) or played(table))
    assert (held(table) == ("wait", [0])) == waits
    assert ("end_actions" in played(table)) != waits


async def test_it_plays_or_passes_before_a_person_accepts_a_roll(hall, desk, plans):
    table = await beside_the_computer(hall)
    await play(table, HOST, ATTACK)
    reroll = next(m.text for m in table.sitting.chronicle.game.moves() if m.verb == "reroll")
    plans.append([reroll])
    await play(table, HOST, "accept_roll")
    assert held(table) == ("wait", [1])
    await until(lambda: not held(table))
    assert played(table)[:2] == [ATTACK, reroll]


async def test_it_passes_when_it_has_nothing_worth_playing(hall, desk, plans):
    table = await beside_the_computer(hall)
    await play(table, HOST, "end_actions")
    assert held(table) == ("wait", [1])
    await until(lambda: not held(table))
    assert played(table) == ["end_actions"]


async def test_nobody_waits_for_it_when_its_thinking_fails(hall, desk, plans, caplog):
    plans.append(["no such move"])
    table = await beside_the_computer(hall)
    await play(table, HOST, "end_actions")
    await until(lambda: played(table))
    assert "the computer failed" in caplog.text


async def test_it_consents(hall, desk, monkeypatch):
    monkeypatch.setattr(bots, "win_chance", lambda _: 0.5)
    table = await beside_the_computer(hall)
    await play(table, HOST, FELLOWSHIP)
    await until(lambda: not held(table))
    assert played(table) == [FELLOWSHIP]


async def test_it_objects_to_a_grave_loss_but_only_once(hall, desk, monkeypatch):
    chances = iter([0.6, 0.2])
    monkeypatch.setattr(bots, "win_chance", lambda _: next(chances))
    table, notices = await beside_the_computer(hall), []
    table.listeners.append(lambda _, notice: notice and notices.append(notice))
    for expected in ([], [FELLOWSHIP]):
        await play(table, HOST, FELLOWSHIP)
        await until(lambda: not held(table))
        assert played(table) == expected
    assert [(each["type"], each["name"]) for each in notices] == [("refused", "Computer")]


async def test_an_undo_cancels_its_thinking(hall, desk):
    desk.gate.clear()
    table = await beside_the_computer(hall)
    await play(table, HOST, QUIET)
    await play(table, HOST, "end_actions")
    await until(lambda: desk.jobs)
    await undo(table, HOST)
    await until(lambda: desk.cancelled)
    assert (played(table), held(table)) == ([], None)


async def test_an_undo_cancels_a_hint(hall, desk):
    desk.gate.clear()
    table = await online_table(hall)
    await play(table, HOST, QUIET)
    hint = asyncio.create_task(table.unless_overtaken(desk.run(table, abs, -1)))
    await until(lambda: desk.jobs)
    await undo(table, HOST)
    assert (await hint, desk.cancelled) == (None, 1)
    desk.gate.set()
    assert await table.unless_overtaken(desk.run(table, abs, -1)) == 1


async def test_an_undo_goes_back_to_the_persons_own_move(hall):
    table = await beside_the_computer(hall)
    await play(table, HOST, QUIET)
    async with table.changing() as draft:
        playing.propose(draft, table.presence, None, [1], ["play elven_cloaks"])
    await undo(table, HOST)
    assert played(table) == []


async def test_its_moves_alone_cannot_be_undone(hall):
    table = await beside_the_computer(hall, **ITS_TURN)
    async with table.changing() as draft:
        playing.propose(draft, table.presence, None, [1], ALONE)
    with refused("cannot_undo"):
        await undo(table, HOST)


async def test_it_keeps_still_while_paused_or_unwatched(hall, desk, plans):
    table = await beside_the_computer(hall, **ITS_TURN)
    async with table.changing() as draft:
        draft.company.computer_paused = True
    table.presence.disconnect(HOST)
    async with table.changing() as draft:
        draft.company.computer_paused = False
    await asyncio.sleep(0.05)
    assert played(table) == []
    table.presence.connect(HOST)
    await until(lambda: played(table))


async def test_it_lets_a_screen_finish_telling_before_it_moves(hall, desk, plans, monkeypatch):
    monkeypatch.setattr("fellowship.table.partner.AFTER_A_STEP", 0)
    table = await beside_the_computer(hall, **ITS_TURN)
    table.presence.shown[HOST] = -1
    async with table.changing() as draft:
        draft.company.pace = "slow"
    await until(lambda: table.intent)
    await asyncio.sleep(0.05)
    assert played(table) == []
    table.presence.shown[HOST] = 0
    await until(lambda: played(table))


async def test_it_resumes_after_a_restart(hall, tmp_path, plans):
    game = (await beside_the_computer(hall, **ITS_TURN)).sitting.id
    restarted = open_hall(tmp_path)
    async with partnered(restarted):
        table = await restarted.table(game)
        await until(lambda: playing.deciding(table.sitting) == 0)
    assert played(table)[0] == "end_actions"
    restarted.clerk.close()


async def test_it_stands_in_for_a_player_and_keeps_the_seat_for_them(hall):
    table = await online_table(hall)
    async with table.changing() as draft:
        stranger = draft.company.admit("Stranger").id
        with refused("host_only"):
            seating.give_to_computer(draft, table.presence, stranger, 1, "en")
        seating.give_to_computer(draft, table.presence, HOST, 1, "en")
        assert (draft.company.computer_seats, draft.company.seats_of(GUEST)) == ([1], [])
        with refused("seat_taken"):
            seating.relieve_computer(draft, stranger, 1)
        seating.relieve_computer(draft, GUEST, 1)
    company = table.sitting.company
    assert (company.computer_seats, company.seats_of(GUEST)) == ([], [1])
    assert table.sitting.chronicle.names == ["Host", "Guest"]


async def test_at_a_slow_table_it_plays_unwatched_after_a_restart_and_waits_for_consent(
    hall, tmp_path, plans
):
    table = await slow_table(hall, **ITS_TURN)
    async with table.changing() as draft:
        seating.seat_computer(draft, 1, "en")
        draft.company.pace = "instant"
    plans += [WITH_FRODO, ALONE]
    restarted = open_hall(tmp_path, away=0)
    async with partnered(restarted) as desk:
        await restarted.resume()
        await until(lambda: desk.jobs)
        again = await restarted.table(table.sitting.id)
        await until(lambda: held(again))
        assert (held(again), _duty(again)) == (("consent", [0]), None)
        await leave_word(again, HOST, frodo="no")
        await until(lambda: len(played(again)) >= len(ALONE))
        assert played(again)[:2] == ALONE
    restarted.clerk.close()
