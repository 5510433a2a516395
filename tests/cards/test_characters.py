"""Every character's abilities: what each does, and what it may not."""

import pytest

from fellowship.engine.plugs import EVENT_CARDS
from tests.kit import seat, table

ELF, RIDER = {"elven": 1}, {"rohirrim": 1}
STARTS = {
    "frodo_sam": "the_shire",
    "merry_pippin": "the_shire",
    "aragorn": "weather_hills",
    "arwen": "rivendell",
    "boromir": "minas_tirith",
    "eomer": "eastemnet",
    "eowyn": "edoras",
    "faramir": "minas_tirith",
    "galadriel": "lorien",
    "gandalf": "tharbad",
    "gimli": "erebor",
    "gollum": "moria",
    "legolas": "woodland_realm",
}


def battle(witness, dice=1, goods="", troops=None, shadow=5, **keys):
    """Gimli attacks in Bree, while another player has the witness."""
    troops, shadow = {"bree": troops or {"elven": 3}}, {"bree": shadow}
    game = table(seat("gimli@bree"), seat(witness, goods), troops=troops, shadow=shadow, **keys)
    return game.play(f"attack gimli {dice}")


def search(nazgul, witness="gimli", goods="", to="bree", **keys):
    frodo = seat("frodo_sam@sarn_ford", goods)
    game = table(frodo, seat(witness), nazgul={"eriador": nazgul}, **keys)
    return game.play(f"travel frodo_sam {to}")


@pytest.mark.parametrize(("who", "start"), STARTS.items())
def test_where_a_character_starts(who, start):
    assert table(seat(who), seat("arwen" if who == "gimli" else "gimli")).where(who) == start


@pytest.mark.parametrize(
    ("who", "home", "army", "abroad"),
    [
        ("arwen", "lorien", "elven", "erebor"),
        ("boromir", "lamedon", "gondor", "edoras"),
        ("eowyn", "fords_of_isen", "rohirrim", "pelargir"),
        ("gimli", "ered_luin", "dwarven", "lorien"),
    ],
)
def test_a_leader_musters_only_their_own_people_free(who, home, army, abroad):
    game = table(seat(f"{who}@{home}", "friendship")).play(f"muster {who} 1")
    assert (game.troops_at(home), game.tokens()) == ({army: 1}, {"friendship": 1})
    assert not table(seat(f"{who}@{abroad}")).can("muster")


@pytest.mark.parametrize(
    ("who", "ability", "symbol"),
    [
        ("merry_pippin", "loyal_friend", "friendship"),
        ("gimli", "dwarven_craft", "valor"),
        ("legolas", "walk_silently", "stealth"),
    ],
)
def test_an_action_takes_a_token_once_a_turn_while_the_supply_lasts(who, ability, symbol):
    game = table(seat(who)).play(f"{ability} {who}")
    assert (game.tokens(), game["turn"]["actions"]) == ({symbol: 1}, {who: 1})
    assert not game.can(ability)
    assert not table(seat(who, f"{symbol} " * 9)).can(ability)


class TestFrodoAndSam:
    def test_elronds_support_adds_friendship_once_for_a_card_of_the_region(self):
        game = table(seat("frodo_sam", "rohan_valor eriador_valor eriador_stealth"))
        assert game.play("prepare frodo_sam rohan_valor").tokens() == {"valor": 1}
        game.play("prepare frodo_sam eriador_valor", "prepare frodo_sam eriador_stealth")
        assert game.tokens() == {"valor": 2, "stealth": 1, "friendship": 1}

    def test_sams_aid_cancels_a_weary_or_exposed_for_each_friendship(self):
        game = search(4, goods="friendship friendship").play("weary", "weary", "exposed", "recall")
        assert game.options("sams_aid frodo_sam") == {"weary", "exposed"}
        assert game.play("sams_aid frodo_sam weary", "sams_aid frodo_sam exposed").hope == 5

    def test_sams_aid_takes_only_his_own_players_friendship(self):
        game = table(seat("frodo_sam"), seat("gimli@bree", "friendship"), nazgul={"eriador": 1})
        assert game.play("travel frodo_sam bree", "weary").hope == 5

    def test_the_ring_hides_him_from_troops_but_not_from_nazgul(self):
        game = search(2, shadow={"bree": 4}).play("put_on_the_ring")
        assert (game.dice, game.hope, game["eye"]) == (2, 5, "eriador")

    def test_the_ring_is_offered_only_among_shadow_troops(self):
        assert search(2).game.is_chance

    def test_the_ring_is_his_own_players_choice(self):
        game = table(seat("gimli@the_shire"), seat("frodo_sam"), shadow={"bree": 1})
        assert game.play("travel gimli bree", "bring frodo_sam").seats("put_on_the_ring") == {1}


