from random import Random

import numpy as np
import pytest

from fellowship import Game
from fellowship.bots.judge import look_at
from fellowship.bots.sight import Outlook, Positions, describe, errands, inputs, pack
from fellowship.bots.sight.dice import falls_within
from fellowship.content.decks import BATTLE_DIE
from fellowship.engine.plugs import OBJECTIVES
from fellowship.game import state_of
from fellowship.odds.dice import throws
from tests.kit import seat, table
from tests.random_play.rich import rich_position

ERRANDS = sorted(OBJECTIVES.keys() - {"destroy_the_ring"})


def features(game):
    return dict(zip(inputs().names, look_at(state_of(game)).in_full()[0], strict=True))


def work(game, objective):
    return features(game)[f"work_left.{objective}"]


@pytest.mark.parametrize("objective", ERRANDS)
def test_every_objective_is_some_way_off_at_the_start(objective):
    game = Game.new(3, objectives=[objective], seed=1)
    assert np.isfinite(list(features(game).values())).all()
    assert 3 < work(game, objective) < 60


def test_a_part_of_a_new_kind_still_counts(monkeypatch):
    monkeypatch.delitem(errands._BY_THE_HERO, "shot")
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
        return features(game.game)["falls_later"]

    assert peril("weather_hills", 4) < peril("weather_hills", 1) > peril("hollin", 1)


def test_resistance_is_nearer_in_the_hand_of_a_partner_who_can_pass_it():
    def left(at):
        game = table(seat("frodo_sam@edoras"), seat(f"gimli@{at}", "rohan_resistance"))
        return features(game.game)["resistance_work"]

    assert left("edoras") < left("erebor")


@pytest.mark.parametrize(("troops", "rungs"), [(1, "1"), (2, "12"), (4, "123"), (9, "1235")])
def test_a_host_climbs_its_own_ladder(troops, rungs):
    seen = features(table(shadow={"hollin": troops}).game)
    lit = [name for name, value in seen.items() if value and name.startswith("shadow_at.")]
    assert lit == [f"shadow_at.hollin.{rung}" for rung in rungs]


@pytest.mark.parametrize("seed", range(12))
def test_a_position_is_seen_the_same_alone_and_in_a_batch(seed):
    game, random = Game.from_position(rich_position(seed), seed), Random(seed)
    outlook, rows = Outlook(state_of(game)), [pack(state_of(game))]
    for _ in range(25):
        trial = game.copy(seed=random.getrandbits(32))
        for _ in range(6):
            if not trial.outcome:
                trial.play(random.choice(trial.moves()))
        if not trial.outcome and state_of(trial).cast.seats == state_of(game).cast.seats:
            rows.append(pack(state_of(trial)))
    together = describe(Positions(outlook, rows)).in_full()
    alone = np.concatenate([describe(Positions(outlook, [row])).in_full() for row in rows])
    assert len(set(rows)) > 1
    assert np.isfinite(together).all()
    np.testing.assert_allclose(together, alone, atol=1e-9)


@pytest.mark.parametrize(("host", "garrison", "nazgul"), [(1, 1, 0), (3, 1, 0), (4, 2, 1)])
def test_a_havens_chance_of_falling_is_that_of_a_real_battle(host, garrison, nazgul):
    def falls(faces):
        game = table(
            phase="shadow",
            shadow={"weather_hills": host},
            troops={"rivendell": {"elven": garrison}},
            nazgul={"rhudaur": nazgul, "mordor": 9 - nazgul},
        )
        return game.flip("moria_lime_eye").roll(*faces).site("rivendell") != "haven"

    chance = sum(odds * falls(faces) for faces, odds in throws(BATTLE_DIE, min(host, 3)).items())
    assert falls_within(1)[nazgul, garrison, host] == pytest.approx(chance)


def test_stealth_makes_the_road_cheaper_in_hope():
    def cost(goods):
        game = table(seat("frodo_sam@osgiliath", goods), nazgul={"mordor": 9})
        return features(game.game)["road_hope"]

    assert cost("stealth " * 6) < cost("")
