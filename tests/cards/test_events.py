"""The events, and the two special shadow cards."""

import pytest

from fellowship.content.decks import BACK_OF
from fellowship.insight import concerned
from tests.kit import seat, table

ELF = {"elven": 1}
MORDOR_STRONGHOLDS = ("udun", "barad_dur", "minas_morgul")


def playing(event, characters="gimli", goods="", others=(), **keys):
    return table(seat(characters, f"{event} {goods}"), *others, **keys).play(f"play {event}")


@pytest.mark.parametrize(
    ("event", "keys"),
    [
        ("conflicting_orders", {}),
        ("orc_infighting", {}),
        ("gwaihir", {}),
        ("red_arrow", {"troops": {"bree": ELF}}),
        ("elronds_foresight", {"player_deck": []}),
        ("entmoot", {"troops": {"bree": {"elven": 9}}}),
    ],
)
def test_an_event_with_nothing_to_work_on_cannot_be_played(event, keys):
    assert not table(seat("gimli", event), **keys).can("play")


def test_whoever_plays_an_event_makes_its_choices():
    game = table(seat("gimli"), seat("frodo_sam", "eagles")).play("play eagles")
    assert game.seats() == game.play("pick_character gimli").seats() == {1}


class TestConflictingOrders:
    def test_all_the_troops_of_one_location_scatter_with_no_battle(self):
        game = playing("conflicting_orders", shadow={"bree": 3, "nurn": 1}, troops={"tharbad": ELF})
        game.play("pick_location bree", "send_shadow 2 bree tharbad")
        assert (len(game.moves), game.can("done")) == (4, False)
        game.play("send_shadow 1 bree sarn_ford")
        assert (game["shadow"], game.dice) == ({"tharbad": 2, "sarn_ford": 1, "nurn": 1}, 0)

    def test_a_haven_may_fall(self):
        game = playing("conflicting_orders", shadow={"bree": 1}).play(
            "send_shadow 1 bree the_shire"
        )
        assert (game.site("the_shire"), game.hope) == ("stronghold", 3)


class TestCouncilOfElrond:
    def test_any_characters_come_with_no_troops_and_no_search(self):
        game = playing("council_of_elrond", troops={"the_shire": ELF}, nazgul={"rhudaur": 2})
        assert not game.can("bring_troops")
        game.play("bring frodo_sam", "set_out")
        assert (game.where("frodo_sam"), game.where("gimli"), game.dice) == (
            "rivendell",
            "erebor",
            0,
        )

    def test_frodo_and_gollum_arriving_together_among_troops_cost_one_hope(self):
        game = playing("council_of_elrond", "gollum", troops={"rivendell": ELF})
        assert game.play("bring_all").hope == 5

    def test_a_token_may_pass_between_players_who_are_there(self):
        others = seat("arwen", "stealth"), seat("frodo_sam", "resistance")
        game = playing("council_of_elrond", goods="valor", others=others).play(
            "bring gimli", "set_out"
        )
        assert game.options("give_token") == {
            "valor player_1 player_2",
            "stealth player_2 player_1",
        }
        game.play("give_token stealth player_2 player_1")
        assert (game.tokens(), game.tokens(1)) == ({"stealth": 1, "valor": 1}, {})

    def test_solo_a_card_becomes_its_token_and_no_prepare_ability_applies(self):
        game = playing("council_of_elrond", "frodo_sam gimli", "rhudaur_valor", solo=True)
        game.play("bring frodo_sam", "set_out", "turn_into_token rhudaur_valor")
        assert game.tokens() == {"valor": 1}

    def test_solo_it_needs_a_character_in_rivendell(self):
        game = playing("council_of_elrond", "frodo_sam gimli", "rhudaur_valor", solo=True)
        assert game.play("set_out").game.at_rest