class TestMerryAndPippin:
    def test_distract_draws_up_to_two_nazgul_on_anyones_turn(self):
        hobbits = seat("merry_pippin", "friendship")
        game = table(seat("gimli"), hobbits, nazgul={"eriador": 3, "mordor": 3, "dale": 1})
        game.play("distract merry_pippin", "fly mordor eriador")
        assert (game.seats(), game.can("done")) == ({1}, True)
        assert game.play("fly dale eriador")["nazgul"] == {"eriador": 5, "mordor": 2}
        assert (game.game.at_rest, game.tokens(1), game["turn"]["actions"]) == (True, {}, {})

    def test_distract_needs_fewer_than_four_nazgul_in_their_region(self):
        game = table(seat("merry_pippin", "friendship"), nazgul={"eriador": 4, "mordor": 3})
        assert not game.can("distract")

    def test_a_song_gives_two_hope_for_three_friendship_with_frodo_present(self):
        game = table(seat("merry_pippin", "friendship " * 3), hope=3)
        assert game.play("give_us_a_song merry_pippin").hope == 5
        assert not table(seat("merry_pippin@bree", "friendship " * 3)).can("give_us_a_song")
        assert not table(seat("merry_pippin", "friendship " * 2)).can("give_us_a_song")


class TestAragorn:
    def test_the_ranger_rerolls_one_die_of_a_search_free(self):
        game = search(2, "aragorn@bree").play("weary", "weary")
        assert game.seats("ranger_of_the_north") == {1}
        game.play("ranger_of_the_north aragorn weary", "slip")
        assert (game.hope, game.game.at_rest) == (5, True)

    def test_the_ranger_rerolls_nothing_elsewhere_or_in_a_battle(self):
        assert search(1, "aragorn").play("weary").game.at_rest
        assert battle("aragorn@bree").play("overrun").game.at_rest

    @pytest.mark.parametrize(("at", "left"), [("bree", 2), ("tharbad", 3)])
    def test_the_captain_doubles_routs_where_he_stands_but_not_exchanges(self, at, left):
        assert battle(f"aragorn@{at}", 2).roll("rout", "exchange").shadow_at("bree") == left

    def test_anduril_removes_a_troop_once_a_turn_after_any_objective(self):
        aragorn, shadow = seat("aragorn@bree"), {"bree": 2}
        assert not table(aragorn, shadow=shadow, objectives="avenge_balin").can("anduril")
        game = table(aragorn, shadow=shadow, done="avenge_balin").play("anduril aragorn")
        assert (game.shadow_at("bree"), game["eye"], game.can("anduril")) == (1, "mordor", False)


class TestArwen:
    def test_send_aid_may_move_an_elf_to_a_character_in_the_cards_region(self):
        arwen, troops = seat("arwen", "dale_valor"), {"rivendell": {"elven": 2, "gondor": 1}}
        game = table(arwen, seat("gimli"), troops=troops).play("prepare arwen dale_valor")
        assert game.moves == ["send_troops 1 elven rivendell erebor", "decline"]
        assert game.play(game.moves[0]).troops_at("erebor") == ELF

    def test_send_aid_needs_an_elf_with_her(self):
        game = table(seat("arwen", "eriador_valor"), troops={"rivendell": RIDER})
        assert game.play("prepare arwen eriador_valor").game.at_rest

    def test_counsel_passes_one_card_of_any_region_a_turn(self):
        arwen = seat("arwen", "dale_valor rohan_valor rhudaur_valor lembas")
        game = table(arwen, seat("frodo_sam@rivendell"))
        assert len(game.options("fellowship arwen")) == 3
        game.play("fellowship arwen dale_valor frodo_sam")
        assert game.options("fellowship arwen") == {"rhudaur_valor frodo_sam"}

    def test_counsel_is_not_used_up_by_a_card_of_the_region(self):
        game = table(seat("arwen", "dale_valor rhudaur_valor"), seat("frodo_sam@rivendell"))
        assert game.play("fellowship arwen rhudaur_valor frodo_sam").can(
            "fellowship arwen dale_valor"
        )

    def test_counsel_needs_a_haven_and_her_own_action(self):
        assert not table(seat("arwen@bree", "dale_valor"), seat("frodo_sam@bree")).can("fellowship")
        assert not table(seat("frodo_sam@rivendell"), seat("arwen", "dale_valor")).can("fellowship")

    def test_solo_counsel_lets_her_prepare_one_card_of_any_region(self):
        game = table(seat("frodo_sam arwen", "dale_valor rohan_valor"), solo=True)
        assert not game.play("prepare arwen dale_valor").can("prepare")


