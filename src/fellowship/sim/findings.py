"""All that a study found: each set-up's totals, what each step in a grid costs, and effects."""

from typing import Any, NamedTuple

from fellowship.sim.effects import Effect, Ledger, effects
from fellowship.sim.errors import SimulationError
from fellowship.sim.intervals import Estimate
from fellowship.sim.playing import Entrant, Result, Round
from fellowship.sim.study import Study, place_of
from fellowship.sim.tally import FORMAT, Comparison, Totals, estimate_as_json

Effects = dict[str, list[Effect]]


class Step(NamedTuple):
    """From one set-up of a grid to its neighbour."""

    before: Entrant
    after: Entrant
    win_rate: Estimate  # the change


class Findings:
    def __init__(self, study: Study, seed: int, with_effects: bool = False) -> None:
        self.study, self.seed = study, seed
        self.cells = [Totals(cell, seed) for cell in study.cells]
        self._steps = {pair: Comparison() for pair in study.neighbours()}
        self._ledgers = [[Ledger() for _ in cell] for cell in study.cells] if with_effects else []

    def add(self, results: Round) -> None:
        cells = self.study.by_cell(results)
        for totals, games in zip(self.cells, cells, strict=True):
            totals.add(games)
        for (before, after), comparison in self._steps.items():
            comparison.add(cells[before][0], cells[after][0])
        ledgers = (ledger for cell in self._ledgers for ledger in cell)
        for ledger, entrant, game in zip(ledgers, self.study.entrants, results, strict=False):
            ledger.add(_cards_dealt(entrant, game), game.won)

    @property
    def steps(self) -> list[Step]:
        """Those of the first entrant."""
        cells = self.study.cells
        return [
            Step(cells[before][0], cells[after][0], comparison.gain)
            for (before, after), comparison in self._steps.items()
        ]

    def effects(self) -> list[Effects]:
        """Each entrant's, over all its set-ups. Empty unless they were asked for."""
        return [effects(ledgers) for ledgers in zip(*self._ledgers, strict=True)]

    def as_json(self, timings: bool) -> dict[str, Any]:
        cells = [totals.as_json(timings) for totals in self.cells]
        for cell, ledgers in zip(cells, self._ledgers, strict=False):
            _put_effects(cell, [effects([ledger]) for ledger in ledgers])
        if not self.study.is_grid:
            return cells[0]
        steps = [
            {"from": place_of(before), "to": place_of(after), "win_rate": estimate_as_json(change)}
            for before, after, change in self.steps
        ]
        document = {"format": FORMAT, "seed": self.seed, "cells": cells, "steps": steps}
        _put_effects(document, self.effects())
        return document


def _cards_dealt(entrant: Entrant, game: Result) -> frozenset[str]:
    """A result names the characters at the end, when one who fell has been replaced."""
    cards = entrant.deal(game.seed).cards
    if not cards.issuperset(game.objectives):
        raise SimulationError(
            f"seed {game.seed} was dealt otherwise when it was played, so --effects cannot use it"
        )
    return cards


def _put_effects(document: dict[str, Any], entrants: list[Effects]) -> None:
    for side, found in enumerate(entrants):
        place = document.setdefault("versus", {}) if side else document
        place["effects"] = {
            kind: {
                card: {"games": games, "wins": wins, "win_rate": estimate_as_json(change)}
                for card, games, wins, change in rows
            }
            for kind, rows in found.items()
        }
