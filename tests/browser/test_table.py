"""A turn on the game screen: what it shows, and what a click does."""

import re

from playwright.sync_api import expect

from tests.browser.playing import Player
from tests.browser.scenes import CROWDED

CALM = {
    "eye": "mordor",
    "nazgul": {"mordor": 9},
    "player_deck": [{"cards": 20, "skies_darken": False}],
    "players": [
        {"characters": ["legolas", "frodo_sam"], "hand": ["lembas", "tom_bombadil"]},
        {"characters": ["gimli", "eowyn"]},
    ],
}


def marked(page, kind):
    places = page.locator(f'[data-location][data-mark="{kind}"]').all()
    return {place.get_attribute("data-location") for place in places}


def test_one_click_travels_a_double_click_once_and_undo_takes_it_back(page, server):
    player = Player(page, server, CALM)
    assert marked(page, "target") == {"old_forest_road", "lake_town", "erebor"}
    expect(page.locator(".pips .full")).to_have_count(5)
    player.place("lake_town").dblclick()
    player.settle()
    assert (player.version, player.state["position"]["characters"]["legolas"]) == (1, "lake_town")
    expect(page.locator(".pips .full")).to_have_count(4)

    page.click('[data-actor="frodo_sam"]')
    assert marked(page, "target") == {"bree", "sarn_ford", "ered_luin", "grey_havens"}
    player.place("bree").click()
    player.settle()
    expect(page.locator('[data-actor="legolas"]')).to_have_count(0)

    for _ in range(2):
        page.get_by_role("button", name="Undo").click()
        player.settle()
    assert player.state["position"]["characters"]["legolas"] == "woodland_realm"
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_one_dialog_sets_the_party_and_the_payment_and_a_far_place_its_route(page, server, axe):
    player = Player(page, server, CROWDED)
    player.place("osgiliath").click()
    player.wish("companion", "frodo_sam")
    player.wish("gondor", 2)
    expect(player.dialog).to_contain_text("Game lost: 3%")
    player.wish("payment-0", "spend_card mordor_stealth")
    axe(page)
    player.set_out()
    position = player.state["position"]
    assert position["characters"]["frodo_sam"] == position["characters"]["aragorn"] == "osgiliath"
    assert position["troops"]["osgiliath"] == {"gondor": 2}
    assert position["player_discard"] == ["mordor_stealth"]

    player.place("pelargir").click()
    expect(player.dialog).to_contain_text("South Ithilien › Pelargir")
    expect(player.dialog.locator('[value="frodo_sam"]')).to_be_checked()
    player.wish("companion", "frodo_sam")
    player.set_out()
    assert player.state["position"]["troops"]["pelargir"] == {"gondor": 2}
    expect(page.locator(".pips .full")).to_have_count(2)


def test_things_explain_themselves_and_light_up_their_places(page, server, axe):
    player = Player(page, server, CROWDED)
    tip = page.get_by_role("tooltip")
    player.action("capture").hover()
    expect(tip).to_contain_text("There is no stronghold here to capture.")
    player.place("helms_deep").hover()
    expect(tip).to_contain_text("Falls to the next shadow card: 4%")
    page.locator('game-hand [data-card="eagles"]').hover()
    expect(tip.locator(".card")).to_contain_text("Eagles")
    page.locator('[data-objective="avenge_balin"] button').click()
    page.mouse.move(0, 0)
    assert "moria" in marked(page, "objective")
    page.click("#tab-forecast")
    expect(page.locator("game-forecast")).to_contain_text("Skies Darken in the next draw")
    axe(page)
    page.click("#tab-players")
    expect(page.locator("game-players")).to_contain_text("Tom Bombadil")
    page.keyboard.press("?")
    expect(player.dialog).to_contain_text("The battle die")
    axe(page)


