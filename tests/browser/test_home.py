"""The title screen: starting a game, setting one up, and the games that are saved."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from fellowship.history import Chronicle, Setup, load_save, write_save
from fellowship.table.schema import DATABASE
from fellowship.web.access import PLAYER_KEY
from tests.browser.visiting import PHONE, fits_the_screen, new_game
from tests.table.test_record import result
from tests.web.hosts import Browser, without_key

MARKUP = "<img src=x onerror=alert(1)><b>Ann"


@pytest.fixture
def server(shared_server):
    """The home page lists every game, so those of earlier tests are cleared away."""
    while games := shared_server.api.get("/api/games").json():
        for game in games:
            shared_server.api.delete(f"/api/games/{game['id']}").raise_for_status()
    with closing(sqlite3.connect(shared_server.data / DATABASE)) as db, db:
        db.execute("DELETE FROM results")  # which outlive them
    return shared_server


def choose(page, label):
    page.get_by_role("radio", name=label).first.check()


def skip_the_game_screen(page):
    """It is the dearest page to load, and has tests of its own."""
    page.route(re.compile(r"/game/\w+$"), lambda route: route.fulfill(body=""))


def open_entry(page, name):
    page.goto("/")
    page.get_by_role("button", name=name, exact=True).click()
    return page.get_by_role("dialog", name=name)


def started(page, server):
    """The summary of the game that the page has gone to."""
    page.wait_for_url(re.compile("/game/"))
    return server.api.get(f"/api/games/{page.url.rpartition('/')[2]}/summary").json()


def lost_game(**setup):
    chronicle = Chronicle.new(Setup(seed=3, **setup))
    while not chronicle.game.outcome:
        chronicle.play(chronicle.game.moves()[-1].text)
    return chronicle


def test_one_click_starts_a_first_game_which_can_then_be_continued(page, server):
    page.goto("/")
    expect(page.locator("footer")).to_contain_text(re.compile("unofficial.*Leacock.*Z-Man"))
    page.get_by_test_id("quick-start").dblclick()
    expect(page.locator("[data-location=mount_doom]")).to_be_visible()
    game = started(page, server)
    assert (game["scenario"], game["difficulty"]) == ("first_game", "introductory")
    assert len(server.api.get("/api/games").json()) == 1

    skip_the_game_screen(page)
    page.goto("/")
    page.get_by_role("link", name="Continue").click()
    assert started(page, server)["id"] == game["id"]


def test_an_impossible_set_up_is_explained_and_a_mended_one_is_played(page, server, axe):
    skip_the_game_screen(page)
    open_entry(page, "New game")
    start = page.get_by_role("button", name="Set out")
    faults = page.locator(".setup-faults")
    choose(page, "Sons of the Steward")  # with Boromir and Faramir
    page.get_by_text("Your own objectives").click(force=True)
    page.get_by_role("checkbox", name="Shelob").check()
    page.get_by_role("checkbox", name="Dwarven Lands").check()
    page.get_by_role("button", name="Done").click()
    expect(faults).to_contain_text("need 5 characters")
    expect(start).to_be_disabled()
    axe(page)

    choose(page, "3")
    choose(page, "Heroic")
    page.get_by_role("checkbox", name="Choose the characters").check()
    expect(faults).to_be_empty()
    swap(page, "Gollum", "Galadriel")
    expect(faults).to_contain_text("needs Gollum")
    beside_frodo = page.locator(".setup-cast button").nth(1).inner_text()
    swap(page, beside_frodo, "Gollum")
    expect(faults).to_contain_text("Frodo’s player may not have Gollum")
    swap(page, "Gollum", "Galadriel")
    page.get_by_label("Seed").fill("seven")
    expect(faults).to_contain_text("whole number")
    page.get_by_label("Seed").fill("7")
    page.get_by_label("Player 2").fill("Tom")
    start.click()

    game = started(page, server)
    assert (game["difficulty"], game["seed"], game["names"]) == ("heroic", 7, ["", "Tom", ""])
    assert game["characters"][0] == ["frodo_sam", "galadriel"]
    assert {"shelobs_lair", "dwarven_lands", "boromirs_honor"} < game["objectives"].keys()


def swap(page, leaving, coming):
    page.locator("[aria-busy=false] .setup-cast").get_by_role("button", name=leaving).click()
    page.locator(".pick-cards").get_by_role("button", name=coming).click()


def test_a_shared_link_gives_a_friend_the_same_deal(new_page, server):
    ours, theirs = new_page(), new_page(lang="pl")
    for page in (ours, theirs):
        skip_the_game_screen(page)
    open_entry(ours, "New game")
    choose(ours, "4")
    choose(ours, "Random objectives")
    ours.get_by_role("checkbox", name="Choose the characters").check()
    swap(ours, "Legolas", "Aragorn")
    ours.get_by_role("button", name="Share this deal").click()
    link = ours.locator(".link-field input").input_value()
    ours.keyboard.press("Escape")
    ours.get_by_role("button", name="Set out").click()

    theirs.goto(link.replace("introductory", "easy"))
    expect(theirs.locator(".error-text")).to_contain_text("easy")
    theirs.get_by_role("button", name="W drogę").click()
    first, second = (
        server.api.get(f"/api/games/{started(page, server)['id']}/export").json()["position"]
        for page in (ours, theirs)
    )
    assert first == second
    assert first["players"][0]["characters"] == ["frodo_sam", "aragorn"]


def test_the_meter_and_the_difficulties_speak_of_the_set_up_that_is_chosen(page, server):
    def shown():
        figure = page.locator(".hardness[aria-busy=false] .share")
        return int(re.search(r"\d+", figure.inner_text())[0])

    open_entry(page, "New game")
    heroic = page.locator(".chip", has=page.locator("[name=difficulty][value=heroic]"))
    expect(heroic).to_contain_text("4 objectives")
    choose(page, "Legendary")
    first_game = shown()
    expect(page.locator(".hardness")).to_contain_text("Epic and Legendary are the same game")
    choose(page, "Random objectives")
    expect(heroic).to_contain_text("5 objectives")
    legendary = shown()
    choose(page, "Introductory")
    assert legendary < min(shown(), first_game)
    expect(page.locator(".hardness")).to_contain_text("estimate of its own chance")


def test_nothing_that_was_chosen_is_lost(new_page, server):
    page = new_page(allow=("ERR_FAILED",))
    skip_the_game_screen(page)
    open_entry(page, "New game")
    cast = page.locator(".setup-fields[aria-busy=false] .setup-cast button")
    own = page.get_by_role("checkbox", name="Choose the characters")
    expect(page.get_by_role("radio", name="2", exact=True)).to_be_focused()
    choose(page, "4")
    page.get_by_text("Your own objectives").click(force=True)
    page.get_by_role("checkbox", name="Shelob").check()
    page.get_by_role("button", name="Done").click()
    own.check()
    swap(page, "Frodo", "Arwen")
    page.get_by_label("Player 4").fill("Tom")
    expect(cast).to_have_count(8)
    chosen = cast.all_inner_texts()

    for players, slots in (("2", 4), ("1", 4), ("5", 10)):
        choose(page, players)
        expect(cast).to_have_count(slots)
        expect(page.locator(".setup-faults")).to_be_empty()
    own.uncheck()
    choose(page, "Random objectives")
    page.reload()
    expect(page.get_by_label("Player 4")).to_have_value("Tom")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog", include_hidden=True)).to_have_count(0)
    page.reload()
    page.get_by_role("button", name="New game").click()
    expect(own).not_to_be_checked()
    page.route("**/api/setup/preview", lambda route: route.abort())
    choose(page, "4")
    expect(page.locator(".setup-faults")).not_to_be_empty()
    page.unroute("**/api/setup/preview")
    own.check()
    page.get_by_role("radio", name="Your own objectives").press("Space")
    expect(cast).to_have_text(chosen)
    page.get_by_role("button", name="Set out").click()
    game = started(page, server)
    assert (game["names"][3], game["characters"][2][0]) == ("Tom", "frodo_sam")
    assert "shelobs_lair" in game["objectives"]

    open_entry(page, "New game")
    expect(own).not_to_be_checked()


def test_a_terminal_save_is_imported_renamed_exported_and_deleted(new_page, server, tmp_path):
    chronicle = Chronicle.new(Setup(players=2, seed=5), names=[MARKUP, "Tom"])
    for _ in range(12):
        chronicle.play(chronicle.game.moves()[0].text)
    write_save(chronicle, tmp_path / "terminal.json")
    (tmp_path / "torn.json").write_bytes((tmp_path / "terminal.json").read_bytes()[:300])
    page = new_page(allow=("422",))
    saves = open_entry(page, "Saved games")

    saves.locator("input[type=file]").set_input_files(tmp_path / "torn.json")
    expect(saves.get_by_role("alert")).to_be_visible()
    saves.locator("input[type=file]").set_input_files(tmp_path / "terminal.json")
    expect(saves.locator(".save")).to_contain_text(f"{MARKUP}, Tom")
    expect(saves.get_by_role("alert")).to_have_count(0)

    saves.get_by_role("button", name="Rename").click()
    page.get_by_label("Name of the game").fill(MARKUP)
    page.keyboard.press("Enter")
    expect(saves.locator("h3")).to_contain_text(MARKUP)
    expect(page.locator("img, b")).to_have_count(0)

    with page.expect_download() as download:
        saves.get_by_role("button", name="Export", exact=True).click()
    exported = load_save(download.value.path())
    assert exported.title == MARKUP
    assert exported.entries == chronicle.entries
    assert exported.game.position() == chronicle.game.position()

    for answer, left in (("Keep it", 1), ("Delete", 0)):
        saves.get_by_role("button", name="Delete").click()
        page.locator(".confirm .dialog-actions").get_by_role("button", name=answer).click()
        expect(saves.locator(".save")).to_have_count(left)
        assert len(server.api.get("/api/games").json()) == left


def test_every_part_is_accessible_and_fits_a_phone(new_page, server, axe, tmp_path):
    new_game(server, players=5, names=["W" * 40] * 5)
    write_save(lost_game(scenario="first_game"), tmp_path / "lost.json")
    server.api.post("/api/imports", content=(tmp_path / "lost.json").read_bytes())
    page = new_page(size=PHONE, lang="pl")
    page.goto("/")

    def check(selector):
        shown = page.locator(selector).last
        assert shown.evaluate("each => each.scrollWidth <= each.clientWidth")
        assert fits_the_screen(page)
        axe(page)

    check(".title-menu")
    page.locator("[data-key=home-saves]").click()
    check(".saves")
    page.keyboard.press("Escape")
    page.locator("[data-key=home-record]").click()
    check(".record")
    page.keyboard.press("Escape")
    page.locator("[data-key=home-new-game]").click()
    page.locator("[data-key=characters]").check()
    check(".setup .sheet-body")
    page.locator(".setup-cast button").first.click()
    check(".pick-cards")


def test_the_language_is_switched_and_remembered(page):
    page.goto("/")
    choose(page, "polski")
    expect(page.get_by_test_id("quick-start")).to_contain_text("Zagraj")
    page.reload()
    expect(page.get_by_role("button", name="Nowa gra")).to_be_visible()


def test_the_record_is_what_is_left_to_do_and_sets_it_up(new_page, server, axe):
    page = new_page(size=PHONE, owner=False)
    page.goto("/")
    page.get_by_test_id("quick-start").wait_for()
    key = page.evaluate("localStorage.getItem('fellowship.player')")
    won = {"application": "fellowship", "record": 1, "results": [result().model_dump()]}
    without_key(server.api, "POST", "/api/record/pages", json=won, headers={PLAYER_KEY: key})
    record = open_entry(page, "Record")
    met = record.locator("[data-part=record-scenarios] .met")
    expect(met).to_have_text("StandardWon12 turns, hope 3")
    expect(record.locator("[data-part=record-characters] header")).to_contain_text("2/13")
    axe(page)
    record.locator("[data-goal=subdue_umbar]").press("Enter")
    skip_the_game_screen(page)
    page.get_by_role("button", name="Set out").click()
    assert started(page, server)["scenario"] == "darkness_at_bay"


def test_export_all_carries_the_record_to_another_browser(new_page, server, tmp_path):
    game = Browser(server.api, owner=True).start(
        "/api/games", {"difficulty": "legendary", "seed": 2}
    )
    game.lose()
    ours, theirs = new_page(), new_page(owner=False)
    with ours.expect_download() as download:
        open_entry(ours, "Saved games").get_by_role("button", name="Export all").click()
    download.value.save_as(tmp_path / "all.jsonl")
    saves = open_entry(theirs, "Saved games")
    for said in ("Results added to your record: 1.", "Here already: 1."):
        saves.locator("input[type=file]").set_input_files(tmp_path / "all.jsonl")
        expect(saves.get_by_role("status")).to_contain_text(said)
    expect(saves.locator(".badge.kind")).to_have_text("Imported")
    expect(open_entry(theirs, "Record")).to_contain_text("0 of 1 finished game")
