"""Positions that the box could show, but that no game reaches."""

import random

import pytest

from fellowship import Game, insight
from fellowship.content.figures import DIFFICULTIES, SCENARIOS
from fellowship.history import Chronicle, decode_save, encode_save
from fellowship.text import wording
from fellowship.typed import labelled
from tests.kit import position, seat
from tests.random_play.harness import pick
from tests.random_play.rich import rich_position

PAIR = seat("frodo_sam legolas")
FIVE = seat("frodo_sam legolas gimli arwen gandalf")
EIGHT_CARDS = " ".join(
    f"{at}_{s}" for at in ("dale", "rohan", "gondor", "mordor") for s in ("valor", "stealth")
)
EVENTS = [
    "lembas",
    "tom_bombadil",
    "entmoot",
    "elronds_foresight",
    "eagles",
    "elven_cloaks",
    "red_arrow",
]
DARK = {"cards": 5, "skies_darken": True}

IMPOSSIBLE = {
    "Threat: 5 Skies Darken drawn, but a game at Introductory has 4 in all": position(threat=5),
    "Decks: 2 Skies Darken drawn and 3 to come": position(threat=2, player_deck=[DARK] * 3),
    "Threat: each Skies Darken moves the marker a space: 1 drawn, but 0 moved": position(
        skies_darken_seen=["darken_hollin"], player_deck=[DARK] * 3
    ),
    "Player deck: too few cards to hold the 4 Skies Darken": position(player_deck=[]),
    "Player deck: 60 cards, but with those in the hands and discards at most 58 are left": position(
        player_deck=[{"cards": 15, "skies_darken": True}] * 4
    ),
    "Players: 7 events have been drawn, but this game's deck has only 6": position(
        player_discard=EVENTS
    ),
    "Actions taken: 4 + 3, but a turn allows 4 with one character and 1 with the other": position(
        PAIR, turn={"actions": {"frodo_sam": 3, "legolas": 4}}
    ),
    "Actions taken: 2 + 2": position(PAIR, turn={"actions": {"frodo_sam": 2, "legolas": 2}}),
    "Actions taken: this turn is not for Gimli": position(PAIR, turn={"actions": {"gimli": 1}}),
    "a solo game gives Frodo & Sam only 1 action": position(
        FIVE, solo=True, turn={"actions": {"frodo_sam": 2}}
    ),
    "still open: Challenge Sauron": position(
        objectives="challenge_sauron", done="destroy_the_ring"
    ),
    "only with Frodo at Mount Doom": position(done="destroy_the_ring"),
    "needs Gandalf among the characters": position(objectives="confront_the_balrog"),
    "Off the board: Gandalf leaves the board only when": position(
        seat("gandalf"), away=["gandalf"]
    ),
    "has the same thing marked twice": position(
        seat("eomer"),
        objectives="ride_with_the_eored",
        progress={"ride_with_the_eored": ["rohan"] * 2},
    ),
    "Map: Bree can never be a stronghold": position(sites={"bree": "stronghold"}),
    "Map: no objective of this game can make Dunland a haven": position(sites={"dunland": "haven"}),
    "Map: Rivendell has shadow troops and no defenders": position(shadow={"rivendell": 1}),
    "Player 1's hand: 8 cards, but the limit is 7": position(seat("gimli", EIGHT_CARDS)),
    "removes shadow cards, and at most 2": position(shadow_removed=["moria_teal_hunt"]),
    "Shadow cards to come: 3, but the threat rate is 2": position(
        phase="shadow", turn={"shadow_cards_left": 3}
    ),
}


ONLY_IF_WHOLE = ("moves the marker", "too few cards", "Off the board", "Dunland", "Rivendell")
ONLY_IF_WHOLE += ("the limit is 7", "removes shadow cards")


def said(written, language="en", **options):
    game = Game.from_position(written, manual_chance=True)
    return [
        wording(language).error(labelled(each)) for each in insight.impossibilities(game, **options)
    ]


@pytest.mark.parametrize("fault", IMPOSSIBLE)
def test_each_is_named_in_a_players_words(fault):
    written = IMPOSSIBLE[fault] | {"nazgul": {"mordor": 9}}
    (english,), (polish,) = said(written, whole=True), said(written, "pl", whole=True)
    assert fault in english
    assert "_" not in english + polish


@pytest.mark.parametrize("fault", IMPOSSIBLE)
def test_a_sketch_is_not_refused_for_what_it_leaves_out(fault):
    excused = any(words in fault for words in ONLY_IF_WHOLE)
    assert len(said(IMPOSSIBLE[fault])) == (0 if excused else 1)


@pytest.mark.parametrize("fault", IMPOSSIBLE)
def test_a_save_that_holds_one_still_opens(fault):
    chronicle = Chronicle.from_position(IMPOSSIBLE[fault], manual_chance=True)
    assert decode_save(encode_save(chronicle)).position == chronicle.position


def test_nazgul_may_be_missing_only_from_a_sketch_or_with_eowyn():
    eight = {"nazgul": {"mordor": 8}}
    assert said(position(**eight)) == said(position(seat("eowyn"), **eight), whole=True) == []
    assert "only 8 of the 9" in said(position(**eight), whole=True)[0]


def play_finds_none(game, seed, **options):
    rng = random.Random(seed)
    while True:
        assert insight.impossibilities(game, **options) == [], seed
        if game.outcome:
            return
        game.play(pick(game, rng))


def from_set_up(seed):
    rng = random.Random(seed)
    choices = rng.randint(1, 5), rng.choice(list(DIFFICULTIES)), rng.choice([None, *SCENARIOS])
    play_finds_none(Game.new(*choices, seed, manual_chance=seed % 2 == 0), seed, whole=True)


def from_a_rich_position(seed):
    """Whether it was played: many of them are richer than any game gets."""
    game = Game.from_position(rich_position(seed), seed, manual_chance=seed % 2 == 0)
    if possible := not insight.impossibilities(game):
        play_finds_none(game, seed)
    return possible


def test_play_never_leads_to_one():
    for seed in range(6):
        from_set_up(seed)
    assert sum(map(from_a_rich_position, range(30))) >= 10
