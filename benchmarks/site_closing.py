"""Close the static site's tab at random moments of play, and count the shown moves that are lost.

make site && python -m benchmarks.site_closing [--times N]

Moves are sent as fast as they are answered, and each answer counts as shown. Every other time the
tab is not closed in order: its process is crashed.
"""

import argparse
import random
import tempfile
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

from benchmarks.site import browser_with
from tests.browser.pocket import Tab, WebHost

PLAY_ON = """async () => {
  const api = await import(new URL("lib/api.js", location.href));
  (async () => {
    for (;;) {
      const id = await api.createGame({ players: 3 });
      for (let state = await api.gameApi(id, "GET", ""); state.moves.length; ) {
        const { text } = state.moves[Math.floor(Math.random() * state.moves.length)];
        state = await api.gameApi(id, "POST", "/moves", { version: state.version, move: text });
        console.log(`shown ${id} ${state.version}`);
      }
    }
  })();
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=50)
    times, rng = parser.parse_args().times, random.Random(1)
    shown: dict[str, int] = {}
    lost = 0

    def note(text: str) -> None:
        if text.startswith("shown "):
            _, game, version = text.split()
            shown[game] = int(version)

    with (
        tempfile.TemporaryDirectory() as profile,
        WebHost() as host,
        sync_playwright() as p,
        browser_with(p.chromium, Path(profile)) as blank,
    ):
        for closed in range(times + 1):
            tab = Tab(page := blank.context.new_page())
            page.on("console", lambda message: note(message.text))
            page.goto(host.site)
            tab.ready()
            for game in list(shown)[-3 if closed < times else 0 :]:
                stored = tab.call("gameApi", game, "GET", "")["version"]
                lost += max(0, shown[game] - stored)
                shown[game] = stored
            if closed == times:
                break
            with page.expect_console_message():
                tab.frame.evaluate(PLAY_ON)
            page.wait_for_timeout(rng.uniform(0, 1000))
            if closed % 2:
                with suppress(Error):
                    page.goto("chrome://crash")
            page.close()
    print(f"{times} closings, {sum(shown.values())} moves in {len(shown)} games: {lost} lost")


if __name__ == "__main__":
    main()
