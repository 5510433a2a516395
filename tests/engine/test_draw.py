"""Drawing player cards, Skies Darken, the hand limit, and any-time play."""

import pytest

from tests.kit import seat, table

SEVEN = "rohan_valor rohan_stealth rohan_friendship gondor_valor gondor_stealth mordor_valor "
SEVEN += "mordor_stealth"
TWO_DARKENINGS = [{"cards": 1, "skies_darken": True}, {"cards": 9, "skies_darken": True}]


def drawing(goods="", *others, **keys):
    return table(seat("gimli", goods), *others, phase="draw", **keys)


def test_a_player_draws_two_cards_and_the_shadow_phase_follows():
    game = drawing().draw("dale_valor", "lembas")
    assert (game.hand(), game["turn"]["phase"]) == (["dale_valor", "lembas"], "shadow")


def test_each_card_that_the_deck_cannot_supply_costs_one_hope():
    assert drawing(player_deck=[]).hope == 4
    assert drawing(player_deck=[{"cards": 1}]).draw("dale_valor").hope == 5


def test_skies_darken_raises_the_threat_draws_the_eye_and_adds_three_troops():
    game = drawing(threat=1).draw("darken_hollin", "dale_valor")
    assert (game["threat"], game["eye"], game.hope) == (2, "eriador", 6)
    assert (game["shadow"], game["turn"]["shadow_cards_left"]) == ({"hollin": 3}, 3)


def test_skies_darken_costs_two_hope_if_the_eye_is_on_frodo():
    assert drawing(eye="eriador").draw("darken_hollin", "dale_valor").hope == 4


def test_skies_darken_is_neither_kept_discarded_nor_replaced():
    game = drawing().draw("darken_hollin", "dale_valor")
    assert (game.hand(), game["player_discard"]) == (["dale_valor"], [])


def test_skies_darken_starts_a_battle_in_which_the_card_drawn_with_it_may_be_spent():
    game = drawing(characters={"gimli": "hollin"}, troops={"hollin": {"elven": 1}})
    game.draw("darken_hollin", "dale_valor")
    assert (game.dice, game["eye"]) == (3, "eriador")
    assert game.play("rout", "rout", "nazgul").can("show_valor")


def test_an_event_drawn_with_skies_darken_waits_until_it_is_resolved():
    game = drawing(troops={"hollin": {"elven": 1}}).draw("darken_hollin", "tom_bombadil")
    game.play("rout", "rout", "nazgul")
    assert (game.dice, game.can("play tom_bombadil")) == (0, True)


def test_skies_darken_puts_the_shadow_discard_pile_on_top_of_the_deck():
    game = drawing(shadow_discard=["umbar_pink_eye", "drums_of_war"])
    game.draw("darken_hollin", "dale_valor").play("flag")
    assert (set(game.moves), game["shadow_discard"]) == ({"umbar_pink_eye", "drums_of_war"}, [])


def test_each_shadow_troop_that_the_supply_lacks_costs_one_hope():
    game = drawing(shadow={"nurn": 47}).draw("darken_hollin", "dale_valor")
    assert (game.shadow_at("hollin"), game.hope) == (1, 4)


def test_the_current_player_orders_two_skies_darken_cards_and_events_fit_between():
    game = drawing("", seat("frodo_sam", "tom_bombadil"), player_deck=TWO_DARKENINGS)
    game.draw("darken_hollin", "darken_tharbad")
    assert (len(game.options("resolve_first")), game.seats()) == (2, {0})
    game.play("resolve_first darken_tharbad")
    assert (game["shadow"], game.seats("play"), game.seats("go_on")) == ({"tharbad": 3}, {1}, {0})
    assert (game.play("play tom_bombadil")["threat"], game.hope) == (2, 5)


def test_a_player_discards_or_plays_events_down_to_seven_cards():
    game = drawing(SEVEN, seat("frodo_sam", "eagles")).draw("dale_valor", "tom_bombadil")
    assert (game.options("play"), game.seats(), game.game.at_rest) == ({"tom_bombadil"}, {0}, False)
    game.play("play tom_bombadil", "discard rohan_valor")
    assert (len(game.hand()), game["turn"]["phase"]) == (7, "shadow")


def test_tokens_do_not_count_towards_the_hand_limit():
    game = drawing("valor " * 8).draw("dale_valor", "dale_stealth")
    assert not game.can("discard")


def test_the_hand_limit_waits_for_skies_darken():
    game = drawing(SEVEN).draw("dale_valor", "darken_hollin")
    assert (game.shadow_at("hollin"), game.can("discard")) == (3, True)


def test_a_player_who_is_given_an_eighth_card_discards_at_once():
    game = table(seat("gimli@the_shire", "eriador_valor"), seat("frodo_sam", SEVEN))
    game.play("fellowship gimli eriador_valor frodo_sam")
    assert (game.seats(), len(game.options("discard"))) == ({1}, 8)


@pytest.mark.parametrize(
    ("phase", "going_on"), [("actions", "end_actions"), ("draw", "draw"), ("shadow", "flip")]
)
def test_an_event_costs_no_action_and_is_played_on_anyones_turn(phase, going_on):
    game = table(seat("gimli"), seat("frodo_sam", "tom_bombadil"), phase=phase)
    assert (game.seats("play"), game.seats(going_on)) == ({1}, {0})
    game.play("play tom_bombadil")
    assert (game["turn"]["actions"], game["player_discard"]) == ({}, ["tom_bombadil"])


def test_no_event_is_played_halfway_through_an_action():
    game = table(seat("gimli boromir@erebor", "eagles")).play("travel gimli lake_town")
    assert not game.can("play")
