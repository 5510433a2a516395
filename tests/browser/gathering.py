"""Several people, each on a device of their own, at one online game."""

import re

from playwright.sync_api import expect

from tests.browser.visiting import state_of


def open_lobby(page, name, setup):
    """Set an online game up, from a shared set-up's query. Returns the invitation link."""
    page.goto(f"/?{setup}")
    page.locator("[data-key='online:true']").check()
    page.locator("input.setup-name").fill(name)
    page.keyboard.press("Enter")
    return page.locator(".link-field input").input_value()


def join(page, link, name, seat=None):
    """Follow an invitation: to the first free seat, unless another (-1 to watch) is given."""
    page.goto(link)
    if seat is not None:
        page.locator(f"[data-key='seat:{seat}']").check()
    page.locator(".door .field input").fill(name)
    page.locator(".door .primary").click()


class Table:
    """A game that has started, with the page at each seat."""

    def __init__(self, server, *pages):
        self.server, self.pages = server, pages
        for page in pages:
            page.wait_for_url(re.compile("/game/"))
            page.locator(".requests").wait_for(state="attached")
        game = pages[0].url.rpartition("/")[2]
        token = pages[0].evaluate(f"localStorage['fellowship.token.{game}']")
        self.game = {"id": game, "token": token}

    def state(self):
        return state_of(self.server, self.game, lang="en")

    def settle(self):
        """Wait until every screen shows the game as the server has it, and return that."""
        while True:
            state = self.state()
            for page in self.pages:
                page.wait_for_function(
                    """(version) => {
                        const table = document.querySelector(".table");
                        return table?.ariaBusy === "false" && +table.dataset.version >= version;
                    }""",
                    arg=state["version"],
                    polling=50,  # by default it would draw frames all the while
                )
            if self.state() == state:
                return state

    def click(self, page, selector):
        """Click something that changes the game or the table, and settle."""
        page.mouse.move(0, 0)  # left where it last clicked, it may hold a tip open over the control
        with page.expect_response(lambda response: response.request.method == "POST"):
            page.locator(selector).first.click()
            if page.locator("dialog.confirm").count():
                page.locator("dialog.confirm [value=yes]").click()
        return self.settle()

    def go_on(self, state):
        """Whoever is wanted passes, goes on, or takes the first thing offered."""
        if request := state["table"]["request"]:
            return self.click(self.pages[request["awaited"][0]], "[data-key=online-pass]")
        page = self.pages[state["view"]["prompt"]["seat"]]
        prompt = page.locator("game-prompt")
        if prompt.locator("[data-key=onward]").count():
            return self.click(page, "game-prompt [data-key=onward]")
        before = prompt.inner_text()
        prompt.locator("[data-target], [data-move]").first.click()
        expect(prompt).not_to_have_text(before, use_inner_text=True)
        return self.settle()
