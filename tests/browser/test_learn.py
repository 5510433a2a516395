import re

import pytest
from playwright.sync_api import expect

from fellowship.tutorial import CHAPTERS
from tests.browser.visiting import PHONE, fits_the_screen, open_game

POINTED_AT, ONWARD = "[data-coached]", ".coach .primary"
SCALE = 0.25


@pytest.fixture
def page(new_page):
    return new_page(scale=SCALE)


def at_beat(page, beat):
    expect(page.locator(".coach")).to_have_attribute("data-beat", beat)


def follow_the_arrow(page):
    """Click wherever the coach points, to the end of the chapter."""
    for _ in range(30):
        control = page.locator(f"{POINTED_AT}, {ONWARD}")
        control.wait_for()
        if page.locator(ONWARD).count():
            return
        clicked = control.element_handle()
        clicked.click()
        page.wait_for_function("(it) => !it.matches('[data-coached]')", arg=clicked, polling=20)


def climb_by_keyboard(page):
    page.locator(POINTED_AT).wait_for()
    page.get_by_role("button", name="Take me there").press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator("dialog .primary")).to_be_focused()
    page.keyboard.press("Enter")
    at_beat(page, "doom-distract")


def test_a_newcomer_takes_the_whole_tutorial_into_a_first_game(page, server, axe):
    page.goto("/")
    page.get_by_role("link", name="Learn to play").click()
    page.get_by_role("button", name="Start the first chapter").click()
    lessons = []
    for chapter in CHAPTERS.values():
        at_beat(page, f"{chapter.id}-{chapter.beats[0].id}")
        lessons.append(page.url.rpartition("/")[2])
        if chapter.id == "symbols":
            axe(page)
        if chapter.id == "doom":
            climb_by_keyboard(page)
        follow_the_arrow(page)
        at_beat(page, f"{chapter.id}-end")
        page.click(ONWARD)
    expect(page.locator(".hint")).to_be_visible()
    expect(page.locator(".coach")).to_have_count(0)
    assert {server.api.get(f"/api/games/{id}/summary").status_code for id in lessons} == {404}
    page.goto("/learn")
    expect(page.get_by_text("8 of 8 chapters done")).to_be_visible()
    axe(page)


def test_a_chapter_on_a_phone_survives_a_stray_move_a_reload_and_a_restart(new_page):
    page = new_page(size=PHONE, lang="pl", scale=SCALE, allow=("422",))
    page.goto("/learn")
    page.tap("[data-chapter=travel]")
    page.tap("[data-location=sarn_ford][data-coached]")
    page.tap("[data-location=bree][data-coached]")
    expect(page.locator(".coach .coach-task")).to_contain_text("zabierz Merry'ego i Pippina")
    page.tap("dialog .primary")  # without them
    expect(page.locator(".toast")).to_contain_text("W tej lekcji")
    page.get_by_role("link", name="Lekcje").tap()
    page.get_by_role("button", name="Kontynuuj").tap()
    at_beat(page, "travel-company")
    assert fits_the_screen(page)
    page.get_by_role("button", name="Zacznij tę lekcję od nowa").tap()
    at_beat(page, "travel-step")


def test_the_reference_opens_from_a_term_a_card_and_a_prompt(page, server, axe):
    def read(entry):
        expect(page.locator("dialog .entry")).to_have_attribute("data-entry", entry)
        page.keyboard.press("Escape")
        expect(page.locator("dialog .entry")).to_have_count(0)

    position = {
        "eye": "mordor",
        "players": [
            {"characters": ["frodo_sam", "legolas"], "hand": ["lembas", "rohan_valor"]},
            {"characters": ["merry_pippin", "eowyn"]},
        ],
    }
    open_game(page, server, position)
    more = page.get_by_role("button", name="Read the rule")
    page.get_by_role("button", name="Rules and cards").click()
    page.locator("dialog .entry").wait_for()
    axe(page)
    read("turn")
    page.hover("[data-term='term:hope']")
    more.click()
    read("hope")
    page.press("game-hand [data-card=lembas]", "r")
    read("lembas")
    page.click("[data-action=prepare]")
    page.get_by_role("button", name="The rules for this decision").click()
    read("prepare")
    page.keyboard.press("Escape")
    page.click("game-hand [data-card=rohan_valor]")
    page.locator("dialog").get_by_role("button", name="Read the rule").click()
    expect(page.locator(".entry .card")).to_contain_text("Rohan")
    read("symbol")


def test_the_reference_answers_questions_keeps_them_and_is_linked_to(page, axe):
    page.goto("/reference/sure_shot")
    expect(page.locator(".entry .card h3")).to_have_text("Legolas")
    page.get_by_role("searchbox").fill("EOWYN")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("/reference/eowyn$"))
    page.go_back()
    expect(page.locator(".entry .card h3")).to_have_text("Legolas")
    page.get_by_role("searchbox").fill("<b>(silmaril")
    expect(page.get_by_role("status")).to_contain_text("Nothing matches")
    page.get_by_role("searchbox").fill("who goes first?")
    expect(page.locator(".entry [data-answer]")).to_contain_text("lowest number starts")
    page.reload()
    expect(page.locator(".reader nav a").first).to_contain_text("Set-up")
    page.get_by_role("radio", name="polski").check()
    expect(page.locator(".reader nav a").first).to_contain_text("o najniższym numerze")
    page.get_by_role("searchbox", name="Szukaj").fill("orly")
    page.keyboard.press("Enter")
    expect(page.locator(".entry .card h3")).to_have_text("Orły")
    expect(page.locator(".entry .ruling")).to_contain_text("Rozstrzygnięcie")
    axe(page)
