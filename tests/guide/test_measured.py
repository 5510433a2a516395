from itertools import pairwise

import pytest

from fellowship.content.figures import DEALS
from fellowship.guide.hardness import corrected, own_estimate, yardsticks
from fellowship.guide.measured import measurements
from fellowship.history import Setup
from fellowship.text import LANGUAGES, wording

SETUPS = measurements()["setups"]


@pytest.mark.parametrize("row", SETUPS, ids=lambda row: f"{row['players']}-{row['difficulty']}")
def test_the_figures_are_those_of_the_shipped_weights(row):
    """After new weights, run `scripts/how_to_win.py` again."""
    setup = Setup(row["players"], row["difficulty"], row["scenario"])
    assert own_estimate(setup) == pytest.approx(row["estimate"], abs=1e-3)
    assert sum(cause["games"] for cause in row["causes"]) == row["games"] - row["wins"]
    assert f"--games {row['games']} " in row["command"]


def test_the_meter_gives_a_measured_set_up_its_win_rate():
    for row in yardsticks():
        rate, games = row["win_rate"]["value"], row["games"]
        assert corrected(row["estimate"], row["players"]) == pytest.approx(rate, abs=0.5 / games)


@pytest.mark.parametrize("players", DEALS)
def test_a_set_up_that_seems_easier_stays_so_when_corrected(players):
    chances = [corrected(percent / 100, players) for percent in range(1, 100)]
    assert all(0 < lower < higher < 1 for lower, higher in pairwise(chances))


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_that_the_page_names_has_its_words(language):
    words = wording(language)
    for row in SETUPS:
        assert all(words.has(f"guide-milestone.{each['id']}") for each in row["milestones"])
        for opening in row["openings"]:
            assert all(words.has(f"name-{name}") for name in opening["deeds"] | opening["ends_in"])
