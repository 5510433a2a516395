"""What the wording of a question must know, beyond the step that asks it, in order to be true."""

from collections.abc import Sequence

from fellowship.engine.abilities import ABILITIES
from fellowship.engine.anytime import HAND_LIMIT, HandLimit
from fellowship.engine.draw import CARDS_A_TURN
from fellowship.engine.moves import Move
from fellowship.engine.state import State
from fellowship.engine.troops import AddTroops, SendTroops
from fellowship.engine.turn import Actions, BeforeDraw, actions_of


def facts_of(state: State, moves: Sequence[Move]) -> dict[str, int]:
    """For the step at hand, which offers these moves."""
    match step := state.steps[-1]:
        case Actions():
            return {"actions": sum(_is_action(state, move) for move in moves)}
        case BeforeDraw():
            return {"lacking": max(0, CARDS_A_TURN - state.player_deck.size)}
        case HandLimit():
            excess = len(state.hands[step.seat]) - HAND_LIMIT
            return {"excess": excess, "events": sum(move.verb == "play" for move in moves)}
        case AddTroops():
            return {"most": max(move.fields["count"] for move in moves)}
        case SendTroops() if (room := step.room()) is not None:
            return {"room": room, "gone": len(step.sent)}
    return {"players": len(state.hands)}


def _is_action(state: State, move: Move) -> bool:
    return move.verb in ABILITIES and ABILITIES[move.verb] in actions_of(state, move.args[0])
