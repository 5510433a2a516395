"""New weights replace the best only after beating them on the same seeds."""

from collections.abc import Iterable
from typing import NamedTuple

from fellowship.bots.network import Network, Trained
from fellowship.bots.thinker import Thinker
from fellowship.training.deals import setup_of


class Verdict(NamedTuple):
    games: int
    new_wins: int
    best_wins: int
    differing: int  # the seeds that only one of the two won

    @classmethod
    def of(cls, results: Iterable[tuple[bool, bool]]) -> "Verdict":
        new, best = zip(*results, strict=True)
        return cls(len(new), sum(new), sum(best), sum(map(bool.__ne__, new, best)))

    @property
    def passed(self) -> bool:
        """By more than a standard error: a bare lead would let in every other equal."""
        return bool(self.new_wins - self.best_wins > self.differing**0.5)


def duel(new: Network, best: Network, budget: int, seed: int) -> tuple[bool, bool]:
    return _wins(new, budget, seed), _wins(best, budget, seed)


def _wins(network: Network, budget: int, seed: int) -> bool:
    game, bot = setup_of(seed).new_game(), Thinker(seed, Trained(network), budget)
    while not game.outcome:
        game.play(bot.choose(game))
    return game.outcome == "won"
