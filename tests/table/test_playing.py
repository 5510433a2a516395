import asyncio
from dataclasses import replace

import pytest

from fellowship.history import Chronicle
from fellowship.table import seating
from fellowship.table.company import HOST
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
    play,
    played,
    position,
    refused,
    undo,
)

pytestmark = pytest.mark.anyio

BEFORE_DRAW = {"turn": {"phase": "draw"}}
WATCHED = {"eye": "eriador", **BEFORE_DRAW}  # Skies Darken would cost hope


async def test_only_a_moves_seat_can_make_it(hall):
    table = await online_table(hall)
    with refused("not_your_seat"):
        await play(table, GUEST, QUIET)
    with refused("not_your_seat"):
        await play(table, HOST, GUESTS_EVENT)
    await play(table, GUEST, GUESTS_EVENT)
    assert played(table) == [GUESTS_EVENT]


async def test_two_moves_sent_at_once_give_one_result(hall):
    table = await online_table(hall)
    won, lost = await asyncio.gather(
        play(table, GUEST, GUESTS_EVENT, version=0),
        play(table, HOST, QUIET, version=0),
        return_exceptions=True,
    )
    assert (won, lost.code, played(table)) == (None, "stale", [GUESTS_EVENT])


@pytest.mark.parametrize(
    ("stop", "changes", "waits"),
    [
        ("always", BEFORE_DRAW, True),
        ("danger", BEFORE_DRAW, False),
        ("danger", WATCHED, True),
        ("never", WATCHED, False),
    ],
)
async def test_going_on_waits_by_the_other_players_own_setting(hall, stop, changes, waits):
    table = await online_table(hall, stop, **changes)
    await play(table, HOST, "draw")
    assert (held(table), played(table)) == ((("wait", [1]), []) if waits else (None, ["draw"]))


async def test_nobody_waits_for_a_player_who_could_do_nothing(hall):
    players = position()["players"]
    players[1]["hand"] = []
    table = await online_table(hall, "always", players=players)
    await play(table, HOST, "end_actions")
    assert played(table) == ["end_actions"]


async def test_a_roll_that_someone_can_alter_always_waits(hall):
    table = await online_table(hall, "never")
    await play(table, HOST, ATTACK)
    await play(table, HOST, "accept_roll")
    assert held(table) == ("wait", [1])
    with refused("not_asked"):
        await answer(table, GUEST, agree=False)
    await answer(table, GUEST)
    assert played(table) == [ATTACK, "accept_roll"]


async def test_a_play_out_of_turn_drops_the_held_move(hall):
    table = await online_table(hall, "always", **BEFORE_DRAW)
    await play(table, HOST, "draw")
    await play(table, GUEST, GUESTS_EVENT)
    assert (held(table), played(table)) == (None, [GUESTS_EVENT])


async def test_who_let_the_actions_end_is_not_asked_again_before_the_draw(hall):
    table = await online_table(hall, "always")
    await play(table, HOST, "end_actions")
    assert held(table) == ("wait", [1])
    await answer(table, GUEST)
    await play(table, HOST, "draw")
    assert played(table) == ["end_actions", "draw"]


async def test_the_table_goes_on_by_itself_when_the_awaited_player_leaves(hall):
    table = await online_table(hall, "always", **BEFORE_DRAW)
    await play(table, HOST, "draw")
    await hall.tick()
    assert played(table) == []
    table.presence.disconnect(GUEST)
    await hall.tick()
    assert played(table) == ["draw"]


async def test_a_silent_player_can_be_passed_over_after_a_while(hall):
    table = await online_table(hall, "always", **BEFORE_DRAW)
    await play(table, HOST, "draw")
    with refused("still_waiting"):
        await force(table, HOST)
    revision = table.revision
    table.presence.patience = replace(table.presence.patience, wait=0)
    await hall.tick()
    assert table.revision > revision  # the screens are told
    with refused("not_your_request"):
        await force(table, GUEST)
    await force(table, HOST)
    assert played(table) == ["draw"]


@pytest.mark.parametrize("agree", [True, False])
async def test_fellowship_asks_the_other_player(hall, agree):
    table = await online_table(hall)
    await play(table, HOST, FELLOWSHIP)
    await play(table, HOST, FELLOWSHIP)  # a double click asks once
    assert (held(table), table.sitting.company.requests_ever) == (("consent", [1]), 1)
    with refused("not_asked"):
        await answer(table, HOST)
    await answer(table, GUEST, agree)
    assert (held(table), played(table)) == (None, [FELLOWSHIP] * agree)
    with refused("no_request"):
        await answer(table, GUEST)


async def test_a_journey_with_anothers_character_is_asked_and_undone_as_one(hall):
    table = await online_table(hall)
    journey = ["travel frodo_sam bree", "bring merry_pippin"]
    await play(table, HOST, *journey)
    assert (held(table), played(table)) == (("consent", [1]), [])
    await answer(table, GUEST)
    assert (played(table), table.sitting.version) == (journey, 1)
    await undo(table, HOST)
    assert (played(table), table.sitting.version) == ([], 2)


async def test_a_player_can_agree_in_advance(hall):
    table = await online_table(hall)
    async with table.changing() as draft:
        draft.company.member(GUEST).answers.cards = "yes"
    await play(table, HOST, FELLOWSHIP)
    assert played(table) == [FELLOWSHIP]


async def test_consent_is_never_assumed_but_an_absent_player_cannot_block(hall):
    table = await online_table(hall)
    await play(table, HOST, FELLOWSHIP)
    with refused("still_waiting"):
        await force(table, HOST)
    table.presence.disconnect(GUEST)
    await hall.tick()
    assert played(table) == []
    await force(table, HOST)
    assert (held(table), played(table)) == (None, [])


