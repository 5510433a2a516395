"""Every objective's condition and reward. What they add at set-up is with the set-up's tests."""

import pytest

from fellowship import InvalidPosition, insight
from fellowship.content.board import LOCATIONS_IN
from tests.kit import seat, table

ELF, RIDER = {"elven": 1}, {"rohirrim": 1}
VALOR = "valor+valor+valor"


def checked(objective, *seats, goods="", **keys):
    """The table just after an action that changes nothing on the board."""
    game = table(seat("merry_pippin", goods), *seats, objectives=objective, **keys)
    return game.play("loyal_friend merry_pippin")


def garrisons(region, troops=ELF):
    return dict.fromkeys(LOCATIONS_IN[region], troops)


def havens(*locations):
    return dict.fromkeys(locations, "haven")


# For each objective that is a state of the board: a board that meets it, and ways to spoil that.
GOALS = {
    "staff_is_broken": (
        {"sites": havens("isengard")},
        {"sites": {}},
        {"shadow": {"edoras": 1}},
        {"sites": {"isengard": "haven", "helms_deep": "stronghold"}},
    ),
    "oathbreakers": (
        {"progress": {"oathbreakers": ["ride"]}},
        {"progress": {}},
        {"shadow": {"erech": 1}},
        {"sites": {"dol_amroth": "stronghold"}},
    ),
    "subdue_umbar": (
        {"troops": garrisons("haradwaith")},
        {"shadow": {"harondor": 1}},
        {"troops": {"umbar": ELF, "harondor": ELF}},
    ),
    "frecas_heirs": (
        {"sites": havens("dunland"), "troops": {"dunland": {"rohirrim": 2}}},
        {"sites": {}},
        {"troops": {"dunland": RIDER | ELF}},
    ),
    "shieldmaiden": (
        {"nazgul": {"mordor": 7}},
        {"nazgul": {"mordor": 8}},
        {"shadow": {"edoras": 1}},
    ),
    "lay_bare_the_pits": (
        {"sites": havens("dol_guldur"), "troops": {"dol_guldur": {"elven": 3}}},
        {"sites": {}},
        {"troops": {"dol_guldur": {"elven": 2, "gondor": 1}}},
    ),
    "light_to_mirkwood": (
        {"troops": garrisons("mirkwood")},
        {"shadow": {"dol_guldur": 1}},
        {"troops": garrisons("mirkwood") | {"dol_guldur": RIDER}},
    ),
    "secure_the_anduin": ({"sites": havens("osgiliath")}, {"sites": {}}),
    "infiltrate_morgul": ({"sites": havens("minas_morgul")}, {"sites": havens("udun")}),
    "avenge_balin": (
        {"sites": havens("moria"), "troops": {"moria": {"dwarven": 2}}},
        {"sites": {}},
        {"troops": {"moria": {"dwarven": 1, "elven": 1}}},
    ),
    "dwarven_lands": (
        {"troops": {"ered_luin": {"dwarven": 4}}},
        {"troops": {"ered_luin": {"dwarven": 3, "elven": 1}}},
        {"shadow": {"ered_luin": 1}},
        {"shadow": {"lake_town": 1}},
        {"sites": {"erebor": "stronghold"}},
    ),
    "rangers_secure_eriador": (
        {"troops": garrisons("eriador")},
        {"troops": garrisons("eriador") | {"bree": {}}},
        {"shadow": {"bree": 1}},
        {"sites": {"the_shire": "stronghold"}},
    ),
}


def met(objective, *seats, **keys):
    return checked(objective, *seats, **GOALS[objective][0] | keys)


def parts_are_met(objective, board):
    parts = insight.progress(table(seat("gimli"), objectives=objective, **board).game)[objective]
    ways = {part.way for part in parts}
    return any(all(p.have == p.need for p in parts if p.way == way) for way in ways)


