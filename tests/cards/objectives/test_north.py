"""The objectives of the Dwarves, the Rangers and the Hobbits."""

import pytest

from tests.cards.objectives.boards import (
    ELF,
    met,
)
from tests.kit import seat, table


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
