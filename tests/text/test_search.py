import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fellowship.text import LANGUAGES, wording
from fellowship.text.folding import folded
from fellowship.text.phrasing import Wording
from fellowship.text.reference import DECK_CARDS, Entry, Paragraph
from fellowship.text.search import LONGEST_QUESTION, _index, search


def questions_of(file, language):
    return tomllib.loads((Path(__file__).parent / file).read_text(encoding="utf-8"))[language]


def found(question, language="en"):
    return [match.id for match in search(question, language)]


@pytest.mark.parametrize("file", ["questions.toml", "later_questions.toml"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_nine_questions_in_ten_find_a_right_entry_in_the_first_three(file, language):
    questions = questions_of(file, language)
    missed = [
        question
        for question, right in questions.items()
        if set(right.split()).isdisjoint(found(question, language)[:3])
    ]
    assert len(missed) <= len(questions) / 10, missed


@pytest.mark.parametrize(
    ("question", "language", "answer"),
    [
        ("how do I win", "en", "You win by completing every objective"),
        ("how many cards can I have in my hand", "en", "With more than 7 cards"),
        ("who goes first", "en", "the lowest number starts"),
        ("setup", "en", "Place the starting troops"),
        ("combat", "en", "A battle needs both sides"),
        ("where is Bree", "en", "Eriador: "),
        ("jak wygrać", "pl", "Do zwycięstwa trzeba"),
        ("ile kart mogę mieć na ręce", "pl", "Mając ponad 7 kart"),
        ("jak wygrać", "en", "You win by completing every objective"),
        ("who goes first", "pl", "o najniższym numerze"),
    ],
)
def test_the_first_passage_answers_in_the_readers_language(question, language, answer):
    assert answer in search(question, language)[0].passage


@pytest.mark.parametrize(
    ("question", "language", "entry"),
    [
        ("mustering", "en", "muster"),
        ("nazguls", "en", "nazgul"),
        ("galad", "en", "galadriel"),
        ("hnad limti", "en", "hand_limit"),
        ("sure shot", "en", "legolas"),
        ("valor rohan", "en", "rohan_valor"),
        ("hope xylophone", "en", "hope"),
        ("twierdzami", "pl", "haven"),
        ("nazgulow", "pl", "nazgul"),
        ("jak pokonać Szelobę", "pl", "shelobs_lair"),
        ("legloas", "pl", "legolas"),
    ],
)
def test_endings_beginnings_typos_and_stray_words_do_no_harm(question, language, entry):
    assert found(question, language)[0] == entry


@pytest.mark.parametrize(
    ("declined", "name"), [("w Mordorze", "Mordor"), ("Galadrieli", "Galadriela")]
)
def test_a_name_is_known_in_every_case(declined, name):
    assert found(declined, "pl") == found(name, "pl") != []


def test_accents_and_case_change_nothing():
    for question in questions_of("questions.toml", "pl"):
        assert search(question.upper(), "pl") == search(folded(question), "pl")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_and_card_is_found_first_by_its_title(language):
    words = wording(language)
    titles = [entry.title for entry in words.reference()] + [*map(words.name, DECK_CARDS)]
    assert [title for title in titles if search(title, language)[0].title != title] == []


def test_a_new_card_is_found_with_no_word_written_for_the_search(monkeypatch):
    card = Entry("radagast", "characters", "Radagast", [Paragraph("He talks to moths.")], [])
    reference = [*wording("en").reference(), card]
    monkeypatch.setattr(Wording, "reference", lambda _: reference)
    monkeypatch.setattr("fellowship.text.search._index", _index.__wrapped__)
    assert found("what does radagsat do")[0] == found("talking moth")[0] == "radagast"


def test_the_words_asked_for_are_marked_as_the_entry_writes_them():
    assert search("recruiting soldiers", "en")[0].marks[:2] == ["musters", "troop"]


def test_small_words_alone_lead_to_the_summaries():
    assert (
        found("what can I do?")[:2] == found("o co chodzi", "pl")[:2] == ["overview", "six_actions"]
    )


@pytest.mark.parametrize("question", ["", " ", "?!", "the", "what is a silmaril", "指輪"])
def test_nothing_matches_what_says_nothing_of_the_game(question):
    assert found(question) == []


@pytest.mark.parametrize(
    "question", ['"hope', "hope*", "(hope", "NOT hope", "^hope:", "hope\0';--"]
)
def test_a_question_is_never_read_as_a_query(question):
    assert found(question) == found("hope")


def test_only_the_start_of_a_huge_text_is_read():
    assert found("hope".ljust(LONGEST_QUESTION) + "battle " * 10**6) == found("hope")


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text(st.characters()), st.sampled_from(LANGUAGES))
def test_any_text_may_be_asked(question, language):
    assert all(match.passage for match in search(question, language))


def test_what_players_ask_belongs_to_paragraphs_that_both_languages_have():
    """A match is found in one language and shown in another by its paragraph's number."""
    english, polish = (
        {entry.id: [each.name for each in entry.paragraphs] for entry in words.reference()}
        for words in map(wording, LANGUAGES)
    )
    assert english == polish
    words = wording("en")
    for key in (key for key in words.all_keys() if key.startswith("rule-asked-")):
        names = {attribute.id.name for attribute in words.entry(key).attributes}
        assert names <= set(english[key.removeprefix("rule-asked-")]), key
