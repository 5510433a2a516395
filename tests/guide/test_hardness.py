"""No figure is pinned here: they shift with the planner's weights."""

from itertools import pairwise
from random import Random

import pytest

from fellowship import insight
from fellowship.content.figures import DEALS, DIFFICULTIES, SCENARIOS
from fellowship.guide.hardness import mean_chance
from fellowship.history import Setup


def assert_rises(deals, players, scenario=None, objectives=None, roster=None):
    """Each difficulty is harder than the last, unless the two are one and the same game."""
    draft = insight.Draft(players, "standard", scenario, objectives, roster, refit=True).lineup()
    seats = draft.seats if roster else None
    chances = {
        level: mean_chance(Setup(players, level, scenario, None, objectives, seats), deals)
        for level in DIFFICULTIES
    }
    for easier, harder in pairwise(DIFFICULTIES):
        if draft.levels[easier] == draft.levels[harder]:
            assert chances[harder] == chances[easier]
        else:
            assert chances[harder] < chances[easier], (scenario, objectives, seats, chances)


@pytest.mark.parametrize("players", DEALS)
def test_every_scenario_is_harder_at_a_higher_difficulty(players):
    for scenario in SCENARIOS:
        assert_rises(2, players, scenario)


@pytest.mark.parametrize("players", DEALS)
def test_random_objectives_are_harder_at_a_higher_difficulty(players):
    assert_rises(30, players)


def test_chosen_objectives_and_characters_are_harder_at_a_higher_difficulty():
    random = Random(0)
    for count in (0, 1, 2, 3, 4, 5, 6, 8):
        objectives = random.sample(sorted(insight.characters_needed()), count)
        roster = random.sample(insight.all_characters(), 10)
        assert_rises(2, min(count + 1, max(DEALS)), objectives=objectives, roster=roster)
    assert_rises(30, 2, roster=["frodo_sam", "gimli", "arwen", "boromir"])


def test_a_legendary_game_does_not_borrow_the_first_games_figure():
    legendary = mean_chance(Setup(2, "legendary"), 20)
    assert legendary < mean_chance(Setup(2, "legendary", "first_game"), 2) / 2
    assert legendary < mean_chance(Setup(2, "introductory"), 20) / 2
