"""How quickly the game screen answers a click, early and late in a game, and what it downloads.

python -m benchmarks.page [--clicks N]

A click is timed inside the page, from the event to the frame after the one that shows the server's
answer, forecast included. Animation is off. The clicks are a journey and its undo, in turn.
"""

import argparse
import random
import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from fellowship import Game, insight
from fellowship.content.figures import MOST_HOPE
from fellowship.history import Chronicle, Setup, encode_save
from tests.browser.serving import Server
from tests.browser.visiting import Visitor

TARGET_MS, TARGET_KB = 100, 500
SETTLED = '.table[aria-busy="false"]'

TIMED_CLICK = """(selector) => new Promise((resolve) => {
  const table = document.querySelector(".table");
  const before = table.dataset.version;
  const observer = new MutationObserver(() => {
    if (table.ariaBusy === "true" || table.dataset.version === before) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  });
  observer.observe(table, { attributes: true });
  const start = performance.now();
  document.querySelector(selector).dispatchEvent(new MouseEvent("click", { bubbles: true }));
})"""
TRANSFERRED = """() => ["navigation", "resource"]
  .flatMap((type) => performance.getEntriesByType(type))
  .reduce((bytes, entry) => bytes + entry.transferSize, 0)"""


def plain_journey(game: Game) -> tuple[str, str] | None:
    """A character and a place that one click takes them to, with no question and no dice."""
    for move in game.moves():
        if move.verb == "travel" and move.args[0] != "frodo_sam":
            after = game.copy(manual_chance=True)
            after.play(move)
            if (prompt := insight.prompt(after)) and prompt.kind == "actions":
                return move.args[0], move.args[1]
    return None


def played_for(entries: int) -> Chronicle:
    """A five-player game with so long a history, at the start of a turn.

    Its players wander, so hope is topped up and the shadow thinned to keep them in the game.
    """
    for seed in range(100):
        chronicle = Chronicle.new(Setup(players=5, difficulty="standard", seed=seed))
        rng = random.Random(seed)
        while not (game := chronicle.game).outcome:
            position, turn = chronicle.position, chronicle.position["turn"]
            if game.at_rest and position["hope"] < MOST_HOPE:
                thinned = dict.fromkeys(position["shadow"], 1)
                chronicle.replace_position(position | {"hope": MOST_HOPE, "shadow": thinned})
                continue
            fresh = game.at_rest and turn["phase"] == "actions" and not turn["actions"]
            if fresh and len(chronicle.entries) >= entries and plain_journey(game):
                return chronicle
            moves = game.moves()
            busy = [move for move in moves if move.verb != "end_actions"] or moves
            chronicle.play(rng.choice(busy))
    raise SystemExit(f"no game lasted for {entries} moves")


def time_clicks(page: Page, chronicle: Chronicle, clicks: int) -> list[float]:
    who, place = plain_journey(chronicle.game) or ("", "")
    page.click("#tab-forecast")
    times = []
    for _ in range(clicks // 2):
        page.click(f'[data-actor="{who}"]')
        for selector in (f'[data-location="{place}"]', '[data-key="undo"]'):
            times.append(page.evaluate(TIMED_CLICK, selector))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clicks", type=int, default=100)
    clicks = parser.parse_args().clicks
    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data)) as server,
        sync_playwright() as p,
    ):
        browser = p.chromium.launch(executable_path=shutil.which("chromium"))
        for name, entries in (("opening", 0), ("late game", 300)):
            chronicle = played_for(entries)
            game = server.api.post("/api/imports", content=encode_save(chronicle)).json()
            visitor = Visitor(browser, server)
            page = visitor.page
            page.goto("/game/{id}#token={token}".format(**game))
            page.wait_for_selector(SETTLED)
            page.wait_for_load_state("networkidle")
            kilobytes = page.evaluate(TRANSFERRED) / 1000
            times = time_clicks(page, chronicle, clicks)
            p95 = statistics.quantiles(times, n=20)[-1]
            print(
                f"{name}, {len(chronicle.entries)} moves in: click to redrawn board"
                f" {statistics.median(times):.0f} ms median, {p95:.0f} ms p95 (target {TARGET_MS});"
                f" first load {kilobytes:.0f} kB over HTTP (target {TARGET_KB})"
            )
            visitor.leave()


if __name__ == "__main__":
    main()
