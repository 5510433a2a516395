"""All that is said of turns from one position."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from fellowship.bots.options import Play
from fellowship.bots.planning import turns
from fellowship.bots.plays import actions_in_hand
from fellowship.bots.why.aims import aim, risks
from fellowship.bots.why.causes import Causes
from fellowship.bots.why.oversight import oversight
from fellowship.bots.why.reasons import ASIDES, Reason
from fellowship.bots.why.survey import Survey
from fellowship.game import Game, state_of
from fellowship.insight import plays_of

MOST_REASONS: Final = 5


class Explanation(NamedTuple):
    causes: Sequence[Sequence[Reason]]  # for each play; none if it merely lets play go on
    outlook: Sequence[Reason]  # what the company is working towards, and what it leaves at risk
    reasons: tuple[Reason, ...]  # those that can stand alone, the weightiest first


class Explainer:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._start = state_of(game)
        self._survey = Survey(self._start)

    def explain(self, moves: Sequence[str], later: Sequence[Play] = ()) -> Explanation:
        """Legal moves, which end at the first die or card. `later` are the plays beyond it."""
        if not moves:
            return Explanation((), (), ())
        turn = self._turn(moves, later)
        causes = [list(turn.of(i)) for i in range(len(turn.plays))]
        perils = list(risks(self._survey, turn.whole.stop))
        weighed = sorted((each for play in causes for each in play), key=lambda each: -each[0])
        served = [each.subject for _, each in weighed]
        aims = list(aim(self._survey, turn.whole.stop, served))
        alone = dict.fromkeys(each for _, each in weighed if each.kind not in ASIDES)
        return Explanation(
            [[each for _, each in play] for play in causes],
            [*aims, *perils],
            (*[*alone, *aims][: MOST_REASONS - len(perils)], *perils),
        )

    def overlooked(self, played: Sequence[str], better: Sequence[str]) -> Reason:
        """The weightiest thing that the better of two turns has, and the other lacks."""
        turn = self._turn(played)
        if turn.whole.stop.roll and actions_in_hand(after := turn.whole.after):
            beyond = Game(after.copy(), None)
            turn = self._turn(played, plays_of(beyond, turns(beyond)[0].moves))
        return oversight(self._survey, self._turn(better), turn)

    def _turn(self, moves: Sequence[str], later: Sequence[Play] = ()) -> Causes:
        return Causes(self._survey, self._start, plays_of(self.game, moves), later)
