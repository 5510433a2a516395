import random
from collections import Counter

import pytest

from fellowship import Game, odds

PLAYERS = [{"characters": ["frodo_sam", "gimli"]}, {"characters": ["boromir", "arwen"]}]


def table(**position):
    return Game.from_position({"eye": "mordor", "players": PLAYERS} | position, manual_chance=True)


def futures(game, stop, chance=1.0, events=()):
    """Every way that chance can go until `stop`, with the players always taking the first move."""
    if events and (game.outcome or stop(game)):
        yield chance, events
        return
    for move in game.moves() if game.is_chance else game.moves()[:1]:
        child = game.copy()
        happened = child.play(move)
        yield from futures(child, stop, chance * (move.probability or 1), (*events, *happened))


def test_the_next_card_and_the_havens_that_it_fells():
    game = table(
        hope=8,
        turn={"phase": "shadow"},
        shadow={"bree": 1, "fords_of_isen": 3, "dol_guldur": 2, "osgiliath": 1},
        troops={"helms_deep": {"rohirrim": 2}, "dol_guldur": {"elven": 1}},
        sites={"dol_guldur": "haven", "minas_tirith": "stronghold"},
        nazgul={"rohan": 1},
        shadow_deck=[{"back": "flag"}],
    )
    halves, falls = Counter(), Counter()
    for chance, events in futures(game, lambda game: game.at_rest):
        for event in events:
            if event.kind in ("line_advanced", "line_reinforced"):
                halves[event.card, event.kind] += chance
            elif event.kind == "haven_fell":
                falls[event.location] += chance
    forecast = odds.forecast(game)
    for card in forecast.next_cards:
        assert card.advance == pytest.approx(halves[card.card, "line_advanced"])
        assert card.reinforce == pytest.approx(halves[card.card, "line_reinforced"])
    assert sum(card.chance for card in forecast.next_cards) == pytest.approx(1)
    told = {
        haven: threat.next_card for haven, threat in forecast.havens.items() if threat.next_card
    }
    assert told == pytest.approx(dict(falls))
    assert set(told) == {"the_shire", "helms_deep", "dol_guldur"}
    assert odds.in_danger(game)


@pytest.mark.parametrize(
    ("piles", "top", "chance"),
    [
        ([(8, True)], [], 0.25),
        ([(1, False), (10, True)], [], 0.1),
        ([(2, False), (10, True)], [], 0),
        ([(1, True), (10, True)], [], 1),
        ([(5, True)], ["rohan_valor"], 0.2),
        ([(5, False)], ["rohan_valor", "darken_hollin"], 1),
        ([], [], 0),
    ],
)
def test_the_chance_of_skies_darken(piles, top, chance):
    deck = [{"cards": cards, "skies_darken": dark} for cards, dark in piles]
    game = table(player_deck=deck, player_deck_top=top)
    assert odds.forecast(game).skies_darken == pytest.approx(chance)


def test_a_quiet_board_is_no_danger():
    game = table(turn={"phase": "shadow"})
    assert not odds.in_danger(game)
    assert not any(threat.next_card for threat in odds.forecast(game).havens.values())


@pytest.mark.parametrize(
    ("supply", "discarded", "danger"), [(2, [], True), (3, [], False), (2, ["drums_of_war"], False)]
)
def test_the_drums_are_a_danger_if_the_supply_is_short_for_them(supply, discarded, danger):
    game = table(shadow={"nurn": 48 - supply}, shadow_discard=discarded, turn={"phase": "shadow"})
    assert odds.in_danger(game) == danger


def test_skies_darken_is_a_danger_only_while_the_eye_is_on_frodo():
    assert odds.in_danger(table(eye="eriador", turn={"phase": "draw"}))
    assert not odds.in_danger(table(turn={"phase": "draw"}))


def test_no_haven_falls_unwarned():
    fallen = 0
    for seed in range(400):
        start = Game.new(2, "legendary", seed=seed).position()
        game, choose = Game.from_position(start | {"hope": 8}, seed), random.Random(seed).choice
        while not game.outcome:
            warned, events = odds.forecast(game).havens, []
            while not game.outcome and "turn_began" not in [event.kind for event in events]:
                idle = ("end_actions", "draw", "flip", "go_on", "accept_roll", "give_up_hope")
                moves = [move for move in game.moves() if move.verb != "play"]
                events += game.play(next((m for m in moves if m.verb in idle), choose(moves)))
            darkened = "skies_darkened" in [event.kind for event in events]
            for event in events:
                if event.kind == "haven_fell":
                    assert darkened or not warned[event.location].needs_darkening
                    assert event.location in warned
                    fallen += 1
    assert fallen > 100  # enough to mean something
