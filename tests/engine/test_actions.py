"""The 4 + 1 turn, the six actions, and paying for them."""

import pytest

from tests.kit import seat, table

THERE_AND_BACK = ("travel gimli lake_town", "travel gimli erebor")
ELF = {"elven": 1}


def test_four_actions_with_one_character_leave_one_for_the_other():
    game = table(seat("gimli legolas@bree")).play(*THERE_AND_BACK * 2)
    assert not game.can("travel gimli")
    assert game.play("travel legolas tharbad")["turn"]["phase"] == "draw"


def test_one_action_with_the_first_character_leaves_four_for_the_second():
    game = table(seat("gimli legolas@bree")).play("travel legolas tharbad", *THERE_AND_BACK)
    assert game.play(*THERE_AND_BACK)["turn"]["phase"] == "draw"


def test_nobody_returns_to_the_first_character():
    game = table(seat("gimli legolas")).play("walk_silently legolas", "dwarven_craft gimli")
    assert not game.can("travel legolas")


def test_two_actions_with_the_first_character_leave_only_one():
    game = table(seat("gimli legolas")).play(*THERE_AND_BACK, "walk_silently legolas")
    assert game["turn"]["phase"] == "draw"


def test_a_lone_character_takes_four_actions():
    assert table(seat("gimli")).play(*THERE_AND_BACK * 2)["turn"]["phase"] == "draw"


def test_only_the_current_player_acts():
    game = table(seat("gimli"), seat("frodo_sam"), turn={"player": 1})
    assert game.seats() == {1}
    assert not game.can("travel gimli")


def test_travel_follows_paths_and_battle_lines_both_ways():
    game = table(seat("gimli@bree"))
    assert game.options("travel gimli") == {"the_shire", "sarn_ford", "tharbad", "weather_hills"}


def test_travel_brings_any_of_the_troops_and_characters_there():
    game = table(
        seat("gimli@bree boromir@bree"),
        seat("arwen@bree frodo_sam"),
        troops={"bree": {"elven": 2, "gondor": 1}},
    ).play("travel gimli tharbad")
    assert game.options("bring") == {"boromir", "arwen"}
    game.play("bring arwen", "bring_troops 1 elven", "set_out")
    assert (game.where("arwen"), game.where("boromir")) == ("tharbad", "bree")
    assert game["troops"] == {"bree": {"elven": 1, "gondor": 1}, "tharbad": ELF}


def test_shadow_troops_neither_block_travel_nor_start_a_battle():
    game = table(seat("gimli@bree"), troops={"bree": ELF}, shadow={"bree": 2, "tharbad": 2})
    game.play("travel gimli tharbad", "bring_troops 1 elven")
    assert (game.where("gimli"), game.dice) == ("tharbad", 0)


def test_a_toll_is_paid_once_for_the_whole_party():
    game = table(seat("gimli@hollin boromir@hollin", "friendship friendship"))
    game.play("travel gimli moria", "bring boromir")
    assert (game.where("boromir"), game.tokens()) == ("moria", {"friendship": 1})


def test_nobody_pays_for_another_player():
    game = table(seat("gimli@hollin"), seat("frodo_sam@hollin", "friendship"))
    assert not game.can("travel gimli moria")


def test_the_player_picks_the_card_or_token_to_spend():
    game = table(seat("gimli@hollin", "friendship rohan_friendship dale_friendship dale_valor"))
    game.play("travel gimli moria")
    assert game.options("spend_card") == {"rohan_friendship", "dale_friendship"}
    assert game.options("spend_token") == {"friendship"}
    assert game.play("spend_card rohan_friendship")["player_discard"] == ["rohan_friendship"]


def test_a_payment_that_takes_everything_is_not_asked():
    game = table(seat("gimli@grey_havens", "friendship rohan_friendship"))
    assert game.play("travel gimli dol_amroth").where("gimli") == "dol_amroth"


def test_frodo_travels_by_stealth_or_is_searched_for_at_his_destination():
    game = table(seat("frodo_sam@tharbad", "stealth"), nazgul={"enedwaith": 1, "eriador": 3})
    game.play("travel frodo_sam dunland")
    sneaking = game.fork().play("sneak")
    assert (sneaking.dice, sneaking.tokens()) == (0, {})
    assert game.play("risk_search").dice == 1


def test_stealth_may_be_spent_for_frodo_even_when_no_dice_would_be_rolled():
    game = table(seat("frodo_sam", "stealth")).play("travel frodo_sam bree")
    assert game.moves == ["sneak", "risk_search"]


def test_one_stealth_cannot_pay_both_the_toll_and_for_frodo():
    game = table(seat("frodo_sam@rivendell", "stealth"), nazgul={"misty_mountains": 1})
    assert game.play("travel frodo_sam carrock").dice == 1


def test_fellowship_gives_or_takes_a_card_of_the_region():
    game = table(
        seat("gimli@bree", "eriador_valor rohan_valor lembas stealth"),
        seat("frodo_sam@bree", "eriador_stealth"),
    )
    offered = {"eriador_valor frodo_sam", "eriador_stealth frodo_sam"}
    assert game.options("fellowship gimli") == offered
    game.play("fellowship gimli eriador_valor frodo_sam")
    game.play("fellowship gimli eriador_stealth frodo_sam")
    assert game.hand(1) == ["eriador_valor"]


