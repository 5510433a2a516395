"""Fit the three constants of `bots/planning.py` to the planner's games, after new weights.

python scripts/fit_win_chance.py DIR [DIR ...]   # from `fellowship simulate --saves`

It reads the games of even seeds, and leaves the odd ones for `benchmarks/calibration.py`.
"""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from fellowship import Game
from fellowship.bots.planning import trained_log_odds
from fellowship.bots.plays import actions_in_hand
from fellowship.engine.state import SHADOW_PHASE
from fellowship.game import state_of
from fellowship.history import load_save

CONSTANTS = ("SLOPE", "LIFT", "PER_ACTION")
EVERY = 5  # neighbouring moments say much the same
NEWTON_STEPS = 20


def moments_of(save: Path) -> Iterator[tuple[float, ...]]:
    """What each constant is multiplied by, and whether the game was won."""
    chronicle = load_save(save)
    for position in chronicle.positions()[::EVERY]:
        game = Game.from_position(position, seed=0)
        state = state_of(game)
        if game.at_rest and state.phase != SHADOW_PHASE and not game.outcome:
            won = chronicle.game.outcome == "won"
            yield trained_log_odds(state), 1, actions_in_hand(state), won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", type=Path, nargs="+")
    saves = [save for folder in parser.parse_args().folders for save in folder.rglob("seed-*.json")]
    saves = [save for save in saves if re.match(r"seed-\d*[02468]\b", save.name)]
    if not saves:
        raise SystemExit("those folders hold no saves")
    moments = np.array([moment for save in saves for moment in moments_of(save)])
    terms, won = moments[:, :-1], moments[:, -1]
    fit = np.zeros(len(CONSTANTS))
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-terms @ fit))
        curvature = terms.T * chances * (1 - chances) @ terms
        fit += np.linalg.solve(curvature, terms.T @ (won - chances))
    print(f"From {len(moments)} moments of {len(saves)} games:")
    for name, value in zip(CONSTANTS, fit, strict=True):
        print(f"{name}: Final = {value:.2f}")


if __name__ == "__main__":
    main()
