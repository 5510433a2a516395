"""One person's browser, watched for anything that a page must never do."""

import shutil

PATIENCE_MS = 20_000
LARGE, LAPTOP, PHONE = (1920, 1080), (1366, 768), (390, 844)
TABLET, PHONE_ON_ITS_SIDE = (1024, 768), (844, 390)
TOUCHED = (TABLET, PHONE, PHONE_ON_ITS_SIDE)
# The shell is the same Chromium without the windows, each of which costs seconds to open.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = (
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


def chromium():
    return next(filter(None, map(shutil.which, BROWSERS)), None)


class Visitor:
    def __init__(
        self, browser, server, size=LAPTOP, lang="en", motion=False, allow=(), scale=1, owner=True
    ):
        """`allow` lists parts of the console errors that the test means to cause.

        A `scale` under 1 keeps the layout and paints fewer pixels, which makes a long test cheaper.
        """
        self._origin, self._allow, self._problems = server.url, allow, []
        kept = [{"name": "fellowship.owner", "value": server.key}]
        self._context = browser.new_context(
            storage_state={"origins": [{"origin": server.url, "localStorage": kept}]}
            if owner
            else None,
            base_url=server.url,
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            has_touch=size in TOUCHED,
            is_mobile=size in TOUCHED,
            locale=lang,
            reduced_motion="no-preference" if motion else "reduce",
        )
        self._context.set_default_timeout(PATIENCE_MS)
        self._context.on("console", self._on_console)
        self._context.on("weberror", self._on_exception)
        self._context.on("request", self._on_request)
        self.page = self._context.new_page()

    def _on_console(self, message):
        if message.type == "error" and not any(part in message.text for part in self._allow):
            self._problems.append(f"console: {message.text} ({message.location['url']})")

    def _on_exception(self, thrown):
        self._problems.append(thrown.error.stack or thrown.error.message)

    def _on_request(self, request):
        if not request.url.removeprefix("blob:").startswith(f"{self._origin}/"):
            self._problems.append(f"outside request: {request.url}")

    def leave(self):
        """Close the browser, and say what went wrong in it."""
        self._context.close()
        return self._problems


class SlowLine:
    """Holds back the page's next request to an address."""

    def __init__(self, page, address):
        self._page, self._held = page, []
        page.route(address, lambda route: self._held.append(route), times=1)

    def wait(self):
        """The request, once the page has made it."""
        while not self._held:
            self._page.wait_for_timeout(10)
        return self._held[0]

    def deliver(self):
        self.wait().continue_()

    def cut(self):
        self.wait().abort()


def fits_the_screen(page):
    """Whether the page needs no sideways scrolling."""
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def new_game(server, position=None, seed=1, **choices):
    """Make a game from a position, or from the arguments of `Game.new`: its id and token."""
    body = choices | {"seed": seed} | ({"position": position} if position else {})
    answer = server.api.post("/api/games", json=body)
    assert answer.is_success, answer.text
    return answer.json()


def open_game(page, server, position=None, seed=1, **choices):
    """Make a game as `new_game` does, and go to its screen."""
    game = new_game(server, position, seed, **choices)
    page.goto("/game/{id}#token={token}".format(**game))
    page.locator("[data-location]").first.wait_for()
    return game


def state_of(server, game, **query):
    """The game as the server has it."""
    bearer = {"Authorization": f"Bearer {game['token']}"}
    return server.api.get(f"/api/games/{game['id']}", headers=bearer, params=query).json()