def test_fellowship_needs_another_players_character_in_the_same_location():
    assert not table(seat("gimli@bree boromir@bree", "eriador_valor")).can("fellowship")


def test_prepare_turns_any_region_card_into_its_token():
    game = table(seat("gimli", "rohan_valor lembas"))
    assert game.options("prepare gimli") == {"rohan_valor"}
    assert game.play("prepare gimli rohan_valor").tokens() == {"valor": 1}


def test_prepare_needs_a_haven_and_a_token_in_the_supply():
    assert not table(seat("gimli@bree", "rohan_valor")).can("prepare")
    assert not table(seat("gimli", "rohan_valor" + " valor" * 9)).can("prepare")


def test_muster_spends_friendship_for_a_troop_of_the_place():
    game = table(seat("gimli@edoras", "friendship")).play("muster gimli 1")
    assert (game.troops_at("edoras"), game.tokens()) == ({"rohirrim": 1}, {})
    assert not game.can("muster")


def test_muster_needs_a_mustering_place_and_a_troop_in_the_supply():
    assert not table(seat("gimli@bree", "friendship")).can("muster")
    assert not table(seat("gimli"), troops={"bree": {"dwarven": 8}}).can("muster")


def test_a_fallen_haven_still_musters():
    assert table(seat("gimli"), sites={"erebor": "stronghold"}).can("muster")


@pytest.mark.parametrize(("troops", "dice"), [(0, ""), (1, "1"), (2, "12"), (5, "123")])
def test_an_attack_rolls_up_to_a_die_a_troop_and_three_at_most(troops, dice):
    game = table(seat("gimli"), troops={"erebor": {"elven": troops}}, shadow={"erebor": 1})
    assert game.options("attack gimli") == set(dice)


def test_an_attack_needs_shadow_troops_and_draws_the_eye():
    assert not table(seat("gimli"), troops={"erebor": ELF}).can("attack")
    game = table(seat("gimli"), troops={"erebor": ELF}, shadow={"erebor": 1})
    assert game.play("attack gimli 1")["eye"] == "dale"


@pytest.mark.parametrize(("place", "eye"), [("moria", "misty_mountains"), ("erebor", "dale")])
def test_capture_makes_a_haven_draws_the_eye_and_gives_two_hope(place, eye):
    game = table(
        seat(f"gimli@{place}", "valor " * 3),
        troops={place: ELF},
        sites={place: "stronghold"},
        hope=3,
    ).play("capture gimli valor+valor+valor")
    assert (game.site(place), game["eye"], game.hope, game.tokens()) == ("haven", eye, 5, {})


@pytest.mark.parametrize(
    ("place", "valor", "troops", "shadow"),
    [("moria", 2, 1, 0), ("moria", 3, 0, 0), ("moria", 3, 1, 1), ("dunland", 3, 1, 0)],
)
def test_capture_needs_a_stronghold_valor_a_troop_and_no_enemy(place, valor, troops, shadow):
    gimli = seat(f"gimli@{place}", "valor " * valor)
    game = table(gimli, troops={place: {"elven": troops}}, shadow={place: shadow})
    assert not game.can("capture")


def test_hope_never_exceeds_eight():
    game = table(seat("gimli@moria", "valor " * 3), troops={"moria": ELF}, hope=7)
    assert game.play("capture gimli valor+valor+valor").hope == 8


def test_a_haven_falls_when_its_last_troop_leaves_though_a_character_stays():
    game = table(seat("gimli boromir@erebor"), troops={"erebor": ELF}, shadow={"erebor": 1})
    game.play("travel gimli lake_town", "bring_troops 1 elven", "set_out")
    assert (game.site("erebor"), game.hope) == ("stronghold", 3)


def solo(belongings="", **keys):
    row = seat("frodo_sam gimli gandalf legolas arwen", belongings)
    return table(row, solo=True, **keys)


def test_solo_only_frodo_and_the_marked_character_act():
    assert {way.split()[0] for way in solo().options("travel")} == {"frodo_sam", "gimli"}


def test_solo_frodo_takes_one_action_before_or_after_all_the_others():
    assert not solo().play("travel frodo_sam bree").can("travel frodo_sam")
    game = solo().play("dwarven_craft gimli", "travel frodo_sam bree")
    assert game["turn"]["phase"] == "draw"


@pytest.mark.parametrize(
    ("marked", "away", "following"),
    [("gimli", [], "gandalf"), ("arwen", [], "gimli"), ("gimli", ["gandalf"], "legolas")],
)
def test_solo_the_marker_wraps_round_past_any_who_is_away(marked, away, following):
    game = solo(phase="shadow", away=away, turn={"solo": marked, "shadow_cards_left": 1})
    assert game.flip("umbar_pink_eye")["turn"]["solo"] == following


def test_solo_has_no_fellowship_and_prepares_only_cards_of_the_region():
    game = solo("dale_valor rohan_valor", characters={"frodo_sam": "erebor"})
    assert game.options("prepare gimli") == {"dale_valor"}
    assert not game.can("fellowship")
