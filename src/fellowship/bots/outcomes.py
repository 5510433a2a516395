"""Playing an effect to its end on the real engine, with a few throws standing for all."""

from collections.abc import Sequence
from functools import cache, partial
from math import dist
from random import Random
from typing import Final

from fellowship.bots.reflexes import hope_at_stake, reflex
from fellowship.content.board import REGION_OF
from fellowship.content.ids import BATTLE, RING, SEARCH, Faces
from fellowship.engine.battle import battle_losses
from fellowship.engine.dice import ALTER_ROLL, Throw, die_for
from fellowship.engine.flow import play_on
from fellowship.engine.moves import Move
from fellowship.engine.records import joined
from fellowship.engine.state import State
from fellowship.engine.steps import Step
from fellowship.odds.dice import throws

Throws = Sequence[tuple[float, Faces]]

RARE: Final = 0.1
MOST_KNOWN: Final = 20_000


def is_rest(step: Step) -> bool:
    """Play stops here when an effect has ended, so that no moves are listed in vain."""
    return step.at_rest


@cache
def _likeliest_first(die: Faces, dice: int) -> list[tuple[Faces, float]]:
    return sorted(throws(die, dice).items(), key=lambda throw: -throw[1])


def _results(state: State, dice: int) -> Throws:
    """One throw for each thing that the dice can come to, the likeliest first.

    A rare result that does not end the game is counted with the commoner one most like it.
    """
    roll = state.dice
    chances: dict[tuple[int, ...], float] = {}
    examples: dict[tuple[int, ...], Faces] = {}
    for thrown, chance in _likeliest_first(die_for(roll), dice):
        faces = joined(roll.faces, thrown)
        result: tuple[int, ...]
        if roll.kind == BATTLE:
            result = battle_losses(state, roll._replace(faces=faces))
        else:
            result = (hope_at_stake(state, faces),)
        chances[result] = chances.get(result, 0) + chance
        examples.setdefault(result, faces)
    for rare in sorted(chances, key=chances.__getitem__) if roll.cause != RING else ():
        borne = [each for each in chances if roll.kind == BATTLE or each[0] < state.hope]
        if chances[rare] < RARE and rare in borne and len(borne) > 1:
            borne.remove(rare)
            chances[min(borne, key=partial(dist, rare))] += chances.pop(rare)
    return sorted(((chance, examples[result]) for result, chance in chances.items()), reverse=True)


_KNOWN_RESULTS: Final[dict[object, Throws]] = {}


def _throws(state: State, dice: int) -> Throws:
    roll = state.dice
    at = roll.location
    circumstances: tuple[object, ...] = (roll.faces, dice, at in state.havens)
    if roll.kind == SEARCH:
        circumstances += (state.hope, roll.cause)
    elif roll.kind == BATTLE:
        sides = (state.shadow.get(at), state.troops.get(at), state.nazgul.get(REGION_OF[at]))
        circumstances += (*sides, roll.troops, *state.present(at))
    else:
        return _results(state, dice)
    if circumstances not in _KNOWN_RESULTS:
        if len(_KNOWN_RESULTS) > MOST_KNOWN:
            _KNOWN_RESULTS.clear()
        _KNOWN_RESULTS[circumstances] = _results(state, dice)
    return _KNOWN_RESULTS[circumstances]


def _land(state: State, faces: Faces) -> Sequence[Move]:
    state.steps.pop()
    state.roll = state.dice._replace(faces=faces)
    if state.dice.kind == BATTLE and state.steps[-1] == ALTER_ROLL:
        state.steps.pop()  # no reflex alters a battle, so the ways to do so need not be listed
    return play_on(state, None, until=is_rest)


def _finish(state: State, moves: Sequence[Move], seed: int) -> State:
    random = None
    while moves:
        step = state.steps[-1]
        if isinstance(step, Throw):
            moves = _land(state, _throws(state, step.dice)[0][1])
        elif moves[0].seat is None:
            random = random or Random(seed)
            drawn = random.choices(moves, [move.probability or 0 for move in moves])[0]
            moves = play_on(state, None, drawn, is_rest)
        else:
            moves = play_on(state, None, reflex(state, moves), is_rest)
    return state


def outcomes(state: State, moves: Sequence[Move], seed: int = 0) -> list[tuple[float, State]]:
    """Where the effect may end, likeliest first. Only its next throw branches. Uses `state` up.

    The seed picks any cards. Were they drawn anew each time, a search would try until it was lucky.
    """
    if moves and isinstance(step := state.steps[-1], Throw):
        ends = []
        for chance, faces in _throws(state, step.dice):
            end = state.copy()
            ends.append((chance, _finish(end, _land(end, faces), seed)))
        return ends
    return [(1.0, _finish(state, moves, seed))]