class TestEagles:
    def test_any_character_flies_anywhere_unnoticed(self):
        game = playing("eagles", nazgul={"rohan": 2}, eye="dale")
        game.play("pick_character gimli", "pick_location nurn")
        assert (game.where("gimli"), game["nazgul"], game["eye"]) == ("nurn", {"rohan": 2}, "dale")

    def test_frodo_draws_the_eye_the_seven_nearest_other_nazgul_and_a_search(self):
        nazgul = {"mordor": 1, "ithilien": 3, "gondor": 4, "eriador": 1}
        game = playing("eagles", goods="stealth", nazgul=nazgul, eye="dale")
        game.play("pick_character frodo_sam", "pick_location mount_doom")
        assert (game["nazgul"], game["eye"], game.dice) == (
            {"mordor": 8, "eriador": 1},
            "mordor",
            7,
        )

    def test_its_player_settles_a_tie_for_the_seventh_nazgul(self):
        game = playing("eagles", nazgul={"ithilien": 6, "gondor": 1, "rohan": 1})
        game.play("pick_character frodo_sam", "pick_location mount_doom")
        assert game.options("fly") == {"gondor mordor", "rohan mordor"}


class TestElrondsForesight:
    CARDS = ("darken_hollin", "dale_valor", "eagles", "rohan_valor")

    def test_the_current_player_keeps_one_card_and_orders_the_rest(self):
        game = table(seat("gimli"), seat("frodo_sam", "elronds_foresight"))
        game.play("play elronds_foresight", *self.CARDS)
        assert (game.options("keep"), game.seats()) == (set(self.CARDS[1:]), {0})
        game.play("keep eagles", "put_next rohan_valor", "put_next dale_valor")
        assert game.hand() == ["eagles"]
        assert game["player_deck_top"] == ["rohan_valor", "dale_valor", "darken_hollin"]

    def test_they_need_keep_none(self):
        game = playing("elronds_foresight").play(*self.CARDS, "decline")
        assert game.options("put_next") == set(self.CARDS)

    def test_a_short_deck_shows_what_it_has(self):
        game = playing("elronds_foresight", player_deck=[{"cards": 1}]).play("dale_valor")
        assert game.moves == ["keep dale_valor", "decline"]


class TestElvenCloaks:
    def test_one_character_travels_alone_up_to_twice_with_no_search(self):
        game = playing("elven_cloaks", "gimli@the_shire", nazgul={"eriador": 3})
        assert game.play("pick_character frodo_sam", "pick_location bree").can("done")
        game.play("pick_location tharbad")
        assert (game.where("frodo_sam"), game.where("gimli")) == ("tharbad", "the_shire")
        assert (game.game.at_rest, game.hope) == (True, 6)

    def test_the_characters_own_player_pays_the_tolls(self):
        game = playing(
            "elven_cloaks", goods="resistance", others=[seat("arwen@hollin", "friendship")]
        )
        assert not game.play("pick_character arwen").can("pick_location gladden_fields")
        assert game.play("pick_location moria").tokens(1) == {}

    def test_stealthy_applies_but_not_shadowfax_or_the_ride(self):
        others = [seat("gandalf aragorn@edoras")]
        game = playing("elven_cloaks", "faramir@hollin", others=others, objectives="oathbreakers")
        assert game.fork().play("pick_character faramir").can("pick_location moria")
        assert not game.fork().play("pick_character gandalf").can("pick_location rivendell")
        assert not game.play("pick_character aragorn").can("pick_location erech")


@pytest.mark.parametrize(
    ("event", "first"),
    [("elven_cloaks", "pick_character faramir"), ("rohan_lends_horses", "pick_location bree")],
)
def test_travel_by_an_event_takes_at_least_one_step_and_springs_no_ambush(event, first):
    game = playing(event, "faramir@bree", troops={"tharbad": ELF}, shadow={"tharbad": 1})
    assert not game.play(first).can("done")
    assert game.play("pick_location tharbad", "done").game.at_rest