@pytest.mark.parametrize("objective", GOALS)
def test_a_goal_completes_when_all_of_its_parts_are_met_and_not_before(objective):
    board, *spoilers = GOALS[objective]
    assert met(objective).is_done(objective)
    assert parts_are_met(objective, board)
    for spoiler in spoilers:
        assert not met(objective, **spoiler).is_done(objective), spoiler
        assert not parts_are_met(objective, board | spoiler), spoiler


@pytest.mark.parametrize(
    ("objective", "hope", "tokens"),
    [
        ("staff_is_broken", 6, {"resistance": 1}),
        ("oathbreakers", 7, {}),
        ("shieldmaiden", 7, {}),
        ("dwarven_lands", 7, {"valor": 2}),
    ],
)
def test_a_reward_of_hope_or_tokens_is_given_once(objective, hope, tokens):
    game = met(objective).play("travel merry_pippin bree", "set_out")
    assert (game.hope, game.tokens()) == (hope, tokens | {"friendship": 1})


def test_reward_tokens_go_to_the_current_player_whoever_brought_it_about():
    game = table(
        seat("gimli"),
        seat("legolas@edoras", "stealth"),
        objectives="staff_is_broken",
        sites=havens("isengard"),
        shadow={"edoras": 1},
    ).play("sure_shot legolas edoras")
    assert (game.tokens(0), game.tokens(1)) == ({"resistance": 1}, {})


def test_havens_fall_before_objectives_are_checked():
    assert not met("staff_is_broken", shadow={"isengard": 1}).is_done("staff_is_broken")


def test_objectives_met_together_all_complete_before_the_player_orders_their_rewards():
    game = checked("subdue_umbar secure_the_anduin", sites=havens("umbar", "osgiliath"))
    assert game.options("reward") == {"subdue_umbar", "secure_the_anduin"}
    assert all(map(game.is_done, game.options("reward")))


def test_the_order_of_plain_rewards_is_not_asked():
    game = checked("staff_is_broken shieldmaiden", sites=havens("isengard"))
    assert (game.game.at_rest, game.hope) == (True, 7)


class TestDestroyTheRing:
    def at_doom(self, resistance=5, at="mount_doom", **keys):
        return table(seat(f"frodo_sam@{at}", "resistance " * resistance), **keys)

    def test_it_needs_mount_doom_five_resistance_and_every_other_objective(self):
        assert self.at_doom(done="avenge_balin").options("destroy_the_ring") == {"frodo_sam"}
        assert not self.at_doom(4).can("destroy_the_ring")
        assert not self.at_doom(at="udun").can("destroy_the_ring")
        assert not self.at_doom(objectives="avenge_balin").can("destroy_the_ring")

    def test_it_is_frodos_own_action(self):
        game = table(seat("gimli@mount_doom", "resistance " * 5), seat("frodo_sam@mount_doom"))
        assert not game.can("destroy_the_ring")

    @pytest.mark.parametrize(("hope", "nazgul", "dice"), [(8, 2, 2), (5, 1, 4), (2, 4, 7)])
    def test_the_last_search_has_a_die_more_for_each_missing_hope(self, hope, nazgul, dice):
        game = self.at_doom(hope=hope, nazgul={"mordor": nazgul})
        assert game.play("destroy_the_ring frodo_sam").dice == dice

    @pytest.mark.parametrize(("weary", "outcome"), [(3, "won"), (4, "lost")])
    def test_the_players_win_if_any_hope_is_left(self, weary, outcome):
        game = self.at_doom(hope=4).play("destroy_the_ring frodo_sam")
        assert game.roll(*["weary"] * weary, *["slip"] * (4 - weary)).game.outcome == outcome

    def test_with_no_dice_they_win_at_once(self):
        assert self.at_doom(hope=8).play("destroy_the_ring frodo_sam").game.outcome == "won"

    def test_the_dice_are_counted_after_the_ring_has_cost_its_hope(self):
        game = self.at_doom(hope=8, shadow={"mount_doom": 4})
        assert game.play("destroy_the_ring frodo_sam", "put_on_the_ring").dice == 1


