"""What a move will cost is on the screen before it is made."""

from playwright.sync_api import expect

from tests.browser.playing import Player
from tests.kit import position, seat

WILL_FALL = "The haven in Helm's Deep will fall: \N{MINUS SIGN}3 hope"


def leaving_helms_deep(page, server, hope, belongings=""):
    besieged = position(
        seat("frodo_sam@helms_deep", belongings),
        hope=hope,
        troops={"helms_deep": {"rohirrim": 1}},
        shadow={"helms_deep": 1},
        nazgul={"rohan": 1},
    )
    player = Player(page, server, besieged)
    player.place("edoras").click()
    expect(player.dialog).to_contain_text("Rohirrim")
    return player


def test_a_journey_that_loses_whatever_the_dice_says_so_and_asks_first(page, server):
    player = leaving_helms_deep(page, server, 3)
    expect(player.dialog).not_to_contain_text(WILL_FALL)
    player.wish("rohirrim", 1)
    expect(player.dialog).to_contain_text("Game lost: 100%")
    player.dialog.locator(".primary").click()
    expect(page.locator("dialog.confirm")).to_contain_text(WILL_FALL)
    assert player.state["version"] == player.version


def test_setting_out_works_after_a_failed_request_once_its_cost_has_been_seen(page, server):
    player = leaving_helms_deep(page, server, 6, "stealth")
    page.evaluate(
        """() => {
          const working = fetch;
          window.fetch = async () => { window.fetch = working; throw new TypeError("offline"); };
        }"""
    )
    player.wish("rohirrim", 1)
    expect(player.dialog.locator(".error-text")).to_be_visible()
    player.dialog.locator(".primary").click()
    expect(player.dialog).to_contain_text(WILL_FALL)
    expect(player.dialog.locator(".error-text")).to_have_count(0)
    player.set_out()
    assert player.state["position"]["hope"] == 3
