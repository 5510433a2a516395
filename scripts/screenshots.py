"""Take the README's picture of the game screen, or with --all every scene to judge its design.

python -m scripts.screenshots [--all FOLDER] [--only WORD ...]
"""

import argparse
import itertools
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.browser.gathering import open_lobby
from tests.browser.holding import Holder
from tests.browser.playing import Player
from tests.browser.scenes import AT_THE_CRACKS, CROWDED, FEAT, LAST_MARCH, SIEGE, STORM
from tests.browser.serving import Server
from tests.browser.visiting import (
    LAPTOP,
    LARGE,
    PHONE,
    PHONE_ON_ITS_SIDE,
    QUIET,
    TABLET,
    Visitor,
    chromium,
)

README_PICTURE = Path(__file__).parents[1] / "docs" / "images" / "table.png"
SIZES = {
    "large": LARGE,
    "laptop": LAPTOP,
    "tablet": TABLET,
    "phone": PHONE,
    "sideways": PHONE_ON_ITS_SIDE,
}
NAMES = ["Ann", "Bartek", "Celia", "Dawid"]

# Each yields a name whenever the page is worth a picture.
Scene = Callable[[Page, Server], Iterator[str]]


def home(page: Page, server: Server) -> Iterator[str]:
    page.goto("/")
    page.wait_for_selector("[data-key=quick-start]")
    yield "home"
    page.click("[data-key=home-new-game]")
    page.click("[data-key='computer:1']")
    yield "setup"


def online(page: Page, server: Server) -> Iterator[str]:
    open_lobby(page, NAMES[0], "players=5&difficulty=legendary&seed=1")
    page.click("[data-key='computer:4']")
    page.wait_for_selector("[data-key='computer:4'][aria-pressed=true]")
    yield "lobby"
    page.click("[data-key='/seats/1']")
    page.click(".primary")
    page.wait_for_selector(".people-button")
    yield "online"
    page.click(".people-button")
    yield "people"


def hint(page: Page, server: Server) -> Iterator[str]:
    Player(page, server, players=1, scenario="first_game")
    yield "solo"
    page.click("[data-key=hint]")
    page.wait_for_selector(".plan-steps")
    yield "hint"


def computer(page: Page, server: Server) -> Iterator[str]:
    Player(page, server, CROWDED, computers=[0, 1], names=["", "", *NAMES[:2]])
    page.wait_for_selector(".intent .plan-reasons")
    yield "computer"
    page.click("[data-key=settings]")
    yield "settings"


def opening(page: Page, server: Server) -> Iterator[str]:
    player = Player(page, server, players=2, scenario="first_game")
    yield "opening"
    player.pass_until(lambda: player.version > 3)
    page.click("#tab-log")
    yield "log"
    page.click("#tab-log")
    player.pass_until(lambda: player.asked == "ending")
    yield "lost"


def late_game(page: Page, server: Server) -> Iterator[str]:
    player = Player(page, server, CROWDED, names=NAMES)
    yield "crowded"
    player.place("osgiliath").click()
    player.wish("companion", "frodo_sam")
    yield "travel"
    page.keyboard.press("Escape")
    player.action("attack").click()
    yield "attack"
    player.play("attack aragorn 3")
    yield "battle"
    for tab in ("forecast", "players"):
        page.click(f"#tab-{tab}")
        yield tab
    page.keyboard.press("?")
    yield "help"


def shadow_turn(page: Page, server: Server) -> Iterator[str]:
    page.add_init_script("localStorage.setItem('fellowship.pace', 'slow')")
    player = Player(page, server, CROWDED | {"turn": {"phase": "shadow"}}, "always", names=NAMES)
    yield "window"
    player.move("flip").click()
    page.wait_for_selector(".turned .applies")
    yield "story"


def victory(page: Page, server: Server) -> Iterator[str]:
    player = Player(page, server, LAST_MARCH)
    player.action("travel").click()
    player.place("mount_doom").press("Enter")
    player.set_out()
    player.action("destroy_the_ring").click()
    yield "doom"
    player.play("destroy_the_ring frodo_sam")
    player.pass_until(lambda: player.asked == "ending")
    yield "won"


def moments(page: Page, server: Server) -> Iterator[str]:
    page.emulate_media(reduced_motion="no-preference")
    holder = Holder(page, hurry=3)

    def still(name: str, selector: str, ms: int = 1200) -> Iterator[str]:
        holder.run_to(selector)
        holder.freeze(ms)
        yield f"stage-{name}"

    player = Player(page, server, CROWDED, names=NAMES)
    player.action("attack").click()
    holder.hold_at(".thrown-die:nth-child(3) .cube")
    player.move("attack aragorn 3").click()
    yield from still("tumble", ".thrown-die:nth-child(3) .cube", 200)
    yield from still("dice", ".thrown.lying")

    player = Player(page, server, SIEGE, "always")
    holder.hold_at(".turned")
    player.move("flip").click()
    yield from still("card", ".turned")
    yield from still("battle", ".thrown-die:last-child .cube")
    yield from still("fall", ".herald.fall")

    player = Player(page, server, STORM, "always")
    holder.hold_at(".herald")
    player.move("draw").click()
    yield from still("skies", ".herald")

    player = Player(page, server, FEAT)
    holder.hold_at(".herald")
    player.action("challenge_sauron").click()
    yield from still("feat", ".herald")

    player = Player(page, server, AT_THE_CRACKS)
    player.action("destroy_the_ring").click()
    holder.hold_at(".thrown-die:nth-child(3) .cube")
    player.move("destroy_the_ring frodo_sam").click()
    yield from still("doom", ".thrown-die:nth-child(3) .cube")
    holder.run_to(".thrown.lying")
    page.locator(".thrown [aria-haspopup]").first.click()
    yield "stage-menu"
    holder.hold_at(".curtain")
    page.keyboard.press("e")
    yield from still("won", ".curtain", 2000)

    player = Player(page, server, STORM | {"hope": 1, "player_deck": []}, "never")
    holder.hold_at(".curtain")
    player.move("draw").click()
    player.dialog.locator(".danger").click()
    yield from still("lost", ".curtain", 2000)


SCENES: dict[str, Scene] = {
    "home": home,
    "online": online,
    "hint": hint,
    "computer": computer,
    "opening": opening,
    "late": late_game,
    "shadow": shadow_turn,
    "victory": victory,
    "moments": moments,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    parser.add_argument("--only", nargs="+", default=[], help="scenes, sizes and languages")
    options = parser.parse_args()
    choices = [
        [w for w in words if w in options.only] or words for words in (SCENES, SIZES, ("en", "pl"))
    ]
    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data)) as server,
        sync_playwright() as p,
    ):
        browser = p.chromium.launch(executable_path=chromium(), args=QUIET)
        if not options.all:
            page = Visitor(browser, server, LARGE).page
            next(late_game(page, server))
            page.screenshot(path=README_PICTURE)
            return
        for scene, size, lang in itertools.product(*choices):
            visitor = Visitor(browser, server, SIZES[size], lang)
            try:
                for name in SCENES[scene](visitor.page, server):
                    visitor.page.mouse.move(0, 0)
                    visitor.page.screenshot(path=options.all / f"{name}-{size}-{lang}.png")
            finally:
                for problem in visitor.leave():
                    print(problem)


if __name__ == "__main__":
    main()
