import pytest

from fellowship.text import catalogue, wording

PL = wording("pl")


@pytest.fixture
def said(monkeypatch):
    def say(pattern, value, language="pl"):
        monkeypatch.setattr(
            catalogue,
            "sources",
            lambda _, cards=None: {} if cards else {"a.ftl": f"it = {pattern}"},
        )
        return catalogue.Catalogue(language).text("it", x=value)

    return say


@pytest.mark.parametrize(
    ("long", "short"),
    [
        ((100, 101, 199, 100_000, "100%", "150\xa0000"), (0, 6, 7, 10, 16, 99, 200, 1000, 1100)),
        (
            ("Stefanem", "Zbyszkiem", "Szczepanem", "Światem", "Wschodu", "„Sztandarem”"),
            ("Samem", "Szarej", "Shire", "Zosią", "Rzymu", "Władkiem", "Frodem"),
        ),
    ],
)
def test_z_is_ze_before_a_hundred_and_a_hissing_cluster(said, long, short):
    assert {said("z { $x }", word).split()[0] for word in long} == {"ze"}
    assert {said("z { $x }", word).split()[0] for word in short} == {"z"}


def test_w_is_we_before_a_cluster_with_w_or_f(said):
    words = ("Froda", "Wschodnim", "Fangornie", "Wichrowych", "Starej", 2, 100)
    assert [said("w { $x }", word).split()[0] for word in words] == ["we", "we", *"wwwww"]


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("Z { $x } (z { NUMBER($x) })", "Ze 100 (ze 100)"),
        ("{ $x ->\n *[other] 1 z { $x }\n }", "1 ze 100"),
        ("z { $x ->\n *[other] stu\n }", "ze stu"),
        ("przez { $x }, łódź { $x }", "przez 100, łódź 100"),
    ],
)
def test_the_rule_holds_anywhere_in_a_message_and_only_for_the_whole_word(said, pattern, expected):
    assert said(pattern, 100) == expected


def test_typed_text_and_other_languages_are_left_alone(said):
    assert said("{ $x }", "Ala z 100") == "Ala z 100"
    assert said("z { $x }", 100, "en") == "z 100"


def test_the_games_own_names_follow_it():
    assert PL.declined("from", "old_forest_road") == "ze Starej Drogi Leśnej"
    assert PL.declined("from", "grey_havens") == "z Szarej Przystani"
    assert PL.declined("at", "eastemnet") == "we Wschodnim Emnecie"
    drawn = {"kind": "character_drawn", "player": 0, "character": "frodo_sam"}
    assert PL.event(drawn) == "Gracz 1 wciela się we Froda i Sama."
