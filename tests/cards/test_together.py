"""Cards that meet each other, or a rule, in one moment."""

from tests.kit import seat, table


def test_eomer_and_eowyn_both_spare_troops_and_no_troop_is_gained():
    keys = {"troops": {"edoras": {"rohirrim": 2}}, "shadow": {"edoras": 3}, "nazgul": {"rohan": 1}}
    game = table(seat("eomer@edoras eowyn"), **keys).play("attack eomer 2").roll("nazgul", "nazgul")
    assert (game.troops_at("edoras"), game["nazgul"]) == ({"rohirrim": 2}, {})


def test_eomers_free_travel_is_used_before_lembas_and_lembas_before_his_count():
    game = table(seat("eomer gimli", "lembas")).play("play lembas", "pick_character eomer")
    assert game.play("travel eomer edoras")["turn"]["free_actions"] == {"eomer": 2}
    game.play("travel eomer eastemnet", "travel eomer edoras", "travel eomer eastemnet")
    assert game["turn"]["actions"] == {"eomer": 1}


def test_an_advance_fights_on_after_boromir_has_fallen_in_its_first_battle():
    game = table(
        seat("boromir gimli@minas_tirith"),
        objectives="boromirs_honor",
        phase="shadow",
        shadow={"osgiliath": 1, "north_ithilien": 1},
        troops={"minas_tirith": {"gondor": 1}, "osgiliath": {"gondor": 1}},
    )
    game.flip("rhun_yellow_hunt").roll("exchange")
    assert (game["away"], game.site("minas_tirith")) == (["boromir"], "haven")
    assert game["roll"]["location"] == "osgiliath"


def test_solo_boromirs_successor_takes_the_marker_too():
    row = seat("frodo_sam boromir legolas@edoras", "stealth")
    keys = {"away": ["boromir"], "objectives": "shieldmaiden", "shadow": {"edoras": 1}}
    game = table(row, solo=True, **keys).play("sure_shot legolas edoras", "gimli")
    assert (game["turn"]["solo"], game.can("travel gimli")) == ("gimli", True)


def test_gollum_is_tricked_before_the_search_that_he_then_shortens():
    keys = {"troops": {"bree": {"elven": 1}}, "nazgul": {"eriador": 4}}
    game = table(seat("frodo_sam"), seat("gollum@bree"), **keys).play("travel frodo_sam bree")
    assert (game.hope, game.dice) == (5, 1)


def test_the_haven_that_faramir_leaves_undefended_falls_before_his_ambush():
    keys = {
        "troops": {"minas_tirith": {"gondor": 1}},
        "shadow": {"minas_tirith": 1, "osgiliath": 1},
    }
    game = table(seat("faramir"), **keys).play("travel faramir osgiliath", "bring_troops 1 gondor")
    assert (game.hope, game.options("give_battle")) == (3, {"1"})


def test_gandalf_returns_once_though_two_skies_darken_cards_are_drawn():
    deck = [{"cards": 1, "skies_darken": True}] * 2
    game = table(seat("gandalf gimli"), away=["gandalf"], hope=3, phase="draw", player_deck=deck)
    game.draw("darken_hollin", "darken_tharbad").play("resolve_first darken_hollin")
    assert (game.where("gandalf"), game.hope) == ("lorien", 3 + 2 - 2)
