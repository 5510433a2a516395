import re
from importlib.resources import files

from playwright.sync_api import expect

from tests.browser.playing import Player
from tests.browser.scenes import CROWDED

DRAWN = """async (ids) => {
  const { icon } = await import("/static/art/icons.js");
  return ids.map((id) => icon(id).outerHTML);
}"""
PICTURES = """async () => {
  const { PICTURED, picture } = await import("/static/art/pictures.js");
  const images = [...PICTURED].map((id) => picture(id, "event"));
  images.push(picture("no_such_hero", "character"), picture("no_such_deed", "event"));
  await Promise.all(images.map((image) => image.decode()));
  return images.map((image) => image.src.split("/").at(-1));
}"""


def test_a_character_without_an_emblem_wears_an_initial_on_a_colour_of_its_own(page):
    page.goto("/")
    radagast, rosie = page.evaluate(DRAWN, ["radagast", "rosie"])
    assert ">R</text>" in radagast
    assert radagast != rosie


def test_every_icon_that_the_page_names_is_drawn(page):
    scripts = (files("fellowship.web") / "static").rglob("*.js")
    source = "".join(script.read_text(encoding="utf-8") for script in scripts)
    names = sorted(set(re.findall(r'\bicon\("(\w+)"\)', source)))
    assert "check" in names
    page.goto("/")
    drawn = dict(zip(names, page.evaluate(DRAWN, names), strict=True))
    assert [name for name in names if "</text>" in drawn[name]] == []


def test_every_picture_is_of_a_card_and_a_card_without_one_gets_a_stock_picture(page, server):
    page.goto("/")
    *own, character, event = page.evaluate(PICTURES)
    assert (character, event) == ("any-character.svg", "any-event.svg")
    folder = files("fellowship.web") / "static" / "art" / "cards"
    assert {*own, character, event} == {file.name for file in folder.iterdir()}
    cards = server.api.get("/api/box/en").json()["cards"]
    assert {cards[name.removesuffix(".svg")]["kind"] for name in own} == {"character", "event"}


def test_a_characters_card_opens_from_the_keyboard_with_portrait_and_abilities(page, server, axe):
    player = Player(page, server, CROWDED)
    page.click("#tab-players")
    page.locator('game-players [data-key="gandalf"]').press("Enter")
    expect(player.dialog.locator(".card img")).to_have_attribute("src", re.compile("gandalf.svg"))
    expect(player.dialog).to_contain_text("Shadowfax")
    axe(page, "dialog")
