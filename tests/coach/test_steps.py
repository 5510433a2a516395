"""A plan's steps say what its moves do."""

from fellowship.coach import for_a_screen, steps_of
from tests.kit import seat, table


def steps(game, *moves):
    return for_a_screen(steps_of(game.game, moves, ["Ann", "Tom"]))


def test_a_party_carries_its_leaders_emblem_and_is_named():
    game = table(seat("legolas@bree eowyn@bree"), seat("gimli@bree"))
    [step] = steps(game, "travel legolas tharbad", "bring_all")
    assert step["legs"] == [{"from": "bree", "to": "tharbad", "character": "legolas"}]
    assert "Éowyn" in step["details"][0]["en"]


def test_a_step_tells_of_a_search_that_is_no_move_and_of_what_is_lost():
    game = table(
        seat("frodo_sam@helms_deep"),
        hope=4,
        troops={"helms_deep": {"rohirrim": 1}},
        shadow={"helms_deep": 1},
        nazgul={"rohan": 1},
    )
    [step] = steps(game, "travel frodo_sam edoras", "bring_troops 1 rohirrim")
    fall = {"hope": 3, "cause": "haven_fell", "haven": "helms_deep"}
    assert step["stakes"] == {"losses": [fall], "search": 1, "game_lost": 0.5}


def test_a_search_without_dice_says_so():
    [step] = steps(table(seat("frodo_sam", "stealth")), "travel frodo_sam bree", "risk_search")
    assert "nobody searches" in step["details"][0]["en"]
    assert step["stakes"]["search"] == 0


def test_another_players_play_names_them_and_ending_is_a_step_of_its_own():
    game = table(seat("gimli"), seat("frodo_sam", "tom_bombadil"))
    play, end = steps(game, "play tom_bombadil", "end_actions")
    assert play["label"]["en"].startswith("Tom ")
    assert (play["goes_on"], end["goes_on"]) == (False, True)
