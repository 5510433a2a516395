import asyncio

from fellowship.history import encode_save
from fellowship.history.entries import rewound
from fellowship.review.verdict import Reading
from fellowship.table.desk import Desk, Judged
from fellowship.table.sitting import Sitting
from tests.history.playing import play
from tests.review.games import THROW, at_the_brink, short_game
from tests.table.tables import QUIET
from tests.web.hosts import Device, online_pair, refusal, without_key

ROUTES = ("/review", "/review/moments/0", "/review/verdict?version=0")


def imported(api, chronicle):
    return Device(api, **api.post("/api/imports", content=encode_save(chronicle)).json())


def verdict_of(device):
    version = device.get("/review")["version"]
    return next(
        v for _ in range(9) if (v := device.get("/review/verdict", version=version))["done"]
    )


def test_the_account_leads_back_to_every_stored_position(api):
    chronicle = short_game()
    host = imported(api, chronicle)
    account = host.get("/review")
    position = account["position"]
    for before in reversed(account["changes"]):
        position = rewound(position, before)
    assert position == chronicle.position_at(0)
    assert len(account["log"]) == account["turns"][-1]["end"] == len(chronicle.entries)
    assert host.get("/review/moments/0", lang="pl")["prompt"]["kind"] == "actions"
    for moment in (-1, len(chronicle.entries) + 1):
        assert refusal(host.ask("GET", f"/review/moments/{moment}")) == (422, "invalid")


def test_the_verdict_follows_an_undo(api):
    host = imported(api, play(at_the_brink(), "end_actions"))
    assert verdict_of(host)["swings"][0]["choice"]["played"][0]["moves"] == ["end_actions"]
    host.undo().raise_for_status()
    assert verdict_of(host) == {"done": True, "swings": [], "turning_points": []}
    host.play(THROW).raise_for_status()
    assert verdict_of(host)["swings"][0]["choice"]["played"][0]["moves"] == [THROW]


def test_a_game_is_reviewed_before_its_first_move_and_before_its_cards_are_dealt(api):
    for manual_chance, asked in ((False, "actions"), (True, "seed_shadow")):
        host = Device.found(api, players=2, manual_chance=manual_chance)
        assert host.get("/review/moments/0")["prompt"]["kind"] == asked
        assert verdict_of(host) == {"done": True, "swings": [], "turning_points": []}


def test_only_members_and_the_owner_may_review(api):
    host, _ = online_pair(api)
    stranger = Device(api, host.id, Device.found(api).token)
    assert host.link().join(name="Watcher").get("/review")["turns"] == []
    for route in ROUTES:
        assert api.get(host.path + route).is_success
        assert refusal(without_key(api, "GET", host.path + route)) == (401, "no_token")
        assert refusal(stranger.ask("GET", route.partition("?")[0], version=0))[0] == 403


def test_the_review_of_an_unfinished_game_is_the_same_whatever_luck_lies_ahead(api):
    start = online_pair(api)[0].get()["position"]
    one, other = (Device.found(api, position=start) for _ in range(2))
    for host in (one, other):
        host.play(QUIET).raise_for_status()
    first, second = one.get("/review"), other.get("/review")
    assert first.pop("summary")["seed"] is second.pop("summary")["seed"] is None
    assert first == second
    assert verdict_of(one) == verdict_of(other)


class CountingPool:
    def __init__(self):
        self.starts, self.running, self.most = [], 0, 0

    async def run(self, owner, function, start, *_, background):
        assert background
        self.starts.append(start)
        self.running += 1
        self.most = max(self.most, self.running)
        await asyncio.sleep(0)
        self.running -= 1
        return Judged(Reading(0.5, 0.0, True), None, [])


def test_however_many_ask_each_turn_is_judged_once_and_alone_in_the_background():
    sitting, pool, desk = Sitting.begin(short_game(), online=False), CountingPool(), Desk()

    async def crowd():
        asked = (desk.advance(pool, sitting, sitting.version) for _ in range(30))
        return await asyncio.gather(*asked)

    answers = asyncio.run(crowd())
    turns = len(answers[-1]["swings"])
    assert [len(answer["swings"]) for answer in answers[: turns + 1]] == list(range(turns + 1))
    assert [answer["done"] for answer in answers].index(True) == turns
    assert (pool.most, len(pool.starts), len(set(pool.starts))) == (1, turns + 1, turns + 1)
