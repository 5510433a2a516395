"""The Ring, and the trials on the way to its end."""

import pytest

from tests.cards.objectives.boards import (
    ELF,
    met,
)
from tests.kit import seat, table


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
