"""`Game`, the one door into the rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Final, NamedTuple

import fellowship.cards  # noqa: F401 - puts the cards in the box
from fellowship.engine.errors import (
    Complaint,
    IllegalMove,
    InvalidPosition,
    InvalidSetup,
    located,
    nearest,
    quoted,
)
from fellowship.engine.events import Event
from fellowship.engine.flow import play_on
from fellowship.engine.lineup import line_up
from fellowship.engine.luck import Luck
from fellowship.engine.moves import Move
from fellowship.engine.setup import new_state
from fellowship.engine.state import State
from fellowship.engine.turn import Phase
from fellowship.position import read_position, write_position

_STEPS_TRIED: Final = 30


class Game:
    """A game in play. Make one with `Game.new` or `Game.from_position`."""

    __slots__ = ("_luck", "_moves", "_state")

    def __init__(
        self, state: State, luck: Luck | None, moves: Sequence[Move] | None = None
    ) -> None:
        self._state = state
        self._luck = luck
        self._moves = play_on(state, luck) if moves is None and not state.outcome else moves or ()

    @classmethod
    def new(
        cls,
        players: int | None = None,
        difficulty: str = "introductory",
        scenario: str | None = None,
        seed: int | None = None,
        *,
        objectives: Sequence[str] | None = None,
        characters: Sequence[Sequence[str]] | None = None,
        manual_chance: bool = False,
    ) -> Game:
        """Set a game up. What neither the scenario nor a choice fixes is random.

        `players` defaults to the number of seats in `characters`, or else to 2.
        Raises `InvalidSetup` if the choices allow no game.
        """
        if players is None:
            players = len(characters) if isinstance(characters, list | tuple) else 2
        luck = _luck(seed)
        cast = line_up(players, difficulty, scenario, objectives, characters, luck)
        return cls(new_state(cast, difficulty, scenario), None if manual_chance else luck)

    @classmethod
    def from_position(
        cls, position: Mapping[str, Any], seed: int | None = None, *, manual_chance: bool = False
    ) -> Game:
        """Resume a position, from `position()` or written by hand. Raises `InvalidPosition`."""
        return tried_out(_resume(position, None if manual_chance else _luck(seed)))

    def copy(self, seed: int | None = None, *, manual_chance: bool = False) -> Game:
        """An independent game with the same luck ahead; or fresh luck from a seed; or none."""
        state = self._state.copy()
        if manual_chance or (seed is None and self._luck is None):
            return Game(state, None, self._moves)
        if seed is None and self._luck:
            return Game(state, Luck(self._luck.streams), self._moves)
        return Game(state, _luck(seed), None if self.is_chance else self._moves)

    def __copy__(self) -> Game:
        return self.copy()

    def moves(self) -> list[Move]:
        """Every legal move of every seat. Empty once the game is over."""
        return list(self._moves)

    def play(self, move: Move | str) -> list[Event]:
        """Make one of `moves()`, or the one with this text, and return what happened."""
        return play_unlisted(self, self._find(move))

    def position(self) -> dict[str, Any]:
        """All that the players know, as a JSON-ready dict. It says nothing of the luck ahead."""
        return write_position(self._state)

    @property
    def outcome(self) -> str | None:
        """None while the game goes on; then "won" or "lost"."""
        return None if self._moves else self._state.outcome

    @property
    def is_chance(self) -> bool:
        """Whether a die or a card is to be entered. Only with `manual_chance`."""
        return bool(self._moves) and self._moves[0].seat is None

    @property
    def at_rest(self) -> bool:
        """Whether no action, card, roll, draw or discard is half resolved."""
        steps = self._state.steps
        return not steps or (len(steps) == 1 and steps[0].at_rest)

    def _find(self, move: object) -> Move:
        text = move.text if isinstance(move, Move) else move
        for legal in self._moves:
            if legal.text == text:
                return legal
        if self.outcome:
            raise IllegalMove(Complaint("over", end=self.outcome))
        said = Complaint("illegal", move=quoted(text))
        if close := nearest(text, [legal.text for legal in self._moves]):
            said = Complaint("nearest", said=said, move=repr(close))
        raise IllegalMove(said)


def _luck(seed: int | None) -> Luck:
    if seed is not None and (isinstance(seed, bool) or not hasattr(seed, "__index__")):
        raise InvalidSetup(Complaint("seed", seed=quoted(seed)))
    return Luck.from_seed(seed)


def _resume(position: object, luck: Luck | None) -> Game:
    state = read_position(position)
    if state.outcome:
        state.steps.clear()
    if not state.steps:
        return Game(state, luck)
    with _blaming_pending():
        return Game(state, luck)


@contextmanager
def _blaming_pending() -> Iterator[None]:
    """Steps that are each well formed may still not fit the board, and then fail in any way."""
    try:
        yield
    except (LookupError, ValueError, TypeError) as error:
        raise InvalidPosition(located("pending", Complaint("pending"))) from error


# What follows is for the rest of this package, and is no part of the public surface.


class Snapshot(NamedTuple):
    """A game with its luck ahead, as plain data. `luck` must never reach a player."""

    position: dict[str, Any]
    luck: list[int] | None


def snapshot(game: Game) -> Snapshot:
    return Snapshot(game.position(), list(game._luck.streams) if game._luck else None)


def restore(position: Mapping[str, Any], luck: Sequence[int] | None) -> Game:
    return _resume(position, None if luck is None else Luck(luck))


def tried_out(game: Game) -> Game:
    """The game, if each kind of move leads on to a sound position. Raises `InvalidPosition`.

    An edit may have taken away the very pieces that a half-made move is about.
    """
    if all(isinstance(step, Phase) for step in game._state.steps):
        return game
    with _blaming_pending():
        for move in {move.verb: move for move in game.moves()}.values():
            trial = game.copy(manual_chance=True)
            trial.play(move)
            for _ in range(_STEPS_TRIED):
                if trial.at_rest:
                    break
                trial.play(trial.moves()[0])
            read_position(trial.position())
    return game


def state_of(game: Game) -> State:
    """The game's own state, to read and never to change."""
    return game._state


def legal_move(game: Game, move: Move | str) -> Move:
    """The game's own move that has this one's text. Raises `IllegalMove`."""
    return game._find(move)


def play_unlisted(game: Game, move: Move) -> list[Event]:
    """Play a move without asking whether it is among the game's."""
    state = game._state
    state.log = []
    game._moves = play_on(state, game._luck, move)
    return state.log
