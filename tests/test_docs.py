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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\((?!\w+:)([^)#]+)", text_of(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_sample_position_opens():
    sample = re.search(r"```toml\n(.*?)```", text_of(ROOT / "docs" / "api.md"), re.DOTALL)[1]
    assert Game.from_position(tomllib.loads(sample)).position()["characters"]["eowyn"] == "edoras"
