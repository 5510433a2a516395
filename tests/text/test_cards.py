import re

import pytest

from fellowship.content.decks import BACK_OF, DARKENINGS, REGION_CARDS
from fellowship.engine.plugs import CHARACTERS, EVENT_CARDS, OBJECTIVES
from fellowship.text import LANGUAGES, wording

EN = wording("en")
CARDS = [*CHARACTERS, *EVENT_CARDS, *OBJECTIVES, *BACK_OF, *DARKENINGS, *REGION_CARDS]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_a_title_of_its_own_and_a_text(language):
    cards = [wording(language).card(card) for card in CARDS]
    assert len({card.title for card in cards}) == len(CARDS)
    for title, text in cards:
        assert text, title
        assert all(sentences for _, sentences in text), title
        assert not re.search(r"[_{}+\n]|  | [.,]", " ".join(f"{title}:{a}:{b}" for a, b in text))


def test_a_characters_card_lists_every_ability_that_is_a_move():
    for character in CHARACTERS.values():
        headings = [heading for heading, _ in EN.card(character.id).text]
        for ability in (*character.actions, *character.any_time, *character.at_rolls):
            assert any(EN.name(ability.id).startswith(heading) for heading in headings)


def test_an_objective_reads_as_set_up_goal_and_reward():
    assert EN.card("free_theoden").text == [
        ("Set-up", "Put 4 Rohirrim troops from the supply on this card."),
        (
            "To complete",
            "Action in Edoras, with another character present: "
            "spend 2 Friendship and 1 Resistance.",
        ),
        (
            "Reward",
            "The troops on this card return to the supply. "
            "Add up to 2 Rohirrim troops to Edoras. Gain 1 hope.",
        ),
    ]


def test_the_figures_are_the_engines(monkeypatch):
    objective = type(OBJECTIVES["free_theoden"])
    monkeypatch.setattr(objective, "cost", ("valor",) * 4)
    monkeypatch.setattr(objective, "reward_hope", 2)
    text = dict(EN.card("free_theoden").text)
    assert text["To complete"].endswith("spend 4 Valor.")
    assert text["Reward"].endswith("Gain 2 hope.")


def test_an_unknown_card_is_an_error():
    with pytest.raises(KeyError):
        EN.card("silmaril")
