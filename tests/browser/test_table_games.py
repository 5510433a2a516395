"""Whole games: by mouse, by keyboard alone and on a phone."""

import random

from playwright.sync_api import expect

from tests.browser.playing import Player
from tests.browser.scenes import CROWDED, LAST_MARCH
from tests.browser.visiting import PHONE, fits_the_screen

SEED = 5
MOST_TABS = 40
_SMALL_TARGETS = """() => [...document.querySelectorAll(".side button, .bar button, dialog .chip")]
  .map((control) => [control.textContent, control.getBoundingClientRect()])
  .filter(([, { width, height }]) => width > 0 && Math.min(width, height) < 43.5)"""


def test_a_whole_game_from_set_up_to_a_loss_and_the_same_again(page, server, axe):
    player = Player(page, server, players=3, difficulty="legendary", seed=SEED)
    dealt = player.state["position"]
    assert page.evaluate("document.documentElement.scrollHeight") == page.viewport_size["height"]
    for part in ("game-tracks", "game-hand", "game-prompt", "[data-objective] >> nth=-1"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    rng = random.Random(SEED)
    while moves := player.told["view"]["moves"]:
        player.answer(rng.choice(moves))
    expect(player.prompt).to_contain_text("Hope is lost")
    expect(player.prompt.get_by_role("img", name="Hope at the start")).to_be_visible()
    axe(page)

    page.get_by_role("button", name="Play the same set-up again").click()
    expect(player.prompt).to_have_attribute("data-kind", "actions")
    again = server.api.get(f"/api/games/{page.url.rpartition('/')[2]}/summary").json()
    assert again["characters"] == [seat["characters"] for seat in dealt["players"]]
    assert (again["difficulty"], again["objectives"]) == ("legendary", dealt["objectives"])


def tab_to(page, selector):
    for _ in range(MOST_TABS):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def test_the_ring_is_destroyed_by_keyboard_alone(page, server):
    player, keys = Player(page, server, LAST_MARCH), page.keyboard
    for place in ("minas_morgul", "udun", "mount_doom"):
        keys.press("p")
        tab_to(page, f'[data-location="{place}"]')
        keys.press("Enter")
        expect(player.dialog.locator(".primary")).to_be_focused()
        keys.press("Enter")
        player.settle()
    keys.press("p")
    tab_to(page, '[data-action="destroy_the_ring"]')
    keys.press("Enter")
    tab_to(page, "[data-move]")
    keys.press("Enter")
    player.settle()
    while player.asked == "pay":
        tab_to(page, "[data-move]")
        keys.press("Enter")
        player.settle()
    expect(page.locator("#heard-prompt")).to_have_text("The Ring is destroyed")
    assert player.state["outcome"] == "won"
    tab_to(page, ".ending .primary")
    keys.press("Enter")
    expect(player.prompt).to_have_attribute("data-kind", "actions")
    again = server.api.get(f"/api/games/{page.url.rpartition('/')[2]}/summary").json()
    assert again["difficulty"] == "standard"


def test_the_ring_is_destroyed_on_a_phone(new_page, server):
    page = new_page(size=PHONE, lang="pl")
    player = Player(page, server, LAST_MARCH)
    player.place("minas_morgul").tap()
    player.set_out()
    player.place("mount_doom").tap()
    player.set_out()
    player.action("destroy_the_ring").tap()
    player.play("destroy_the_ring frodo_sam")
    player.pass_until(lambda: player.asked == "ending")
    expect(player.prompt).to_contain_text("Pierścień zniszczony")
    expect(player.prompt.locator("dd")).to_have_text(["1", "2/2", "3"])


def test_a_phone_has_the_map_a_sheet_and_large_targets(new_page, server, axe):
    page = new_page(size=PHONE, lang="pl")
    player = Player(page, server, CROWDED)
    assert fits_the_screen(page)
    assert page.evaluate(_SMALL_TARGETS) == []
    expect(page.locator("game-objectives")).to_be_hidden()
    page.tap("#tab-objectives")
    expect(page.locator("game-objectives")).to_be_visible()
    axe(page)
    page.tap("#tab-objectives")
    page.tap('game-hand [data-card="gondor_valor"]')
    player.dialog.locator('[data-move="prepare aragorn gondor_valor"]').tap()
    player.settle()
    assert player.state["position"]["players"][0]["tokens"]["valor"] == 1
    player.place("osgiliath").tap()
    expect(player.dialog).to_be_visible()
    assert page.evaluate(_SMALL_TARGETS) == []