# The actions in company: where, at what cost, and which troops are held until then.
COUNCILS = {
    "blessing_of_the_elves": ("rivendell", "friendship friendship friendship", "elven", 9 - 3),
    "free_theoden": ("edoras", "friendship friendship resistance", "rohirrim", 8 - 4),
    "unseat_denethor": ("minas_tirith", "stealth stealth friendship valor", "gondor", 10 - 4),
}


def council(objective, *others, **keys):
    place, cost, *_ = COUNCILS[objective]
    pair = seat(f"gimli@{place} legolas@{place}", cost)
    return table(pair, *others, objectives=objective, **keys)


@pytest.mark.parametrize("objective", COUNCILS)
def test_a_council_needs_its_place_company_and_the_whole_cost(objective):
    place, cost, *_ = COUNCILS[objective]
    assert council(objective).play(f"{objective} gimli").is_done(objective)
    for characters, goods in [
        (f"gimli@{place} legolas", cost),
        ("gimli@bree legolas@bree", cost),
        (f"gimli@{place} legolas@{place}", cost.rpartition(" ")[0]),
    ]:
        assert not table(seat(characters, goods), objectives=objective).can(objective)


@pytest.mark.parametrize("objective", COUNCILS)
def test_held_troops_are_out_of_the_supply(objective):
    *_, army, free = COUNCILS[objective]
    assert not council(objective, troops={"bree": {army: free}}).can("muster")
    with pytest.raises(InvalidPosition, match="counting any on objectives"):
        council(objective, troops={"bree": {army: free + 1}})


@pytest.mark.parametrize(("objective", "most"), [("free_theoden", 2), ("unseat_denethor", 3)])
def test_held_troops_return_in_time_for_the_reward(objective, most):
    place, _, army, free = COUNCILS[objective]
    game = council(objective, troops={"bree": {army: free}}, shadow={"edoras": 1})
    assert len(game.play(f"{objective} gimli").options("add_troops")) == most + 1
    game.play(f"add_troops {most} {army} {place}")
    assert (game.troops_at(place), game.hope, game.dice) == ({army: most}, 7, 0)


def test_the_blessing_gives_one_friendship_to_each_player_who_is_there():
    game = council("blessing_of_the_elves", seat("arwen")).play("blessing_of_the_elves gimli")
    assert [game.tokens(player) for player in range(3)] == [{"friendship": 1}] * 2 + [{}]
    assert game.hope == 7


def test_the_current_player_shares_out_a_blessing_that_is_short_of_tokens():
    paying = seat("gimli@rivendell", "dale_friendship rohan_friendship gondor_friendship")
    game = table(paying, seat("arwen", "friendship " * 8), objectives="blessing_of_the_elves")
    game.play("blessing_of_the_elves gimli")
    assert game.options("take_token") == {"player_1 friendship", "player_2 friendship"}
    assert game.play("take_token player_2 friendship").tokens() == {}


class TestChallengeSauron:
    HOST = (("rohirrim", 2), ("elven", 2), ("gondor", 3))

    def gate(self, at="north_ithilien", shadow=None, **fewer):
        troops = {"north_ithilien": dict(self.HOST) | fewer, "udun": ELF}
        return table(
            seat(f"gimli@{at}"), objectives="challenge_sauron", troops=troops, shadow=shadow
        )

    def test_it_needs_the_whole_host_and_an_action_there(self):
        assert not self.gate("osgiliath").can("challenge_sauron")
        for army, count in self.HOST:
            assert not self.gate(**{army: count - 1}).can("challenge_sauron")

    def test_mordor_empties_into_udun_with_no_battle(self):
        game = self.gate(shadow={"nurn": 2, "mount_doom": 1, "udun": 1, "rhun": 1})
        game.play("challenge_sauron gimli")
        assert (game["shadow"], game["eye"], game.dice) == ({"udun": 4, "rhun": 1}, "ithilien", 0)


