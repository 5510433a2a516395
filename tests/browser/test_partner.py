from playwright.sync_api import expect

from tests.browser.playing import Player
from tests.browser.visiting import PATIENCE_MS, PHONE, fits_the_screen, new_game, state_of

FIRST_GAME = {"scenario": "first_game", "names": ["Ann"]}


def test_a_hint_is_drawn_on_the_map_and_followed_or_ignored(page, server, axe):
    player = Player(page, server, **FIRST_GAME)
    steps = page.locator(".hint .plan-steps li:visible")
    page.locator("[data-key=hint]").wait_for()
    page.keyboard.press("h")
    steps.first.wait_for()
    expect(page.locator(".hint .plan-cause").first).to_be_visible()
    expect(page.locator(".hint .plan-reasons li").last).to_be_in_viewport(ratio=1)
    expect(page.locator(".hint")).to_contain_text("% to win")
    axe(page)
    bearer = {"Authorization": f"Bearer {player.game['token']}"}
    hint = server.api.get(f"/api/games/{player.game['id']}/hint", headers=bearer).json()
    hint = hint["plans"][0]
    expect(steps).to_have_count(len(hint["steps"]))
    marked = page.locator("game-board *").count()
    page.click("#tab-forecast")
    expect(page.locator("game-forecast")).to_be_in_viewport()
    assert page.locator("game-board *").count() == marked
    page.click("#tab-hint")
    expect(page.locator("[data-key=follow]")).to_be_in_viewport(ratio=1)
    page.keyboard.press("h")
    expect(page.locator(".hint")).to_have_count(0)
    expect(page.locator("game-objectives")).to_be_visible()
    assert page.locator("game-board *").count() < marked

    page.click("[data-key=hint]")
    page.click("[data-key=follow]")
    player.settle()
    suggested = hint["steps"][0]["moves"]
    log = state_of(server, player.game, lang="en")["log"]["entries"]
    assert [entry["move"] for entry in log[: len(suggested)]] == suggested


def test_hints_can_be_on_from_the_start_in_polish_on_a_phone(new_page, server):
    page = new_page(size=PHONE, lang="pl")
    game = new_game(server, **FIRST_GAME)
    page.goto("/game/{id}#token={token}".format(**game))
    page.locator("[data-key=hint]").wait_for()
    page.goto(f"/game/{game['id']}#hints=on")
    page.reload()
    page.locator(".hint .plan-steps").wait_for()
    expect(page.locator("[data-key=hints]")).to_be_checked()
    page.get_by_role("button", name="Dlaczego").click()
    expect(page.locator(".hint .plan-reasons")).to_be_visible()
    assert fits_the_screen(page)


def test_a_newcomer_sets_up_a_partner_and_watches_its_turn(page, server, axe):
    page.goto("/?players=2&scenario=first_game&seed=1")
    page.click('[data-key="computer:0"]')
    page.get_by_role("button", name="Set out").click()
    page.locator(".intent .plan-reasons").wait_for()
    page.click("[data-key=pause]")
    expect(page.locator(".intent h2")).to_have_text("Computer is paused")
    axe(page)

    page.click("[data-key=settings]")
    page.click("label:has([name=computer-pace][value=instant])")
    page.keyboard.press("Escape")
    page.click("[data-key=pause]")
    asked, own_turn = page.locator(".request.asked .primary"), page.locator("[data-actor]")
    page.add_locator_handler(asked, lambda: asked.click(), no_wait_after=True)
    expect(own_turn.first).to_be_visible(timeout=PATIENCE_MS)
    expect(page.locator("game-prompt h2")).to_have_text("Player 2")


def test_a_seat_is_switched_to_the_computer_in_the_lobby(page, server):
    game = new_game(server, online=True, **FIRST_GAME)
    page.goto("/join/{id}#token={token}".format(**game))
    switch = page.get_by_role("button", name="The computer plays seat 2")
    switch.click()
    expect(switch).to_have_attribute("aria-pressed", "true")
    assert state_of(server, game)["table"]["seats"][1]["computer"] == "planner"
    switch.click()
    expect(page.locator(".chair.free")).to_have_count(1)
