"""The built site on a plain web host of the test's own, and a player's hands on it."""

import threading
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import TimeoutError

SITE = Path(__file__).parents[2] / "dist" / "site"
SUB_PATH = "/some/where/"
START_MS = 120_000
SETTLED = '.table[aria-busy="false"]'
# What a player who does the least would tap next, in order of preference.
_IDLE_TAPS = (
    ".ending",
    "dialog[open] :is(.primary, .danger)",
    ".request.asked .primary",
    f'{SETTLED} game-prompt [data-move="end_actions"]',
    f"{SETTLED} game-prompt .primary[data-move]",
    f"{SETTLED} :is(game-prompt, game-hand) :is([data-move], [data-target])",
)
_FIRST_THERE = "(selectors) => selectors.find((each) => document.querySelector(each))"


class WebHost:
    """It knows no file's type but a document's, a script's and a style sheet's."""

    key = ""

    def __init__(self, folder=SITE):
        self.folder, self.asked, self.down = folder, [], False
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                if host.down:
                    return
                host.asked.append(self.path)
                if not self.path.startswith(SUB_PATH):
                    self.send_error(404)
                    return
                self.path, self.directory = self.path[len(SUB_PATH) - 1 :], str(host.folder)
                super().do_GET()

            def guess_type(self, path):
                known = path.endswith((".html", ".js", ".css", ".svg"))
                return super().guess_type(path) if known else "application/octet-stream"

            def end_headers(self):
                self.send_header("Cache-Control", "no-store")  # only the site may keep the site
                super().end_headers()

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 100

            def handle_error(self, *_):  # a tab was closed while it loaded
                pass

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.site = self.url + SUB_PATH

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class Tab:
    """`shell` is the tab's own document, and `page` the game's within it."""

    def __init__(self, shell):
        self.shell = shell
        self.page = shell.frame_locator("iframe")

    def ready(self):
        self.shell.locator("body[data-ready]").wait_for(state="attached", timeout=START_MS)
        assert self.shell.get_attribute("body", "data-ready") == "true"

    def at(self, selector):
        return self.page.locator(selector)

    @property
    def frame(self):
        return self.shell.locator("iframe").element_handle().content_frame()

    @property
    def game(self):
        return self.shell.url.rpartition("/")[2]

    @property
    def version(self):
        return int(self.at(SETTLED).get_attribute("data-version"))

    def call(self, function, *args):
        """One of the page's lib/api.js."""
        script = """async ([name, args]) =>
          (await import(new URL("lib/api.js", location.href)))[name](...args)"""
        return self.frame.evaluate(script, [function, args])

    def state(self):
        return self.call("gameApi", self.game, "GET", "?lang=en")

    def go(self, path):
        """As a link would."""
        self.shell.evaluate("document.querySelector('iframe').id = 'old'")
        self.shell.evaluate("(path) => location.assign(`#${path}`)", path)
        self.shell.locator("iframe.loaded:not(#old)").wait_for()

    def begin(self, **setup):
        game = self.call("createGame", {"scenario": "first_game", "seed": 1, **setup})
        self.go(f"/game/{game}")
        self.at(SETTLED).wait_for()
        return game

    def shows(self, version):
        self.at(f'{SETTLED}[data-version="{version}"]').wait_for()

    def do_the_least(self):
        """One tap, once there is something to tap. False if the game is over."""
        found = self.frame.wait_for_function(_FIRST_THERE, arg=_IDLE_TAPS, polling=50)
        if (selector := found.json_value()) == ".ending":
            return False
        with suppress(TimeoutError):  # the computer may have moved on meanwhile
            self.at(selector).first.click(timeout=2000)
        return True