class TestConfrontTheBalrog:
    def bridge(self, goods="", **keys):
        friend = seat("frodo_sam@moria", "valor resistance")
        pair = seat("gandalf@moria gimli@moria", goods)
        return table(pair, friend, objectives="confront_the_balrog", **keys)

    def test_it_is_gandalfs_own_action_in_moria(self):
        assert self.bridge().options("confront_the_balrog") == {"gandalf"}
        assert not table(seat("gandalf"), objectives="confront_the_balrog").can(
            "confront_the_balrog"
        )

    @pytest.mark.parametrize(
        ("face", "cost"), [("rout", 0), ("overrun", 1), ("exchange", 2), ("nazgul", 3)]
    )
    def test_the_ordeal_costs_hope_and_gandalf_leaves(self, face, cost):
        game = self.bridge().play("confront_the_balrog gandalf", "rout", "rout", face)
        assert (game.hope, game["away"], game["eye"]) == (6 - cost, ["gandalf"], "mordor")

    def test_his_resistance_cancels_a_die_and_his_valor_one_hope_and_nothing_is_rerolled(self):
        game = self.bridge("resistance valor").play("confront_the_balrog gandalf")
        game.play("nazgul", "exchange", "rout")
        verbs = {move.split()[0] for move in game.moves}
        assert (verbs, game.seats()) == (
            {"accept_roll", "resist_the_balrog", "defy_the_balrog"},
            {0},
        )
        assert game.play("resist_the_balrog gandalf nazgul", "defy_the_balrog gandalf").hope == 5

    def test_it_is_not_complete_if_no_hope_is_left(self):
        game = self.bridge().play("confront_the_balrog gandalf", "nazgul", "nazgul", "rout")
        assert (game.game.outcome, game.is_done("confront_the_balrog")) == ("lost", False)

    def test_he_keeps_his_count_when_he_leaves(self):
        game = self.bridge(turn={"actions": {"gandalf": 1}})
        game.play("confront_the_balrog gandalf", *["rout"] * 3, "dwarven_craft gimli")
        assert game["turn"]["phase"] == "draw"

    def test_he_returns_in_lorien_before_the_next_skies_darken_resolves(self):
        keys = {"away": ["gandalf"], "hope": 1, "eye": "eriador", "phase": "draw"}
        game = table(seat("gandalf gimli"), done="confront_the_balrog", **keys)
        assert game.fork().draw("dale_valor", "rohan_valor")["away"] == ["gandalf"]
        game.draw("dale_valor", "darken_hollin")
        assert (game.where("gandalf"), game.hope) == ("lorien", 1)

    def test_a_card_missing_from_the_deck_costs_its_hope_before_he_returns(self):
        last = [{"cards": 1, "skies_darken": True}]
        game = table(
            seat("gandalf gimli"), away=["gandalf"], hope=1, phase="draw", player_deck=last
        )
        assert game.draw("darken_hollin").game.outcome == "lost"

    def test_tom_bombadil_may_reroll_an_ordeal(self):
        game = self.bridge("tom_bombadil").play("confront_the_balrog gandalf", *["nazgul"] * 3)
        game.play("play tom_bombadil", "reroll_dice nazgul+nazgul+nazgul", *["rout"] * 3)
        assert (game.hope, game.is_done("confront_the_balrog")) == (6, True)


