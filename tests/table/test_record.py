"""Which games count, for whom, and what they come to."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from fellowship.history import Chronicle, Setup
from fellowship.table import seating
from fellowship.table.company import HOST, OWNER, unclaimed
from fellowship.table.record import deeds
from fellowship.table.results import Result
from fellowship.table.schema import DATABASE
from fellowship.table.store import Store
from tests.review.games import idled
from tests.table.tables import GUEST, lose, open_hall, refused, results, undo

pytestmark = pytest.mark.anyio

SHORT = Setup(players=2, difficulty="legendary", seed=2**53 - 2)
FIRST = ["blessing_of_the_elves", "challenge_sauron", "staff_is_broken", "destroy_the_ring"]


def result(game="a", outcome="won", difficulty="standard", turns=12, hope=3, **more):
    facts = {"objectives": FIRST, "characters": ["frodo_sam", "legolas"], "done": 4, "ended": 1}
    score = {"outcome": outcome, "difficulty": difficulty, "turns": turns, "hope": hope}
    return Result(game=game, **score, **facts | more)


def goal(goals, name):
    return next(each for each in goals if each["id"] == name)


async def test_a_game_counts_from_its_end_and_outlives_its_save(hall):
    table, _ = await hall.create(Chronicle.new(SHORT), player="ann")
    assert await results(hall, "ann") == []
    await lose(table)
    await hall.delete(table.sitting.id)
    [kept] = await results(hall, "ann")
    assert (kept.outcome, kept.difficulty, kept.turns) == ("lost", "legendary", table.sitting.turn)
    assert await results(hall, "bob") == await results(hall, OWNER) == []


@pytest.mark.parametrize("kind", ["imported", "played_on", "real_table"])
async def test_only_a_game_that_was_dealt_here_counts(hall, kind):
    dealt = Chronicle.new(SHORT)
    chronicle = dealt if kind == "imported" else dealt.branch(0, manual_chance=kind == "real_table")
    table, _ = await hall.create(chronicle, player="ann", imported=kind == "imported")
    await lose(table)
    assert (table.sitting.summary().kind, await results(hall, "ann")) == (kind, [])


async def test_taking_back_the_losing_move_takes_back_the_result(hall):
    table, _ = await hall.create(Chronicle.new(SHORT), player="ann")
    await lose(table)
    table.sitting.chronicle.entries[-1]["reveals"] = False  # as when a haven is left to fall
    await undo(table, HOST, 1)
    assert await results(hall, "ann") == []


@pytest.mark.parametrize(("computers", "counts"), [([1], True), ([0, 1], False)])
async def test_a_seat_taken_from_the_computer_at_the_last_earns_nothing(hall, computers, counts):
    chronicle = Chronicle.new(SHORT)
    chronicle.computers = computers
    *moves, last = [entry["text"] for entry in idled(chronicle.copy()).entries]
    table, _ = await hall.create(chronicle, player="ann")
    async with table.changing() as draft:
        for move in moves:
            draft.chronicle.play(move)
    async with table.changing() as draft:
        for seat in computers:
            seating.relieve_computer(draft, HOST, seat)
        draft.chronicle.play(last)
    assert bool(await results(hall, "ann")) == counts


async def test_online_it_counts_for_those_who_were_seated_at_the_end(hall):
    table, token = await hall.create(Chronicle.new(SHORT), online=True, player="ann")
    async with table.changing() as draft:
        seating.join(draft, draft.company.invitation(token), "Bob", 1, "bob")
        seating.join(draft, draft.company.invitation(token), "Cy", None, "cy")
    await lose(table)
    async with table.changing() as draft:
        seating.send_away(draft, GUEST)
        seating.take_seat(draft, GUEST + 1, 1, None)
    assert [len(await results(hall, who)) for who in ("ann", "bob", "cy")] == [1, 1, 0]


async def test_results_are_taken_in_once_and_up_to_a_limit(hall, monkeypatch):
    monkeypatch.setattr("fellowship.table.ledger.MOST_RESULTS", 2)

    def take_in(games):
        return hall.clerk.run(lambda store: store.ledger.take_in("ann", map(result, games)))

    assert [await take_in("a"), await take_in("abb"), await take_in("ab")] == [1, 1, 0]
    with refused("too_many_results"):
        await take_in("c")


def test_the_best_win_is_the_hardest_and_then_the_quickest():
    record = deeds(
        [
            result("slow", turns=15, hope=8),
            result("best", turns=12, hope=2),
            result("bleak", turns=12, hope=1),
            result("easy", difficulty="introductory", turns=9),
            result("lost", outcome="lost", difficulty="epic"),
        ]
    )
    first = record["quests"][0]
    assert [each["best"].game for each in first["goals"]] == ["easy", "best"]
    assert [(each["id"], each["played"], each["best"]) for each in first["extras"]] == [
        ("epic", 1, None)
    ]
    legolas = goal(record["characters"], "legolas")
    assert (legolas["best"].game, legolas["wins"], legolas["played"]) == ("best", 4, 5)
    assert goal(record["objectives"], "staff_is_broken")["best"].game == "best"
    assert goal(record["objectives"], "subdue_umbar")["played"] == 0


def test_a_scenario_is_known_by_its_objectives_and_boromir_by_his():
    record = deeds([result(objectives=["boromirs_honor", "destroy_the_ring"])])
    won = [each["scenario"] for each in record["quests"] if any(g["wins"] for g in each["goals"])]
    assert won == [None]
    assert goal(record["characters"], "boromir")["wins"] == 1


def test_cards_of_a_later_version_do_no_harm():
    record = deeds([result(difficulty="mythic", characters=["frodo_sam", "radagast"])])
    assert goal(record["characters"], "frodo_sam")["wins"] == 1


def test_every_goal_leads_to_a_set_up_that_meets_it():
    for each in deeds([])["objectives"]:
        outset = each["outset"]
        game = Setup(2, outset["difficulty"], outset["scenario"]).new_game()
        assert each["id"] in game.position()["objectives"]


def released_database(folder, damage=""):
    script = (Path(__file__).parent / "samples" / "kinds-1.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(folder / DATABASE)) as db:
        db.executescript(script + damage)


async def test_the_games_of_the_released_schema_are_carried_over(tmp_path):
    released_database(tmp_path)
    with closing((hall := open_hall(tmp_path)).clerk):
        games = {each.title: each for each in await hall.clerk.run(Store.summaries, 20, 0)}
        assert {title: each.kind for title, each in games.items() if each.kind != "dealt"} == {
            "imported": "imported",
            "played on": "played_on",
            "real table": "real_table",
        }
        for each in games.values():
            assert (await hall.table(each.id)).sitting.kind == each.kind
        won, online = await results(hall, OWNER)
        assert won == Result(
            game=games["won"].id,
            ended=won.ended,
            outcome="won",
            turns=games["won"].turn,
            hope=games["won"].hope,
            done=4,
            difficulty="introductory",
            characters=["frodo_sam", "legolas", "merry_pippin", "eowyn"],
            objectives=FIRST,
        )
        assert (online.game, online.outcome) == (games["online"].id, "lost")
        assert await results(hall, unclaimed(GUEST)) == [online]
        assert await results(hall, unclaimed(GUEST + 1)) == []
        await lose(await hall.table(games["unfinished"].id))
        assert len(await results(hall, OWNER)) == 3


@pytest.mark.parametrize("column", ["summary", "company", "setup"])
@pytest.mark.parametrize("junk", ["'{'", "'[]'", "'{\"seats\": 3}'", "x'ff00'"])
def test_a_damaged_game_does_not_stop_the_others_being_carried_over(tmp_path, column, junk):
    online = "json_extract(company, '$.online')"
    released_database(
        tmp_path, f"DROP INDEX games_by_date; UPDATE games SET {column} = {junk} WHERE {online};"
        "CREATE INDEX games_by_date ON games (updated)",
    )  # fmt: skip
    with closing(Store(tmp_path)) as store:
        assert store.ledger.results(OWNER)[0].outcome == "won"
