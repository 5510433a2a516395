"""The objectives of Gondor and the south."""

from fellowship.engine.plugs import CHARACTERS
from tests.cards.objectives.boards import (
    ELF,
    checked,
    havens,
    met,
)
from tests.kit import seat, table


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


def test_securing_the_anduin_may_add_a_gondor_troop():
    assert met("secure_the_anduin").options("add_troops") == {f"{n} gondor osgiliath" for n in "01"}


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
        assert game.hope == 7
        assert set(game.moves) == CHARACTERS.keys() - {"boromir", "gimli", "frodo_sam"}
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