class TestTheRide:
    def test_it_is_free_of_toll_and_raises_both_sides_with_no_battle(self):
        keys = {"shadow": {"umbar": 3, "erech": 1}, "troops": {"pelargir": ELF}}
        game = table(seat("aragorn@edoras"), objectives="oathbreakers", **keys)
        game.play("ride_to_erech aragorn", "add_troops 3 gondor erech")
        assert (game["shadow"], game.dice) == ({"pelargir": 5, "erech": 1}, 0)
        assert (game.where("aragorn"), game.troops_at("erech")) == ("erech", {"gondor": 3})

    def test_any_search_comes_first(self):
        pair = seat("aragorn@edoras frodo_sam@edoras")
        game = table(pair, objectives="oathbreakers", nazgul={"gondor": 1})
        assert (game.play("ride_to_erech aragorn", "bring frodo_sam").dice, game["shadow"]) == (
            1,
            {},
        )

    def test_it_is_aragorns_from_edoras_once_a_game(self):
        ridden, open_ = {"oathbreakers": ["ride"]}, {"objectives": "oathbreakers"}
        assert not table(seat("aragorn@edoras"), progress=ridden, **open_).can("ride_to_erech")
        assert not table(seat("aragorn@erech eowyn"), **open_).can("ride_to_erech")
        assert not table(seat("aragorn@edoras")).can("ride_to_erech")


def test_umbar_is_also_subdued_as_a_haven_and_troops_may_sail_to_pelargir():
    game = checked("subdue_umbar", sites=havens("umbar"), troops={"umbar": ELF, "bree": ELF})
    assert game.moves == ["send_troops 1 elven umbar pelargir", "done"]
    assert (game.play(game.moves[0]).troops_at("pelargir"), game.hope) == (ELF, 6)


class TestRideWithTheEored:
    def charge(self, at="edoras", troops=RIDER, taken=(), who="eomer"):
        return table(
            seat(f"eomer@{at} gimli@{at}", "valor"),
            troops={at: troops},
            shadow={at: 2},
            objectives="ride_with_the_eored",
            progress={"ride_with_the_eored": list(taken)},
        ).play(f"attack {who} 1")

    def test_a_troop_that_his_attack_removes_may_go_on_his_regions_space(self):
        game = self.charge().roll("exchange")
        assert game.moves == ["put_on_card ride_with_the_eored", "decline"]
        assert game.play(game.moves[0])["progress"] == {"ride_with_the_eored": ["rohan"]}

    def test_one_removed_by_valor_counts_too(self):
        assert self.charge().play("nazgul", "show_valor eomer").can("put_on_card")
        assert not self.charge().roll("nazgul").can("put_on_card")

    @pytest.mark.parametrize(
        "flaw", [{"at": "bree"}, {"troops": ELF}, {"taken": ["rohan"]}, {"who": "gimli"}]
    )
    def test_it_needs_his_own_attack_rohirrim_and_a_free_space(self, flaw):
        assert self.charge(**flaw).roll("rout").game.at_rest

    def test_the_fourth_troop_completes_it(self):
        game = self.charge(taken=["gondor", "ithilien", "mirkwood"]).roll("rout")
        assert game.play("put_on_card ride_with_the_eored").hope == 7


def capturing(objective, who, place, goods, troops=ELF, **keys):
    return table(
        seat(f"{who}@{place}", goods), objectives=objective, troops={place: troops}, **keys
    )


@pytest.mark.parametrize(
    ("objective", "who", "place", "costs"),
    [
        ("frecas_heirs", "gimli", "dunland", {VALOR, "friendship+friendship+friendship"}),
        ("secure_the_anduin", "faramir", "osgiliath", {VALOR, "resistance+resistance+stealth"}),
        ("secure_the_anduin", "gimli", "osgiliath", set()),
        ("lay_bare_the_pits", "galadriel", "dol_guldur", {VALOR, "resistance+resistance+valor"}),
        ("lay_bare_the_pits", "gimli", "dol_guldur", {VALOR}),
        ("lay_bare_the_pits", "galadriel", "moria", {VALOR}),
        ("infiltrate_morgul", "gimli", "minas_morgul", {VALOR, "stealth+stealth+stealth"}),
        ("infiltrate_morgul", "gimli", "udun", {VALOR}),
    ],
)
def test_an_open_objective_offers_other_ways_to_capture(objective, who, place, costs):
    goods = "valor friendship stealth resistance " * 3
    assert capturing(objective, who, place, goods).options(f"capture {who}") == costs
    assert capturing("", who, place, goods, done=objective).options(f"capture {who}") <= {VALOR}


