"""A run's totals. They take the same memory however many games there are."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Final

from fellowship.sim.course import Courses
from fellowship.sim.intervals import Estimate, mcnemar, mean, mean_estimate, paired_gain, wilson
from fellowship.sim.playing import Entrant, Result, Round

FORMAT: Final = 1


class Tally:
    """One entrant's games."""

    def __init__(self, entrant: Entrant) -> None:
        self.entrant = entrant
        self.games = self.wins = self.decisions = 0
        self.cpu_seconds = 0.0
        self.turns: Counter[int] = Counter()
        self.turns_in_wins: Counter[int] = Counter()
        self.causes_of_loss: Counter[str] = Counter()
        self.hope_lost: Counter[str] = Counter()
        self.dealt: Counter[str] = Counter()
        self.completed: Counter[str] = Counter()
        self.completed_in_wins: Counter[str] = Counter()
        self.courses = Courses()

    def add(self, result: Result) -> None:
        self.games += 1
        self.decisions += result.decisions
        self.cpu_seconds += result.cpu_seconds
        self.turns[result.turns] += 1
        self.hope_lost.update(result.hope_lost)
        self.dealt.update(result.objectives)
        self.completed.update(result.completed)
        self.courses.add(result.milestones, result.openings, result.won)
        if result.cause_of_loss is None:
            self.wins += 1
            self.turns_in_wins[result.turns] += 1
            self.completed_in_wins.update(result.completed)
        else:
            self.causes_of_loss[result.cause_of_loss] += 1

    @property
    def win_rate(self) -> Estimate:
        return wilson(self.wins, self.games)

    @property
    def mean_turns(self) -> float:
        return mean(self.turns)

    @property
    def mean_completed(self) -> float:
        return self.completed.total() / self.games

    @property
    def cpu_seconds_per_turn(self) -> float:
        return self.cpu_seconds / self.games / self.mean_turns

    def causes(self) -> list[tuple[str, int, float]]:
        """Each cause with the games that it ended and the hope that it took a game, worst first."""
        rows = [
            (cause, self.causes_of_loss[cause], hope / self.games)
            for cause, hope in self.hope_lost.items()
        ]
        return sorted(rows, key=lambda row: row[1:], reverse=True)

    def objectives(self) -> list[tuple[str, int, int, int]]:
        """How often each was dealt, completed, and completed in a won game; easiest first."""
        rows = [
            (name, dealt, self.completed[name], self.completed_in_wins[name])
            for name, dealt in sorted(self.dealt.items())
        ]
        return sorted(rows, key=lambda row: -row[2] / row[1])

    def as_json(self, timings: bool) -> dict[str, Any]:
        return {
            "games": self.games,
            "wins": self.wins,
            "win_rate": _rounded(self.win_rate.value),
            "win_rate_interval": [_rounded(self.win_rate.low), _rounded(self.win_rate.high)],
            **self.entrant.described(),
            "causes_of_loss": dict(self.causes_of_loss.most_common()),
            "hope_lost": dict(self.hope_lost.most_common()),
            "mean_objectives_completed": _rounded(self.mean_completed),
            "objectives": {
                name: {"dealt": dealt, "completed": completed, "completed_in_wins": in_wins}
                for name, dealt, completed, in_wins in sorted(self.objectives())
            },
            "mean_turns": _rounded(self.mean_turns),
            "turns": dict(sorted(self.turns.items())),
            "decisions": self.decisions,
            **self.courses.as_json(),
        } | ({"cpu_seconds_per_turn": _rounded(self.cpu_seconds_per_turn)} if timings else {})


class Comparison:
    """Two entrants, seed by seed. Every difference is the second's figure less the first's."""

    def __init__(self) -> None:
        self.pairs = self.only_first = self.only_second = 0
        self._completed: Counter[int] = Counter()
        self._turns: Counter[int] = Counter()

    def add(self, first: Result, second: Result) -> None:
        self.pairs += 1
        self.only_first += first.won and not second.won
        self.only_second += second.won and not first.won
        self._completed[len(second.completed) - len(first.completed)] += 1
        self._turns[second.turns - first.turns] += 1

    @property
    def p_value(self) -> float:
        return mcnemar(self.only_second, self.only_first)

    @property
    def gain(self) -> Estimate:
        return paired_gain(self.only_second, self.only_first, self.pairs)

    @property
    def differences(self) -> dict[str, Estimate | None]:
        return {
            "win_rate": self.gain,
            "objectives_completed": mean_estimate(self._completed),
            "turns": mean_estimate(self._turns),
        }

    def as_json(self) -> dict[str, Any]:
        return {
            "only_first_won": self.only_first,
            "only_versus_won": self.only_second,
            "p_value": _rounded(self.p_value),
            "differences": {
                name: estimate_as_json(estimate) for name, estimate in self.differences.items()
            },
        }


class Totals:
    def __init__(self, entrants: Sequence[Entrant], seed: int) -> None:
        self.seed = seed
        self.tallies = [Tally(entrant) for entrant in entrants]
        self.comparison = Comparison() if len(entrants) == 2 else None

    def add(self, results: Round) -> None:
        for tally, result in zip(self.tallies, results, strict=True):
            tally.add(result)
        if self.comparison:
            self.comparison.add(*results)

    def as_json(self, timings: bool = False) -> dict[str, Any]:
        """Without timings, the same for every run of the same seeds."""
        document = {"format": FORMAT, "seed": self.seed, **self.tallies[0].as_json(timings)}
        if self.comparison:
            document["versus"] = self.tallies[1].as_json(timings)
            document["comparison"] = self.comparison.as_json()
        return document


def estimate_as_json(estimate: Estimate | None) -> dict[str, float] | None:
    return {key: _rounded(x) for key, x in estimate._asdict().items()} if estimate else None


def _rounded(value: float) -> float:
    """Short of the last digits, in which machines' logarithms differ."""
    return float(f"{value:.6g}")
