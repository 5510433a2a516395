from playwright.sync_api import expect

from fellowship.puzzles import puzzles
from tests.browser.visiting import PHONE, fits_the_screen


def test_a_newcomer_fails_is_nudged_follows_the_solution_and_is_remembered(new_page, axe):
    page = new_page(size=PHONE, scale=0.25)
    card = page.locator(".puzzle")

    def press(name, within=card):
        within.get_by_role("button", name=name).last.click()

    page.goto("/")
    page.get_by_role("link", name="Puzzles").click()
    press("Play puzzle 1", page)
    page.locator("[data-move=end_actions]").click()
    page.locator("dialog[open]").locator(".primary, .danger").click()
    page.locator("[data-move=draw], .puzzle[data-end=spent]").first.click()
    expect(card).to_contain_text("Not yet")
    expect(card.locator(".missed small").first).not_to_be_empty()
    expect(page.locator("game-prompt")).to_be_hidden()
    expect(card.get_by_text("Show the solution")).to_have_count(0)

    page.keyboard.press("h")
    expect(card).to_contain_text("It can be done in")
    axe(page, ".puzzle")
    press("Show the solution")
    steps = card.locator(".plan-steps li")
    steps.first.wait_for()
    for done in range(steps.count()):
        expect(steps.nth(done)).to_have_attribute("aria-current", "step")
        expect(page.locator(".table")).to_have_attribute("aria-busy", "false")
        card.get_by_role("button", name="Play this step").press("Enter")
    expect(card).to_have_attribute("data-end", "solved")
    page.reload()
    expect(card).to_contain_text("With the solution")
    press("Next puzzle")
    expect(card.locator("h2")).to_contain_text("Puzzle 2")

    # Any way of making the moves counts: here, another tab's.
    page.evaluate(
        """async (moves) => {
          const { gameApi, gameIdOfPage } = await import("/static/lib/api.js");
          for (const move of moves) {
            const { version } = await gameApi(gameIdOfPage(), "GET", "");
            await gameApi(gameIdOfPage(), "POST", "/moves", { version, move });
          }
        }""",
        list(puzzles().values())[1].task["solution"],
    )
    expect(card).to_have_attribute("data-end", "solved")
    card.get_by_role("link", name="All puzzles").click()
    expect(page.get_by_text(f"1 of {len(puzzles())} solved")).to_be_visible()
    expect(page.locator(".puzzle-tile.shown")).to_have_text("1")
    expect(page.get_by_role("button", name="Play puzzle 3")).to_be_visible()
    assert fits_the_screen(page)
    axe(page)
