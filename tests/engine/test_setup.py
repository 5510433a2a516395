"""Setting up a game."""

from collections import Counter

import pytest

from fellowship import Game, InvalidSetup
from fellowship.content.decks import LINE_CARDS, REGION_CARDS
from fellowship.content.figures import SCENARIOS
from fellowship.engine.plugs import OBJECTIVES
from tests.kit import position, seat

DEALS = {1: (5, 4), 2: (6, 4), 3: (6, 3), 4: (7, 2), 5: (9, 2)}  # events, and cards in a hand
LEVELS = {  # Skies Darken cards, and objectives
    "introductory": (4, 4),
    "standard": (5, 4),
    "heroic": (5, 5),
    "epic": (6, 5),
    "legendary": (6, 6),
}
START_SHADOW = Counter(
    dunland=1, isengard=1, moria=2, dol_guldur=1, rhun=3,
    minas_morgul=2, barad_dur=2, nurn=3, umbar=1, near_harad=2,
)  # fmt: skip
EXTRA_SHADOW = {
    "staff_is_broken": {"isengard": 2},
    "lay_bare_the_pits": {"dol_guldur": 1},
    "light_to_mirkwood": {"old_forest_road": 1, "southern_mirkwood": 1},
    "secure_the_anduin": {"osgiliath": 1},
    "infiltrate_morgul": {"minas_morgul": 1},
    "dwarven_lands": {"ered_luin": 1},
}
NEEDS = {
    "confront_the_balrog": "gandalf",
    "oathbreakers": "aragorn",
    "ride_with_the_eored": "eomer",
    "shieldmaiden": "eowyn",
    "that_makes_six": "legolas",
    "arwens_banner": "arwen",
    "lay_bare_the_pits": "galadriel",
    "boromirs_honor": "boromir",
    "secure_the_anduin": "faramir",
    "dwarven_lands": "gimli",
    "hobbits_pledge": "merry_pippin",
    "shelobs_lair": "gollum",
}
PAIRS = [["frodo_sam", "gollum"], ["gimli", "arwen"]]


def new(*arguments, seed=1, **choices):
    return Game.new(*arguments, seed=seed, **choices).position()


def seats(start):
    return [player["characters"] for player in start["players"]]


def test_the_board_starts_as_printed():
    start = new()
    assert (start["hope"], start["threat"], start["eye"], start["sites"]) == (6, 0, "eriador", {})
    nazgul = {"eriador": 2, "rhudaur": 1, "misty_mountains": 1, "gondor": 1, "mordor": 4}
    assert start["nazgul"] == nazgul
    armies = sum(map(Counter, start["troops"].values()), Counter())
    assert armies == {"dwarven": 3, "elven": 4, "rohirrim": 3, "gondor": 5}


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_nine_shadow_cards_and_the_objectives_add_to_the_starting_troops(objective):
    start = new(objectives=[objective])
    drawn = [card for card in start["shadow_discard"] if card in LINE_CARDS]
    assert (len(drawn), len(start["shadow_discard"])) == (9, 11)
    added = Counter(LINE_CARDS[card].location for card in drawn)
    assert start["shadow"] == START_SHADOW + added + Counter(OBJECTIVES[objective].extra_shadow)


def test_the_scenarios_objectives_add_and_need_what_is_printed():
    printed = [OBJECTIVES[name] for scenario in SCENARIOS.values() for name in scenario.objectives]
    assert {each.id: each.extra_shadow for each in printed if each.extra_shadow} == EXTRA_SHADOW
    assert {each.id: each.needs for each in printed if each.needs} == NEEDS
    assert OBJECTIVES["destroy_the_ring"].needs == "frodo_sam"


@pytest.mark.parametrize("difficulty", LEVELS)
@pytest.mark.parametrize("players", DEALS)
def test_hands_piles_and_objectives_follow_the_players_and_the_difficulty(players, difficulty):
    (events, hand), (darkenings, objectives) = DEALS[players], LEVELS[difficulty]
    start = new(players, difficulty, seed=players)
    assert [len(player["hand"]) for player in start["players"]] == [hand] * players
    assert [len(each) for each in seats(start)] == ([5] if players == 1 else [2] * players)
    assert [pile["skies_darken"] for pile in start["player_deck"]] == [True] * darkenings
    sizes = [pile["cards"] for pile in start["player_deck"]]
    assert sum(sizes) == 48 + events - hand * players + darkenings
    assert sizes == sorted(sizes, reverse=True)
    assert sizes[0] - sizes[-1] <= 1
    assert len(start["objectives"]) == objectives