def test_a_roll_shows_its_odds_and_waits_through_a_reload_and_a_new_language(page, server, axe):
    player = Player(page, server, CROWDED, stop="never")
    player.action("attack").click()
    expect(player.move("attack aragorn 1")).to_contain_text("0 67%")
    player.play("attack aragorn 3")
    faces = player.prompt.locator(".die").all_inner_texts()
    assert (player.asked, len(faces)) == ("alter_roll", 3)
    axe(page)
    page.reload()
    expect(player.prompt.locator(".die")).to_have_text(faces)

    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Polski").click()
    expect(player.dialog).to_contain_text("Ustawienia")
    page.keyboard.press("Escape")
    expect(player.move("accept_roll")).to_have_text("Przyjmij wynik")
    expect(page.locator("game-hand")).to_contain_text("Góry Mgliste")
    player.play("accept_roll")
    page.click("#tab-log")
    line = page.locator('game-log [data-places="minas_tirith"]').first
    line.hover()
    assert marked(page, "focus") == {"minas_tirith"}


def test_the_stop_setting_decides_whether_a_quiet_shadow_turn_waits(page, server):
    player = Player(page, server, CALM, stop="always")
    player.move("end_actions").click()
    expect(player.dialog).to_contain_text("End with actions unused?")
    player.dialog.get_by_role("button", name="Go back").click()
    assert player.state["version"] == 0
    player.do_the_least()
    assert player.asked == "before_draw"
    player.play("draw")
    assert player.asked == "before_shadow_card"

    page.get_by_role("button", name="Settings").click()
    page.get_by_label("On danger").click()
    player.settle()
    assert player.state["position"]["turn"]["player"] == 1
    expect(page.locator("game-recap .card-turned")).to_have_count(2)


def test_a_slip_on_the_last_action_can_be_taken_back(page, server):
    last = {"turn": {"actions": {"frodo_sam": 1, "legolas": 3}, "acting": "legolas"}}
    seats = [{"characters": ["legolas", "frodo_sam"], "hand": ["tom_bombadil"]}, CALM["players"][1]]
    player = Player(page, server, CALM | last | {"players": seats})
    player.place("lake_town").click()
    player.settle()
    assert player.asked == "before_draw"
    page.get_by_role("button", name="Undo").click()
    player.settle()
    assert player.state["position"]["characters"]["legolas"] == "woodland_realm"

    # With nothing to play first, the rules draw at once.
    seats = [{"characters": ["gimli", "frodo_sam"]}, {"characters": ["boromir", "eowyn"]}]
    last = {"turn": {"actions": {"frodo_sam": 1, "gimli": 3}, "acting": "gimli"}}
    player = Player(page, server, CALM | last | {"players": seats})
    player.place("iron_hills").click()
    expect(player.dialog).to_contain_text("last action")
    player.dialog.get_by_role("button", name="Go back").click()
    assert player.state["version"] == 0
    player.place("iron_hills").click()
    player.dialog.get_by_role("button", name="Do it and draw").click()
    player.settle()
    assert player.state["turn"] == 2


def test_a_certain_loss_asks_first(page, server):
    doomed = CALM | {"hope": 2, "player_deck": [], "turn": {"phase": "draw"}}
    player = Player(page, server, doomed, stop="never")
    player.move("draw").click()
    expect(player.dialog).to_contain_text("This loses the game")
    player.dialog.get_by_role("button", name="Do it anyway").click()
    expect(player.prompt).to_contain_text("Hope is lost")


def test_the_shadows_turn_is_told_a_card_at_a_time_and_can_be_skipped(new_page, server):
    page = new_page(motion=True)
    page.add_init_script("localStorage.setItem('fellowship.pace', 'slow')")
    player = Player(page, server, CALM | {"turn": {"phase": "shadow"}}, stop="always")
    player.move("flip").click()
    expect(player.prompt.locator(".card.shadow, .card.special")).to_have_count(1)
    expect(player.prompt.locator("[data-move]")).to_have_count(0)
    page.get_by_role("button", name="Skip").click()
    player.settle()
    expect(page.locator("#heard-events")).to_contain_text("Shadow card")
    expect(page.locator("#heard-prompt")).to_have_text(re.compile("Player 1. "))


def test_a_game_that_is_not_there_says_so(new_page):
    page = new_page(allow=("404",))
    page.goto("/game/nothing")
    expect(page.get_by_role("heading")).to_have_text("That game is no longer here.")