def test_an_outpost_is_captured_by_the_usual_rule():
    game = capturing("frecas_heirs", "gimli", "dunland", "valor " * 3, {"rohirrim": 2}, hope=3)
    game.play(f"capture gimli {VALOR}")
    assert (game.site("dunland"), game.hope, game["eye"]) == ("haven", 5, "enedwaith")
    assert game.options("add_troops") == {"0 rohirrim dunland", "1 rohirrim dunland"}


def test_a_fallen_outpost_is_a_plain_location_again():
    game = checked("", sites=havens("osgiliath"), shadow={"osgiliath": 1})
    assert (game.site("osgiliath"), game.hope) == (None, 3)


def test_securing_the_anduin_may_add_a_gondor_troop():
    assert met("secure_the_anduin").options("add_troops") == {f"{n} gondor osgiliath" for n in "01"}


def test_while_shieldmaiden_is_open_two_valor_turn_a_die_of_eowyns_battle_to_nazgul():
    keys = {"troops": {"edoras": RIDER}, "shadow": {"edoras": 1}, "nazgul": {"rohan": 9}}
    eowyn = seat("eowyn", "valor valor")
    game = table(eowyn, objectives="shieldmaiden", **keys).play("attack eowyn 1", "overrun")
    assert game.play("face_the_nazgul eowyn overrun")["nazgul"] == {"rohan": 8}
    game = table(eowyn, done="shieldmaiden", **keys).play("attack eowyn 1", "overrun")
    assert not game.can("face_the_nazgul")


class TestThatMakesSix:
    def archer(self, shot, shadow=2):
        return table(
            seat("gimli", "orc_infighting"),
            seat("legolas@bree", "stealth"),
            shadow={"bree": shadow},
            objectives="that_makes_six",
            progress={"that_makes_six": ["shadow"] * shot},
        )

    @pytest.mark.parametrize(("shot", "hope"), [(4, 6), (5, 7)])
    def test_the_sixth_troop_that_his_player_puts_on_the_card_completes_it(self, shot, hope):
        game = self.archer(shot).play("sure_shot legolas bree")
        assert (game.seats(), game.can("decline")) == ({1}, True)
        assert game.play("put_on_card that_makes_six").hope == hope

    def test_only_sure_shot_counts(self):
        assert self.archer(5).play("play orc_infighting", "remove_shadow 1 bree").game.at_rest

    @pytest.mark.parametrize(
        ("choice", "hope"), [("put_on_card that_makes_six", 7), ("decline", 4)]
    )
    def test_its_troops_are_out_of_the_supply_until_it_is_complete(self, choice, hope):
        game = self.archer(5, shadow=43).play("sure_shot legolas bree", choice, "end_actions")
        assert game.draw("darken_hollin", "dale_valor").hope == hope


def test_arwen_unfurls_the_banner_in_a_free_minas_tirith_before_all_four_armies():
    host = dict.fromkeys(("dwarven", "elven", "gondor", "rohirrim"), 1)

    def city(troops=host, goods="friendship", **keys):
        pair = seat("arwen@minas_tirith boromir", goods)
        return table(pair, objectives="arwens_banner", troops={"minas_tirith": troops}, **keys)

    assert city().options("arwens_banner") == {"arwen"}
    assert city().play("arwens_banner arwen").hope == 7
    assert not city(host | {"dwarven": 0}).can("arwens_banner")
    assert not city(goods="").can("arwens_banner")
    assert not city(sites={"minas_tirith": "stronghold"}).can("arwens_banner")


