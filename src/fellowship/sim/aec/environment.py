"""The environment itself: where a game begins, and what a step does."""

import json
import operator
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, ClassVar, Final

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

from fellowship.engine.errors import Complaint, InvalidPosition, InvalidSetup, located, unknown
from fellowship.game import Game, state_of
from fellowship.history import Setup
from fellowship.sim.aec.choosing import Choosing, Seen
from fellowship.sim.aec.observation import AGENTS, LARGEST, LAYOUT, MOST_PILES
from fellowship.sim.aec.progress import info_of
from fellowship.sim.aec.words import ACTIONS, VERSION

REWARDS: Final = {"won": 1.0, "lost": -1.0}

Position = Mapping[str, Any]


def env(
    players: int | None = None,
    difficulty: str = "introductory",
    scenario: str | None = None,
    *,
    objectives: Sequence[str] | None = None,
    characters: Sequence[Sequence[str]] | None = None,
    position: Position | None = None,
    render_mode: str | None = None,
) -> Any:
    """An environment with one agent a seat. It takes the set-up of `Game.new`, or a position."""
    setup = Setup(players, difficulty, scenario, objectives=objectives, characters=characters)
    if position is None:
        return OrderEnforcingWrapper(FellowshipEnv(setup, render_mode))
    if setup != Setup():
        raise InvalidSetup("a position has its own set-up: give one or the other")
    return OrderEnforcingWrapper(FellowshipEnv(_unfinished(position), render_mode))


def _unfinished(position: Position) -> Position:
    """A copy, so that the caller may go on changing theirs."""
    game = Game.from_position(position, manual_chance=True)
    if game.outcome:
        raise InvalidPosition(Complaint("over", end=game.outcome))
    if len(state_of(game).player_deck.piles) > MOST_PILES:
        raise InvalidPosition(f"player_deck: an observation holds at most {MOST_PILES} piles")
    return game.position()


def _begin(start: Setup | Position, seed: int) -> Game:
    if isinstance(start, Setup):
        return replace(start, seed=seed).new_game()
    return Game.from_position(start, seed)


def _vector_space() -> spaces.Box:
    return spaces.Box(0, LARGEST, (len(LAYOUT),), np.int8)


class FellowshipEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": f"fellowship_v{VERSION}",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(self, start: Setup | Position, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(unknown("render mode", render_mode, self.metadata["render_modes"]))
        self.render_mode = render_mode
        self._start, self._seeds = start, Random()
        self._game = _begin(start, self._seeds.getrandbits(64))
        self.possible_agents = list(AGENTS[: len(state_of(self._game).hands)])
        self.action_spaces: dict[str, spaces.Discrete[Any]] = {
            agent: spaces.Discrete(len(ACTIONS)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=_vector_space(), action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8)
            )
            for agent in self.possible_agents
        }
        self.state_space = _vector_space()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin the game of this seed. Later resets without one follow from it.

        With `options={"position": ...}` this one game begins there, and the seed gives its luck.
        """
        position = (options or {}).get("position")
        start = self._start if position is None else self._for_these_agents(position)
        if seed is None:
            seed = self._seeds.getrandbits(64)
        else:
            self._seeds.seed(seed := operator.index(seed))
        self._game = _begin(start, seed)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self._choosing = Choosing(self._game)
        self._settle()

    def observe(self, agent: str) -> Seen:
        return self._choosing.seen_by(agent)

    def state(self) -> NDArray[np.int8]:
        """Nothing is hidden from any seat, so it is what the one whose word is due observes."""
        return self.observe(self._choosing.agent)["observation"]

    def step(self, action: int | None) -> None:
        """Raises `IllegalMove`, and changes nothing, if the mask does not allow the action."""
        if self._game.outcome:
            self._was_dead_step(action)
            return
        self._choosing.say(action)
        self._settle()

    def position(self) -> dict[str, Any]:
        """`Game.position()` of the game in play."""
        return self._game.position()

    def render(self) -> str | None:
        return json.dumps(self.position()) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""

    def _for_these_agents(self, position: Position) -> Position:
        position, count = _unfinished(position), len(self.possible_agents)
        if len(position["players"]) != count:
            raise InvalidPosition(located("players", Complaint("same-players", count=count)))
        return position

    def _settle(self) -> None:
        """Play what has been spelled in full, and on until some seat has a choice."""
        while move := self._choosing.move:
            self._game.play(move)
            self._choosing = Choosing(self._game)
        self.agent_selection = self._choosing.agent
        info = info_of(self._game)
        self.infos = {agent: info.copy() for agent in self.agents}
        if outcome := self._game.outcome:
            self.rewards = dict.fromkeys(self.agents, REWARDS[outcome])
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
