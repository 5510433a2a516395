"""The static site, as `make site` built it, under a sub-path of a host that sends no headers."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from fellowship.history import Chronicle, Setup, decode_save, encode_save
from scripts.site.__main__ import seal
from tests.browser.pocket import SETTLED, SITE, START_MS, SUB_PATH, Tab
from tests.browser.visiting import PHONE


@pytest.fixture
def visit(web_host, new_page):
    def open_tab(path="", **device):
        tab = Tab(new_page(owner=False, **device))
        tab.shell.context.set_default_timeout(START_MS)
        tab.shell.goto(web_host.site + path)
        return tab

    return open_tab


def follow_a_hint(tab):
    version = tab.version
    tab.at("[data-key=hint]").click()
    tab.at("[data-key=follow]").click()
    tab.at(f'{SETTLED}:not([data-version="{version}"])').wait_for()


def test_a_whole_game_beside_the_computer_on_a_phone_with_the_network_off(visit, web_host, axe):
    link = "#/?players=2&scenario=first_game&difficulty=legendary&seed=3"
    tab = visit(link, size=PHONE, scale=0.5)
    shell, started = tab.shell, []
    shell.on("worker", lambda worker: started.append(worker.url.rpartition("/")[2]))
    tab.at("label:has([name=online][value=true])").tap()
    expect(tab.at("dialog[open]").last).to_contain_text("make play")
    tab.page.get_by_role("button", name="Got it").tap()
    expect(tab.at("[name=online][value=false]")).to_be_checked()
    tab.at('[data-key="computer:1"]').tap()
    tab.page.get_by_role("button", name="Set out").tap()
    tab.at(SETTLED).wait_for()
    tab.call("gameApi", tab.game, "PATCH", "/computers", {"pace": "instant"})
    tab.call("gameApi", tab.game, "PATCH", "/me", {"stop": "never"})
    follow_a_hint(tab)
    assert started.count("application.js") == 1
    assert all(path.startswith(SUB_PATH) for path in web_host.asked)
    assert sum(path.endswith(".wasm") for path in web_host.asked) == 1

    version, game = tab.version, tab.game
    shell.context.set_offline(True)
    expect(tab.at(".toast")).to_have_count(0)
    web_host.down = True
    shell.reload()
    tab.shows(version)
    while tab.do_the_least():
        pass
    entries = tab.state()["log"]["entries"]
    assert any(e["seat"] == 1 and e["move"].startswith("travel") for e in entries)
    assert tab.frame.evaluate("document.documentElement.scrollWidth") <= PHONE[0]

    tab.at('a[href*="/review/"]').tap()
    tab.at(".turning-point").first.wait_for(state="attached")
    shell.go_back()
    tab.at(".ending").wait_for()
    tab.go("/")
    expect(shell.get_by_role("alert")).to_contain_text("has not promised to keep your games")
    axe(shell)
    shell.get_by_role("button", name="Got it").tap()
    tab.at("[data-key=home-record]").tap()
    expect(tab.at(".record")).to_contain_text("of 1 finished game")
    tab.go("/learn")
    tab.at("[data-key=next]").tap()
    tab.at(".coach").wait_for()
    assert tab.game != game
    tab.go("/companion")
    tab.at("[data-key=new]").tap()
    tab.at("dialog .primary").tap()
    tab.at(".companion-tools").wait_for(state="attached")
    tab.go("/reference/gimli")
    expect(shell).to_have_title("Rules and cards · Fellowship")
    tab.at(".reader-back").tap()
    tab.page.get_by_role("searchbox").fill("who goes first?")
    tab.at("mark").first.wait_for()
    assert started.count("application.js") == 2  # once more, for the reload


def test_two_tabs_share_their_games_and_a_full_disk_loses_none(visit):
    first = visit(scale=0.5)
    game = first.begin()
    second = Tab(first.shell.context.new_page())
    second.shell.goto(first.shell.url)
    second.ready()
    other = second.call("createGame", {"players": 3})

    def play(tab, version):
        move = first.state()["moves"][0]["text"]
        return tab.call("gameApi", game, "POST", "/moves", {"version": version, "move": move})

    play(first, 0)
    with pytest.raises(Exception, match="Another move came first"):
        play(second, 0)
    second.shows(1)
    second.shell.close()

    # Chromium's own quota is counted only now and then, so the shelf's writing is made to fail.
    [worker] = [each for each in first.shell.workers if each.url.endswith("application.js")]
    worker.evaluate("""() => {
      const { put } = IDBObjectStore.prototype;
      self.room = 1;
      IDBObjectStore.prototype.put = function (page, key) {
        if (typeof key === "number" && self.room-- <= 0)
          throw new DOMException("full", "QuotaExceededError");
        return put.call(this, page, key);
      };
    }""")
    with pytest.raises(Exception, match="storage is full"):
        play(first, 1)
    worker.evaluate("self.room = Infinity")
    assert first.state()["version"] == 1
    assert {game, other} <= {each["id"] for each in first.call("api", "GET", "/api/games")}


def test_saves_pass_both_ways_one_by_one_and_all_at_once(visit, tmp_path):
    tab = visit()
    terminals = Chronicle.new(Setup(players=1, seed=7), title="From the terminal")
    terminals.play(terminals.game.moves()[0])
    (tmp_path / "one.json").write_bytes(encode_save(terminals))
    tab.call("createGame", {"title": "From here"})
    tab.at("[data-key=home-saves]").click()
    chooser, news, rows = tab.at("[type=file]"), tab.at(".saves-news"), tab.at(".save h3")
    chooser.set_input_files(tmp_path / "one.json")
    expect(rows).to_contain_text(["From the terminal", "From here"], timeout=START_MS)

    with tab.shell.expect_download() as download:
        tab.page.get_by_role("button", name="Export all").click()
    download.value.save_as(everything := tmp_path / download.value.suggested_filename)
    ours, theirs = map(decode_save, everything.read_bytes().splitlines())
    assert (ours.title, theirs.setup.seed) == ("From here", 7)
    assert (theirs.position, theirs.entries) == (terminals.position, terminals.entries)

    tab.page.get_by_role("button", name="Delete").first.click()
    tab.at("dialog .danger").click()
    expect(rows).to_have_count(1)
    everything.write_bytes(b"{}\r\n" + everything.read_bytes())
    chooser.set_input_files(everything)
    expect(news).to_contain_text("Games imported: 1. Here already: 1.")
    expect(news).to_contain_text("Line 1: The file cannot be opened")
    chooser.set_input_files(everything)
    expect(news).to_contain_text("Games imported: 0. Here already: 2.")
    expect(rows).to_contain_text(["From the terminal", "From here"])


def next_version(folder):
    shutil.copytree(SITE, folder)
    [app] = folder.glob("app-*")
    index = folder / "index.html"
    index.write_text(index.read_text().replace(app.name, "app-next"))
    app.rename(folder / "app-next")
    seal(folder)
    return folder


def test_a_new_version_comes_whole_and_between_games(visit, web_host, tmp_path):
    tab = visit(allow=["is not of version"])
    shell, game = tab.shell, tab.begin()
    manifest = shell.evaluate("async () => (await fetch('manifest.webmanifest')).json()")
    assert all((SITE / icon["src"]).exists() for icon in manifest["icons"])

    def update():
        """The state in which the new service worker ends."""
        return shell.evaluate("""async () => {
          const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
          if (installing) await new Promise((done) => (installing.onstatechange = done));
          return (installing ?? waiting).state;
        }""")

    def running():
        return json.loads(shell.locator("#release").text_content())["app"]

    old, folder = running(), next_version(tmp_path / "next")
    package = folder / "app-next" / "fellowship.pack"
    whole = package.read_bytes()
    package.write_bytes(whole[:1000])
    web_host.folder, web_host.asked = folder, []
    assert update() == "redundant"
    assert len(shell.evaluate("caches.keys()")) == 1

    package.write_bytes(whole)
    assert update() == "installed"
    assert not [path for path in web_host.asked if "/python-" in path]
    web_host.down = True
    shell.reload()
    tab.at(SETTLED).wait_for()
    assert running() == old

    with shell.expect_event("load"):
        shell.evaluate("location.assign('#/')")
    assert running() == "app-next/"
    tab.at("[data-key=continue]").click()
    tab.at(SETTLED).wait_for()
    assert tab.game == game
    assert len(shell.evaluate("caches.keys()")) == 1


def test_a_browser_that_refuses_storage_is_told_so(web_host, new_page):
    page = new_page(owner=False, lang="pl")
    page.add_init_script("""Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("denied", "SecurityError"); } })""")
    page.goto(web_host.site)
    expect(page.get_by_role("alert")).to_contain_text("nie pozwala grze niczego zapisać")


def test_a_python_that_cannot_start_is_no_endless_wait(web_host, new_page):
    page = new_page(owner=False, allow=["WebAssembly"])
    # With no service worker to mend it, this host's type for WebAssembly is refused.
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto(web_host.site)
    expect(page.get_by_role("button", name="Reload")).to_be_visible(timeout=START_MS)
    expect(page.get_by_role("alert")).to_contain_text("could not start")
