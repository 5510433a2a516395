"""Whether the last throw at Mount Doom is a throw in name only."""

from typing import Final

from fellowship.content.ids import RING
from fellowship.engine.hands import Pay
from fellowship.engine.moves import Move
from fellowship.game import Game, play_unlisted, state_of

_WORST_FACE: Final = "weary"
_NO_SURE_HELP: Final = frozenset({"play", "reroll"})


def is_last_throw(game: Game) -> bool:
    roll = state_of(game).roll
    return roll is not None and roll.cause == RING


def is_sure_to_win(game: Game) -> bool:
    """Whether the game is won, or is at a last throw that no dice can lose.

    Abilities are used on the dice as well as can be, and events are not played.
    """
    if not is_last_throw(game):
        return game.outcome == "won"
    ahead, seen = [game.copy(manual_chance=True)], set[object]()
    while ahead:
        now = ahead.pop()
        if now.outcome == "won":
            return True
        state = state_of(now)
        key = state.roll, tuple(state.steps), tuple(state.hands), tuple(state.tokens), state.hope
        if key not in seen:
            seen.add(key)
            for move in _against_the_worst(now):
                ahead.append(now.copy())
                play_unlisted(ahead[-1], move)
    return False


def _against_the_worst(game: Game) -> list[Move]:
    moves = game.moves()
    if game.is_chance:
        return [move for move in moves if move.text == _WORST_FACE]
    if moves and isinstance(state_of(game).steps[-1], Pay):  # one card pays as well as another
        return moves[:1]
    return [move for move in moves if move.verb not in _NO_SURE_HELP]
