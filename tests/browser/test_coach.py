from playwright.sync_api import expect

from fellowship.history import encode_save
from tests.browser.playing import Player
from tests.review.games import THROW, at_the_brink, idled


def test_a_plan_is_drawn_when_pointed_at_and_listed_when_chosen(page, server):
    Player(page, server, players=3)
    page.click("[data-key=hint]")
    other, steps = page.locator('[data-key="plan 1"]'), page.locator(".hint .plan-steps")
    other.wait_for()
    board = page.locator("game-board")
    first, listed = board.inner_html(), steps.inner_text()
    other.hover()
    assert board.inner_html() != first
    assert steps.inner_text() == listed
    other.click()
    assert steps.inner_text() != listed
    with page.expect_request("**/hint?harder=true"):
        page.click("[data-key=harder]")


def test_a_turn_is_checked_before_it_ends_and_taken_back(page, server, axe):
    player = Player(page, server, at_the_brink().position)
    expect(page.locator("[data-key=check]")).to_have_count(0)
    player.send("POST", "/moves", version=0, move="travel frodo_sam barad_dur")
    player.settle()
    page.click("[data-key=onward]")
    page.click("[data-key=check-first]")
    expect(page.locator(".checked .overlooked")).to_contain_text("Wins the game")
    axe(page)
    page.click("[data-key=redo]")
    expect(page.locator(".hint .plan-steps")).to_contain_text("Destroy the One Ring")
    assert player.state["position"]["characters"]["frodo_sam"] == "mount_doom"


def test_a_mistake_is_tried_again_until_the_better_turn_is_found(page, server, axe):
    save = encode_save(idled(at_the_brink(manual_chance=False)))
    game = server.api.post("/api/imports", content=save).json()
    page.goto("/review/{id}#token={token}".format(**game))
    page.click("#tab-mistakes")
    page.click(".mistakes .retry-button")
    page.click("[data-key=onward]")
    page.click("dialog .primary, dialog .danger")
    expect(page.locator(".checked")).to_contain_text("This is what was played in the game")
    expect(page.locator(".checked .plan-steps")).to_have_count(0)
    axe(page)
    page.reload()
    page.click("[data-key=spoil]")
    expect(page.locator(".checked .plan-steps")).to_contain_text("Destroy the One Ring")
    page.click("[data-key=again]")
    page.click("[data-action=destroy_the_ring]")
    page.click(f'[data-move="{THROW}"]')
    expect(page.locator(".check-rating")).not_to_contain_text("There is a better turn")
    page.click(".retry a")
    expect(page.locator(".mistakes li")).to_have_count(1)
