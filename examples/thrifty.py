"""A bot of one's own. From this folder:

    fellowship simulate --bot thrifty:Thrifty --versus-bot random --games 200 --seed 1

It tries each move on a copy of the game, and makes the one that leaves the best position.
"""

from random import Random

from fellowship import Game, Move


class Thrifty:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)

    def choose(self, game: Game) -> Move:
        return max(game.moves(), key=lambda move: self.worth(game, move) + self.random.random())

    def worth(self, game: Game, move: Move) -> int:
        trial = game.copy(manual_chance=True)  # it stops at the first die or card
        trial.play(move)
        position = trial.position()
        done = list(position["objectives"].values()).count("done")
        troops = sum(sum(armies.values()) for armies in position["troops"].values())
        rolling = "roll" in position
        return (
            20 * done + 5 * position["hope"] + troops - sum(position["shadow"].values()) - rolling
        )
