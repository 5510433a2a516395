import re

import pytest

from fellowship.content.decks import BACK_OF, BATTLE_DIE, DARKENINGS, REGION_CARDS, SEARCH_DIE
from fellowship.engine.moves import VERBS
from fellowship.engine.steps import STEPS, Effect
from fellowship.text import LANGUAGES, wording

EN = wording("en")
COLOURS = {"lime", "green", "purple", "orange", "pink", "teal", "yellow"}


@pytest.fixture(scope="module")
def entries():
    return {entry.id: entry for entry in EN.reference()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_is_whole_and_leads_only_to_others(language, entries):
    words = wording(language)
    assert [entry.id for entry in words.reference()] == list(entries)
    for entry in words.reference():
        assert words.has(f"rule-section-{entry.section}")
        assert entry.paragraphs
        assert not re.search(r"[_{}\n]|  ", " ".join(each.text for each in entry.paragraphs))
        assert entry.related
        assert set(entry.related) <= entries.keys() - {entry.id}


def test_every_term_card_verb_and_prompt_opens_an_entry(entries):
    names = {key.removeprefix("name-") for key in EN.all_keys() if key.startswith("name-")}
    prompts = {kind for kind, step in STEPS.items() if not issubclass(step, Effect)}
    subjects = (names - COLOURS) | prompts | {*VERBS, *BACK_OF, *DARKENINGS, *REGION_CARDS}
    assert sorted(each for each in subjects if EN.entry_for(each) not in entries) == []


def test_no_rule_is_written_that_no_entry_shows(entries):
    written = {key.split("-")[1] for key in EN.all_keys() if key.startswith("rule-")}
    assert written - entries.keys() == {"section", "row", "asked", "words"}


@pytest.mark.parametrize(
    ("subject", "entry"),
    [("weary", "search"), ("guide", "gollum"), ("conceal", "travel"), ("silmaril", None)],
)
def test_a_subject_opens_the_entry_that_explains_it(subject, entry):
    assert EN.entry_for(subject) == entry


def test_rulings_are_marked(entries):
    rulings = [each.text for each in entries["muster"].paragraphs if each.ruling]
    assert rulings == ["A fallen haven still musters."]


def test_the_dice_are_described_as_the_box_has_them(entries):
    for entry, die in (("search", SEARCH_DIE), ("battle", BATTLE_DIE)):
        text = " ".join(each.text for each in entries[entry].paragraphs)
        for face in die:
            assert f"{EN.name(face)} ({die.count(face)} face" in text
