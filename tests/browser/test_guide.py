import re

import pytest
from playwright.sync_api import expect

from fellowship.guide.measured import measurements
from tests.browser.playing import Player
from tests.browser.scenes import CROWDED
from tests.browser.visiting import LAPTOP, PHONE, fits_the_screen

SETUPS = measurements()["setups"]


@pytest.mark.parametrize(("size", "lang"), [(LAPTOP, "en"), (PHONE, "pl")])
def test_every_section_shows_the_measurements_with_their_command(new_page, axe, size, lang):
    page = new_page(size=size, lang=lang, scale=0.25)
    page.goto("/")
    page.locator("[data-key=guide-title]").click()
    rates = page.get_by_test_id("guide-rates").locator("tbody small")
    of = {"en": "of", "pl": "ze?"}[lang]
    expect(rates).to_have_text(
        [re.compile(f"^{row['wins']} {of} {row['games']}$") for row in SETUPS]
    )
    commands = {each["command"] for each in SETUPS}
    for section in page.locator(".guide-section").all():
        assert section.locator("tbody tr").count()
        section.locator("summary").click()
        assert section.locator("textarea").first.input_value() in commands
    assert fits_the_screen(page)
    axe(page, "main")


def test_the_chosen_set_up_outlasts_a_reload_and_a_change_of_language(new_page):
    page = new_page(scale=0.25)
    page.goto("/how-to-win")
    page.get_by_role("combobox").select_option("Solo · Legendary")
    [solo] = (each for each in SETUPS if (each["players"], each["difficulty"]) == (1, "legendary"))
    lost, losses = solo["games"] - solo["wins"], page.get_by_test_id("guide-losses")
    expect(losses).to_contain_text(f"It lost {lost} of {solo['games']}")
    page.reload()
    page.get_by_role("radio", name="polski").check()
    expect(page.get_by_role("combobox")).to_have_value("Solo · Legendarny")
    expect(losses).to_contain_text(re.compile(f"Przegrane: {lost} ze? {solo['games']}"))


def test_the_help_sheet_leads_to_it_and_back_leads_to_the_game(new_page, server):
    page = new_page(scale=0.25)
    Player(page, server, CROWDED)
    page.get_by_role("button", name="How to play").click()
    page.get_by_role("link", name="How to win").click()
    expect(page.get_by_role("heading", name="The usual ways to lose")).to_be_visible()
    page.go_back()
    expect(page.locator("game-board")).to_be_visible()
