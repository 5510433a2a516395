"""`fellowship advise`, and the files that it reads."""

import json
import tomllib
from pathlib import Path

import pytest

from fellowship import Game
from fellowship.bots import planning
from fellowship.history import Chronicle, Setup, write_save
from fellowship.typed import as_position, load_game
from tests.cli.typing_in import run

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "position.toml"
TOML = EXAMPLE.read_text(encoding="utf-8")
JSON = json.dumps(tomllib.loads(TOML), indent=1, ensure_ascii=False)
POSITION = as_position(tomllib.loads(TOML))


@pytest.fixture
def file(tmp_path):
    def write(content, name="position.txt"):
        content = json.dumps(content) if isinstance(content, dict) else content
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


def advice(path):
    done = run("advise", path, "--json", "--lang", "en")
    assert (done.code, done.err) == (0, "")
    return json.loads(done.out)


def test_the_moves_can_be_played_whatever_the_luck_and_end_at_the_first_die_or_card():
    found = advice(EXAMPLE)
    assert found == advice(EXAMPLE)
    assert len(found["moves"]) > 1
    assert found["reasons"]
    assert 0 < found["win_chance"] < 1
    for seed in range(5):
        game = Game.from_position(POSITION, seed)
        for text in found["moves"][:-1]:
            assert not any(event.reveals for event in game.play(text))
        assert any(event.reveals for event in game.play(found["moves"][-1]))


@pytest.mark.parametrize(
    ("lang", "expected"),
    [
        (
            "en",
            [
                "Player 1 to play",
                "The turn 1. ",
                "→ ",
                "The turns to come - ",
                "Risks - ",
                "Skies Darken",
            ],
        ),
        (
            "pl",
            [
                "Ruch ma Gracz 1",
                "Tura 1. ",
                "→ ",
                "Następne tury - ",
                "Ryzyko - ",
                "mrocznego nieba",
            ],
        ),
    ],
)
def test_the_text_has_the_turn_its_reasons_and_its_risks(lang, expected):
    text = run("advise", EXAMPLE, "--lang", lang).text
    assert [part for part in expected if part not in text] == []


def test_it_throws_the_ring_in_and_gives_the_odds_of_the_last_search(file):
    frodo = {"characters": ["Frodo"], "tokens": {"Resistance": 5}}
    found = advice(
        file(
            {
                "eye": "Dale",
                "hope": 7,
                "characters": {"Frodo": "Mount Doom"},
                "players": [frodo, {"characters": ["Gimli"]}],
            }
        )
    )
    assert found["moves"][-1] == "destroy_the_ring frodo_sam"
    search = found["risks"][0]
    assert (search["kind"], search["location"]) == ("search", "mount_doom")
    assert search["chance"] == pytest.approx(1 / 2)  # one die, with three faces that cost hope


def test_a_haven_that_the_next_card_may_take_is_a_risk(file):
    besieged = {
        "eye": "dale",
        "shadow": {"weather_hills": 3},
        "players": [{"characters": ["frodo_sam"]}, {"characters": ["gimli"]}],
        "turn": {"phase": "shadow"},
    }
    found = advice(file(besieged))
    assert (found["moves"], found["next"][:8]) == ([], "Now draw")
    [risk] = [risk for risk in found["risks"] if risk["location"] == "rivendell"]
    assert 0 < risk["chance"] < 1


def test_a_save_is_advised_on_and_left_as_it_is(tmp_path):
    chronicle = Chronicle.new(Setup(scenario="first_game", seed=3), names=["Ann"])
    chronicle.play(chronicle.game.moves()[0])
    write_save(chronicle, path := tmp_path / "save.json")
    saved = path.read_bytes()
    found = advice(path)
    assert found["summary"].startswith("Ann to play")
    assert found["moves"]
    for text in found["moves"]:
        chronicle.play(text)
    assert path.read_bytes() == saved


def test_a_game_that_is_over_has_no_moves(file):
    found = advice(file(POSITION | {"hope": 0}))
    assert (found["moves"], found["outcome"], found["win_chance"]) == ([], "lost", 0)