@pytest.mark.parametrize("seed", range(30))
def test_a_random_game_has_the_characters_it_needs_and_the_lowest_card_starts(seed):
    start = new(2, "legendary", seed=seed)
    needed = {NEEDS.get(objective, "frodo_sam") for objective in start["objectives"]}
    assert needed <= start["characters"].keys()
    numbers = {
        REGION_CARDS[card].number: number
        for number, player in enumerate(start["players"])
        for card in player["hand"]
        if card in REGION_CARDS
    }
    assert start["turn"]["player"] == numbers[min(numbers)]


def test_the_first_seat_starts_if_nobody_holds_a_region_card():
    dealt = position(seat("gimli", "eagles"), seat("frodo_sam", "lembas"), turn={"player": 1})
    dealt["pending"] = [{"step": "begin_game", "frodo_starts": False}]
    assert Game.from_position(dealt).position()["turn"]["player"] == 0


def test_events_in_hand_do_not_decide_who_starts():
    game = Game.new(4, manual_chance=True, seed=1)
    while game.is_chance:
        game.play(min(game.moves(), key=lambda move: move.text in REGION_CARDS))
    # Seven events fill every hand but the last, which holds the only region card.
    assert game.position()["turn"]["player"] == 3


@pytest.mark.parametrize("players", DEALS)
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_scenario_stands_as_it_is_at_any_difficulty(scenario, players):
    start = new(players, "legendary", scenario)
    assert start["objectives"].keys() == {*SCENARIOS[scenario].objectives, "destroy_the_ring"}


def test_the_first_game_has_its_own_characters_and_frodo_starts():
    for seed in range(5):
        start = new(2, scenario="first_game", seed=seed)
        assert seats(start) == [["frodo_sam", "legolas"], ["merry_pippin", "eowyn"]]
        assert start["turn"]["player"] == 0
    alone = new(1, scenario="first_game")
    assert seats(alone) == [["frodo_sam", "merry_pippin", "eowyn", "legolas", "gandalf"]]
    assert alone["turn"]["solo"] == "merry_pippin"


def test_chosen_characters_and_objectives_override_the_scenario():
    start = new(scenario="first_game", characters=PAIRS, objectives=["avenge_balin"])
    assert (seats(start), list(start["objectives"])) == (
        PAIRS,
        ["avenge_balin", "destroy_the_ring"],
    )


def test_for_shelobs_lair_gollum_is_not_dealt_to_frodos_player():
    for seed in range(15):
        dealt = seats(new(objectives=["shelobs_lair"], seed=seed))
        assert {"frodo_sam", "gollum"} not in map(set, dealt)


@pytest.mark.parametrize(
    ("choices", "complaint"),
    [
        ({"players": 0}, "from 1 to 5"),
        ({"players": 6}, "from 1 to 5"),
        ({"players": True}, "from 1 to 5"),
        ({"difficulty": "heroik"}, "did you mean 'heroic'"),
        ({"scenario": "first"}, "unknown scenario"),
        ({"seed": "seven"}, "seed"),
        ({"objectives": "oathbreakers"}, "list"),
        ({"objectives": ["oathbreaker"]}, "did you mean 'oathbreakers'"),
        ({"objectives": ["oathbreakers"] * 2}, "twice"),
        ({"objectives": list(NEEDS)[:4]}, "need 5 characters"),
        ({"players": 3, "characters": PAIRS}, "one list for each"),
        ({"characters": [PAIRS[0], ["gimli"]]}, "player 2 needs 2"),
        ({"characters": [PAIRS[0], PAIRS[0]]}, "twice"),
        ({"characters": [PAIRS[1], ["eomer", "eowyn"]]}, "needs frodo_sam"),
        ({"characters": PAIRS, "objectives": ["oathbreakers"]}, "needs aragorn"),
        ({"characters": PAIRS, "objectives": ["shelobs_lair"]}, "may not have gollum"),
    ],
)
def test_an_impossible_set_up_is_refused_with_its_cause(choices, complaint):
    with pytest.raises(InvalidSetup, match=complaint):
        Game.new(**choices)


def test_entering_the_set_up_is_no_turn():
    game, kinds = Game.new(seed=1, manual_chance=True), set()
    while game.is_chance:
        kinds.update(event.kind for event in game.play(game.moves()[0]))
    assert "card_drawn" in kinds
    assert "turn_began" not in kinds
