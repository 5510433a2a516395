"""Fixtures for tests that drive the page in a real Chromium, against a real server."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.pocket import SITE, WebHost
from tests.browser.serving import Server
from tests.browser.visiting import PATIENCE_MS, QUIET, Visitor, chromium

HERE = Path(__file__).parent
AXE = HERE.parents[1] / "node_modules" / "axe-core" / "axe.min.js"
NO_CHROMIUM = "no Chromium on PATH: install it (on Debian, `sudo apt install chromium`)"
NO_AXE = "no axe-core: install Node.js and run `npm install`"
NO_SITE = "no static site: install Node.js and run `make site`"

expect.set_options(timeout=PATIENCE_MS)


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.browser)


def leave_out(reason):
    """Skip a test for want of a tool; but CI must never pass by leaving tests out."""
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)


def pytest_terminal_summary(terminalreporter):
    skipped = [str(report.longrepr) for report in terminalreporter.stats.get("skipped", ())]
    for reason in (NO_CHROMIUM, NO_AXE, NO_SITE):
        if count := sum(reason in why for why in skipped):
            terminalreporter.write_line(f"Left out {count} browser test(s), with {reason}.")


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: Playwright holds the event loop, which other tests need."""
    path = chromium()
    if not path:
        leave_out(NO_CHROMIUM)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def server(browser, shared_server):
    """The server that pages visit. It holds other tests' games too."""
    return shared_server


@pytest.fixture
def own_server(browser, tmp_path):
    """A server with no games, which a test may kill and start again."""
    with Server(tmp_path) as server:
        yield server


@pytest.fixture
def web_host(browser):
    """A plain web server with the static site."""
    if not SITE.exists():
        leave_out(NO_SITE)
    with WebHost() as host:
        yield host


@pytest.fixture
def new_page(browser, request):
    """Opens a page on a device of its own. A console error or outside request fails the test."""
    named = [name for name in ("web_host", "own_server") if name in request.fixturenames]
    server = request.getfixturevalue([*named, "server"][0])
    visitors = []

    def open_page(**device):
        visitors.append(Visitor(browser, server, **device))
        return visitors[-1].page

    yield open_page
    problems = [problem for visitor in visitors for problem in visitor.leave()]
    assert not problems, "\n".join(problems)


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def axe():
    """Asserts that a page, as it is now, has no serious or critical accessibility finding."""
    if not AXE.exists():
        leave_out(NO_AXE)
    source = AXE.read_text(encoding="utf-8")

    def check(page, within="html"):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        # Preloading copies style sheets inline, which the page's policy forbids.
        options = {"preload": False, "resultTypes": ["violations"]}
        found = page.evaluate(
            "async (how) => (await axe.run(...how)).violations", [within, options]
        )
        serious = [
            f"{finding['id']}: {node['html'][:200]} {node['failureSummary']}"
            for finding in found
            if finding["impact"] in ("serious", "critical")
            for node in finding["nodes"]
        ]
        assert not serious, "\n".join(serious)

    return check
