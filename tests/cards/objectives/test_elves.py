"""The objectives of the Elves."""

import pytest

from fellowship.content.board import LOCATIONS_IN
from tests.cards.objectives.boards import (
    ELF,
    RIDER,
    council,
    garrisons,
    met,
)
from tests.kit import seat, table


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