class TestBoromir:
    def test_only_his_own_capture_costs_one_valor_less(self):
        game = table(seat("boromir@moria gimli@moria", "valor valor"), troops={"moria": ELF})
        assert game.options("capture") == {"boromir valor+valor"}

    @pytest.mark.parametrize("player", [0, 1])
    def test_no_resistance_card_passes_to_or_from_him(self, player):
        boromir = seat("boromir@the_shire", "eriador_valor")
        game = table(boromir, seat("frodo_sam", "eriador_resistance"), turn={"player": player})
        assert {way.split()[1] for way in game.options("fellowship")} == {"eriador_valor"}

    def test_his_players_other_character_may_stand_in(self):
        pair = seat("boromir@the_shire gimli@the_shire")
        game = table(seat("frodo_sam", "eriador_resistance"), pair)
        assert game.options("fellowship frodo_sam") == {"eriador_resistance gimli"}


class TestEomer:
    def test_one_travel_a_turn_is_free_of_the_count(self):
        game = table(seat("eomer")).play("travel eomer edoras")
        assert game["turn"]["actions"] == {}
        assert game.play("travel eomer eastemnet")["turn"]["actions"] == {"eomer": 1}

    def test_the_free_travel_remains_after_his_single_action(self):
        turn = {"actions": {"gimli": 4}}
        game = table(seat("gimli eomer", "friendship friendship"), turn=turn).play("muster eomer 1")
        assert (game.can("travel eomer"), game.can("muster")) == (True, False)

    def test_the_free_travel_is_still_acting_for_the_order(self):
        game = table(seat("gimli eomer")).play("dwarven_craft gimli", "travel eomer edoras")
        assert not game.can("travel gimli")

    @pytest.mark.parametrize(
        ("at", "army", "left"),
        [("bree", "rohirrim", 2), ("bree", "elven", 1), ("edoras", "rohirrim", 1)],
    )
    def test_the_marshal_saves_one_troop_where_he_has_rohirrim(self, at, army, left):
        game = battle(f"eomer@{at}", 2, troops={army: 3}).roll("overrun", "exchange")
        assert game.troops_at("bree") == {army: left}

    def test_the_marshal_counts_losses_before_they_are_limited(self):
        game = battle("eomer@bree", troops=RIDER, nazgul={"eriador": 1}).roll("nazgul")
        assert game["troops"] == {}


class TestEowyn:
    def test_nazgul_faces_cost_no_troops_and_slay_the_nazgul_of_her_region(self):
        game = battle("eowyn@bree", 2, nazgul={"eriador": 1, "mordor": 8}).roll("nazgul", "nazgul")
        assert (game.troops_at("bree"), game["nazgul"]) == ({"elven": 3}, {"mordor": 8})

    def test_she_does_nothing_from_another_location(self):
        game = battle("eowyn@tharbad", nazgul={"eriador": 1}).roll("nazgul")
        assert (game.troops_at("bree"), game["nazgul"]) == (ELF, {"eriador": 1})


class TestFaramir:
    def marching(self):
        game = table(seat("faramir@bree", "stealth"), troops={"bree": ELF}, shadow={"tharbad": 2})
        return game.play("travel faramir tharbad")

    def test_an_ambush_is_free_and_stealth_turns_its_dice_to_rout(self):
        game = self.marching().play("bring_troops 1 elven")
        assert game.moves == ["give_battle 1", "decline"]
        game.play("give_battle 1", "overrun", "ambush faramir overrun")
        assert (game.shadow_at("tharbad"), game.troops_at("tharbad")) == (1, ELF)
        assert (game["turn"]["actions"], game["eye"]) == ({"faramir": 1}, "eriador")

    def test_there_is_no_ambush_unless_he_brings_a_troop(self):
        game = table(seat("faramir@bree"), troops={"tharbad": ELF}, shadow={"tharbad": 2})
        assert game.play("travel faramir tharbad").game.at_rest

    def test_stealth_turns_no_die_in_an_ordinary_attack(self):
        game = self.marching().play(
            "bring_troops 1 elven", "decline", "attack faramir 1", "overrun"
        )
        assert game["troops"] == {}

    def test_his_tolls_are_one_less(self):
        assert table(seat("faramir@hollin")).can("travel faramir moria")
        assert not table(seat("faramir@south_ithilien")).can("travel faramir minas_morgul")
        assert table(seat("faramir@south_ithilien", "stealth")).can("travel faramir minas_morgul")

    def test_frodos_own_stealth_is_still_due(self):
        game = table(seat("faramir@rivendell frodo_sam@rivendell"), nazgul={"misty_mountains": 1})
        assert game.play("travel faramir carrock", "bring frodo_sam").dice == 1

    def test_wisdom_takes_the_regions_resistance_card_in_a_haven(self):
        pile = ["gondor_resistance", "gondor_valor", "rohan_resistance"]
        game = table(seat("faramir"), player_discard=pile)
        assert game.options("wisdom_of_the_eldar faramir") == {"gondor_resistance"}
        game.play("wisdom_of_the_eldar faramir gondor_resistance")
        assert (game.hand(), game["player_discard"]) == (pile[:1], pile[1:])
        assert not table(seat("faramir@erech"), player_discard=pile).can("wisdom_of_the_eldar")

    def test_wisdom_is_once_a_turn(self):
        game = table(seat("faramir"), player_discard=["gondor_resistance"])
        game.play(
            "wisdom_of_the_eldar faramir gondor_resistance", "prepare faramir gondor_resistance"
        )
        assert not game.can("wisdom_of_the_eldar")


