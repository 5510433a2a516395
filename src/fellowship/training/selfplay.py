"""A game that the planner plays on the real engine, to learn from."""

from collections.abc import Sequence
from random import Random
from typing import Final

import numpy as np

from fellowship.bots.judge import look_at
from fellowship.bots.network import ACTION, PROMISE, Mind, Network, Trained
from fellowship.bots.planning import PER_ACTION
from fellowship.bots.plays import actions_in_hand
from fellowship.bots.reflexes import play_to_the_actions
from fellowship.bots.sight import Description, Outlook, Positions, describe, inputs, pack
from fellowship.bots.sight.arrays import Array
from fellowship.bots.sight.features.road import road_length, work_before_the_road
from fellowship.bots.thinker import Thinker
from fellowship.engine.dice import Throw
from fellowship.engine.flow import play_on
from fellowship.engine.luck import Luck
from fellowship.engine.moves import Move, chance_move
from fellowship.engine.state import ACTIONS_PHASE, State
from fellowship.engine.steps import Chance, Step
from fellowship.engine.turn import BeforeDraw, next_phase_step
from fellowship.game import Game, state_of
from fellowship.training.deals import setup_of
from fellowship.training.episodes import Episode
from fellowship.training.learning import sigmoid

CURIOSITY: Final = 0.07  # how far each game's tastes stray, as a share of each feature's worth
FATES: Final = 4  # the ways in which a roll or a turn's cards are tried, the real one among them
TRUST: Final = 0.7  # in the network's word on a fate, which overrates what a turn can still mend
LONGEST_QUEST: Final = 130  # in actions
CONSOLATION: Final = 0.15
_NO_CHOICE_CHANGES: Final = ("baseline", "turns_left")


class Curious:
    """A mind with tastes of its own, so that the games show what comes of other choices."""

    def __init__(self, mind: Mind, seed: int) -> None:
        strays = np.random.default_rng(seed).normal(0, CURIOSITY, len(inputs().names))
        strays[[inputs().number[name] for name in _NO_CHOICE_CHANGES]] = 0
        self._mind, self._leaning = mind, ACTION * inputs().worth * strays

    def scores(self, seen: Description) -> Array:
        scores: Array = self._mind.scores(seen) + self._leaning.take(seen.inputs) @ seen.values
        return scores


class Diary:
    """Notes each turn's features, and how much better than usual its cards and dice came."""

    def __init__(self, mind: Trained, random: Random) -> None:
        self._mind, self._random = mind, random
        self.features: list[Array] = []
        self._luck: list[Array] = []
        self._if_lost = np.zeros(2)

    def end_actions(self, state: State) -> None:
        batch = Positions(Outlook(state), [pack(state)])
        self.features.append(describe(batch).in_full()[0])
        self._luck.append(np.zeros(2))
        # A lost game's promise is a little for how far it got, so that there is a slope to climb.
        (left,) = work_before_the_road(batch) + road_length(batch)
        self._if_lost[PROMISE] = CONSOLATION * max(1 - left / LONGEST_QUEST, 0) ** 2

    def cast_fate(self, state: State, move: Move | None = None) -> Luck:
        """Fresh luck for the game. What it brings is set against what others would have."""
        seeds = [self._random.getrandbits(64) for _ in range(FATES)]
        if self._luck:
            ends = [_by_reflex(state, Luck.from_seed(seed), move) for seed in seeds]
            values = np.array([self._value(end) for end in ends])
            self._luck[-1] += values[0] - values.mean(axis=0)
        return Luck.from_seed(seeds[0])

    def episode(self, won: bool) -> Episode:
        rewards = -TRUST * np.array(self._luck)
        rewards[-1] += 1 if won else self._if_lost
        return Episode.of(np.array(self.features), rewards, won)

    def _value(self, state: State) -> Array:
        if state.outcome:
            return np.ones(2) if state.outcome == "won" else self._if_lost
        log_odds = self._mind.outputs(look_at(state))[0] + PER_ACTION * actions_in_hand(state)
        return sigmoid(log_odds)


def _by_reflex(start: State, luck: Luck, move: Move | None) -> State:
    state = start.copy()
    play_to_the_actions(state, luck, move)
    return state


def _is_the_draw(step: Step) -> bool:
    return isinstance(step, BeforeDraw)


def _make(state: State, move: Move) -> Sequence[Move]:
    """Chance asks, and so does the draw even when there is no other move."""
    asked = play_on(state, None, move, _is_the_draw)
    return asked if asked or state.outcome else next_phase_step(state).moves(state)


def play(network: Network, budget: int, seed: int) -> Episode:
    mind, random = Trained(network), Random(seed)
    bot, diary = Thinker(seed, Curious(mind, seed), budget), Diary(mind, random)
    game = setup_of(seed).new_game()
    state, asked = state_of(game), tuple(game.moves())
    luck = diary.cast_fate(state)
    while not state.outcome:
        step = state.steps[-1]
        if isinstance(step, Chance):
            if isinstance(step, Throw) and state.phase == ACTIONS_PHASE and not state.dice.faces:
                luck = diary.cast_fate(state)
            move = chance_move(luck.pick(step.stream, step.lots(state)), 1.0)
        else:
            move = bot.choose(Game(state, None, asked)) if asked[1:] else asked[0]
            if move.verb == "draw":
                diary.end_actions(state)
                luck = diary.cast_fate(state, move)
        asked = tuple(_make(state, move))
    if not diary.features:  # it ended within the first turn's actions
        diary.end_actions(state_of(setup_of(seed).new_game()))
    return diary.episode(state.outcome == "won")
