"""A player's results, as what has been won and what is left to do."""

from collections.abc import Sequence
from typing import Final

from typing_extensions import TypedDict

from fellowship import insight
from fellowship.content.figures import DIFFICULTIES, SCENARIOS, scenario_of
from fellowship.content.ids import FRODO, RING
from fellowship.table.results import Result

_EASIEST: Final = next(iter(DIFFICULTIES))


class Outset(TypedDict):
    """A set-up that would meet a goal."""

    difficulty: str
    scenario: str | None
    characters: list[str] | None


class Goal(TypedDict):
    id: str  # a difficulty, an objective or a character
    played: int
    wins: int
    best: Result | None  # of the wins
    outset: Outset


class Quest(TypedDict):
    scenario: str | None  # None for any other objectives
    goals: list[Goal]  # the difficulties that it is meant for
    extras: list[Goal]  # any other at which it was played


class Deeds(TypedDict):
    played: int
    wins: int
    quests: list[Quest]
    objectives: list[Goal]
    characters: list[Goal]


def deeds(results: Sequence[Result]) -> Deeds:
    """The goals are today's cards, so a new card is a new thing to do."""
    needs, results = insight.characters_needed(), [each for each in results if each.counts]
    by_scenario: dict[str | None, list[Result]] = {name: [] for name in (*SCENARIOS, None)}
    for result in results:  # a set-up can name a scenario, and then change its objectives
        by_scenario[scenario_of(result.objectives)].append(result)
    # A character whom an objective called for may have given their seat to another since.
    casts = [{*each.characters, *map(needs.get, each.objectives)} for each in results]
    return {
        "played": len(results),
        "wins": sum(result.outcome == "won" for result in results),
        "quests": [_quest(name, played) for name, played in by_scenario.items()],
        "objectives": [
            _goal(name, [each for each in results if name in each.objectives], _holding(name))
            for name in needs
        ],
        "characters": [
            _goal(
                who,
                [each for each, cast in zip(results, casts, strict=True) if who in cast],
                Outset(difficulty=_EASIEST, scenario=None, characters=sorted({FRODO, who})),
            )
            for who in insight.all_characters()
        ],
    }


def _quest(scenario: str | None, results: Sequence[Result]) -> Quest:
    meant = SCENARIOS[scenario].difficulties if scenario else DIFFICULTIES
    levels = [
        _goal(
            level,
            [each for each in results if each.difficulty == level],
            Outset(difficulty=level, scenario=scenario, characters=None),
        )
        for level in DIFFICULTIES
    ]
    return {
        "scenario": scenario,
        "goals": [goal for goal in levels if goal["id"] in meant],
        "extras": [goal for goal in levels if goal["id"] not in meant and goal["played"]],
    }


def _holding(objective: str) -> Outset:
    for name, scenario in SCENARIOS.items():
        if objective in (RING, *scenario.objectives):
            return Outset(difficulty=scenario.difficulties[0], scenario=name, characters=None)
    return Outset(difficulty=_EASIEST, scenario=None, characters=None)


def _goal(name: str, results: Sequence[Result], outset: Outset) -> Goal:
    wins = [result for result in results if result.outcome == "won"]
    best = max(wins, key=lambda result: result.merit, default=None)
    return Goal(id=name, played=len(results), wins=len(wins), best=best, outset=outset)
