"""An error's message is English to a program, and in their own language to a player."""

import ast
import pickle
import re
from importlib.resources import files

import pytest

from fellowship import Game
from fellowship.engine.errors import Complaint, kind_of, quoted
from fellowship.history import decode_save
from fellowship.position.field import known_ids
from fellowship.text import wording
from fellowship.text.catalogue import sources
from tests.history.test_files import sample_with
from tests.kit import seat, table
from tests.text.messages import Variables

EN, PL = wording("en"), wording("pl")


def complaints_made():
    """Each `Complaint(...)` in the source, as its key and the names of its details."""
    for path in files("fellowship").rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(source)) if "Complaint(" in source else ():
            made = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Complaint"
            if made and isinstance(key := node.args[0], ast.Constant):
                yield key.value, {each.arg for each in node.keywords}


def test_every_complaint_has_words_in_both_languages_for_the_details_that_it_is_given():
    made = list(complaints_made())
    for words in (EN, PL):
        worded = {key for key in words.all_keys() if key.startswith("error-")}
        assert worded == {f"error-{key}" for key, _ in made}
    for key, details in made:
        english, polish = (Variables(words.entry(f"error-{key}").value).names for words in (EN, PL))
        assert english | polish == details, key


def test_the_english_that_programs_read_needs_nothing_from_the_other_catalogues():
    source = sources("en")["errors"]
    assert set(re.findall(r"([A-Z]+)\(", source)) == {"NAME", "COUNT"}
    assert [key for key in EN.all_keys() if key[:6] == "error-" and key not in source] == []


def test_every_kind_of_id_has_a_polish_name():
    vague = PL.error(kind_of("thing"))
    assert [kind for kind in known_ids() if PL.error(kind_of(kind)) == vague] == []


def error_of(fault):
    with pytest.raises(ValueError, match=r"\w") as refusal:
        fault()
    return refusal.value


@pytest.mark.parametrize(
    ("fault", "polish"),
    [
        (
            lambda: Game.new(seed=1).play("end actions"),
            "ruch 'end actions' nie jest teraz dozwolony; najbliższy to 'end_actions'",
        ),
        (
            lambda: Game.new(objectives=["shieldmaiden"], characters=[["frodo_sam", "gimli"]] * 2),
            "wybrano dwukrotnie: Frodo i Sam",
        ),
        (
            lambda: table(seat("gimli"), troops={"bree": {"elven": 5}, "nurn": {"elven": 5}}),
            "troops: jest 10 oddziałów elfów, licząc te na kartach zadań, a w pudełku tylko 9",
        ),
        (
            lambda: table(seat("gimli"), characters={"gandalf": "bree"}),
            "characters.gandalf: żaden z graczy nie ma Gandalfa",
        ),
        (
            lambda: decode_save(sample_with("mordr", "position", "eye")),
            "zapis jest uszkodzony: position: eye: nie ma krainy 'mordr'; czy chodzi o 'mordor'?",
        ),
        (
            lambda: decode_save(b'{"format": 1\n "title": ""}'),
            "zapis jest uszkodzony: to nie jest JSON (błąd składni: wiersz 2, kolumna 2)",
        ),
    ],
)
def test_an_error_reads_in_polish_all_through_even_from_another_process(fault, polish):
    assert PL.error(pickle.loads(pickle.dumps(error_of(fault)))) == polish


def test_a_program_is_given_ids_and_a_player_names():
    error = error_of(lambda: Game.new(characters=[["frodo_sam", "gimli"]] * 2))
    assert error.complaint == Complaint("chosen-twice", kind="character", id="frodo_sam")
    assert str(error) == "the character frodo_sam is chosen twice"
    assert EN.error(error) == "the character Frodo & Sam is chosen twice"


def test_a_complaint_is_worded_inside_any_message_and_other_text_is_left_alone():
    assert PL.text("server-bad-save", cause=Complaint("no-save")).endswith("zapis gry Fellowship")
    assert PL.error("disk { $full }") == "disk { $full }"


def test_what_a_player_typed_stays_text():
    error = error_of(lambda: Game.new(difficulty="{kind} { $x }+bree"))
    assert all("'{kind} { $x }+bree'" in words.error(error) for words in (EN, PL))


@pytest.mark.parametrize(
    "value", [16**9999, "é\n" * 9999, [[["x" * 99] * 9] * 9] * 9], ids=["number", "text", "list"]
)
def test_any_value_is_quoted_on_one_short_line(value):
    assert re.fullmatch(".{1,300}", quoted(value))
