"""What objectives have in common. What they add at set-up is with the set-up's tests."""

import pytest

from fellowship import InvalidPosition, insight
from tests.cards.objectives.boards import (
    COUNCILS,
    ELF,
    GOALS,
    VALOR,
    checked,
    council,
    havens,
    met,
)
from tests.kit import seat, table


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
