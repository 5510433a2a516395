import random

import pytest

from fellowship.engine.events import EVENTS
from fellowship.engine.moves import VERBS
from fellowship.engine.plugs import EVENT_CARDS, OBJECTIVES
from fellowship.engine.steps import STEPS, Effect
from fellowship.game import state_of
from tests.random_play import harness

# The rarest steps come once in some 2,500 games, and each new card deals all the games anew.
MOST_GAMES = 30_000


@pytest.mark.parametrize("first_seed", range(0, 120, 30))
def test_every_invariant_holds_at_every_step(first_seed):
    for seed in range(first_seed, first_seed + 30):
        game, _ = harness.play(seed, tries=None if seed % 4 == 0 else 1)
        assert game.outcome in ("won", "lost")


def test_rich_positions_reach_every_card():
    wanted = {
        *(f"verb {verb}" for verb in VERBS),
        *(f"event {kind}" for kind in EVENTS),
        *(f"done {objective}" for objective in OBJECTIVES),
        *(f"played {card}" for card in EVENT_CARDS),
        *(f"step {kind}" for kind, step in STEPS.items() if not issubclass(step, Effect)),
    }
    for seed in range(MOST_GAMES):
        game, rng = harness.start(seed), random.Random(seed)
        while not game.outcome:
            move = harness.pick(game, rng)
            wanted -= {f"step {state_of(game).steps[-1].kind}", f"verb {move.verb}"}
            for event in game.play(move):
                wanted.discard(f"event {event.kind}")
                if event.kind == "objective_completed":
                    wanted.discard(f"done {event.objective}")
                elif event.kind == "event_played":
                    wanted.discard(f"played {event.card}")
        harness.check_conservation(state_of(game))
        if not wanted:
            break
    assert not wanted, "never reached: for an objective, add a board to BRINKS in rich.py"
