import doctest
import re
import tomllib
from pathlib import Path

import pytest

from fellowship import Game

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [p for p in PAGES if ">>>" in text_of(p)], ids=lambda p: p.name)
def test_the_examples_run_as_shown(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


def test_the_simulation_samples_run():
    pytest.importorskip("pettingzoo")
    names = {}
    pages = text_of(ROOT / "docs/simulate.md") + text_of(ROOT / "docs/pettingzoo.md")
    for sample in re.findall(r"```python\n(.*?)```", pages, re.DOTALL):
        exec(sample, names)
    game = Game.new(seed=1)
    assert names["Hasty"](seed=1).choose(game) in game.moves()


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors_of(target)


def test_the_sample_position_opens():
    sample = re.search(r"```toml\n(.*?)```", text_of(ROOT / "docs" / "api.md"), re.DOTALL)[1]
    assert Game.from_position(tomllib.loads(sample)).position()["characters"]["eowyn"] == "edoras"
