import numpy as np
import pytest

from fellowship import Game
from fellowship.bots.judge import Judge, Mind, row_of
from fellowship.bots.sight import slots, tasks
from fellowship.bots.sight.packing import OBJECTIVE
from fellowship.engine.plugs import OBJECTIVES
from fellowship.game import state_of
from tests.kit import seat, table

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
