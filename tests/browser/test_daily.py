"""Today's deal, from the home page to the lines for friends."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.visiting import PHONE, fits_the_screen
from tests.web.hosts import Device


def test_a_try_with_a_hint_is_marked_compared_and_shared(new_page, server, axe):
    page = new_page(size=PHONE, owner=False, scale=0.5)
    page.goto("/")
    page.get_by_role("button", name="Today’s deal").click()
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_focused()
    axe(page)
    page.keyboard.press("Enter")
    page.wait_for_url(re.compile("/game/"))
    path, id = page.url, page.url.rpartition("/")[2]
    game = Device(server.api, id, page.evaluate(f"localStorage['fellowship.token.{id}']"))

    hint = page.get_by_role("button", name="Hint", exact=True)
    hint.click()
    page.get_by_role("button", name="Play unaided").click()
    expect(hint).to_have_attribute("aria-pressed", "false")
    assert not game.get()["table"]["daily"]["hinted"]
    hint.click()
    with page.expect_response(re.compile("/hint")):
        page.get_by_role("button", name="Take it").click()

    page.goto("/")
    expect(page.locator(".title-starts .primary")).to_contain_text("Turn 1 · Today’s deal")
    turn = game.lose()["turn"]
    page.goto(path)
    expect(page.locator("[data-of=person]")).to_contain_text(f"with hintsLost in turn {turn}")
    expect(page.locator("[data-of=computer]")).to_contain_text("turn", timeout=120_000)
    page.get_by_role("button", name="Share", exact=True).click()
    lines = page.get_by_label("Lines to paste")
    expect(lines).to_have_value(re.compile(r"Fellowship .*\n.* with hints\n.* the computer"))
    page.get_by_role("button", name="Copy for friends").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert fits_the_screen(page)
    axe(page, "dialog")

    page.goto("/")
    expect(page.locator(".title-starts")).to_contain_text("Played today · 1 day in a row")


def test_the_date_is_the_devices_own(browser, server):
    now = datetime.now(UTC)
    for zone, hours in (("Etc/GMT-14", 14), ("Etc/GMT+12", -12)):
        with browser.new_context(base_url=server.url, timezone_id=zone) as context:
            page = context.new_page()
            page.clock.set_fixed_time(now)
            page.goto("/")
            page.get_by_role("button", name="Today’s deal").click()
            there = now + timedelta(hours=hours)
            expect(page.locator(".day .eyebrow")).to_contain_text(f"{there:%A, %B} {there.day} ")