class TestEntmoot:
    def test_up_to_three_elves_wake_and_may_stay(self):
        game = playing("entmoot")
        assert {way[0] for way in game.options("add_troops")} == set("0123")
        game.play("add_troops 2 elven fangorn_forest", "decline")
        assert game["troops"] == {"fangorn_forest": {"elven": 2}}

    def test_only_they_march_with_any_characters_and_no_toll_search_or_battle(self):
        keys = {"troops": {"fangorn_forest": ELF}, "shadow": {"isengard": 2}}
        game = playing("entmoot", "frodo_sam@fangorn_forest", **keys)
        game.play("add_troops 3 elven fangorn_forest", "pick_location isengard", "bring frodo_sam")
        assert game["troops"] == {"fangorn_forest": ELF, "isengard": {"elven": 3}}
        assert (game.where("frodo_sam"), game.game.at_rest) == ("isengard", True)

    def test_nobody_marches_without_an_ent(self):
        game = playing("entmoot", "frodo_sam@fangorn_forest")
        assert game.play("add_troops 0 elven fangorn_forest").game.at_rest

    def test_it_cannot_be_played_with_no_elves_in_the_supply(self):
        game = table(seat("gimli@fangorn_forest", "entmoot"), troops={"bree": {"elven": 9}})
        assert not game.can("play")


def test_gifts_from_the_elves_give_any_player_any_token_that_is_left():
    game = playing("gifts_from_the_elves", goods="valor " * 9)
    assert game.options("take_token player_2") == {"friendship", "stealth", "resistance"}
    assert game.play("take_token player_2 stealth").tokens(1) == {"stealth": 1}


class TestGwaihir:
    def test_troops_gather_from_adjacent_locations_by_no_special_path(self):
        troops = dict.fromkeys(("rivendell", "tharbad", "moria", "bree"), ELF)
        game = playing("gwaihir", troops=troops).play("pick_location hollin")
        assert game.options("send_troops 1 elven") == {"rivendell hollin", "tharbad hollin"}
        assert not game.can("done")
        game.play("send_troops 1 elven rivendell hollin", "send_troops 1 elven tharbad hollin")
        assert (game.troops_at("hollin"), game.game.at_rest) == ({"elven": 2}, True)

    def test_its_battle_is_optional_and_draws_the_eye(self):
        game = playing("gwaihir", troops={"tharbad": ELF}, shadow={"hollin": 3})
        assert game.play("pick_location hollin").moves == ["give_battle 1", "decline"]
        assert game.fork().play("decline")["eye"] == "mordor"
        assert (game.play("give_battle 1")["eye"], game.dice) == ("rhudaur", 1)


class TestLembas:
    def test_two_free_actions_are_used_before_the_counted_ones(self):
        game = playing("lembas", "gimli legolas").play("pick_character gimli")
        assert game.play("muster gimli 1", "muster gimli 1")["turn"]["actions"] == {}
        assert game.play("muster gimli 1")["turn"]["actions"] == {"gimli": 1}

    def test_it_goes_to_the_current_player_though_their_actions_are_spent(self):
        game = table(seat("gimli"), seat("frodo_sam", "lembas"), turn={"actions": {"gimli": 4}})
        assert game.play("play lembas")["turn"]["free_actions"] == {"gimli": 2}

    def test_it_is_not_for_a_character_who_is_shut_out(self):
        game = playing("lembas", "gimli legolas", turn={"actions": {"gimli": 1, "legolas": 1}})
        assert game["turn"]["free_actions"] == {"legolas": 2}

    def test_solo_it_is_for_the_marked_character_or_frodo(self):
        game = playing("lembas", "frodo_sam gimli legolas", solo=True)
        assert game.options("pick_character") == {"frodo_sam", "gimli"}

    def test_it_can_still_be_fetched_and_used_after_the_last_action(self):
        spent = {"turn": {"actions": {"galadriel": 4}}}
        game = table(seat("galadriel", "stealth"), **spent)
        assert game.play("lady_of_light galadriel", "lembas").can("play lembas")
        game = playing("elronds_foresight", "galadriel", player_deck=[{"cards": 1}], **spent)
        assert game.play("lembas", "keep lembas").can("play lembas")

    @pytest.mark.parametrize("phase", ["draw", "shadow"])
    def test_it_is_played_only_during_the_actions(self, phase):
        assert not table(seat("gimli", "lembas"), phase=phase).can("play")


