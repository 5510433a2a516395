"""Scoring the positions that one turn's plays lead to."""

from collections.abc import Callable, Sequence
from functools import cached_property
from math import exp, log
from typing import Final, NamedTuple

import numpy as np

from fellowship.bots.network import ACTION, PROMISE, WORTH, Network
from fellowship.bots.sight import slots
from fellowship.bots.sight.brief import Brief, Floats, make_brief
from fellowship.bots.sight.features import describe
from fellowship.bots.sight.memory import FixedBrief
from fellowship.bots.sight.packing import HOPE, pack
from fellowship.engine.draw import CARDS_A_TURN, BeginShadowPhase, EndDraw
from fellowship.engine.state import SHADOW_PHASE, State

CERTAIN: Final = 14.0  # the log-odds of a game that is won

Describer = Callable[[Sequence[bytes]], Floats]


def describer(brief: Brief) -> Describer:
    listed = FixedBrief._make(table.tolist() for table in brief)

    def describe_all(rows: Sequence[bytes]) -> Floats:
        features = np.zeros((len(rows), slots.COUNT))
        for row, x in zip(rows, features, strict=True):
            describe(row, listed, x.data)
        return features

    return describe_all


class Mind(NamedTuple):
    """How a player judges. Without a network, by hand alone."""

    network: Network | None = None
    sight: Callable[[Brief], Describer] = describer

    def scores(self, features: Floats) -> Floats:
        scores: Floats = ACTION * (features @ WORTH)
        if self.network:
            learned = self.network.outputs(features)[:, PROMISE]
            scores = learned + self.network.hand_share * self.network.hand_score(features)
        # Rounded, so that a machine's own way of multiplying matrices breaks no tie.
        return np.round(scores, 6)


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
        self._hope_due = hope_due(root)
        self._known: dict[bytes, float] = {b"won": CERTAIN, b"lost": -CERTAIN}

    @cached_property
    def describe(self) -> Describer:
        return self._mind.sight(make_brief(self._root))

    @property
    def positions(self) -> int:
        return len(self._known)

    def _paid(self, rows: Sequence[bytes]) -> Sequence[bytes]:
        """With the hope that is due already lost: the network seldom sees an empty deck."""
        if not self._hope_due:
            return rows
        return [
            row[:HOPE] + bytes([max(row[HOPE] - self._hope_due, 1)]) + row[HOPE + 1 :]
            for row in rows
        ]

    def scores(self, rows: Sequence[bytes]) -> list[float]:
        known = self._known
        if new := [row for row in dict.fromkeys(rows) if row not in known]:
            scores = self._mind.scores(self.describe(self._paid(new))).clip(
                1 - CERTAIN, CERTAIN - 1
            )
            doomed = np.array([row[HOPE] <= self._hope_due for row in new])
            # Such a game is lost if the turn ends there, but a line may still win it first.
            scores[doomed] = scores[doomed] / CERTAIN + 2 - CERTAIN
            known.update(zip(new, scores.tolist(), strict=True))
        return [known[row] for row in rows]


def row_of(state: State) -> bytes:
    """What a judge is shown of a position."""
    outcome = state.outcome
    return outcome.encode() if outcome else pack(state)
