"""Each person's record is their own."""

import pytest

from fellowship.history import encode_save
from fellowship.web.access import PLAYER_KEY
from tests.review.games import short_game
from tests.table.test_record import released_database
from tests.web.hosts import Browser, Device, refusal, running

SHORT = {"players": 2, "difficulty": "legendary", "seed": 2**53 - 2}


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    released_database(folder := tmp_path_factory.mktemp("record"))
    with running(folder) as client:
        yield client


def played(browser):
    return browser.get("/api/record")["played"]


def test_a_game_counts_for_its_player_and_an_import_for_nobody(api):
    ann, bob, owner = Browser(api), Browser(api), Browser(api, owner=True)
    owners = played(owner)
    ann.start("/api/games", SHORT).lose()
    bob.ask("POST", "/api/imports", content=encode_save(short_game())).raise_for_status()
    Device.found(api, **SHORT).lose()  # a program's
    assert [played(ann), played(bob), played(owner)] == [1, 0, owners]
    assert api.get("/api/record").json()["played"] == 0
    assert [each["kind"] for each in api.get("/api/games?limit=2").json()] == ["dealt", "imported"]


def test_the_owner_has_one_record_on_every_device(api):
    before = played(Browser(api, owner=True))
    Browser(api, owner=True).start("/api/games", SHORT).lose()
    assert played(Browser(api, owner=True)) == before + 1


def test_a_guest_claims_a_game_of_the_released_schema_with_its_token(api):
    [online] = api.get("/api/games?only_online=true").json()
    guest, device = Browser(api), Device(api, online["id"], "token-1")

    def claim(browser, token):
        return browser.ask("POST", f"{device.path}/claim", token=token).status_code

    assert (claim(guest, "token-9"), device.get("/glance")["unclaimed"]) == (403, True)
    assert (claim(guest, "token-1"), device.get("/glance")["unclaimed"]) == (204, False)
    claim(later := Browser(api), "token-1")
    assert (played(guest), played(later)) == (1, 0)


def test_a_record_moves_as_pages_and_is_never_doubled(api):
    pages, other = Browser(api, owner=True).get("/api/record/pages"), Browser(api)
    added = [other.ask("POST", "/api/record/pages", json=pages[0]).json() for _ in range(2)]
    assert added == [{"added": len(pages[0]["results"])}, {"added": 0}]
    assert other.get("/api/record") == Browser(api, owner=True).get("/api/record")
    newer = other.ask("POST", "/api/record/pages", json=pages[0] | {"record": 2})
    assert refusal(newer) == (422, "invalid")
    assert refusal(api.post("/api/record/pages", json=pages[0])) == (401, "no_player")
    assert PLAYER_KEY in api.post("/api/record/pages", json=pages[0]).json()["detail"]