@pytest.mark.parametrize(("at", "hope"), [("dol_guldur", 7), ("lorien", 6)])
def test_the_pits_give_hope_only_if_galadriel_is_there(at, hope):
    assert met("lay_bare_the_pits", seat(f"galadriel@{at}")).hope == hope


def test_light_in_mirkwood_gathers_any_of_its_elves_in_one_of_its_locations():
    troops = garrisons("mirkwood") | {"lorien": ELF, "dol_guldur": ELF | RIDER}
    game = met("light_to_mirkwood", troops=troops)
    assert game.options("pick_location") == set(LOCATIONS_IN["mirkwood"])
    game.play("pick_location woodland_realm")
    assert len(game.options("send_troops")) == len(game.options("send_troops 1 elven")) == 3
    game.play("send_troops 1 elven dol_guldur woodland_realm", "done")
    assert (game.troops_at("woodland_realm"), game.hope) == ({"elven": 2}, 7)


class TestBoromirsHonor:
    def last_stand(self, friend="minas_tirith", troops=1):
        return table(
            seat(f"boromir gimli@{friend}"),
            troops={"minas_tirith": {"gondor": troops}},
            shadow={"minas_tirith": 2},
            objectives="boromirs_honor",
            nazgul={"gondor": 1},
        ).play("attack boromir 1", "nazgul")

    def test_he_falls_with_the_last_troop_before_the_haven_can(self):
        game = self.last_stand().play("remove_shadow 2 minas_tirith")
        assert (game["away"], game.site("minas_tirith"), game.hope) == (["boromir"], "haven", 6)

    def test_the_haven_still_falls_if_shadow_troops_remain(self):
        assert self.last_stand().play("remove_shadow 1 minas_tirith").hope == 3

    def test_he_needs_company_and_to_lose_the_last_troop(self):
        assert not self.last_stand(friend="erebor").is_done("boromirs_honor")
        assert not self.last_stand(troops=3).is_done("boromirs_honor")

    def test_after_the_next_reward_an_unused_character_takes_his_place_and_count(self):
        game = table(
            seat("boromir gimli"),
            away=["boromir"],
            done="boromirs_honor",
            objectives="shieldmaiden",
            turn={"actions": {"boromir": 2}},
        ).play("dwarven_craft gimli")
        assert (game.hope, len(game.moves), game.can("boromir")) == (7, 10, False)
        game.play("faramir")
        assert game["players"][0]["characters"] == ["faramir", "gimli"]
        assert (game.where("faramir"), game["turn"]["actions"]["faramir"]) == ("minas_tirith", 2)

    def test_an_event_after_the_last_action_may_still_bring_his_successor_in_time_to_act(self):
        game = table(
            seat("boromir gimli", "orc_infighting"),
            away=["boromir"],
            objectives="shieldmaiden",
            shadow={"edoras": 1},
            turn={"actions": {"gimli": 3}},
        )
        assert game.play("dwarven_craft gimli", "play orc_infighting", "arwen").can("travel arwen")


class TestInfiltrateMorgul:
    def spying(self):
        return met("infiltrate_morgul").play("umbar_pink_eye", "banner", "rhun_pink_eye", "flag")

    def test_any_of_the_top_two_shadow_cards_leave_the_game(self):
        game = self.spying().play("banish umbar_pink_eye", "done")
        assert (game["shadow_removed"], game.tokens()["stealth"]) == (["umbar_pink_eye"], 2)
        assert game["shadow_deck"] == [
            {"cards": ["rhun_pink_eye"], "back": "banner"},
            {"back": "flag"},
        ]

    def test_the_rest_go_back_in_any_order(self):
        deck = self.spying().play("done", "put_next rhun_pink_eye")["shadow_deck"]
        assert [layer["cards"] for layer in deck[:2]] == [["rhun_pink_eye"], ["umbar_pink_eye"]]