class TestGaladriel:
    def test_lady_of_light_draws_an_event_from_the_box_and_not_from_the_deck(self):
        game = table(seat("gimli"), seat("galadriel", "stealth"))
        deck = game["player_deck"], game["events_in_deck"]
        assert set(game.play("lady_of_light galadriel").moves) == set(EVENT_CARDS)
        assert game.play("eagles").hand(1) == ["eagles"]
        assert (game["player_deck"], game["events_in_deck"]) == deck

    def test_lady_of_light_needs_a_haven_and_an_event_in_the_box(self):
        assert not table(seat("galadriel@bree", "stealth")).can("lady_of_light")
        none_left_out = table(seat("galadriel", "stealth"), events_in_deck=len(EVENT_CARDS))
        assert not none_left_out.can("lady_of_light")

    def test_the_mirror_reorders_the_top_four_cards(self):
        cards = ["darken_hollin", "dale_valor", "eagles", "rohan_valor"]
        game = table(seat("galadriel")).play("mirror_of_galadriel galadriel", *cards)
        game.play(*(f"put_next {card}" for card in cards[:0:-1]))
        assert (game["player_deck_top"], game.hand(), game["threat"]) == (cards[::-1], [], 0)
        assert game.play("end_actions").moves == ["rohan_valor"]

    def test_nenya_rerolls_one_battle_die_with_an_elf_present(self):
        game = battle("galadriel@bree").play("overrun", "nenya galadriel overrun", "rout")
        assert (game.shadow_at("bree"), game.game.at_rest) == (4, True)
        assert battle("galadriel@bree", troops=RIDER).play("overrun").game.at_rest


class TestGandalf:
    def test_he_musters_up_to_two_troops_for_one_friendship(self):
        game = table(seat("gandalf@edoras", "friendship"))
        assert game.options("muster gandalf") == {"1", "2"}
        assert game.play("muster gandalf 2").troops_at("edoras") == {"rohirrim": 2}
        game = table(seat("gandalf@edoras", "friendship"), troops={"bree": {"rohirrim": 7}})
        assert game.options("muster gandalf") == {"1"}

    def test_shadowfax_takes_him_alone_two_steps_in_one_action(self):
        game = table(seat("gandalf gimli@tharbad"), troops={"tharbad": ELF})
        game.play("shadowfax gandalf rivendell")
        assert (game["turn"]["actions"], game.game.at_rest) == ({"gandalf": 1}, True)
        assert (game.where("gimli"), game.troops_at("tharbad")) == ("tharbad", ELF)

    def test_shadowfax_takes_no_special_path(self):
        assert not table(seat("gandalf", "friendship")).can("shadowfax gandalf moria")

    def test_light_and_flame_sets_one_die_for_each_valor(self):
        game = battle("gandalf@bree", 2, "valor").play("overrun", "overrun")
        assert not game.can("light_and_flame gandalf rout+rout")
        game.play("light_and_flame gandalf overrun+rout")
        assert (game.shadow_at("bree"), game.troops_at("bree")) == (4, {"elven": 2})

    def test_after_the_balrog_one_valor_sets_any_number_of_dice(self):
        game = battle("gandalf@bree", 3, "valor", done="confront_the_balrog").play(*["overrun"] * 3)
        assert game.play("light_and_flame gandalf exchange+rout+rout").shadow_at("bree") == 2


