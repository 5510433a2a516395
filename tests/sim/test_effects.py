"""The statistics, on real deals with outcomes made up from known effects."""

from functools import cache
from statistics import fmean

import numpy as np
import pytest

from fellowship.history import Setup
from fellowship.sim.effects import KINDS, Ledger, effects
from fellowship.sim.playing import Entrant

BALROG = "confront_the_balrog"  # it needs Gandalf
ALWAYS = {"frodo_sam", "destroy_the_ring"}


@cache
def deals(players, count=4000):
    entrant = Entrant("random", Setup(players, "standard"))
    return [entrant.deal(seed).cards for seed in range(count)]


def ledger_of(games, base, truth, luck):
    ledger = Ledger()
    for cards, roll in zip(games, luck, strict=True):
        ledger.add(cards, bool(roll < base + sum(truth.get(card, 0) for card in cards)))
    return ledger


def by_card(*ledgers):
    return {each.card: each for rows in effects(ledgers).values() for each in rows}


def true_effect(card, truth):
    others = next(set(cards) for cards in KINDS.values() if card in cards) - ALWAYS - {card}
    return truth.get(card, 0) - fmean(truth.get(other, 0) for other in others)


def test_a_hard_objective_is_not_blamed_on_the_character_that_it_needs():
    truth = {BALROG: -0.45, "gimli": 0.15}
    found = by_card(ledger_of(deals(2), 0.5, truth, np.random.default_rng(1).random(4000)))
    gandalf, arwen = found["gandalf"], found["arwen"]
    assert gandalf.wins / gandalf.games < arwen.wins / arwen.games - 0.1
    for card in ("gandalf", "gimli", BALROG):
        _, low, high = found[card].change
        assert low < true_effect(card, truth) < high < low + 0.12
    assert ALWAYS.isdisjoint(found)
    assert (next(iter(found)), list(found)[-1]) == ("gimli", BALROG)


@pytest.mark.parametrize(
    ("players", "games", "base", "truth"),
    [
        ((2,), 200, 0.5, {BALROG: -0.3, "gandalf": 0.2, "shieldmaiden": 0.2}),
        ((5,), 600, 0.5, {BALROG: -0.3, "gandalf": 0.2}),
        ((2,), 500, 0.04, {BALROG: -0.04, "gimli": 0.1}),
        ((3, 3, 3), 300, 0.4, {BALROG: -0.3, "gandalf": 0.2}),
    ],
    ids=["few games", "most characters in play", "rare wins", "set-ups that share their luck"],
)
def test_nineteen_intervals_in_twenty_hold_the_truth(players, games, base, truth):
    rng, hits = np.random.default_rng(2), {}
    for _ in range(100):
        seeds, luck = rng.integers(4000, size=games), rng.random(games)
        ledgers = [
            ledger_of([deals(count)[seed] for seed in seeds], base + cell / 20, truth, luck)
            for cell, count in enumerate(players)
        ]
        for card, effect in by_card(*ledgers).items():
            if change := effect.change:
                hits.setdefault(card, []).append(
                    change.low <= true_effect(card, truth) <= change.high
                )
    assert len(hits) == 35
    assert 0.945 < fmean(hit for card in hits.values() for hit in card) < 0.985
    assert min(map(fmean, hits.values())) >= 0.88


def test_cards_that_only_come_together_get_no_figure():
    together = [cards for cards in deals(2) if ("gandalf" in cards) == (BALROG in cards)]
    luck = np.random.default_rng(3).random(len(together))
    found = by_card(ledger_of(together, 0.5, {BALROG: -0.3}, luck))
    assert found["gandalf"].change is found[BALROG].change is None


def test_a_card_that_a_set_up_deals_more_often_gets_no_credit_for_the_set_up():
    rng = np.random.default_rng(4)
    easy = [cards for cards in deals(2) if "gimli" in cards or rng.random() < 0.2][:1000]
    hard = deals(2)[-1000:]
    ledgers = ledger_of(easy, 0.8, {}, rng.random(1000)), ledger_of(hard, 0.2, {}, rng.random(1000))
    _, low, high = by_card(*ledgers)["gimli"].change
    assert low < 0 < high


@pytest.mark.parametrize(("games", "base"), [(1, 1), (30, 0.5), (500, 0.005), (500, 1)])
def test_too_few_games_wins_or_losses_give_no_figure(games, base):
    found = by_card(ledger_of(deals(2)[:games], base, {}, np.random.default_rng(5).random(games)))
    assert not any(each.change for each in found.values())
