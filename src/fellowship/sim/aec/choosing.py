"""A `Game`'s next move as the environment's agents choose it, for use inside it and outside."""

from collections.abc import Iterable
from typing import Final, TypedDict

import numpy as np
from numpy.typing import NDArray

from fellowship.bots.base import is_awaited
from fellowship.engine.errors import IllegalMove, quoted
from fellowship.engine.moves import Move
from fellowship.game import Game, legal_move, state_of
from fellowship.sim.aec.observation import AGENTS, observe
from fellowship.sim.aec.words import ACTIONS, PASS, Speller, words_of

_NUMBER_OF: Final = {word: number for number, word in enumerate(ACTIONS)}


class Seen(TypedDict):
    observation: NDArray[np.int8]
    action_mask: NDArray[np.int8]


class Choosing:
    """Seats that could play out of turn are asked first and may pass; the awaited seat is last."""

    def __init__(self, game: Game, actions: Iterable[int] = ()) -> None:
        if game.is_chance:
            raise IllegalMove("a die or a card is due, and no agent chooses those")
        self._game = game
        self._unasked = sorted(
            {move.seat for move in game.moves() if move.seat is not None},
            key=lambda seat: (is_awaited(game, [seat]), seat),
        ) or [state_of(game).player]
        self._ask_the_next()
        for action in actions:
            self.say(action)

    @property
    def agent(self) -> str:
        return AGENTS[self.seat]

    @property
    def move(self) -> Move | None:
        """Once the words leave only one."""
        return self._speller.move if self._speller.is_done else None

    def seen_by(self, agent: str) -> Seen:
        mask, said = np.zeros(len(ACTIONS), np.int8), tuple[str, ...]()
        if agent == self.agent:
            mask[list(self._allowed())] = 1
            said = self._speller.said
        return {"observation": observe(self._game, agent, said), "action_mask": mask}

    def say(self, action: int | None) -> None:
        words = [word for number, word in self._allowed().items() if number == action]
        if not words:
            raise IllegalMove(f"the action mask does not allow {quoted(action)}")
        self._speller.say(words[0])
        if words[0] == PASS:
            self._ask_the_next()

    def action_towards(self, move: Move) -> int:
        word = words_of(move)[len(self._speller.said)] if move.seat == self.seat else PASS
        return _NUMBER_OF[word]

    def _allowed(self) -> dict[int, str]:
        return {} if self.move else {_NUMBER_OF[word]: word for word in self._speller.choices}

    def _ask_the_next(self) -> None:
        self.seat = self._unasked.pop(0)
        moves = [move for move in self._game.moves() if move.seat == self.seat]
        self._speller = Speller(moves, may_pass=bool(self._unasked))


def encode(game: Game, actions: Iterable[int] = ()) -> Seen:
    """What the agent whose word is due sees, after these actions towards the game's next move."""
    choosing = Choosing(game, actions)
    return choosing.seen_by(choosing.agent)


def spell(game: Game, move: Move | str) -> list[int]:
    """The actions that make a legal move, after the passes of those who are asked before."""
    choosing, meant, actions = Choosing(game), legal_move(game, move), []
    while not choosing.move:
        actions.append(choosing.action_towards(meant))
        choosing.say(actions[-1])
    return actions


def decode(game: Game, actions: Iterable[int]) -> Move | None:
    """The move that these actions spell, or None while it takes more of them."""
    return Choosing(game, actions).move
