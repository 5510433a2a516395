import re
from importlib.resources import files

DRAWN = """async (ids) => {
  const { icon } = await import("/static/art/icons.js");
  return ids.map((id) => icon(id).outerHTML);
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
