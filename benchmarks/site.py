"""The static site beside the served page, in one run: size, start, a move and a hint.

make site && python -m benchmarks.site [--visits N] [--clicks N]

A later visit starts the browser anew, and opens a game that is 300 moves long. It is drawn when
the board and the prompt have been painted, and playable when a move that was clicked at that moment
has been stored and redrawn. Clicks are timed as in benchmarks.page. A hint is timed from its
request to its answer, at the start of each of that game's first turns.
"""

import argparse
import gzip
import os
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import BrowserType, Frame, Page, sync_playwright

from benchmarks.page import TIMED_CLICK, plain_journey, played_for, time_clicks
from fellowship.history import Chronicle, encode_save
from fellowship.review.turns import turns_of
from tests.browser.pocket import SETTLED, SITE, START_MS, Tab, WebHost
from tests.browser.serving import Server
from tests.browser.visiting import LAPTOP, QUIET, chromium

HINTS = 10
API = "(await import(document.querySelector('script').src.replace(/\\w+.main/, 'lib/api')))"
IMPORT = f"async (save) => {API}.importGame(new Blob([save]))"
TIMED_HINT = f"""async (save) => {{
  const api = {API};
  const id = await api.importGame(new Blob([save]));
  const start = performance.now();
  await api.gameApi(id, "GET", "/hint");
  return performance.now() - start;
}}"""
# In the page, so that the driver's own delays are not counted.
NOTE_WHEN_DRAWN = """if (parent !== window) new MutationObserver((_, observer) => {
  if (!document.querySelector('.table[aria-busy="false"] [data-actor]')) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => { window.drawn = parent.performance.now(); }));
}).observe(document, { subtree: true, attributes: true });"""


@contextmanager
def browser_with(kind: BrowserType, profile: Path) -> Iterator[Page]:
    context = kind.launch_persistent_context(
        profile,
        executable_path=chromium(),
        args=QUIET,
        viewport={"width": LAPTOP[0], "height": LAPTOP[1]},
        reduced_motion="reduce",
    )
    context.set_default_timeout(START_MS)
    try:
        yield context.pages[0]
    finally:
        context.close()


def later_visit(page: Page, address: str, chronicle: Chronicle) -> tuple[float, float]:
    who, place = plain_journey(chronicle.game) or ("", "")
    page.add_init_script(NOTE_WHEN_DRAWN)
    page.goto(address)
    frame = Tab(page).frame
    drawn = frame.wait_for_function("() => window.drawn").json_value()
    frame.dispatch_event(f'[data-actor="{who}"]', "click")
    playable = frame.evaluate(
        f"(selector) => ({TIMED_CLICK})(selector).then(() => parent.performance.now())",
        f'[data-location="{place}"]',
    )
    frame.evaluate(TIMED_CLICK, '[data-key="undo"]')
    page.wait_for_timeout(500)
    return drawn, playable


def in_play(page: Page | Frame, chronicle: Chronicle, clicks: int) -> tuple[float, float]:
    """The median click and hint."""
    page.wait_for_selector(SETTLED)
    turns = turns_of(chronicle.entries)[: HINTS + 1]
    saves = [encode_save(chronicle.branch(turn.start, 1)).decode() for turn in turns]
    _, *hints = [page.evaluate(TIMED_HINT, save) for save in saves]  # the first loads the planner
    return statistics.median(time_clicks(page, chronicle, clicks)), statistics.median(hints)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=5)
    parser.add_argument("--clicks", type=int, default=100)
    options = parser.parse_args()
    files = [path.read_bytes() for path in SITE.rglob("*") if path.is_file()]
    packed = sum(min(len(data), len(gzip.compress(data, 6))) for data in files)
    print(f"size: {packed / 1e6:.1f} MB with gzip (target 16), {sum(map(len, files)) / 1e6:.1f} MB")

    chronicle = played_for(300)
    save = encode_save(chronicle).decode()
    with tempfile.TemporaryDirectory() as name, WebHost() as host, sync_playwright() as p:
        folder = Path(name)
        with Server(folder) as server, browser_with(p.chromium, folder / "served") as page:
            page.goto(f"{server.url}/#owner={server.key}")
            page.goto(f"{server.url}/game/{page.evaluate(IMPORT, save)}")
            served = in_play(page, chronicle, options.clicks)

        with browser_with(p.chromium, folder / "site") as page:
            page.goto(host.site)
            tab = Tab(page)
            tab.at("[data-key=quick-start]").wait_for()
            home = page.evaluate("performance.now()")
            tab.ready()
            ready = page.evaluate("performance.now()")
            print(f"first visit, on loopback: home page {home:.0f} ms, ready {ready:.0f} ms")
            tab.go(f"/game/{tab.frame.evaluate(IMPORT, save)}")
            address, own = page.url, in_play(tab.frame, chronicle, options.clicks)
        for what, theirs, ours, most in zip(("move", "hint"), served, own, (2, 3), strict=True):
            ratio = f"{ours / theirs:.2f} times (target {most})"
            print(f"a {what}: {ours:.0f} ms, against {theirs:.0f} ms served: {ratio}")

        host.down, visits = True, []
        for _ in range(options.visits):
            with browser_with(p.chromium, folder / "site") as page:
                visits.append(later_visit(page, address, chronicle))
    for what, times, most in zip(
        ("drawn", "playable"), zip(*visits, strict=True), (1, 6), strict=True
    ):
        middle, worst = statistics.median(times) / 1000, max(times) / 1000
        print(f"later visit, {what}: {middle:.2f} s median, {worst:.2f} s at worst (target {most})")
    print(f"load of the machine: {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
