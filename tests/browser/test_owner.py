"""The owner's key, and a damaged game, as a browser meets them."""

from playwright.sync_api import expect

from tests.web.test_damage import damage, stored

HOW = "open the link that"


def test_a_browser_is_told_how_to_get_the_key_and_keeps_it(new_page, own_server):
    host = stored(own_server.api, own_server.data)
    page = new_page(owner=False, allow=("403",))
    page.goto(f"/game/{host.id}")
    expect(page.get_by_text(HOW)).to_be_visible()
    page.goto("/")
    expect(page.get_by_text(HOW)).to_be_visible()
    expect(page.get_by_role("link", name="Continue")).to_have_count(0)

    page.goto(f"/#owner={own_server.key}")
    expect(page.get_by_role("link", name="Continue")).to_be_visible()
    assert own_server.key not in page.url
    own_server.kill()
    own_server.start()
    page.reload()
    expect(page.get_by_role("link", name="Continue")).to_be_visible()
    expect(page.get_by_text(HOW)).to_have_count(0)


def test_the_owner_and_the_host_each_delete_a_damaged_game(new_page, server):
    for owner in (True, False):
        damage(server.data, host := stored(server.api, server.data), "games.summary", "'{'")
        page = new_page(owner=owner, allow=("409",))
        page.add_init_script(f"localStorage['fellowship.token.{host.id}'] = '{host.token}'")
        page.goto(f"/game/{host.id}")
        expect(page.get_by_text("is damaged")).to_be_visible()
        page.get_by_role("link", name="All games").click()
        page.get_by_role("button", name="Saved games").click()
        row = page.locator(".save", has_text="is damaged")
        row.get_by_role("button", name="Delete").click()
        page.locator(".confirm .dialog-actions").get_by_role("button", name="Delete").click()
        expect(row).to_have_count(0)
        assert host.ask("GET").status_code == 404
