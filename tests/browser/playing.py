"""A player's hands on the game screen."""

from tests.browser.visiting import open_game

_SETTLED = """(version) => {
  const table = document.querySelector(".table");
  return table?.ariaBusy === "false" && Number(table.dataset.version) > version;
}"""


class Player:
    def __init__(self, page, server, position=None, **choices):
        self.page, self.server = page, server
        self.game = open_game(page, server, position, **choices)
        self.prompt = page.locator("game-prompt")
        self.dialog = page.locator("dialog[open]")
        self.version = -1
        self.settle()

    def settle(self):
        """Wait until a move has been made and told, and the page asks for the next."""
        self.page.wait_for_function(_SETTLED, arg=self.version, polling=10)
        self.version = int(self.page.get_attribute(".table", "data-version"))

    @property
    def asked(self):
        return self.prompt.get_attribute("data-kind")

    def place(self, location):
        return self.page.locator(f'[data-location="{location}"]')

    def action(self, action):
        return self.prompt.locator(f'[data-action="{action}"]')

    def move(self, text):
        return self.page.locator(f'[data-move="{text}"]')

    def play(self, text):
        self.move(text).click()
        self.settle()

    def wish(self, name, value):
        """Tick something in the travel dialog."""
        self.dialog.locator(f'[name="{name}"][value="{value}"]').click()
        self.dialog.locator('form[aria-busy="false"]').wait_for()

    def set_out(self):
        self.dialog.locator(".primary").click()
        self.settle()

    def end_actions(self):
        unused = self.prompt.locator("[data-actor]").count()
        self.move("end_actions").click()
        if unused:
            self.dialog.locator('[value="yes"]').click()
        self.settle()

    def do_the_least(self):
        """Answer the decision at hand, taking no action."""
        if self.asked == "actions":
            return self.end_actions()
        onward = self.prompt.locator("footer [data-move]")
        if onward.count():
            onward.click()
        else:
            while not self.prompt.locator("[data-move]").count():
                self.prompt.locator("[data-target]").first.click()
                if self._has_moved():
                    return self.settle()
            self.prompt.locator("[data-move]").first.click()
        if self.dialog.count():
            self.dialog.locator('[value="yes"]').click()
        return self.settle()

    def _has_moved(self):
        return self.dialog.count() or self.page.evaluate(
            "(version) => { const { ariaBusy, dataset } = document.querySelector('.table');"
            " return ariaBusy === 'true' || Number(dataset.version) > version; }",
            self.version,
        )

    def pass_until(self, done):
        while not done():
            self.do_the_least()