@pytest.mark.parametrize(("sent", "valor"), [(1, 0), (2, 2)])
def test_balin_is_avenged_with_valor_if_four_dwarves_then_stand_in_moria(sent, valor):
    game = met("avenge_balin", troops={"moria": {"dwarven": 2}, "erebor": {"dwarven": 3} | ELF})
    assert not game.can("send_troops 1 elven")
    game.play(f"send_troops {sent} dwarven erebor moria", "done")
    assert game.tokens().get("valor", 0) == valor


def test_the_rangers_split_freely_between_weather_hills_and_tharbad():
    game = met("rangers_secure_eriador")
    assert game.options("send_troops 1 elven bree") == {"weather_hills", "tharbad"}
    game.play(
        "send_troops 1 elven bree tharbad", "send_troops 1 elven ered_luin weather_hills", "done"
    )
    assert (game.troops_at("tharbad"), game.troops_at("weather_hills")) == ({"elven": 2},) * 2
    assert game.hope == 7


class TestHobbitsPledge:
    def hall(self, at, goods, *marks):
        hobbits = seat(f"merry_pippin@{at}", goods)
        return table(hobbits, objectives="hobbits_pledge", progress={"hobbits_pledge": list(marks)})

    def test_a_pledge_discards_the_regions_friendship_card(self):
        game = self.hall("erebor", "dale_friendship").play("pledge merry_pippin")
        assert (game.hand(), game.tokens(), game.is_done("hobbits_pledge")) == ([], {}, False)

    def test_it_needs_that_card_and_a_haven_of_an_unpledged_army(self):
        assert not self.hall("erebor", "friendship rohan_friendship dale_valor").can("pledge")
        assert not self.hall("iron_hills", "dale_friendship").can("pledge")
        assert not self.hall("the_shire", "eriador_friendship").can("pledge")
        assert not self.hall("erebor", "dale_friendship", "dwarven").can("pledge")

    def test_the_second_army_completes_it_and_their_player_takes_the_tokens(self):
        game = self.hall("erebor", "dale_friendship", "elven", "friendship")
        assert (game.play("pledge merry_pippin").tokens(), game.hope) == ({"friendship": 2}, 7)

    def test_an_empty_supply_does_not_prevent_a_pledge(self):
        game = self.hall("erebor", "dale_friendship" + " friendship" * 9, "elven")
        assert (game.play("pledge merry_pippin").tokens(), game.hope) == ({"friendship": 9}, 7)


class TestShelobsLair:
    def lair(self, frodo="", gollum="", at="minas_morgul"):
        seats = seat("frodo_sam@minas_morgul", frodo), seat(f"gollum@{at}", gollum)
        return table(*seats, objectives="shelobs_lair")

    def test_it_needs_gollum_present(self):
        assert not self.lair(at="udun").can("shelobs_lair")

    def test_each_resistance_of_gollums_player_costs_one_more_hope(self):
        game = self.lair("resistance", "resistance dale_resistance valor")
        game.play("shelobs_lair frodo_sam", "rout", "rout", "overrun")
        assert (game.hope, game.is_done("shelobs_lair")) == (3, True)
        assert "free_actions" not in game["turn"]

    def test_solo_only_resistance_cards_cost_hope(self):
        row = seat("frodo_sam@minas_morgul gollum@minas_morgul", "resistance dale_resistance")
        game = table(row, solo=True, objectives="shelobs_lair")
        assert game.play("shelobs_lair frodo_sam", *["rout"] * 3).hope == 5

    def test_valor_cancels_a_die_and_friendship_any_hope_and_unscathed_he_acts_again(self):
        game = self.lair("valor friendship", "resistance").play("shelobs_lair frodo_sam")
        game.play(
            "nazgul", "rout", "rout", "strike_shelob frodo_sam nazgul", "endure_shelob frodo_sam"
        )
        assert (game.hope, game["turn"]["free_actions"]) == (6, {"frodo_sam": 1})