def test_orc_infighting_removes_up_to_two_troops_from_one_location():
    game = playing("orc_infighting", shadow={"bree": 1, "nurn": 3}, eye="dale")
    assert game.options("remove_shadow") == {"1 bree", "1 nurn", "2 nurn"}
    assert (game.play("remove_shadow 1 bree")["shadow"], game["eye"]) == ({"nurn": 3}, "dale")
    assert game.game.at_rest


class TestPalantir:
    def test_the_eye_and_any_three_other_nazgul_go_to_a_characters_region(self):
        game = playing("palantir", nazgul={"dale": 1, "mordor": 4, "eriador": 2})
        assert game.options("pick_region") == {"dale", "eriador"}
        game.play("pick_region dale", "fly eriador dale", "fly mordor dale", "fly eriador dale")
        assert (game["eye"], game["nazgul"]) == ("dale", {"dale": 4, "mordor": 3})

    def test_if_there_are_fewer_they_all_go_unasked(self):
        game = playing("palantir", nazgul={"rohan": 1, "mordor": 1}).play("pick_region dale")
        assert game["nazgul"] == {"dale": 2}


class TestRedArrow:
    def test_up_to_three_troops_go_from_one_haven_to_another(self):
        troops = {"lorien": {"elven": 4, "gondor": 1}, "rivendell": ELF, "bree": ELF}
        game = playing("red_arrow", troops=troops)
        assert not game.can("pick_location tharbad")
        game.play("pick_location erebor")
        assert not game.can("send_troops 4")
        assert not game.can("send_troops 1 elven bree")
        game.play("send_troops 2 elven lorien erebor")
        assert game.options("send_troops") == {"1 elven lorien erebor", "1 gondor lorien erebor"}
        assert game.play("send_troops 1 gondor lorien erebor").game.at_rest

    def test_it_may_move_no_troop_only_if_there_is_a_battle_to_fight(self):
        troops = {"lorien": ELF, "erebor": ELF}
        game = playing("red_arrow", troops=troops, shadow={"erebor": 1})
        assert game.fork().play("pick_location erebor", "done").can("give_battle")
        assert game.play("pick_location rivendell").options("done") == set()

    def test_an_optional_battle_follows(self):
        game = playing("red_arrow", troops={"lorien": ELF, "erebor": ELF}, shadow={"erebor": 1})
        game.play("pick_location erebor", "send_troops 1 elven lorien erebor")
        assert game.moves == ["give_battle 1", "give_battle 2", "decline"]


class TestRohanLendsHorses:
    def test_all_the_characters_of_one_location_ride_three_times_with_no_troops(self):
        game = playing("rohan_lends_horses", "gimli@bree arwen@bree", troops={"bree": ELF})
        assert game.moves == ["pick_location bree", "pick_location the_shire"]
        game.play("pick_location bree", "pick_location tharbad", "pick_location hollin")
        assert game.play("pick_location rivendell").game.at_rest
        assert (game.where("arwen"), game["troops"]) == ("rivendell", {"bree": ELF})

    def test_they_take_no_special_path(self):
        game = playing("rohan_lends_horses", "gimli@hollin", "friendship")
        assert not game.play("pick_location hollin").can("pick_location moria")

    def test_each_step_needs_the_agreement_of_every_riders_player(self):
        game = playing("rohan_lends_horses", "gimli@the_shire").play("pick_location bree")
        asked = {str(move): concerned(game.game, move) for move in game.game.moves()}
        assert (asked["pick_location tharbad"], asked["done"]) == ({1}, set())

    def test_each_of_frodos_steps_ends_in_a_search_that_stealth_cannot_prevent(self):
        game = playing("rohan_lends_horses", "frodo_sam", "stealth", nazgul={"eriador": 1})
        game.play("pick_location the_shire", "pick_location bree").roll("weary")
        assert game.play("pick_location tharbad").roll("weary").hope == 4


