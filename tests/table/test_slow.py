from contextlib import closing

import pytest

from fellowship.table import playing, seating
from fellowship.table.company import HOST
from fellowship.table.presence import Look
from tests.table.tables import (
    ATTACK,
    FELLOWSHIP,
    GUEST,
    GUESTS_EVENT,
    QUIET,
    answer,
    force,
    held,
    online_table,
    open_hall,
    play,
    played,
    refused,
    slow_table,
    undo,
)

pytestmark = pytest.mark.anyio


def wanted(table):
    return [(call.member, call.purpose) for call in table.wanted()]


def hands_of(host):
    return [
        {"characters": ["frodo_sam", "legolas"], "hand": host},
        {"characters": ["merry_pippin", "eowyn"]},
    ]


async def test_it_waits_for_one_who_is_away_through_a_restart(hall, tmp_path):
    table = await slow_table(hall)
    await play(table, HOST, ATTACK)
    await play(table, HOST, "accept_roll")
    await hall.tick()
    with closing((restarted := open_hall(tmp_path, away=0, wait=0)).clerk):
        again = await restarted.table(table.sitting.id)
        await restarted.tick()
        assert (played(again), held(again)) == ([ATTACK], ("wait", [1]))
        await answer(again, GUEST)
        assert played(again) == [ATTACK, "accept_roll"]


async def test_the_end_of_a_turn_does_not_need_its_player_back(hall):
    table = await slow_table(hall, stop="always")
    await play(table, HOST, "end_actions")
    while table.sitting.turn == 1:
        assert wanted(table) == [(GUEST, "wait")]
        await answer(table, GUEST)
    assert wanted(table) == [(GUEST, "move")]
    assert played(table)[:3] == ["end_actions", "draw", "flip"]
    assert table.sitting.stamps == list(range(1, table.sitting.version + 1))


async def test_it_stops_for_the_current_player_too(hall):
    table = await slow_table(hall, players=hands_of(["elven_cloaks"]))
    async with table.changing() as draft:
        draft.company.member(HOST).stop = "always"
    await play(table, HOST, "end_actions")
    assert (played(table), wanted(table)) == (["end_actions"], [(HOST, "move")])


async def test_who_waited_to_end_their_actions_is_not_called_back_to_draw(hall):
    hands = hands_of(["tom_bombadil"])
    hands[1]["hand"] = ["elven_cloaks"]
    table = await slow_table(hall, stop="always", players=hands)
    async with table.changing() as draft:
        draft.company.member(HOST).stop = "always"
    await play(table, HOST, "end_actions")
    await answer(table, GUEST)
    assert (played(table), wanted(table)) == (["end_actions", "draw"], [(HOST, "move")])


async def test_a_choice_that_the_table_went_on_to_is_a_new_call(hall):
    full = ["eriador_valor", "gondor_valor", "dale_friendship", "rohan_stealth"]
    full += ["mordor_valor", "mordor_stealth", "mordor_resistance"]
    table = await slow_table(hall, stop="never", players=hands_of(full))
    [before] = table.wanted()
    await play(table, HOST, "end_actions")
    [after] = table.wanted()
    assert (after.member, after.about, after.number) == (HOST, before.about, before.number + 1)


async def test_passing_lasts_until_ones_next_turn(hall):
    table = await slow_table(hall, stop="always")
    await play(table, HOST, "end_actions")
    async with table.changing() as draft:
        draft.company.member(GUEST).passing = True
    assert (table.sitting.turn, wanted(table)) == (2, [(GUEST, "move")])
    assert not table.sitting.company.member(GUEST).passing


async def test_a_live_table_leaves_going_on_to_the_screens(hall):
    table = await online_table(hall, stop="never")
    await play(table, HOST, "end_actions")
    assert played(table) == ["end_actions"]


async def test_the_host_goes_on_without_someone_only_while_they_are_away(hall):
    table = await slow_table(hall)
    await play(table, HOST, ATTACK)
    await play(table, HOST, "accept_roll")
    table.presence.connect(GUEST)
    with refused("still_waiting"):
        await force(table, HOST)
    table.presence.disconnect(GUEST)
    await force(table, HOST)
    assert played(table) == [ATTACK, "accept_roll"]
    assert table.sitting.position["players"][1]["tokens"] == {"resistance": 1}


async def test_the_others_may_do_so_once_the_host_has_not_looked_for_a_week(hall):
    table = await slow_table(hall)
    await play(table, GUEST, GUESTS_EVENT, "pick_character frodo_sam")
    await table.note_seen(HOST, 0)
    with refused("host_only"):
        await force(table, GUEST)
    assert not seating.may_free(table.sitting.company, table.presence, GUEST, 0)
    version, at = table.presence.looks[HOST]
    table.presence.looks[HOST] = Look(version, at - table.presence.patience.gone)
    assert seating.may_free(table.sitting.company, table.presence, GUEST, 0)
    await force(table, GUEST)
    assert (played(table), held(table)) == ([], None)


@pytest.mark.parametrize(
    "go_on",
    [
        lambda draft, presence: playing.force(draft, presence, HOST, draft.company.request.id),
        lambda draft, presence: seating.free_seat(draft, presence, HOST, 1),
        lambda draft, presence: seating.give_to_computer(draft, presence, HOST, 1, "en"),
        lambda draft, _: seating.send_away(draft, GUEST),
    ],
)
@pytest.mark.parametrize("kind", ["consent", "undo"])
async def test_no_way_of_going_on_without_someone_answers_yes_for_them(hall, go_on, kind):
    table = await slow_table(hall)
    if kind == "undo":
        await play(table, GUEST, GUESTS_EVENT)
    await (undo(table, HOST) if kind == "undo" else play(table, HOST, FELLOWSHIP))
    before = table.sitting.position
    assert held(table) == (kind, [1])
    async with table.changing() as draft:
        go_on(draft, table.presence)
    assert (table.sitting.position, held(table)) == (before, None)


async def test_what_each_has_seen_outlasts_a_restart_and_never_goes_back(hall, tmp_path):
    table = await slow_table(hall)
    await play(table, HOST, QUIET)
    await table.note_seen(HOST, 99)
    await table.note_seen(HOST, 0)
    with closing((restarted := open_hall(tmp_path)).clerk):
        again = await restarted.table(table.sitting.id)
        assert (again.seen_by(HOST), again.seen_by(GUEST)) == (1, 0)


async def test_a_restart_lays_the_slow_tables_and_passes_over_a_damaged_one(hall, tmp_path):
    await online_table(hall)
    damaged, slow = await slow_table(hall), await slow_table(hall)
    spoil = f"UPDATE games SET position = '' WHERE id = '{damaged.sitting.id}'"
    await hall.clerk.run(lambda store: store.connection.executescript(spoil))
    heard = []
    with closing((restarted := open_hall(tmp_path)).clerk):
        restarted.listeners.append(lambda table, _: heard.append(table.sitting.id))
        await restarted.resume()
    assert heard == [slow.sitting.id]
