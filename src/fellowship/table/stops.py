"""Where play stops for a person, by their own setting, rather than going on unasked."""

from fellowship import Game, Move, insight, odds
from fellowship.history import Stop


def stops_here(game: Game, stop: Stop) -> bool:
    """For one who could play something before what comes next.

    A roll always waits for them, and so does a step that would lose the game.
    """
    if stop == "always" or insight.is_rolling(game) or going_on_loses(game):
        return True
    return stop == "danger" and odds.in_danger(game)


def going_on_loses(game: Game) -> bool:
    move = insight.way_on(game)
    return move is not None and insight.Trial(game, move).loses


def unasked(game: Game, stop: Stop) -> Move | None:
    """The move by which play goes on by itself, unless it stops here."""
    move = insight.way_on(game)
    return move if move and not stops_here(game, stop) else None
