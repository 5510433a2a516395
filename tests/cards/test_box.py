"""Nothing of a card is forgotten. Each failure says what to add, and where."""

import pytest

from fellowship import Game, insight
from fellowship.content.board import LOCATIONS, REGIONS
from fellowship.content.ids import ARMIES, SYMBOLS
from fellowship.engine.abilities import ABILITIES
from fellowship.engine.moves import VERBS
from fellowship.engine.plugs import (
    CHARACTERS,
    EVENT_CARDS,
    OBJECTIVES,
    SPECIAL_SHADOW_CARDS,
    EventCard,
)
from fellowship.engine.steps import STEPS, Effect
from fellowship.text import LANGUAGES, catalogue, wording
from fellowship.text.cards import powers_of
from fellowship.text.catalogue import entries_in, sources
from tests.text.messages import reasons_in_the_rules, variables_in

EN = wording("en")
BOX = CHARACTERS | EVENT_CARDS | OBJECTIVES | SPECIAL_SHADOW_CARDS


def file_of(card, language="en"):
    return f"src/fellowship/text/locales/{language}/cards/{card}.ftl"


def abilities_of(card):
    kinds = ("actions", "any_time", "at_rolls")
    return [ability.id for kind in kinds for ability in getattr(BOX[card], kind, ())]


def wanted_by(card):
    yield from (f"name-{card}", f"card-{card}")
    for ability in abilities_of(card):
        yield from (f"name-{ability}", f"move-{ability}")
    if card in OBJECTIVES:
        yield f"card-{card}.goal"
        for part in insight.progress(Game.new(objectives=[card], seed=1))[card]:
            yield f"part-{part.kind}"
    if card in CHARACTERS:
        powers = powers_of(EN, card) if EN.has(f"card-{card}") else []
        yield from (f"name-{power}" for power in powers)
        for ability in abilities_of(card):
            # One printed ability may be several moves, as sure_shot and sure_shot_at_nazgul are.
            if not ability.startswith(tuple(powers)):
                yield f"card-{card}.{ability}"


def unworded():
    wanted = {f"move-{verb}": "<its card>" for verb in VERBS}
    wanted |= {f"name-{ability}": "<its card>" for ability in ABILITIES}
    asking = (kind for kind, step in STEPS.items() if not issubclass(step, Effect))
    wanted |= {f"prompt-{kind}": "<its card>" for kind in asking}
    wanted |= {f"obstacle-{reason}": "<its card>" for reason in reasons_in_the_rules()}
    wanted |= {key: card for card in BOX for key in wanted_by(card)}
    return [f"add {key} to {file_of(card)}" for key, card in wanted.items() if not EN.has(key)]


def untranslated(language):
    english, files = (catalogue.sources(each, "cards") for each in ("en", language))
    for card in sorted(english.keys() | files.keys()):
        where = file_of(card, language)
        if card not in BOX:
            if card in files:
                yield f"rename or delete {where}: no card is called {card}"
            continue
        wanted = variables_in(EN, entries_in(english.get(card, "")))
        found = variables_in(wording(language), entries_in(files.get(card, "")))
        yield from (f"add {key} to {where}" for key in wanted if key not in found)
        yield from (f"add {key} to {file_of(card)}" for key in found if key not in wanted)
        for key in wanted.keys() & found.keys():
            if wanted[key] != found[key]:
                yield f"give {key} in {where} the variables of the English: {sorted(wanted[key])}"


def words_to_mend():
    return [*unworded(), *(fault for each in LANGUAGES for fault in untranslated(each))]


def test_every_card_is_worded_in_every_language():
    if faults := words_to_mend():
        pytest.fail("\n".join(dict.fromkeys(faults)), pytrace=False)


def test_an_untranslated_card_is_played_in_english(monkeypatch):
    def without_polish_lembas(language, *folder):
        found = sources(language, *folder)
        return {name: found[name] for name in found if (language, name) != ("pl", "lembas")}

    monkeypatch.setattr(catalogue, "sources", without_polish_lembas)
    assert catalogue.Catalogue("pl").name("lembas") == "Lembas"
    assert f"add card-lembas to {file_of('lembas', 'pl')}" in untranslated("pl")


@pytest.mark.parametrize("card", [*CHARACTERS, *OBJECTIVES])
def test_a_card_names_only_what_the_box_has(card):
    known = {
        **dict.fromkeys(("start", "location", "extra_shadow"), LOCATIONS),
        **dict.fromkeys(("needs", "by"), CHARACTERS),
        **dict.fromkeys(("cost", "reward_tokens"), SYMBOLS),
        **dict.fromkeys(("musters_free", "held"), ARMIES),
    }
    assert card in OBJECTIVES or hasattr(BOX[card], "start"), f"give {card} a start"
    for field, ids in known.items():
        named = getattr(BOX[card], field, None) or ()
        for each in [named] if isinstance(named, str) else named:
            assert each in ids, f"{card}.{field} names {each!r}, which the box does not have"


def test_no_card_has_the_id_of_a_place():
    assert BOX.keys() & {*LOCATIONS, *REGIONS} == set()


def test_a_second_card_of_the_same_name_is_refused():
    with pytest.raises(TypeError, match="two cards are called gimli"):
        type("Gimli", (EventCard,), {})
    assert "gimli" not in EVENT_CARDS