@pytest.mark.parametrize("text", [TOML, JSON], ids=["toml", "json"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_file_as_windows_saves_it_reads_the_same(file, text, encoding):
    saved = ("\ufeff" + text.replace("\n", "\r\n")).encode(encoding)
    assert load_game(file(saved)).position == Game.from_position(POSITION).position()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "the file is empty"),
        (TOML.encode("cp1252"), "not Unicode text: save it as UTF-8"),
        (TOML.replace("Isengard =", "Isengrad ="), "shadow: unknown location 'Isengrad'; did you"),
        (TOML.replace('"Rhûn"', "Rhûn"), "in 'Rhûn = 3'; names go in straight quotes"),
        (TOML.replace("{ Dwarves", "{ Éowyn"), "names go in straight quotes"),
        (TOML.replace("{ Dwarves", "{\r\nDwarves"), "in 'Erebor = {'; a table in braces stays on"),
        (TOML.replace("{ Dwarves", "{ # mine\nDwarves"), "a table in braces stays on one line"),
        (TOML.replace("Dwarves = 2", "Dwarves = 2,"), "and none after the last"),
        (TOML.replace("Dwarves = 2", "Dwarves = 2 Elves = 1"), "with commas between its entries"),
        (TOML.replace("Umbar =", "Nurn ="), "in 'Nurn = 2': something is named twice"),
        (JSON.replace('"Umbar"', '"Nurn"'), "'Nurn' is named twice"),
        (TOML.replace("hope = 5", "hope = 1979-05-27"), "hope: must be a whole number"),
        (TOML.replace("hope = 5", "hope = " + "9" * 5000), "not valid TOML"),
        (TOML.replace('"Rhudaur"', '"\\u001b[2J"'), "eye: unknown region '\\x1b[2J'"),
        (JSON[:-20], "not valid JSON"),
        ('{"application": "fellowship", "format": 99}', "from a newer Fellowship"),
        ("hope = " + "[" * 20 + "]" * 20, "nested more than 16 levels"),
        ("hope = " + "[" * 40_000, "nested more than 16 levels"),
        ('{"hope":' * 40_000, "nested more than 16 levels"),
        ("a." * 40_000 + "a = 1", "nested more than 16 levels"),
        ("#" * 100_001, "the limit is 100,000 characters"),
        (" " * 8_000_001, "the limit is 8 MB"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_a_bad_file_gets_one_line_that_names_the_cause(file, content, cause):
    path = file(content)
    done = run("advise", path)
    assert (done.code, done.out, done.err.count("\n")) == (1, "", 1)
    assert done.err.startswith(f"fellowship: {path}: ")
    assert cause in done.err


def test_a_fault_is_told_in_the_language_of_the_advice(file):
    done = run("advise", file(TOML.replace("Isengard =", "Isengrad =")), "--lang", "pl")
    assert "'Isengrad'; czy chodzi o Isengard (isengard)?" in done.err


def test_a_missing_file_is_named(tmp_path):
    done = run("advise", tmp_path / "nowhere.toml")
    assert done.code == 1
    assert "nowhere.toml: No such file" in done.err


def test_the_manuals_position_opens(file):
    manual = (EXAMPLE.parents[1] / "companion.md").read_text(encoding="utf-8")
    sample = manual.partition("```toml")[2].partition("```")[0]
    assert load_game(file(sample)).position["characters"]["frodo_sam"] == "lorien"


def test_a_certain_cost_of_the_advised_turn_is_told(file, monkeypatch):
    turn = planning.Turn(("travel frodo_sam bree",), 0.5)
    monkeypatch.setattr(planning, "turns", lambda *_: [turn])
    position = {
        "eye": "dale",
        "hope": 8,
        "characters": {"gollum": "bree"},
        "troops": {"bree": {"gondor": 1}},
        "players": [
            {"characters": ["frodo_sam"]},
            {"characters": ["gollum"]},
        ],
    }
    found, toll = advice(file(position)), "Gollum will cry betrayal: \N{MINUS SIGN}1 hope"
    assert found["steps"][0]["warnings"] == [toll]
    assert found["risks"][0] == {"kind": "hope_lost", "location": None, "chance": 1, "text": toll}
    assert f"! {toll}" in run("advise", file(position), "--lang", "en").text
