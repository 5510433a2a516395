"""The loop that works through the steps until somebody has to decide."""

from collections.abc import Callable, Sequence

from fellowship.engine.luck import Luck
from fellowship.engine.moves import Move, chance_move
from fellowship.engine.pieces import GameOver
from fellowship.engine.state import State
from fellowship.engine.steps import Chance, Decision, Effect, Lots, Step
from fellowship.engine.turn import next_phase_step


def play_on(
    state: State,
    luck: Luck | None,
    move: Move | None = None,
    until: Callable[[Step], bool] | None = None,
) -> Sequence[Move]:
    """Answer the step at hand, if a move is given, and return the next decision's moves.

    The step that asks stays on top of the stack. Without luck, chance asks too. Play also stops,
    with no moves, before the first step that `until` holds for, though it would ask nobody.
    """
    steps = state.steps
    try:
        if move:
            step = steps.pop()
            if isinstance(step, Decision):
                step.choose(state, move)
            elif isinstance(step, Chance):
                step.happen(state, move.text)
        while True:
            step = steps.pop() if steps else next_phase_step(state)
            if until and until(step):
                steps.append(step)
                return ()
            if isinstance(step, Effect):
                step.run(state)
            elif isinstance(step, Decision):
                moves = step.moves(state)
                if len(moves) > 1:
                    steps.append(step)
                    return moves
                if moves:
                    step.choose(state, moves[0])
            elif isinstance(step, Chance) and (lots := step.lots(state)):
                if luck is None:
                    steps.append(step)
                    return _chance_moves(lots)
                step.happen(state, luck.pick(step.stream, lots))
    except GameOver:
        return ()


def probabilities(lots: Lots) -> dict[str, float]:
    odds: dict[str, float] = {}
    for chance, results in lots:
        for result in results if chance else ():
            odds[result] = odds.get(result, 0) + chance / len(results)
    return odds


def _chance_moves(lots: Lots) -> list[Move]:
    return [chance_move(result, chance) for result, chance in probabilities(lots).items()]
