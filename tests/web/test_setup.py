from random import Random

import pytest

from fellowship import Game, InvalidSetup, insight
from fellowship.content.figures import DEALS, SCENARIOS
from fellowship.guide.hardness import mean_chance
from fellowship.history import Setup
from tests.web.hosts import refusal

HEROIC = {"players": 2, "difficulty": "heroic"}


def preview(api, lang="en", **choices):
    answer = api.post("/api/setup/preview", params={"lang": lang}, json=HEROIC | choices)
    return answer.raise_for_status().json()


@pytest.mark.parametrize(
    ("choices", "count", "alike"),
    [
        ({"scenario": "first_game"}, 4, ["standard", "heroic"]),
        ({"scenario": "no_hero_too_small"}, 6, ["standard", "heroic"]),
        ({"objectives": ["destroy_the_ring", "oathbreakers"]}, 2, ["standard", "heroic"]),
        ({}, 5, ["heroic"]),
    ],
)
def test_a_difficulty_names_the_objectives_that_the_game_will_have(api, choices, count, alike):
    shown = preview(api, **choices)
    assert len(Game.new(**HEROIC, **choices).position()["objectives"]) == count
    assert shown["levels"]["heroic"]["objectives"] == count
    assert len(shown["objectives"]) + shown["drawn"] == count
    assert shown["alike"] == alike


@pytest.mark.parametrize("lang", ["en", "pl"])
@pytest.mark.parametrize(
    ("choices", "english"),
    [
        (
            {"objectives": [*SCENARIOS["fate_of_the_elves"].objectives, "shelobs_lair"]},
            "room for 4",
        ),
        ({"objectives": ["shelobs_lair"], "roster": []}, "needs Gollum in the game"),
        ({"objectives": ["shelobs_lair"], "roster": ["frodo_sam", "gollum"]}, "not have Gollum"),
        ({"roster": ["gimli", "arwen", "eomer", "gollum"]}, "needs Frodo & Sam"),
    ],
)
def test_a_fault_is_said_with_the_names_of_the_cards(api, lang, choices, english):
    fault = preview(api, lang, **choices)["fault"]
    assert (english in fault) == (lang == "en")
    assert "_" not in fault
    assert refusal(api.post("/api/setup/hardness", json=HEROIC | choices)) == (422, "invalid_setup")


def seats_of(*choices, **more):
    """As the engine deals them; None if it refuses."""
    try:
        return [p["characters"] for p in Game.new(*choices, **more).position()["players"]]
    except InvalidSetup:
        return None


def test_the_lineup_is_what_the_engine_makes_of_it_and_a_refit_mends_all_that_can_be():
    random = Random(0)
    for _ in range(200):
        choices = random.choice(list(DEALS)), "epic", random.choice([None, *SCENARIOS])
        some = random.sample(sorted(insight.characters_needed()), random.randint(0, 6))
        objectives = random.choice([None, some])
        roster = random.sample(insight.all_characters(), random.randint(0, 10))
        dealt = insight.Draft(*choices, objectives).lineup()
        assert dealt.seats in (None, seats_of(*choices, objectives=objectives))
        exact, refitted = (
            insight.Draft(*choices, objectives, roster, refit).lineup() for refit in (False, True)
        )
        for lineup in (exact, refitted):
            made = seats_of(*choices, objectives=objectives, characters=lineup.seats)
            assert made == (None if lineup.fault else lineup.seats)
        assert exact.roster[: len(roster)] == roster
        assert exact.fault or refitted == exact
        assert bool(refitted.fault) == bool(dealt.fault)


def test_the_meter_speaks_of_all_that_was_chosen(api):
    seats = [["gimli", "frodo_sam"], ["gollum", "arwen"]]
    choices = HEROIC | {"objectives": ["shelobs_lair"]}
    shown = api.post("/api/setup/hardness", json=choices | {"roster": seats[0] + seats[1]}).json()
    chosen = mean_chance(Setup(**choices, characters=seats), shown["deals"])
    assert shown["chance"] == pytest.approx(chosen, abs=1e-5)


@pytest.mark.parametrize(
    "slip",
    [
        {"players": 6},
        {"difficulty": "easy"},
        {"scenario": "x"},
        {"objectives": ["x"]},
        {"roster": ["x"]},
    ],
)
def test_what_is_not_in_the_box_is_refused_by_its_field(api, slip):
    answer = api.post("/api/setup/preview", json=HEROIC | slip)
    assert refusal(answer) == (422, "invalid")
    assert next(iter(slip)) in answer.json()["detail"]
