"""The dice as tables of odds, filled in by asking the engine about a bare board."""

from collections import defaultdict
from functools import cache
from typing import Final

import numpy as np

from fellowship.bots.sight.arrays import Array
from fellowship.content.board import REGION_OF
from fellowship.content.decks import BATTLE_DIE, SEARCH_DIE
from fellowship.content.figures import MOST_HOPE, NAZGUL
from fellowship.content.ids import BATTLE, ELVEN, FRODO, CharacterId, Location
from fellowship.engine.battle import battle_losses, shadow_dice
from fellowship.engine.cast import Cast, cast_of
from fellowship.engine.search import MOST_SEARCH_DICE, search_cost, search_dice
from fellowship.engine.setup import unseen_deck
from fellowship.engine.state import Roll, State
from fellowship.odds.dice import throws

MOST_COUNTED: Final = 12  # a larger force counts as this many
_A_HAVEN: Final = "rivendell"
_THE_OPEN: Final = "mount_doom"


def bare_board(cast: Cast, at: Location) -> State:
    """No pieces but the characters, who all stand in one place."""
    state = State(cast, "introductory", unseen_deck(1, (), 0))
    state.where = dict.fromkeys(cast.seat_of, at)
    return state


def _frodo_at(at: Location, companions: tuple[CharacterId, ...] = ()) -> State:
    return bare_board(cast_of(((FRODO, *companions),), ()), at)


_BESIEGED: Final = _frodo_at(_A_HAVEN)


@cache
def _survivors(shadow: int, garrison: int, nazgul: int) -> dict[tuple[int, int], float]:
    state = _BESIEGED.copy()
    state.shadow, state.troops = {_A_HAVEN: shadow}, {_A_HAVEN: (ELVEN,) * garrison}
    state.nazgul = {REGION_OF[_A_HAVEN]: nazgul}
    left: dict[tuple[int, int], float] = defaultdict(float)
    for faces, chance in throws(BATTLE_DIE, shadow_dice(state, _A_HAVEN)).items():
        losses = battle_losses(state, Roll(BATTLE, _A_HAVEN, BATTLE, faces))
        left[shadow - losses.shadow, garrison - losses.friendly] += chance
    return left


@cache
def _falls(shadow: int, garrison: int, nazgul: int, battles: int) -> float:
    if not (shadow and garrison and battles):
        return float(shadow > 0 and not garrison)
    left = _survivors(shadow, garrison, nazgul)
    return sum(chance * _falls(*forces, nazgul, battles - 1) for forces, chance in left.items())


@cache
def falls_within(battles: int) -> Array:
    """A haven's chance of falling, by whether a Nazgûl is present, its garrison and the host."""
    forces = range(MOST_COUNTED + 2)
    return np.array([[[_falls(s, g, n, battles) for s in forces] for g in forces] for n in (0, 1)])


@cache
def search_costs_at_most() -> Array:
    """By dice and hope, the chance that a search in the open costs no more."""
    state, counts = _frodo_at(_THE_OPEN), range(MOST_SEARCH_DICE + 1)
    costs = np.zeros((len(counts), MOST_HOPE + 1))
    for dice in counts:
        for faces, chance in throws(SEARCH_DIE, dice).items():
            costs[dice, search_cost(state, faces)] += chance
    return costs.cumsum(axis=1)


@cache
def search_dice_beside(companions: tuple[CharacterId, ...]) -> Array:
    """By hope, Nazgûl and shadow troops. Hope counts as full for any but the last throw."""
    state = _frodo_at(_THE_OPEN, companions)
    dice = np.zeros((MOST_HOPE + 1, NAZGUL + 1, MOST_COUNTED + 1), int)
    for hope, nazgul, shadow in np.ndindex(dice.shape):
        state.hope = hope
        state.nazgul, state.shadow = {state.frodo_region: nazgul}, {_THE_OPEN: shadow}
        dice[hope, nazgul, shadow] = search_dice(state, final=True)
    return dice
