"""Every way that the dice on the table can land, weighed by the engine's own rules."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from fellowship.cards.common import FreeReroll
from fellowship.content.ids import SEARCH, Faces
from fellowship.engine.dice import die_for
from fellowship.engine.errors import unknown
from fellowship.engine.records import distinct, joined, without
from fellowship.engine.search import search_cost
from fellowship.engine.state import State


class Result(NamedTuple):
    """What a roll comes to, with all else that its move costs."""

    hope_lost: int
    shadow_lost: int
    friendly_lost: int
    haven_falls: bool
    game_lost: bool


Spread = Mapping[Result, float]


@dataclass(frozen=True)
class Odds:
    """A roll's results with their probabilities, if nobody pays to alter it further."""

    kind: str  # "search", "battle" or "ordeal"
    location: str
    dice: int
    results: Spread

    def spread(self, field: str) -> dict[int, float]:
        """The probability of each value of one of `Result`'s fields, such as "hope_lost"."""
        chances: dict[int, float] = {}
        index = _index_of(field)
        for result, chance in self.results.items():
            chances[result[index]] = chances.get(result[index], 0) + chance
        return dict(sorted(chances.items()))

    def mean(self, field: str) -> float:
        """A field's expected value; for "haven_falls" and "game_lost", their probability."""
        return _mean(self.results, _index_of(field))


def _index_of(field: str) -> int:
    if field not in Result._fields:
        raise ValueError(unknown("field", field, Result._fields))
    return Result._fields.index(field)


def _mean(results: Spread, field: int) -> float:
    return sum(result[field] * chance for result, chance in results.items())


def _harm(results: Spread) -> tuple[float, ...]:
    """How a reroll is judged: by the game, then hope, then the balance of troops."""
    hope, shadow, friendly, _, game = (_mean(results, i) for i in range(len(Result._fields)))
    return tuple(round(harm, 12) for harm in (game, hope, friendly - shadow))


@cache
def throws(die: Faces, dice: int) -> Mapping[Faces, float]:
    if not dice:
        return {(): 1.0}
    chances: dict[Faces, float] = {}
    for faces, chance in throws(die, dice - 1).items():
        for face in die:
            after = joined(faces, (face,))
            chances[after] = chances.get(after, 0) + chance / len(die)
    return chances


def _free_rerolls(state: State) -> int:
    roll = state.dice
    return sum(
        isinstance(ability, FreeReroll)
        and roll.kind in ability.rolls
        and state.where.get(who) == roll.location
        and not ability.refusal(state, who)
        for who, ability in state.cast.at_rolls
    )


def weigh(state: State, to_throw: int, rerolls: int, result_of: Callable[[Faces], Result]) -> Odds:
    """The odds of the state's roll once so many more dice land."""
    roll = state.dice
    die = die_for(roll)
    if roll.kind == SEARCH:  # faces that cost the same are weighed as one: 8 throws for 120
        alike = {search_cost(state, (face,)): face for face in die}
        die = tuple(alike[search_cost(state, (face,))] for face in die)

    def thrown(kept: Faces, dice: int, then: Callable[[Faces], Spread]) -> Spread:
        results: dict[Result, float] = {}
        for faces, chance in throws(die, dice).items():
            for result, share in then(joined(kept, faces)).items():
                results[result] = results.get(result, 0) + chance * share
        return results

    @cache
    def best(faces: Faces, rerolls: int) -> Spread:
        if not rerolls:
            return {result_of(faces): 1.0}
        again = (
            thrown(without(faces, face), 1, lambda after: best(after, rerolls - 1))
            for face in distinct(faces)
        )
        return min((best(faces, 0), *again), key=_harm)

    rerolls += _free_rerolls(state)
    results = thrown(roll.faces, to_throw, lambda faces: best(faces, rerolls))
    return Odds(roll.kind, roll.location, len(roll.faces) + to_throw, results)
