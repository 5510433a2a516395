"""A game over days: coming back, standing answers, and going on without someone."""

from playwright.sync_api import expect

from tests.browser.visiting import PHONE, SlowLine, fits_the_screen
from tests.table.tables import FELLOWSHIP, QUIET
from tests.web.hosts import online_pair

HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def slow_pair(server):
    host, guest = online_pair(server.api)
    host.ask("PUT", "/tempo", {"slow": True}).raise_for_status()
    return host, guest


def hold_tokens(page, *devices):
    page.goto("/")
    for device in devices:
        page.evaluate(
            "([id, token]) => localStorage.setItem('fellowship.token.' + id, token)",
            [device.id, device.token],
        )
    page.reload()


def test_a_player_comes_back_and_is_shown_what_was_missed(server, new_page, axe):
    (host, guest), (_, other) = slow_pair(server), slow_pair(server)
    host.ask("PATCH", "", {"title": "<b>Ours</b>"})
    host.play(QUIET)
    host.play(FELLOWSHIP)
    page = new_page(size=PHONE, motion=True, owner=False)
    hold_tokens(page, other, guest)
    rows = page.locator(".turn")
    expect(rows).to_contain_text(["Your consent is asked", "Waiting for Host"])
    expect(rows.first).to_contain_text("<b>Ours</b>")
    assert fits_the_screen(page)
    axe(page, ".turns")

    page.clock.install()  # so that a replay waits to be looked at
    page.clock.pause_at("2100-01-01")
    rows.first.click()
    banner = page.locator(".retelling-banner")
    expect(banner).to_contain_text("Turn 1 · Host")
    expect(page.locator(".request")).to_be_hidden()
    assert guest.get()["you"]["seen"] == 0
    with page.expect_response("**/seen"):
        page.locator("[data-key=skip]").click()
    expect(page.locator("game-recap")).to_contain_text("Legolas")
    expect(page.locator(".request")).to_contain_text("Host asks for consent")
    assert guest.get()["you"]["seen"] == 1

    page.evaluate(HIDE, True)
    host.play("end_actions")
    expect(page.locator(".table")).to_have_attribute("data-version", str(host.get()["version"]))
    assert guest.get()["you"]["seen"] == 1
    line = SlowLine(page, "**/past/*")
    with page.expect_request("**/past/*"):
        page.evaluate(HIDE, False)
    line.wait()
    expect(banner).to_have_count(0)  # nothing could be skipped yet
    line.deliver()
    expect(banner).to_be_visible()
    with page.expect_response("**/seen"):
        page.keyboard.press("Escape")
    assert not guest.get("/glance")["news"]


def test_standing_answers_and_going_on_without_a_player(server, page, axe):
    host, guest = online_pair(server.api)
    page.goto(f"/game/{host.id}#token={host.token}")
    page.locator(".people-button").click()
    with page.expect_response("**/tempo*"):
        page.get_by_label("Slow, over days").check()
    page.locator("dialog [data-key=standing]").click()
    with page.expect_response("**/me?*"):
        page.get_by_role("group", name="Others may move Frodo").get_by_label("No").check()
    axe(page, ".standing")
    assert host.get()["you"]["answers"]["frodo"] == "no"
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")

    guest.play(["play elven_cloaks", "pick_character frodo_sam"])
    assert (host.get()["version"], host.get()["table"]["request"]) == (0, None)
    host.play(FELLOWSHIP)
    page.locator("[data-key=go-on-without]").click()
    axe(page, "dialog")
    page.get_by_role("button", name="Hand Guest").click()
    expect(page.locator("dialog")).to_have_count(0)
    state = host.get()
    assert state["table"]["seats"][1]["computer"]
    assert state["position"]["players"][0]["hand"] == ["eriador_valor"]