async def test_going_on_without_a_player_leaves_their_character_behind(hall):
    table = await online_table(hall)
    await play(table, HOST, "travel frodo_sam bree", "bring merry_pippin")
    table.presence.disconnect(GUEST)
    await force(table, HOST)
    where = table.sitting.chronicle.position["characters"]
    assert (where["frodo_sam"], where["merry_pippin"]) == ("bree", "the_shire")


async def test_a_ride_that_has_one_way_to_go_asks_the_riders_players(hall):
    players = position()["players"]
    players[0]["hand"] = ["rohan_lends_horses"]
    table = await online_table(hall, players=players)
    await play(table, HOST, "play rohan_lends_horses")
    await play(table, HOST, "pick_location moria")
    assert held(table) == ("consent", [1])


async def test_a_second_request_is_refused_until_the_first_is_settled(hall):
    table = await online_table(hall)
    await play(table, HOST, QUIET)
    await play(table, HOST, FELLOWSHIP)
    with refused("request_open"):
        await undo(table, GUEST)
    with refused("request_open"):
        await play(table, HOST, "travel frodo_sam bree", "bring merry_pippin")
    await answer(table, GUEST)
    assert played(table) == [QUIET, FELLOWSHIP]


async def test_a_wait_that_a_request_interrupts_resumes_after_a_no(hall):
    table = await online_table(hall, "always")
    await play(table, HOST, QUIET)
    await play(table, HOST, "end_actions")
    await undo(table, GUEST)
    assert held(table) == ("undo", [0])
    await answer(table, HOST, agree=False)
    assert held(table) == ("wait", [1])
    await answer(table, GUEST)
    assert played(table) == [QUIET, "end_actions"]


async def test_a_wait_does_not_resume_for_a_player_who_has_left_the_seat(hall):
    table = await online_table(hall, "always")
    await play(table, HOST, QUIET)
    await play(table, HOST, "end_actions")
    await undo(table, GUEST)
    async with table.changing() as draft:
        seating.give_to_computer(draft, table.presence, HOST, 0, "en")
        assert draft.company.request.put_off is None


async def test_the_table_is_told_of_a_request_that_a_move_overtakes(hall):
    table, notices = await online_table(hall), []
    table.listeners.append(lambda _, notice: notice and notices.append(notice))
    await play(table, HOST, FELLOWSHIP)
    await answer(table, GUEST)
    await undo(table, HOST)
    await play(table, HOST, FELLOWSHIP)
    await play(table, GUEST, GUESTS_EVENT)
    assert notices == [{"type": "lapsed", "by": HOST, "seat": 0}]


async def test_freeing_the_awaited_seat_releases_the_move_and_freeing_the_askers_drops_it(hall):
    for seat, expected in ((1, [FELLOWSHIP]), (0, [])):
        table = await online_table(hall)
        await play(table, HOST, FELLOWSHIP)
        async with table.changing() as draft:
            seating.free_seat(draft, table.presence, HOST, seat)
        assert (held(table), played(table)) == (None, expected)


async def test_a_series_is_all_or_nothing_and_cannot_peek_at_the_dice(hall):
    table = await online_table(hall)
    with refused("illegal_move"):
        await play(table, HOST, QUIET, "fly")
    with refused("illegal_series"):
        await play(table, HOST, ATTACK, "show_valor legolas")
    with refused("illegal_series"):
        await play(table, HOST, QUIET, "end_actions")
    assert played(table) == []


async def test_undo_of_ones_own_move_is_at_once_and_of_anothers_asks(hall):
    table = await online_table(hall)
    start = table.sitting.chronicle.position
    await play(table, HOST, QUIET)
    await undo(table, HOST)
    await play(table, HOST, QUIET)
    await undo(table, GUEST)
    assert held(table) == ("undo", [0])
    await answer(table, HOST, agree=False)
    assert played(table) == [QUIET]
    await undo(table, GUEST)
    await answer(table, HOST)
    assert (played(table), table.sitting.chronicle.position) == ([], start)


async def test_undo_takes_back_a_step_of_a_choice_in_hand_or_else_a_whole_action(hall):
    table, journey = (
        await online_table(hall),
        ["travel legolas gladden_fields", "bring_troops 1 elven"],
    )
    for move in (QUIET, *journey):
        await play(table, HOST, move)
    await undo(table, HOST)
    assert played(table) == [QUIET, journey[0]]
    await play(table, HOST, "set_out")
    await undo(table, HOST)
    assert played(table) == [QUIET]


async def test_undo_never_crosses_a_die(hall):
    table = await online_table(hall)
    with refused("nothing_to_undo"):
        await undo(table, HOST)
    await play(table, HOST, ATTACK)
    await play(table, HOST, "show_valor legolas")
    with refused("cannot_undo"):
        await undo(table, HOST, 2)
    await undo(table, HOST)
    with refused("cannot_undo"):
        await undo(table, HOST)
    assert played(table) == [ATTACK]


async def test_the_seed_shown_at_the_end_tells_nothing_of_a_game_that_is_taken_up_again(hall):
    doomed = position(hope=1, player_deck=[], **BEFORE_DRAW)
    table, _ = await hall.create(Chronicle.from_position(doomed))
    luck = table.sitting.chronicle.luck
    await play(table, HOST, "draw")
    assert table.sitting.summary().outcome == "lost"
    assert table.sitting.setup.seed is not None
    await undo(table, HOST)
    assert table.sitting.setup.seed is None
    assert table.sitting.chronicle.luck != luck
