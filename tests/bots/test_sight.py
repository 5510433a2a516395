import numpy as np
import pytest

from fellowship import Game
from fellowship.bots.judge import Judge, Mind, row_of
from fellowship.bots.sight import slots, tasks
from fellowship.bots.sight.atlas import PLACE
from fellowship.bots.sight.packing import OBJECTIVE
from fellowship.engine.plugs import OBJECTIVES
from fellowship.game import state_of
from tests.kit import seat, table
from tests.random_play.rich import rich_position

ERRANDS = sorted(OBJECTIVES.keys() - {"destroy_the_ring"})


def features(game):
    state = state_of(game)
    return Judge(Mind(), state).describe([row_of(state)])[0]


def work(game, objective):
    return features(game)[slots.GOAL_WORK + OBJECTIVE[objective]]


@pytest.mark.parametrize("objective", ERRANDS)
def test_every_objective_is_some_way_off_at_the_start(objective):
    game = Game.new(3, objectives=[objective], seed=1)
    assert np.isfinite(features(game)).all()
    assert 3 < work(game, objective) < 60


def test_a_part_of_a_new_kind_still_counts(monkeypatch):
    monkeypatch.delitem(tasks._KINDS, "shot")
    game = Game.new(2, objectives=["that_makes_six"], seed=1)
    nearly = game.position() | {"progress": {"that_makes_six": ["shadow"] * 5}}
    assert work(Game.from_position(nearly), "that_makes_six") < work(game, "that_makes_six")


def test_each_step_of_a_capture_leaves_less_to_do():
    def left(at, goods, shadow):
        game = table(
            seat(f"gimli@{at}", goods),
            objectives="subdue_umbar",
            troops={at: {"gondor": 3}},
            shadow={"umbar": shadow, "near_harad": 9},
        )
        return work(game.game, "subdue_umbar")

    steps = [
        left("dol_amroth", "", 2),
        left("pelargir", "", 2),
        left("umbar", "", 2),
        left("umbar", "", 1),
        left("umbar", "valor valor", 1),
    ]
    assert steps == sorted(set(steps), reverse=True)


def test_one_who_could_capture_a_deeds_place_does_not_stand_in_for_its_doer():
    def left(at):
        game = table(
            seat(f"arwen@{at}", "friendship"),
            seat("gimli@minas_tirith", "valor valor valor"),
            objectives="arwens_banner",
        )
        return work(game.game, "arwens_banner")

    assert left("osgiliath") + 1 < left("rivendell")


def test_a_haven_is_the_safer_for_troops_and_for_distance():
    def peril(host, garrison):
        game = table(shadow={host: 3}, troops={"rivendell": {"elven": garrison}})
        return features(game.game)[slots.FALL_LATER]

    assert peril("weather_hills", 4) < peril("weather_hills", 1) > peril("hollin", 1)


def test_resistance_is_nearer_in_the_hand_of_a_partner_who_can_pass_it():
    def left(at):
        game = table(seat("frodo_sam@edoras"), seat(f"gimli@{at}", "rohan_resistance"))
        return features(game.game)[slots.RESISTANCE_WORK]

    assert left("edoras") < left("erebor")


def test_signs_are_true_or_false():
    for seed in range(20):
        signs = features(Game.from_position(rich_position(seed)))[slots.MEASURES :]
        assert set(signs) == {0, 1}


@pytest.mark.parametrize(("troops", "rungs"), [(1, 1), (2, 2), (4, 3), (5, 4), (9, 4)])
def test_a_host_climbs_its_own_ladder(troops, rungs):
    signs = features(table(shadow={"hollin": troops}).game)[slots.SHADOW_SIGNS : slots.TROOP_SIGNS]
    first = PLACE["hollin"] * slots.RUNGS
    assert list(np.flatnonzero(signs)) == list(range(first, first + rungs))


def test_stealth_makes_the_road_cheaper_in_hope():
    def cost(goods):
        game = table(seat("frodo_sam@osgiliath", goods), nazgul={"mordor": 9})
        return features(game.game)[slots.ROAD_HOPE]

    assert cost("stealth " * 6) < cost("")
