"""The odds of the roll on the table, of the one that a move leads to, and of rolls yet to come."""

from typing import Final

from fellowship.cards.objectives.quest import DestroyTheRing
from fellowship.content.board import LOCATIONS
from fellowship.content.ids import BATTLE, FRODO, SEARCH, Faces
from fellowship.engine.aftermath import FALLEN_HAVEN_HOPE
from fellowship.engine.battle import MOST_BATTLE_DICE, battle_losses, is_contested, shadow_dice
from fellowship.engine.errors import quoted, unknown
from fellowship.engine.moves import Move
from fellowship.engine.search import search_cost, search_dice
from fellowship.engine.state import Roll, State
from fellowship.game import Game, state_of
from fellowship.insight import Trial, is_rolling
from fellowship.odds.dice import Odds, Result, weigh
from fellowship.odds.trial import of_trial

MOST_REROLLS: Final = 21  # every Resistance card and token in the box


def of_roll(game: Game, *, rerolls: int = 0) -> Odds | None:
    """The roll on the table, if there is one, with so many paid rerolls put to their best use."""
    _checked(rerolls)
    return of_trial(Trial(game), rerolls) if is_rolling(game) else None


def of_move(game: Game, move: Move | str) -> Odds | None:
    """The roll that a legal move starts, alters or accepts; None if it leads straight to none."""
    return of_trial(Trial(game, move))


def search(game: Game, location: str | None = None, *, rerolls: int = 0) -> Odds:
    """A search if Frodo stood in the location, by default his own, with those now beside him."""
    return _search(game, location, rerolls, final=False)


def final_throw(game: Game, *, rerolls: int = 0) -> Odds:
    """The search at Mount Doom if Frodo and those beside him were there now."""
    return _search(game, DestroyTheRing.location, rerolls, final=True)


def battle(game: Game, location: str, dice: int | None = None, *, rerolls: int = 0) -> Odds:
    """A battle there now, with so many dice: by default, as many as the shadow would roll."""
    state = state_of(game).copy()
    if not is_contested(state, _known(location)):
        raise ValueError(f"a battle needs both friendly and shadow troops in {location}")
    if dice is not None and dice not in range(1, MOST_BATTLE_DICE + 1):
        raise ValueError(f"a battle has from 1 to {MOST_BATTLE_DICE} dice, not {quoted(dice)}")
    return battle_in(state, location, dice, _checked(rerolls))


def battle_in(state: State, location: str, dice: int | None = None, rerolls: int = 0) -> Odds:
    """The same, on a state that may be changed."""
    state.roll = Roll(BATTLE, location, BATTLE, troops=state.troops[location])
    return _imagined(state, dice or shadow_dice(state, location), rerolls)


def _search(game: Game, location: str | None, rerolls: int, *, final: bool) -> Odds:
    state = state_of(game).copy()
    if location is not None:
        state.where |= dict.fromkeys(state.present(state.where[FRODO]), _known(location))
    state.roll = Roll(SEARCH, state.where[FRODO], SEARCH)
    return _imagined(state, search_dice(state, final=final), _checked(rerolls))


def _imagined(state: State, dice: int, rerolls: int) -> Odds:
    """The state's roll by itself, as it is part of no move that could be tried."""
    roll, at = state.dice, state.dice.location

    def result(faces: Faces) -> Result:
        shadow = friendly = 0
        falls = False
        if roll.kind == BATTLE:
            shadow, friendly, _ = battle_losses(state, roll._replace(faces=faces))
            undefended = friendly == len(state.troops[at])
            falls = at in state.havens and undefended and state.shadow[at] > shadow
        cost = FALLEN_HAVEN_HOPE * falls if roll.kind == BATTLE else search_cost(state, faces)
        return Result(min(cost, state.hope), shadow, friendly, falls, cost >= state.hope)

    return weigh(state, dice, rerolls, result)


def _known(location: str) -> str:
    if location not in LOCATIONS:
        raise ValueError(unknown("location", location, LOCATIONS))
    return location


def _checked(rerolls: int) -> int:
    if rerolls not in range(MOST_REROLLS + 1):
        raise ValueError(f"rerolls must be from 0 to {MOST_REROLLS}, not {quoted(rerolls)}")
    return rerolls
