import pytest

from tests.cli.typing_in import run


@pytest.mark.parametrize(
    ("language", "typed", "shown"),
    [
        ("en", "? how do I win", "You win by completing every objective"),
        ("en", "? how do I kill a nazgul", "? Éowyn"),
        ("en", "? frodo", "The Ring is offered only when"),
        ("en", "? haven", "Havens and strongholds ──"),
        ("en", "? doom", "Paths lead to:"),
        ("en", "? rivendel", "Paths lead to:"),
        ("en", "? mordor", "Barad-dûr"),
        ("en", "? rohan_valor", "Rohan (Valor) ──"),
        ("en", "? [/zzz]", "“[/zzz]”"),
        ("en", "? ?!", "“?!”"),
        ("pl", "? ile kart moge miec na rece", "Mając ponad 7 kart"),
    ],
)
def test_a_question_is_answered_in_a_game(monkeypatch, tmp_path, language, typed, shown):
    monkeypatch.setenv("COLUMNS", "160")
    monkeypatch.setenv("LANGUAGE", language)
    played = run("play", "--seed", 1, "--save", tmp_path / "game.json", typed=[typed])
    assert shown in played.text.partition(f"> {typed}")[2]


def test_a_solo_game_shows_a_card_as_it_is_played_there(tmp_path):
    played = run(
        "play",
        "--players",
        1,
        "--lang",
        "en",
        "--save",
        tmp_path / "game.json",
        typed=["? boromir"],
    )
    assert "No effect in a solo game" in played.text.partition("> ? boromir")[2]
