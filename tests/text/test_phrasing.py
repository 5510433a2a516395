import random
import re

import pytest

from fellowship import Game, insight
from fellowship.engine.abilities import ABILITIES
from fellowship.engine.events import EVENTS
from fellowship.engine.moves import VERBS
from fellowship.engine.plugs import OBJECTIVES, Part
from fellowship.engine.steps import STEPS, Effect
from fellowship.text import LANGUAGES, wording
from tests.random_play import harness
from tests.text.messages import reasons_in_the_rules

EN, PL = wording("en"), wording("pl")
PLAYERS = ["Ann", "Bo", "Cy", "Di", "Ed"]
ASKING = {kind for kind, step in STEPS.items() if not issubclass(step, Effect)}
# The roll's last line gives its faces, and a card's half says which back chose it.
SILENT = {"die_rolled", "back_shown"}
FLAW = re.compile(r"[_{}+\n\u2068]|  |\(\)|None|[!?.]\.| [.,]")


def test_every_event_has_words():
    assert [kind for kind in EVENTS.keys() - SILENT if not EN.has(f"event-{kind}")] == []


def test_no_words_are_left_for_what_the_engine_no_longer_has():
    known = {
        "move": {*VERBS, *ASKING, "by", "told"},
        "prompt": ASKING,
        "event": {*EVENTS, "sentence"},
    }
    keys = [key.split("-") for key in EN.all_keys()]
    assert [key for key in keys if key[0] in known and key[1] not in known[key[0]]] == []


def test_every_reason_in_the_rules_has_words():
    reasons = reasons_in_the_rules()
    assert {"shut_out", "frodo_absent", "no_command", "used"} <= reasons
    for words in (EN, PL):
        for reason in reasons:
            for action in (None, *ABILITIES):
                assert not FLAW.search(words.obstacle(reason, action))


def said_at(game, words):
    """All that can be said of a decision before it is made."""
    prompt = insight.prompt(game)
    labels = [
        words.move(move.verb, insight.label_fields(game, move), prompt, PLAYERS)
        for move in game.moves()
    ]
    assert len(set(labels)) == len(labels), labels
    return [words.prompt(prompt, PLAYERS), *labels]


def test_random_games_are_told_in_full_in_both_languages():
    told, lines, named = set(), set(), set()
    for seed in range(220):
        game, rng = harness.start(seed), random.Random(seed)
        while not game.outcome:
            moves, prompt = game.moves(), insight.prompt(game)
            # Each new pairing of prompt and verbs is worded; the first few games are, throughout.
            shape = {(prompt.kind, move.verb, prompt.fields.get("cause")) for move in moves}
            if seed < 6 or not shape <= told:
                told |= shape
                lines.update(*(said_at(game, words) for words in (EN, PL)))
            for event in game.play(harness.pick(game, rng)):
                about = [getattr(event, name, None) for name in ("cause", "ability", "objective")]
                if seed < 6 or (event.kind, *about) not in told:
                    told.add((event.kind, *about))
                    said = {words.event(event.as_dict(), PLAYERS) for words in (EN, PL)}
                    silent = event.kind in SILENT or about[1] in ("travel", "shadowfax", "capture")
                    assert (None in said) == silent, event
                    lines |= said
                    named.update(about)
    assert len({each[0] for each in told} & ASKING) > 0.8 * len(ASKING)
    assert [line for line in lines - {None} if FLAW.search(line) or line[0].islower()] == []
    assert [id for id in named - {None} if not EN.has(f"name-{id}")] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_part_of_every_objective_has_words(language):
    for objective in OBJECTIVES:
        game = Game.new(2, objectives=[objective], seed=1)
        parts = [wording(language).part(part) for part in insight.progress(game)[objective]]
        assert parts
        assert len(set(parts)) == len(parts)
        assert not FLAW.search(" ".join(parts))


def test_a_part_says_how_far_along_it_is():
    part = Part("troops", 2, 3, subject="gondor", area="north_ithilien")
    assert EN.part(part) == "2 of 3 Gondor troops in North Ithilien"
    assert PL.part(part) == "3 oddziały Gondorczyków w Północnym Ithilien: 2 z 3"


def test_a_label_at_a_roll_states_the_abilitys_own_cost():
    for ability in ABILITIES.values():
        if ability.rolls and ability.cost:
            fields = {"character": "gandalf", "face": "rout", "faces": ["rout"]}
            price = f"Spend {len(ability.cost)} {EN.name(ability.cost[0])} to "
            assert EN.move(ability.id, fields, bare=True).startswith(price)


def test_a_shared_verb_is_worded_for_the_prompt_at_hand():
    ring = insight.Prompt("temptation", 0, {})
    assert EN.move("decline", {}) == "Decline"
    assert EN.move("decline", {}, ring) == "Keep the Ring off"
    assert EN.told("decline", {}, ring, PLAYERS, seat=1) == "Bo — Keep the Ring off"


def test_an_event_tells_its_cause():
    loss = {"kind": "hope_lost", "amount": 2, "hope": 4}
    assert EN.event(loss | {"cause": "skies_darken"}) == (
        "The Eye is already on Frodo: hope falls by 2, to 4."
    )
    assert EN.event(loss | {"cause": "shelobs_lair"}) == "Hope falls by 2, to 4 — Shelob's Lair."


@pytest.mark.parametrize(
    "event", [{"kind": "dragon_woke", "where": {"deep": 1}}, {"kind": "hope_lost"}, {}]
)
def test_a_stored_event_that_this_version_cannot_tell_is_passed_over(event):
    assert EN.event(event) is None


def test_an_obstacle_names_the_price():
    assert EN.obstacle("cost", "free_theoden") == "It costs 2 Friendship and 1 Resistance."
