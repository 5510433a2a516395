"""What every computer player has in common, and the one that knows nothing."""

from collections.abc import Collection, Sequence
from random import Random

from fellowship.engine.errors import IllegalMove
from fellowship.engine.moves import Move
from fellowship.game import Game
from fellowship.insight import prompt


class Bot:
    """A computer player. Its only luck is its own: the game that it looks at has none."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def choose(self, game: Game) -> Move:
        """One of the legal moves, playing every seat. A die or a card is drawn by its chances."""
        moves = game.moves()
        if not moves:
            raise IllegalMove(f"the game is over: it was {game.outcome}")
        if game.is_chance:
            return self._random.choices(moves, [move.probability or 0 for move in moves])[0]
        seats = {move.seat for move in moves if move.seat is not None}
        return self.choose_for(game, seats) or moves[0]

    def choose_for(
        self, game: Game, seats: Collection[int], refused: Collection[str] = ()
    ) -> Move | None:
        """A move of one of these seats, or None to pass, which it does only when nobody waits.

        `refused` holds the texts of moves to avoid. One is made only if nothing else is left.
        """
        ours = [move for move in game.moves() if move.seat in seats]
        willing = [move for move in ours if move.text not in refused]
        blind = game.copy(manual_chance=True)
        picked = self._pick(blind, willing, seats, refused) if willing else None
        if picked is None and is_awaited(game, seats):
            return (willing or ours)[0]
        return picked

    def _pick(
        self, game: Game, moves: Sequence[Move], seats: Collection[int], refused: Collection[str]
    ) -> Move | None:
        raise NotImplementedError


def is_awaited(game: Game, seats: Collection[int]) -> bool:
    """Whether play cannot go on until one of these seats moves."""
    asked = prompt(game)
    return asked is not None and asked.seat in seats


class RandomBot(Bot):
    def _pick(
        self, game: Game, moves: Sequence[Move], seats: Collection[int], refused: Collection[str]
    ) -> Move | None:
        return self._random.choice(moves) if is_awaited(game, seats) else None
