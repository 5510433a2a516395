"""The orderless decks against plainly shuffled lists, by seeded chi-squared tests."""

import random
from collections import Counter

import pytest
from scipy.stats import chi2_contingency

from fellowship import Game
from fellowship.content.decks import BACK_OF, DARKENINGS, LINE_CARDS, REGION_CARDS
from fellowship.engine.plugs import EVENT_CARDS

GAMES = 1500
TURNS = 7
SKIES_DARKEN = 6  # legendary
IDLE = ("end_actions", "draw", "flip", "go_on", "accept_roll")


def engine_game(seed):
    """The cards that two idle players see. Hope is topped up, so that no luck is left out."""
    game = Game.new(2, "legendary", "first_game", seed)
    opening = game.position()
    drawn = [card for player in opening["players"] for card in player["hand"]]
    flips, turns = [], 0
    while turns < TURNS:
        game._state.hope = 10_000
        moves = game.moves()
        for event in game.play(next((move for move in moves if move.verb in IDLE), moves[0])):
            if turns == TURNS:
                break
            if event.kind == "card_drawn":
                drawn.append(event.card)
            elif event.kind == "shadow_card_flipped":
                flips.append([event.card, None])
            elif event.kind in ("line_advanced", "line_reinforced"):
                flips[-1][1] = "flag" if event.kind == "line_advanced" else "banner"
            turns += event.kind == "turn_began"
    return drawn, [tuple(flip) for flip in flips]


def cardboard_game(seed):
    rng = random.Random(seed)

    def shuffled(cards):
        return rng.sample(sorted(cards), len(cards))

    cards = shuffled([*REGION_CARDS, *shuffled(EVENT_CARDS)[:6]])
    drawn, rest = cards[:8], cards[8:]
    darkenings = shuffled(DARKENINGS)
    piles = [shuffled([*rest[i::SKIES_DARKEN], darkenings[i]]) for i in range(SKIES_DARKEN)]
    player_deck = [card for pile in piles for card in pile]
    deck = shuffled(LINE_CARDS)
    discard = ["drums_of_war", "wheels_of_saruman", *(deck.pop(0) for _ in range(9))]
    flips, threat = [], 0
    for _ in range(TURNS):
        for _ in range(2):
            drawn.append(player_deck.pop(0))
            if drawn[-1] in DARKENINGS:
                threat += 1
                deck, discard = shuffled(discard) + deck, []
        for _ in range((2, 2, 3, 3, 4)[threat]):
            card = deck.pop(0)
            flips.append((card, BACK_OF[deck[0]] if card in LINE_CARDS else None))
            discard.append(card)
    return drawn, flips


@pytest.fixture(scope="module")
def games():
    return [list(map(play, range(GAMES))) for play in (engine_game, cardboard_game)]


def darkenings_at(drawn):
    return [i for i, card in enumerate(drawn) if card in DARKENINGS]


def first_repeat(flips):
    cards = [card for card, _ in flips]
    return next((i for i, card in enumerate(cards) if card in cards[:i]), None)


MEASURES = {
    "the first card dealt": lambda drawn, flips: drawn[0],
    "the last card drawn": lambda drawn, flips: drawn[-1],
    "events seen": lambda drawn, flips: sum(card in EVENT_CARDS for card in drawn),
    "when skies first darken": lambda drawn, flips: darkenings_at(drawn)[0],
    "when they darken again": lambda drawn, flips: tuple(darkenings_at(drawn)[1:2]),
    "where they darken": lambda drawn, flips: drawn[darkenings_at(drawn)[0]],
    "the first shadow card and its half": lambda drawn, flips: flips[0],
    "a late shadow card": lambda drawn, flips: flips[12][0],
    "a run of backs": lambda drawn, flips: tuple(BACK_OF[card] for card, _ in flips[8:13]),
    "a half, and the card beneath": lambda drawn, flips: (flips[6][1], BACK_OF[flips[7][0]]),
    "advances": lambda drawn, flips: sum(back == "flag" for _, back in flips),
    "when a shadow card first comes again": lambda drawn, flips: first_repeat(flips),
}


@pytest.mark.xdist_group("decks")
@pytest.mark.parametrize("measure", MEASURES)
def test_the_decks_behave_as_cardboard_does(games, measure):
    ours, theirs = (Counter(MEASURES[measure](*game) for game in side) for side in games)
    common = [value for value, count in (ours + theirs).items() if count >= 10]
    table = [[side[value] for value in common] for side in (ours, theirs)]
    assert min(map(sum, table)) > 0.97 * GAMES
    assert chi2_contingency(table).pvalue > 0.001
