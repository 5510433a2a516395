"""Odds and certain losses, against every throw played out to the move's rest."""

import random
from collections import Counter

import pytest

from fellowship import Game, odds
from fellowship.insight import Trial
from fellowship.odds import Result
from tests.kit import seat, table
from tests.random_play.rich import rich_position

FREE_REROLLS = {"ranger_of_the_north", "nenya"}  # put to their best use in test_rolls.py
LETTING_BE = ("accept_roll", "decline", "done", "set_out")


def besieged(hope):
    game = table(
        seat("frodo_sam@helms_deep"),
        hope=hope,
        troops={"helms_deep": {"rohirrim": 1}},
        shadow={"helms_deep": 1},
        nazgul={"rohan": 1},
    )
    return game.play("travel frodo_sam edoras")


def test_a_search_counts_the_haven_that_was_left_to_fall():
    assert odds.of_move(besieged(3).game, "bring_troops 1 rohirrim").mean("game_lost") == 1
    game = besieged(6)
    found = odds.of_move(game.game, "bring_troops 1 rohirrim")
    assert found.spread("hope_lost") == pytest.approx({3: 0.5, 4: 0.5})
    assert odds.of_roll(game.play("bring_troops 1 rohirrim").game) == found
    assert odds.of_move(besieged(6).game, "set_out").mean("haven_falls") == 0


def test_the_eagles_search_is_weighed_before_the_nazgul_are_chosen():
    nazgul = {"rohan": 1, "gondor": 4, "rhovanion": 4}
    game = table(seat("frodo_sam", "eagles"), nazgul=nazgul)
    game.play("play eagles", "pick_character frodo_sam")
    assert game.fork().play("pick_location fangorn_forest").can("fly")
    assert odds.of_move(game.game, "pick_location fangorn_forest").dice == 7


def test_a_last_action_counts_the_draw_that_follows_from_an_empty_deck():
    turn = {"actions": {"frodo_sam": 3}}
    game = table(seat("frodo_sam"), hope=3, nazgul={"eriador": 1}, player_deck=[], turn=turn).game
    assert odds.of_move(game, "travel frodo_sam bree").mean("game_lost") == pytest.approx(0.5)


def tally(events):
    kinds = [event.kind for event in events]
    return Result(
        sum(event.amount for event in events if event.kind == "hope_lost"),
        sum(event.count for event in events if event.kind == "shadow_removed"),
        sum(len(event.troops) for event in events if event.kind == "troops_lost"),
        "haven_fell" in kinds,
        "game_ended" in kinds and events[-1].outcome == "lost",
    )


def played_out(game, move):
    """Each result with its chance, one die at a time. Orders of the same faces are merged."""
    results, lines = Counter(), [(game, move, [], 1.0)]
    while lines:
        merged = {}
        for start, answer, before, chance in lines:
            after = start.copy()
            events = before + after.play(answer)
            moves = after.moves()
            if any(each.verb in FREE_REROLLS for each in moves):
                return None
            rolled = any(event.kind == "roll_ended" for event in events)
            if after.at_rest or (rolled and (after.is_chance or moves[0].verb == "go_on")):
                results[tally(events)] += chance
                continue
            if not after.is_chance:
                moves = [next((m for m in moves if m.verb in LETTING_BE), moves[0])]
            faces = tuple(sorted(event.face for event in events if event.kind == "die_rolled"))
            for each in moves:
                line = merged.setdefault((faces, each), [after, each, events, 0])
                line[3] += chance * (each.probability or 1)
        lines = merged.values()
    return results


def moments(seed):
    """Random play from a rich position, where havens are besieged and hope is often short."""
    rng, position = random.Random(seed), rich_position(seed)
    position["hope"] = rng.choice([1, 2, 3, 4, 8])
    if seed % 2:  # everybody stands in a haven that one troop holds
        position["characters"] = dict.fromkeys(position["characters"], "helms_deep")
        position["troops"] = {"helms_deep": {"dwarven": 1}}
        position["shadow"] = {"helms_deep": 2, "edoras": seed % 3}
    game = Game.from_position(position, manual_chance=True)
    for _ in range(25):
        if game.outcome:
            return
        moves = game.moves()
        if not game.is_chance:
            yield from ((game, move) for move in rng.sample(moves, min(len(moves), 4)))
        travels = [move for move in moves if move.verb == "travel"]
        game.play(rng.choice(travels if travels and rng.random() < 0.5 else moves))


def test_the_odds_of_a_move_are_those_of_playing_every_throw_out():
    seen = Counter()
    for seed in range(120):
        for game, move in moments(seed):
            found, position = odds.of_move(game, move), game.position()
            if not found or not (throws := played_out(game, move)):
                continue
            slain = position.get("roll", {}).get("slain", 0) if move.verb != "lose_troop" else 0
            expected = {
                result._replace(shadow_lost=result.shadow_lost + slain): chance
                for result, chance in throws.items()
            }
            assert found.results == pytest.approx(expected), (seed, move)
            seen[found.kind, found.mean("haven_falls") > 0] += 1
    assert min(seen[kind, falls] for kind in ("search", "battle") for falls in (False, True)) > 5


def test_a_certain_loss_comes_whatever_is_answered_and_rolled():
    seen = Counter()
    for seed in range(120):
        rng = random.Random(seed)
        for game, move in moments(seed):
            trial = Trial(game, move)
            for _ in range(5 if trial.losses or trial.loses else 0):
                after = game.copy(seed=rng.getrandbits(32))
                events = after.play(move)
                while not after.at_rest:
                    accept = [each for each in after.moves() if each.verb == "accept_roll"]
                    events += after.play(rng.choice(accept or after.moves()))
                lost = [(e.amount, e.cause) for e in events if e.kind == "hope_lost"]
                if after.outcome != "lost":
                    assert not trial.loses, (seed, move)
                    assert all(loss[:2] in lost for loss in trial.losses), (seed, move)
                seen.update(loss.cause for loss in trial.losses)
    assert {"haven_fell", "they_tricks_us", "put_on_the_ring"} <= set(seen)
