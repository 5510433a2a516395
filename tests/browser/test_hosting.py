"""What the server's owner is offered in an invitation."""

import sys
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from fellowship.web.guard import OWNER_KEY
from tests.browser.gathering import join, open_lobby
from tests.browser.visiting import PHONE
from tests.server.services import SECRET, mock_service
from tests.web.hosts import at_home, running


@pytest.fixture
def server(browser, tmp_path, monkeypatch):
    """In this process, so that loopback can stand for the home network."""
    at_home(monkeypatch, "127.0.0.2", "127.0.0.3")
    with running(tmp_path) as api:
        yield SimpleNamespace(url=str(api.base_url), key=api.headers[OWNER_KEY], api=api)


@pytest.mark.skipif(sys.platform == "darwin", reason="its loopback has one address")
def test_the_owner_lets_a_phone_in_and_shuts_it_out(new_page, server, axe):
    page = new_page()
    open_lobby(page, "Ann", "players=2")
    expect(page.get_by_text("Nothing is encrypted")).to_be_visible()
    expect(page.locator(".qr")).to_have_count(0)
    axe(page)
    page.get_by_text("wlan1").click()
    page.get_by_role("button", name="Let the home network in").click()
    expect(page.locator(".qr")).to_be_visible()
    link = page.locator(".link-field input").input_value()
    server.url = server.url.replace("127.0.0.1", "127.0.0.3")
    assert link.startswith(server.url)

    phone = new_page(size=PHONE, owner=False, allow=("WebSocket",))
    join(phone, link, "Bob")
    expect(phone.locator(".qr")).to_be_visible()
    expect(phone.locator(".network")).to_have_count(0)

    page.get_by_role("link", name="Home").click()
    page.get_by_role("button", name="Home network is open").click()
    page.get_by_role("button", name="Shut the home network out").click()
    page.get_by_role("button", name="Shut it out").click()
    expect(phone.get_by_text("Out of touch")).to_be_visible()
    page.get_by_text("wlan1").click()
    page.get_by_role("button", name="Let the home network in").click()
    expect(phone.get_by_text("Out of touch")).to_be_hidden()


def test_the_owner_says_where_the_group_is_told(new_page, axe):
    page, phone = new_page(allow=("422",)), new_page(size=PHONE, owner=False)
    link = open_lobby(page, "Ann", "players=2")
    page.get_by_role("button", name="Messages to your group").click()
    address = page.locator("[data-key=address]")
    expect(address).to_be_focused()
    address.fill("my group")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("knows no service")
    with mock_service() as service:
        address.fill(service.address)
        page.keyboard.press("Enter")
        expect(page.get_by_role("button", name="Send a test")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.get_by_text("The test was sent")).to_be_visible()
        assert "At the table: Ann" in service.next()
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(address).to_have_value("")
    assert SECRET not in page.content()
    axe(page)

    join(phone, link, "Bob")
    expect(phone.get_by_text("told through ntfy")).to_be_visible()
    expect(phone.get_by_role("button", name="Messages to your group")).to_have_count(0)
    page.get_by_role("button", name="Stop the messages").click()
    expect(page.get_by_text("told through ntfy")).to_have_count(0)
