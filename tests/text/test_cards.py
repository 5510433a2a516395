import re

import pytest

from fellowship.content.decks import BACK_OF, DARKENINGS, REGION_CARDS
from fellowship.engine.plugs import CHARACTERS, EVENT_CARDS, OBJECTIVES, SPECIAL_SHADOW_CARDS
from fellowship.text import LANGUAGES, wording
from fellowship.text.cards import card_text, figures_of
from fellowship.text.catalogue import entries_in, sources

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


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_figure_that_a_card_names_is_the_one_in_its_text(language, monkeypatch):
    box = CHARACTERS | EVENT_CARDS | OBJECTIVES | SPECIAL_SHADOW_CARDS
    named = [(c, name) for c in box for name in figures_of(c) if name in vars(type(box[c]))]
    assert ("eagles", "pursuers") in named
    for card, name in named:
        printed_on = "confront_the_balrog" if name == "return_hope" else card
        with monkeypatch.context() as patch:
            patch.setattr(type(box[card]), name, ("valor",) * 17 if "price" in name else 17)
            text = str(wording(language).card(printed_on))
            assert re.search(r"\b17\b", text), f"card-{printed_on} should quote ${name}"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_catalogue_keeps_a_cards_figure_of_its_own(language):
    for source in (*sources(language).values(), *sources(language, "cards").values()):
        for key, lines in entries_in(source).items():
            if key.startswith(("card-", "move-", "prompt-", "part-", "obstacle-")):
                assert not re.search("[2-9]", lines), f"{key}: name the number in the card's class"


def test_an_unknown_card_is_an_error():
    with pytest.raises(KeyError):
        EN.card("silmaril")


@pytest.mark.parametrize(
    ("language", "company"),
    [
        ("en", r"Fellowship|(one|each|another) player|'s player"),
        ("pl", r"więz|więź|(jeden|wybrany|każdy) gracz|graczy|gracza Golluma"),
    ],
)
def test_no_solo_card_speaks_of_fellowship_or_other_players(language, company):
    def speaking(solo):
        texts = {card: card_text(wording(language), card, solo=solo).text for card in CARDS}
        return {card for card in CARDS if re.search(company, str(texts[card]), re.IGNORECASE)}

    assert {"rohan_valor", "arwen", "boromir", "council_of_elrond"} <= speaking(solo=False)
    assert speaking(solo=True) == set()


def test_a_solo_region_card_says_where_it_prepares():
    assert card_text(EN, "rohan_valor", solo=True).text == [
        ("", "Spend it anywhere as 1 Valor, or Prepare with it in Rohan for a token.")
    ]
