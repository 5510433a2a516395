"""Quick taps on the game screen: those that were meant count, and none answers something else."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Player
from tests.browser.visiting import PHONE, SlowLine

QUIET = {
    "eye": "mordor",
    "nazgul": {"mordor": 9},
    "player_deck": [{"cards": 20, "skies_darken": False}],
    "troops": {"erebor": {"dwarven": 2}},
    "players": [{"characters": ["gimli", "frodo_sam"]}, {"characters": ["legolas", "eowyn"]}],
}
DELIBERATE_MS = 160
MOVES = "**/moves?*"  # held back, so that taps come before any answer


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(page, control, times):
    control.scroll_into_view_if_needed()
    spot = middle(control)
    for _ in range(times):
        page.touchscreen.tap(*spot)


def click(page, control, times):
    """As a mouse does, which counts the clicks in one spot."""
    page.mouse.move(*middle(control))
    for count in range(1, times + 1):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        page.wait_for_timeout(DELIBERATE_MS)


def dwarves(player):
    return player.state["position"]["troops"]["erebor"]["dwarven"]


@pytest.mark.parametrize(("device", "press"), [({"size": PHONE}, tap), ({"motion": True}, click)])
def test_three_quick_musters_and_two_quick_undos_all_count(new_page, server, device, press):
    page = new_page(**device)
    player = Player(page, server, QUIET)
    line = SlowLine(page, MOVES)
    press(page, player.action("muster"), 3)
    line.deliver()
    expect(page.locator(".pips .full")).to_have_count(2)
    assert dwarves(player) == 5
    press(page, page.get_by_role("button", name="Undo"), 2)
    expect(page.locator(".pips .full")).to_have_count(4)


def test_a_double_click_musters_once_and_a_redraw_under_the_mouse_loses_no_click(page, server):
    player = Player(page, server, QUIET)
    player.action("muster").dblclick()
    player.settle()
    assert dwarves(player) == 3

    line = SlowLine(page, MOVES)
    player.action("muster").click()
    page.mouse.down()
    line.deliver()
    player.settle()
    page.mouse.up()
    player.settle()
    assert dwarves(player) == 5


def test_a_waiting_tap_answers_no_other_question_and_dies_with_a_failed_request(new_page, server):
    page = new_page(size=PHONE, allow=("ERR_FAILED",))
    seats = [{"characters": ["gimli", "frodo_sam"], "hand": ["tom_bombadil"]}, QUIET["players"][1]]
    player = Player(page, server, QUIET | {"players": seats}, stop="always")
    line = SlowLine(page, MOVES)
    tap(page, player.action("muster"), 2)
    line.cut()
    expect(page.locator(".toast.error")).to_be_visible()
    player.action("muster").click()
    player.settle()
    assert dwarves(player) == 3

    shadow = QUIET | {"players": seats, "turn": {"phase": "shadow"}}
    player = Player(page, server, shadow, stop="always")
    line = SlowLine(page, MOVES)
    tap(page, player.move("flip"), 2)
    line.deliver()
    player.settle()
    assert (player.asked, player.state["version"]) == ("before_shadow_card", 1)


def test_a_waiting_tap_on_the_last_action_still_asks_first(new_page, server):
    page = new_page(size=PHONE)
    nearly = {"turn": {"actions": {"frodo_sam": 1, "gimli": 2}, "acting": "gimli"}}
    player = Player(page, server, QUIET | nearly)
    line = SlowLine(page, MOVES)
    tap(page, player.action("muster"), 3)
    line.deliver()
    expect(player.dialog).to_contain_text("last action")
    assert dwarves(player) == 3


def test_rout_twice_at_a_real_table_is_two_routs(new_page, server):
    page = new_page(size=PHONE)
    player = Player(page, server, QUIET | {"shadow": {"erebor": 3}}, manual_chance=True)
    player.action("attack").click()
    player.play("attack gimli 2")
    tap(page, player.prompt.get_by_role("button", name="Rout", exact=True), 2)
    player.settle()
    assert player.state["position"]["shadow"]["erebor"] == 1


def test_what_was_undone_to_is_not_passed_by_a_reload(page, server):
    hand = ["tom_bombadil", "orc_infighting", "gifts_from_the_elves"]
    seats = [{"characters": ["gimli", "frodo_sam"], "hand": hand}, QUIET["players"][1]]
    shadow = QUIET | {"players": seats, "turn": {"phase": "shadow"}}
    player = Player(page, server, shadow, stop="always")
    player.send("POST", "/moves", version=0, move="play tom_bombadil")
    player.send("POST", "/undo", version=1)
    player.send("PATCH", "/me", stop="never")
    page.reload()
    player.settle()
    assert (player.asked, player.state["version"]) == ("before_shadow_card", 2)
