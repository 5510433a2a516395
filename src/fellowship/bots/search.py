"""Finding the best way on from a position."""

from collections.abc import Collection, Sequence
from random import Random

from fellowship.bots.beam import Beam
from fellowship.bots.judge import Judge
from fellowship.bots.plays import EFFORT, Line, Plays
from fellowship.bots.revision import revised
from fellowship.content.ids import Seat
from fellowship.engine.moves import Move
from fellowship.engine.state import State


class Search:
    """As wide as `budget` allows, and makes only moves of `seats` that are not `refused`."""

    def __init__(
        self,
        judge: Judge,
        random: Random,
        budget: int,
        seats: Collection[Seat],
        refused: Collection[str] = (),
    ) -> None:
        self.judge, self.budget = judge, budget
        self.plays = Plays(judge, random, budget, seats, refused)
        self.beam = Beam(self.plays, budget)

    def best(self, state: State, asked: Sequence[Move]) -> Line:
        """The best way through the effect under way; or, at rest, through the turn."""
        if state.steps[-1].at_rest:
            return self._turn(state)
        start = Line(state, (), False, 0.0)
        lines = self.plays.weigh([(start, each) for each in self.plays.ways_on(state, asked)])
        if asked[0].seat not in self.plays.seats:
            lines.append(self.plays.left_to_them(state, asked[0]))
        return max(lines, key=lambda line: line.score - EFFORT * len(line.moves), default=start)

    def _turn(self, state: State) -> Line:
        """Events have many ways to be played, so they are tried first, and along the best line."""
        [root] = self.beam.roots([state])
        openings = self.beam.extend([[root]], events=True)
        [best] = self.beam.bests([root], openings)
        return revised(self.beam, root, openings, best) if best.plays else best