class TestGollum:
    def test_he_cannot_muster_attack_or_capture(self):
        goods, fallen = "friendship valor valor valor", {"erebor": "stronghold"}
        game = table(seat("gollum@erebor", goods), troops={"erebor": ELF}, sites=fallen)
        assert (game.can("muster"), game.can("capture")) == (False, False)
        assert not table(seat("gollum"), troops={"moria": ELF}, shadow={"moria": 1}).can("attack")

    def test_he_brings_characters_but_no_troops(self):
        game = table(seat("gollum@bree gimli@bree"), troops={"bree": ELF})
        assert game.play("travel gollum tharbad").moves == ["set_out", "bring gimli"]

    @pytest.mark.parametrize("who", ["gollum", "frodo_sam", "gimli"])
    def test_they_tricks_us_when_the_last_of_the_three_enters(self, who):
        places = {"gollum": "bree", "frodo_sam": "bree", "gimli": "bree", who: "tharbad"}
        game = table(
            seat("gollum gimli"),
            seat("frodo_sam"),
            characters=places,
            troops={places["gimli"]: ELF},
            turn={"player": int(who == "frodo_sam")},
        ).play(f"travel {who} bree")
        assert (game.play("bring_troops 1 elven") if who == "gimli" else game).hope == 5

    def test_they_tricks_us_once_for_a_move_and_before_the_search(self):
        party = seat("frodo_sam@bree gollum@bree")
        game = table(party, troops={"bree": {"elven": 2}}, nazgul={"eriador": 4})
        assert (game.play("travel frodo_sam tharbad", "bring_all").hope, game.dice) == (5, 1)

    def test_they_tricks_us_when_troops_are_mustered_but_not_when_another_walks_in(self):
        pair, troops = seat("frodo_sam@erebor gollum@erebor"), {"erebor": ELF}
        game = table(seat("gimli@lake_town"), pair, troops=troops)
        assert game.play("travel gimli erebor").hope == 6
        assert game.play("muster gimli 1").hope == 5

    @pytest.mark.parametrize(
        ("at", "nazgul", "dice"), [("bree", 9, 6), ("bree", 3, 0), ("tharbad", 3, 3)]
    )
    def test_the_guide_takes_three_dice_before_the_limit_of_seven(self, at, nazgul, dice):
        assert search(nazgul, f"gollum@{at}").dice == dice

    def test_slinker_takes_any_stealth_card_once_a_turn(self):
        game = table(seat("gollum"), player_discard=["dale_stealth", "rohan_stealth", "dale_valor"])
        assert game.options("slinker gollum") == {"dale_stealth", "rohan_stealth"}
        assert not game.play("slinker gollum dale_stealth").can("slinker")

    def test_cunning_prepares_anywhere_and_may_move_a_shadow_troop_with_no_battle(self):
        game = table(seat("gollum", "dale_valor"), shadow={"moria": 2}, troops={"hollin": ELF})
        assert game.play("prepare gollum dale_valor").can("decline")
        game.play("send_shadow 1 moria hollin")
        assert (game["shadow"], game.game.at_rest) == ({"moria": 1, "hollin": 1}, True)


class TestLegolas:
    def test_sure_shot_removes_a_troop_from_his_or_an_adjacent_location(self):
        shadow = {"bree": 1, "tharbad": 2, "dunland": 1}
        game = table(seat("gimli"), seat("legolas@bree", "stealth"), shadow=shadow, phase="shadow")
        assert (game.options("sure_shot legolas"), game.seats("sure")) == ({"bree", "tharbad"}, {1})
        game.play("sure_shot legolas tharbad")
        assert (game.shadow_at("tharbad"), game["eye"], game.tokens(1)) == (1, "mordor", {})

    def test_sure_shot_sends_a_nazgul_of_his_region_to_mordor(self):
        game = table(seat("legolas", "stealth stealth"), nazgul={"mirkwood": 1, "dale": 1})
        assert game.play("sure_shot_at_nazgul legolas")["nazgul"] == {"dale": 1, "mordor": 1}
        assert not game.can("sure_shot_at_nazgul")

    def test_sure_shot_is_not_taken_inside_a_roll(self):
        assert not battle("legolas@bree", goods="stealth valor").play("rout").can("sure_shot")

    def test_keen_sight_may_show_the_top_shadow_card_once_a_turn(self):
        game = table(seat("legolas", "dale_valor rohan_valor")).play("prepare legolas dale_valor")
        assert game.moves == ["look", "decline"]
        game.play("look", "umbar_pink_eye", "banner", "prepare legolas rohan_valor")
        assert game.game.at_rest
        assert game["shadow_deck"] == [
            {"cards": ["umbar_pink_eye"], "back": "flag"},
            {"back": "banner"},
        ]
