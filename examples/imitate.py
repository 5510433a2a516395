"""A policy that learns to imitate the planner, and then plays. From this folder:

    python imitate.py
    fellowship simulate --bot imitate:Imitator --versus-bot random --scenario first_game --seed 1000

It shows the plumbing, with the smallest of models: one linear layer, from a few games.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from fellowship import Game, Move
from fellowship.bots import make_bot
from fellowship.sim.aec import ACTIONS, LAYOUT, decode, encode, spell

POLICY = "policy.npy"


class Lesson(NamedTuple):
    features: np.ndarray
    mask: np.ndarray
    action: int


def features_of(observation: np.ndarray) -> np.ndarray:
    return np.minimum(observation, 1).astype(np.float32)


def lessons(seeds: Iterable[int]) -> Iterator[Lesson]:
    """Each word that the planner says in these games, with what it saw."""
    for seed in seeds:
        game, planner = Game.new(2, scenario="first_game", seed=seed), make_bot("planner", seed)
        while not game.outcome:
            move = planner.choose(game)
            actions = spell(game, move)
            for said, action in enumerate(actions):
                seen = encode(game, actions[:said])
                yield Lesson(features_of(seen["observation"]), seen["action_mask"], action)
            game.play(move)


def chances(weights: np.ndarray, features: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """A softmax over the allowed actions."""
    scores = np.where(mask, features @ weights, -np.inf)
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)


def learn(taught: list[Lesson], epochs: int = 10, rate: float = 0.01) -> np.ndarray:
    weights, random = np.zeros((len(LAYOUT), len(ACTIONS)), np.float32), np.random.default_rng(0)
    for _ in range(epochs):
        for number in random.permutation(len(taught)):
            features, mask, action = taught[number]
            present = features.nonzero()[0]
            error = chances(weights[present], features[present], mask)
            error[action] -= 1
            weights[present] -= rate * error
    return weights


def agreement(weights: np.ndarray, asked: list[Lesson]) -> float:
    """How often it would say the planner's word."""
    return float(np.mean([chances(weights, x, mask)[action] for x, mask, action in asked]))


class Imitator:
    def __init__(self, seed: int) -> None:
        self.weights, self.random = np.load(POLICY), np.random.default_rng(seed)

    def choose(self, game: Game) -> Move:
        actions: list[int] = []
        while not (move := decode(game, actions)):
            seen = encode(game, actions)
            odds = chances(self.weights, features_of(seen["observation"]), seen["action_mask"])
            actions.append(self.random.choice(len(ACTIONS), p=odds))
        return move


if __name__ == "__main__":
    learned, unseen = learn(list(lessons(range(10)))), list(lessons([10, 11]))
    np.save(POLICY, learned)
    print(f"In other games it says {agreement(learned, unseen):.0%} of the planner's words;")
    print(f"by chance it would be {agreement(0 * learned, unseen):.0%}.")
