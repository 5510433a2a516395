"""The computer's game on a deal, a turn at a time so that no hint waits long behind it."""

from typing import NamedTuple

from fellowship.history import Chronicle, Setup, turns_begun
from fellowship.history.entries import Position


class Stage(NamedTuple):
    position: Position
    luck: list[int] | None
    turn: int = 1
    outcome: str | None = None


def play_turn(bot: str, stage: Stage) -> Stage:
    """A job for the pool. Bots look at a copy without luck, and so know what a player does."""
    from fellowship.bots import make_bot  # with NumPy, which would slow the server's start

    chronicle = Chronicle.resume(Setup(), stage.position, stage.luck, ())
    player, begun = make_bot(bot, stage.turn), 0
    while not begun and not chronicle.game.outcome:
        begun = turns_begun([chronicle.play(player.choose(chronicle.game))])
    return Stage(chronicle.position, chronicle.luck, stage.turn + begun, chronicle.game.outcome)
