"""The environment itself: whose turn it is to speak, and what a step does."""

import json
import operator
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any, ClassVar, Final

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

from fellowship.bots.base import is_awaited
from fellowship.engine.errors import IllegalMove, quoted, unknown
from fellowship.game import state_of
from fellowship.history import Setup
from fellowship.sim.aec.observation import AGENTS, LARGEST, LAYOUT, observe
from fellowship.sim.aec.words import ACTIONS, VERSION, Speller

REWARDS: Final = {"won": 1.0, "lost": -1.0}
_NUMBER_OF: Final = {word: number for number, word in enumerate(ACTIONS)}


def env(
    players: int | None = None,
    difficulty: str = "introductory",
    scenario: str | None = None,
    *,
    objectives: Sequence[str] | None = None,
    characters: Sequence[Sequence[str]] | None = None,
    render_mode: str | None = None,
) -> Any:
    """An environment with one agent a seat. The set-up is that of `Game.new`."""
    setup = Setup(players, difficulty, scenario, objectives=objectives, characters=characters)
    return OrderEnforcingWrapper(FellowshipEnv(setup, render_mode))


class FellowshipEnv(AECEnv):  # type: ignore[misc]
    """Seats that could play out of turn are asked first and may pass; the awaited seat is last."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": f"fellowship_v{VERSION}",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(self, setup: Setup, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(unknown("render mode", render_mode, self.metadata["render_modes"]))
        self.render_mode = render_mode
        self._setup, self._seeds = setup, Random()
        self._game = setup.new_game()
        self.possible_agents = list(AGENTS[: len(state_of(self._game).hands)])
        self.action_spaces: dict[str, spaces.Discrete[Any]] = {
            agent: spaces.Discrete(len(ACTIONS)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, LARGEST, (len(LAYOUT),), np.int8),
                action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal `Game.new`'s game of this seed. Later resets without one follow from it."""
        if seed is None:
            seed = self._seeds.getrandbits(64)
        else:
            self._seeds.seed(seed := operator.index(seed))
        self._game = replace(self._setup, seed=seed).new_game()
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._passed: set[int] = set()
        self._ask()
        self._settle()

    def observe(self, agent: str) -> dict[str, Any]:
        mask, said = np.zeros(len(ACTIONS), np.int8), tuple[str, ...]()
        if agent == self.agent_selection and not self._game.outcome:
            mask[[_NUMBER_OF[word] for word in self._speller.choices]] = 1
            said = self._speller.said
        return {"observation": observe(self._game, agent, said), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Raises `IllegalMove`, and changes nothing, if the mask does not allow the action."""
        if self._game.outcome:
            self._was_dead_step(action)
            return
        words = [word for word in self._speller.choices if _NUMBER_OF[word] == action]
        if not words:
            raise IllegalMove(f"the action mask does not allow {quoted(action)}")
        self._speller.say(words[0])
        self._settle()

    def position(self) -> dict[str, Any]:
        """`Game.position()` of the game in play."""
        return self._game.position()

    def render(self) -> str | None:
        return json.dumps(self.position()) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""

    def _ask(self) -> None:
        game = self._game
        seats = {move.seat for move in game.moves() if move.seat is not None} - self._passed
        self._seat = min(seats, key=lambda seat: (is_awaited(game, [seat]), seat))
        self.agent_selection = AGENTS[self._seat]
        moves = [move for move in game.moves() if move.seat == self._seat]
        self._speller = Speller(moves, may_pass=len(seats) > 1)

    def _settle(self) -> None:
        """Play what has been spelled in full, and on until some seat has a choice."""
        while self._speller.is_done:
            if move := self._speller.move:
                self._game.play(move)
                self._passed.clear()
            else:
                self._passed.add(self._seat)
            if outcome := self._game.outcome:
                self.rewards = dict.fromkeys(self.agents, REWARDS[outcome])
                self.terminations = dict.fromkeys(self.agents, True)
                self._accumulate_rewards()
                return
            self._ask()
