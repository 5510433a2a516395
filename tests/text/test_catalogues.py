import re
from collections import Counter

import pytest
from fluent.syntax import FluentParser, FluentSerializer, ast

from fellowship.content.board import LOCATIONS, REGIONS
from fellowship.text import LANGUAGES, default_language, wording
from fellowship.text.catalogue import FORMS, entries_in, sources
from tests.text.messages import variables_in

EN, PL = wording("en"), wording("pl")
# What a function is first given is an id. These others are text, and the rest are numbers.
AN_ID = re.compile(r"[A-Z]\(\$(\w+)")
TEXTS = dict.fromkeys(("player", "giver", "receiver", "seat", "label", "what"), "Ann")


def variables(words):
    """Errors are left to `test_errors.py`, as each language takes other details of them."""
    return variables_in(words, [key for key in words.all_keys() if not key.startswith("error-")])


def test_both_languages_have_the_same_files_keys_and_variables():
    """The cards' own files are left to `tests/cards/test_box.py`."""

    def shared(words):
        found = variables(words)
        return {path: found[path] for path in found if path.split(".")[0] not in words.card_of}

    assert {*sources("en")} == {*sources("pl")}
    assert shared(EN) == shared(PL)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_files_are_sound_fluent_and_define_each_key_once(language):
    source = "\n".join((*sources(language).values(), *sources(language, "cards").values()))
    body = FluentParser(with_spans=False).parse(source).body
    assert [entry.content for entry in body if isinstance(entry, ast.Junk)] == []
    keys = Counter(entry.id.name for entry in body if isinstance(entry, ast.Message | ast.Term))
    assert [key for key, count in keys.items() if count > 1] == []
    assert keys.keys() <= set(wording(language).all_keys())
    assert len(keys) == len(entries_in(source))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_of_the_game_can_be_said(language):
    """Random games miss the rarest, so each is also tried with made-up values."""
    words = wording(language)
    for path, names in variables(words).items():
        key, _, attribute = path.partition(".")
        if key.startswith(("move-", "prompt-", "event-")) and not attribute:
            ids = AN_ID.findall(FluentSerializer().serialize_entry(words.entry(key)))
            samples = TEXTS | dict.fromkeys(ids, "elven")
            for number in (0, 1, 2, 5):
                said = words.text(path, **{name: samples.get(name, number) for name in names})
                assert not re.search(r"[_{}+\n]|  ", said), path


def test_names_have_only_known_forms():
    for words in (EN, PL):
        names = [words.entry(key) for key in words.all_keys() if key.startswith("name-")]
        assert {each.id.name for name in names for each in name.attributes} <= {*FORMS, "plural"}


@pytest.mark.parametrize(
    ("count", "expected"),
    [
        (1, "1 oddział cienia maszeruje"),
        (2, "2 oddziały cienia maszerują"),
        (5, "5 oddziałów cienia maszeruje"),
        (12, "12 oddziałów cienia maszeruje"),
        (22, "22 oddziały cienia maszerują"),
    ],
)
def test_polish_nouns_and_verbs_follow_the_number(count, expected):
    fields = {"count": count, "origin": "moria", "destination": "gladden_fields"}
    line = PL.event({"kind": "shadow_moved", "cause": "advance", **fields})
    assert line == f"{expected} z Morii na Pola Gladden."


def test_every_polish_place_that_declines_is_declined():
    """These keep one form in Polish; all the others must change after "z" and "do"."""
    fixed = {
        *("the_shire", "bree", "rivendell", "enedwaith", "dale", "ithilien", "druwaith_iaur"),
        *("lorien", "dol_guldur", "rhun", "emyn_muil", "edoras", "pinnath_gelin", "erech"),
        *("dol_amroth", "minas_tirith", "osgiliath", "udun", "barad_dur", "minas_morgul", "nurn"),
    }
    for place in (*LOCATIONS, *REGIONS):
        for form in ("from", "at"):
            unchanged = PL.declined(form, place).partition(" ")[2] == PL.name(place)
            assert unchanged == (place in fixed), (place, form)


def test_a_pair_takes_a_plural_verb():
    def travel(words, *characters):
        places = {"origin": "the_shire", "destination": "ered_luin"}
        return words.event({"kind": "travelled", "characters": characters, "troops": [], **places})

    assert travel(EN, "gimli") == "Gimli travels from the Shire to Ered Luin."
    assert travel(EN, "frodo_sam") == "Frodo & Sam travel from the Shire to Ered Luin."
    assert travel(PL, "frodo_sam", "eowyn") == (
        "Frodo i Sam oraz Éowina podróżują z Shire w Góry Błękitne."
    )


def test_a_players_name_stays_as_typed():
    event = {"kind": "turn_began", "player": 1, "character": None}
    assert EN.event(event, ["Ann", "{ $x } <b>+moria"]) == "{ $x } <b>+moria's turn begins."
    assert PL.event(event) == "Turę zaczyna Gracz 2."


def test_a_missing_message_or_variable_is_an_error():
    with pytest.raises(KeyError):
        EN.text("no-such-message")
    with pytest.raises(ValueError, match="form-player"):
        EN.text("form-player")


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match=re.escape("'de'; choose from en, pl")):
        wording("de")


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"LANG": "pl_PL.UTF-8"}, "pl"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "pl_PL.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "pl:en"}, "pl"),
    ],
)
def test_the_default_language_follows_the_locale(monkeypatch, settings, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, settings.get(name, ""))
    assert default_language() == expected
