"""The objectives of Rohan."""

import pytest

from tests.cards.objectives.boards import (
    ELF,
    RIDER,
)
from tests.kit import seat, table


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


def test_while_shieldmaiden_is_open_two_valor_turn_a_die_of_eowyns_battle_to_nazgul():
    keys = {"troops": {"edoras": RIDER}, "shadow": {"edoras": 1}, "nazgul": {"rohan": 9}}
    eowyn = seat("eowyn", "valor valor")
    game = table(eowyn, objectives="shieldmaiden", **keys).play("attack eowyn 1", "overrun")
    assert game.play("face_the_nazgul eowyn overrun")["nazgul"] == {"rohan": 8}
    game = table(eowyn, done="shieldmaiden", **keys).play("attack eowyn 1", "overrun")
    assert not game.can("face_the_nazgul")