class TestTomBombadil:
    def test_outside_a_roll_he_gives_one_hope(self):
        assert playing("tom_bombadil").hope == 7

    def test_during_any_roll_he_rerolls_up_to_three_dice_together(self):
        game = table(seat("frodo_sam"), seat("gimli", "tom_bombadil"), nazgul={"eriador": 4})
        game.play("travel frodo_sam bree", *["weary"] * 4, "play tom_bombadil")
        assert (len(game.options("reroll_dice")), game.seats()) == (3, {1})
        assert game.play("reroll_dice weary+weary+weary", *["slip"] * 3).hope == 5


def special(card, goods="", **keys):
    return table(seat("gimli"), seat("frodo_sam", goods), phase="shadow", **keys).flip(card)


def test_the_drums_add_a_troop_to_every_stronghold_in_mordor_with_no_battle():
    game = special("drums_of_war", sites={"udun": "haven"}, troops={"barad_dur": ELF})
    assert (game["shadow"], game.dice) == ({"barad_dur": 1, "minas_morgul": 1}, 0)


def test_the_current_player_places_the_drums_scarce_troops_and_the_rest_cost_hope():
    game = special("drums_of_war", shadow={"rhun": 46})
    assert (game.options("pick_location"), game.seats()) == (set(MORDOR_STRONGHOLDS), {0})
    game.play("pick_location udun", "pick_location minas_morgul")
    assert ([game.shadow_at(at) for at in MORDOR_STRONGHOLDS], game.hope) == ([1, 0, 1], 5)


@pytest.mark.parametrize(("on_the_board", "hope"), [(45, 6), (48, 3)])
def test_the_drums_ask_nothing_with_troops_enough_or_none(on_the_board, hope):
    game = special("drums_of_war", shadow={"rhun": on_the_board})
    assert (game.game.at_rest, game.hope) == (True, hope)


class TestWheelsOfSaruman:
    def test_only_an_option_that_can_be_paid_in_full_is_offered(self):
        game = special("wheels_of_saruman", "valor", troops={"bree": ELF})
        assert (game.hope, game.tokens(1), game["troops"]) == (5, {"valor": 1}, {"bree": ELF})

    def test_any_two_friendly_troops_may_be_given_up(self):
        game = special("wheels_of_saruman", troops={"bree": ELF, "erech": {"gondor": 2}})
        game.play("give_up_troops", "lose_troop gondor erech", "lose_troop elven bree")
        assert (game["troops"], game.hope) == ({"erech": {"gondor": 1}}, 6)

    def test_one_player_may_give_up_two_cards_or_tokens_of_their_own_choice(self):
        game = special("wheels_of_saruman", "valor lembas dale_valor")
        assert (game.moves, game.seats()) == (["give_up_goods player_2", "give_up_hope"], {0})
        assert game.play("give_up_goods player_2").seats() == {1}
        game.play("discard lembas", "spend_token valor")
        assert (game.hand(1), game.tokens(1), game.hope) == (["dale_valor"], {}, 6)


def test_looking_at_the_shadow_deck_never_reshuffles_it():
    discards = sorted(BACK_OF.keys() - {"umbar_pink_eye"})
    game = table(
        seat("gimli@minas_morgul", "stealth " * 3),
        troops={"minas_morgul": ELF},
        objectives="infiltrate_morgul",
        shadow_discard=discards,
    ).play("capture gimli stealth+stealth+stealth", "umbar_pink_eye")
    assert (game.options("banish"), game["shadow_discard"]) == ({"umbar_pink_eye"}, discards)
