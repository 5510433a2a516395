"""The odds of the roll on the table, of the one that a move leads to, and of rolls yet to come."""

from collections.abc import Sequence
from typing import Final

from fellowship.cards.objectives.quest import DestroyTheRing
from fellowship.content.board import LOCATIONS
from fellowship.content.ids import BATTLE, FRODO, SEARCH
from fellowship.engine.battle import MOST_BATTLE_DICE, is_contested, shadow_dice
from fellowship.engine.dice import AlterRoll, Throw
from fellowship.engine.errors import quoted, unknown
from fellowship.engine.moves import DECLINE, DONE, Move
from fellowship.engine.search import search_dice
from fellowship.engine.state import Roll, State
from fellowship.engine.steps import Decision
from fellowship.game import Game, state_of
from fellowship.odds.dice import Odds, weigh

MOST_REROLLS: Final = 21  # every Resistance card and token in the box
_APPLYING: Final = ("apply_search", "apply_battle", "apply_ordeal")
# Asked between a move and its roll. Their first move, a payment or "decline", leaves the odds be.
_ON_THE_WAY: Final = ("pay", "temptation")


class _Hold(Decision, abstract=True):
    def moves(self, state: State) -> Sequence[Move]:
        return DONE(state.player), DECLINE(state.player)


_HOLD: Final = _Hold()


def is_near_dice(game: Game) -> bool:
    """Whether dice are on the table, or play waits at a step that may lead straight to some."""
    state = state_of(game)
    return bool(state.roll) or _is_on_the_way(state)


def _is_on_the_way(state: State) -> bool:
    return bool(state.steps) and state.steps[-1].kind in _ON_THE_WAY


def of_roll(game: Game, *, rerolls: int = 0) -> Odds | None:
    """The roll on the table, if there is one, with so many paid rerolls put to their best use."""
    return _on_the_table(state_of(game), _checked(rerolls))


def of_move(game: Game, move: Move | str) -> Odds | None:
    """The roll that a legal move starts, alters or accepts; None if it leads straight to none."""
    before = state_of(game)
    state = before.copy()
    # Stop where the dice would apply, which the engine does unasked once nothing can alter them.
    state.steps = [_HOLD if step.kind in _APPLYING else step for step in state.steps]
    after = Game(state, None, game.moves())
    after.play(move)
    while _is_on_the_way(state):
        after.play(after.moves()[0])
    return _on_the_table(state, 0, before)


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
    return weigh(state, dice or shadow_dice(state, location), rerolls)


def _search(game: Game, location: str | None, rerolls: int, *, final: bool) -> Odds:
    state = state_of(game).copy()
    if location is not None:
        state.where |= dict.fromkeys(state.present(state.where[FRODO]), _known(location))
    state.roll = Roll(SEARCH, state.where[FRODO], SEARCH)
    return weigh(state, search_dice(state, final=final), _checked(rerolls))


def _on_the_table(state: State, rerolls: int, before: State | None = None) -> Odds | None:
    step = state.steps[-1] if state.steps else None
    if isinstance(step, Throw):
        return weigh(state, step.dice, rerolls, before)
    if step is _HOLD and state.roll:  # accepted as it lies, so no free reroll is to come
        state.roll = state.roll._replace(used=tuple(each.id for _, each in state.cast.at_rolls))
    elif not isinstance(step, AlterRoll):
        return None
    return weigh(state, 0, rerolls, before)


def _known(location: str) -> str:
    if location not in LOCATIONS:
        raise ValueError(unknown("location", location, LOCATIONS))
    return location


def _checked(rerolls: int) -> int:
    if rerolls not in range(MOST_REROLLS + 1):
        raise ValueError(f"rerolls must be from 0 to {MOST_REROLLS}, not {quoted(rerolls)}")
    return rerolls
