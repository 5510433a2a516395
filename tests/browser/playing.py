"""A player's hands on the game screen."""

from tests.browser.visiting import new_game, state_of

_SETTLED = """(version) => {
  const table = document.querySelector(".table");
  return table?.ariaBusy === "false" && Number(table.dataset.version) > version;
}"""

_MOVED_OR_ASKED = """(version) =>
  Number(document.querySelector(".table").dataset.version) > version ||
  document.querySelector("dialog[open]") !== null"""
_UNDER_WAY = f"""(version) =>
  document.querySelector(".table").ariaBusy === "true" || ({_MOVED_OR_ASKED})(version)"""


class Player:
    def __init__(self, page, server, position=None, stop=None, **choices):
        self.page, self.server = page, server
        self.game = new_game(server, position, **choices)
        if stop:
            self.send("PATCH", "/me", stop=stop)
        page.goto("/game/{id}#token={token}".format(**self.game))
        self.prompt = page.locator("game-prompt")
        self.dialog = page.locator("dialog[open]")
        self.version = -1
        self.settle()

    def send(self, method, route, **body):
        """Ask the server directly, as another tab would."""
        bearer = {"Authorization": f"Bearer {self.game['token']}"}
        path = f"/api/games/{self.game['id']}{route}"
        answer = self.server.api.request(method, path, json=body, headers=bearer)
        assert answer.is_success, answer.text

    def settle(self):
        """Wait until a move has been made and told, and the page asks for the next."""
        self.page.wait_for_function(_SETTLED, arg=self.version, polling=10)
        self.version = int(self.page.get_attribute(".table", "data-version"))

    @property
    def asked(self):
        return self.prompt.get_attribute("data-kind")

    @property
    def state(self):
        return state_of(self.server, self.game)

    @property
    def told(self):
        """The state with all that the page is told."""
        return state_of(self.server, self.game, lang="en")

    @property
    def last_move(self):
        return self.told["log"]["entries"][-1]["move"]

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

    def answer(self, move):
        """Make one of the view's moves by whatever clicks it takes; on the map where it can."""
        button = self.move(move["text"])
        if not button.count():
            self._open_action(move)
        for target in move["targets"]:
            if self._has_moved() or button.count():
                break
            offer = self.prompt.locator(f'[data-target="{target["id"]}"]')
            if offer.count():
                offer.click()
        if not self._has_moved():
            button.click()
        self.page.wait_for_function(_MOVED_OR_ASKED, arg=self.version, polling=10)
        while self.dialog.count():  # the journey as it is offered, or a second thought
            self.dialog.last.locator(".primary, .danger").click()
            self.page.wait_for_function(_MOVED_OR_ASKED, arg=self.version, polling=10)
        self.settle()

    def _open_action(self, move):
        actor = self.prompt.locator(f'[data-actor="{move["by"]}"][aria-pressed="false"]')
        if actor.count() and actor.get_attribute("aria-disabled") == "false":
            actor.click()
        action = self.action(move["fields"]["card"] if move["verb"] == "play" else move["verb"])
        if action.count():
            action.click()

    def _has_moved(self):
        return self.page.evaluate(_UNDER_WAY, self.version)

    def do_the_least(self):
        """Answer the decision at hand, taking no action."""
        moves = self.told["view"]["moves"]
        idle = (move for move in moves if move["goes_on"] or move["verb"] == "end_actions")
        self.answer(next(idle, moves[0]))

    def pass_until(self, done):
        while not done():
            self.do_the_least()
