"""The odds of a real roll: each way that its dice can lie is played out to the move's rest."""

from collections.abc import Sequence
from typing import Final

from fellowship.content.ids import Faces
from fellowship.engine import events as ev
from fellowship.engine.dice import ACCEPT_ROLL, AlterRoll, Throw
from fellowship.engine.draw import CARDS_A_TURN
from fellowship.engine.flow import play_on
from fellowship.engine.luck import Luck
from fellowship.engine.state import State
from fellowship.engine.steps import Step
from fellowship.game import Game, play_unlisted, state_of
from fellowship.insight import Trial
from fellowship.insight.endings import plain_answer, play_out
from fellowship.odds.dice import Odds, Result, weigh

# Answers on the way to a roll that leave its odds as they are.
_ON_THE_WAY: Final = frozenset({"spend_token", "spend_card", "decline", "fly"})
_ANY_LUCK: Final = Luck.from_seed(0).streams


def of_trial(trial: Trial, rerolls: int = 0) -> Odds | None:
    """The roll that the moves start, alter or accept, with all that they cost before and after."""
    game, events = trial.after, list(trial.events)
    while not (ended := next((e for e in events if isinstance(e, ev.RollEnded)), None)):
        if game.outcome:
            return None
        if isinstance(step := state_of(game).steps[-1], Throw | AlterRoll):
            to_throw = step.dice if isinstance(step, Throw) else 0
            return _weighed(state_of(game), to_throw, rerolls, events, trial.slain)
        if not (answer := plain_answer(game)) or answer.verb not in _ON_THE_WAY:
            return None
        game = game.copy()
        events += play_unlisted(game, answer)
    result = _result([*events, *play_out(game.copy())], trial.slain)
    return Odds(ended.roll, ended.location, len(ended.faces), {result: 1.0})


def _weighed(
    state: State, to_throw: int, rerolls: int, events: Sequence[ev.Event], slain: int
) -> Odds:
    thrown = state.copy()
    play_on(thrown, Luck(_ANY_LUCK), until=lambda step: isinstance(step, AlterRoll))
    # Listing the next moves is the dearest part, and only a draw that falls short needs it.
    until = None if state.player_deck.size < CARDS_A_TURN else _is_at_rest

    def accepting(faces: Faces) -> Result:
        lying = thrown.copy()
        lying.roll = thrown.dice._replace(faces=faces)
        game = Game(lying, None, play_on(lying, None, ACCEPT_ROLL(state.player), until))
        return _result([*events, *lying.log, *play_out(game)], slain)

    return weigh(state, to_throw, rerolls, accepting)


def _is_at_rest(step: Step) -> bool:
    return step.at_rest


def _result(events: Sequence[ev.Event], slain: int) -> Result:
    return Result(
        sum(event.amount for event in events if isinstance(event, ev.HopeLost)),
        sum(event.count for event in events if isinstance(event, ev.ShadowRemoved)) + slain,
        sum(len(event.troops) for event in events if isinstance(event, ev.TroopsLost)),
        any(isinstance(event, ev.HavenFell) for event in events),
        any(isinstance(event, ev.GameEnded) and event.outcome == "lost" for event in events),
    )
