"""Scoring the positions that one turn's plays lead to."""

from collections.abc import Sequence
from functools import cached_property
from math import exp, log
from typing import Final

from fellowship.bots.network import Mind
from fellowship.bots.sight import Description, Outlook, Positions, describe, pack
from fellowship.bots.sight.arrays import excess
from fellowship.engine.draw import CARDS_A_TURN, BeginShadowPhase, EndDraw
from fellowship.engine.state import SHADOW_PHASE, State

CERTAIN: Final = 14.0  # the log-odds of a game that is won


def look_at(state: State) -> Description:
    return describe(Positions(Outlook(state), [pack(state)]))


def chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def expectation(chances: Sequence[float], scores: Sequence[float]) -> float:
    mean = sum(share * chance(score) for share, score in zip(chances, scores, strict=True))
    return log(mean / (1 - mean))


def hope_due(state: State) -> int:
    """What this turn's draw will cost for the cards that the deck lacks."""
    drawn = state.phase == SHADOW_PHASE or {EndDraw(), BeginShadowPhase()} & set(state.steps)
    return 0 if drawn else max(CARDS_A_TURN - state.player_deck.size, 0)


class Judge:
    """Scores positions as though the turn's actions ended there, and counts them."""

    def __init__(self, mind: Mind, root: State) -> None:
        self._mind, self._root = mind, root.copy()
        self.hope_due = hope_due(root)
        self._known: dict[bytes, float] = {b"won": CERTAIN, b"lost": -CERTAIN}

    @cached_property
    def _outlook(self) -> Outlook:
        return Outlook(self._root)

    @property
    def positions(self) -> int:
        return len(self._known)

    def scores(self, rows: Sequence[bytes]) -> list[float]:
        known = self._known
        if new := [row for row in dict.fromkeys(rows) if row not in known]:
            known.update(zip(new, self._fresh_scores(new), strict=True))
        return [known[row] for row in rows]

    def _fresh_scores(self, rows: Sequence[bytes]) -> list[float]:
        batch = Positions(self._outlook, rows)
        doomed = batch.hope <= self.hope_due
        # With the hope that is due already lost: the network seldom sees an empty deck.
        batch.hope = excess(batch.hope, self.hope_due + 1) + 1
        # Rounded, so that a machine's own way of multiplying matrices breaks no tie.
        scores = self._mind.scores(describe(batch)).round(6).clip(1 - CERTAIN, CERTAIN - 1)
        # Such a game is lost if the turn ends there, but a line may still win it first.
        scores[doomed] = scores[doomed] / CERTAIN + 2 - CERTAIN
        return list(scores.tolist())


def row_of(state: State) -> bytes:
    """What a judge is shown of a position."""
    outcome = state.outcome
    return outcome.encode() if outcome else pack(state)
