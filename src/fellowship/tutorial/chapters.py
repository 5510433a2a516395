"""A chapter is one way through a game. Its position alone says how far the learner has come."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from itertools import dropwhile, takewhile
from typing import Any, Final, NamedTuple

from typing_extensions import TypedDict

from fellowship.history import Chronicle
from fellowship.history.entries import Position


class OffScript(ValueError):
    """The game has left the chapter's way."""


class Beat(NamedTuple):
    """One thing to do. The coach's words are the message `learn-<chapter>-<id>`."""

    id: str
    script: Sequence[str] = ()  # the learner's moves, and among them the dice and the cards
    show: Sequence[str] = ()  # the locations, regions and lines that the coach speaks of
    panel: str | None = None  # and the part of the screen


# Where a game stands that was begun before its chapter was rewritten.
_OUTDATED: Final = Beat("")


class Standing(TypedDict):
    chapter: str
    beat: str
    number: int  # of the beats that are done
    of: int  # those that ask for something; one more closes the chapter
    moves: list[str]  # what is left of this beat for the learner to play
    show: Sequence[str]
    panel: str | None


class _Step(NamedTuple):
    position: Position
    beat: int
    move: str  # empty at the end
    is_luck: bool


@dataclass(frozen=True)
class Chapter:
    id: str
    position: dict[str, Any]
    beats: Sequence[Beat]

    def begin(self) -> Chronicle:
        return Chronicle.from_position(self.position, manual_chance=True)

    def deal_luck(self, chronicle: Chronicle) -> None:
        """Enter the dice and cards that are due, up to the learner's next move."""
        if not (ahead := self._ahead(chronicle.position)):
            raise OffScript(self.id)
        for step in takewhile(lambda step: step.is_luck, ahead):
            chronicle.play(step.move)

    @staticmethod
    def take_back_luck(chronicle: Chronicle) -> None:
        """An undo that stops at a die or a card goes on to the move that called for it."""
        while chronicle.game.is_chance:
            chronicle.undo()

    def standing(self, position: Position) -> Standing:
        ahead = self._ahead(position)
        number = ahead[0].beat if ahead else 0
        beat = self.beats[number] if ahead else _OUTDATED
        return Standing(
            chapter=self.id,
            beat=beat.id,
            number=number,
            of=len(self.beats) - 1,
            moves=[s.move for s in ahead[:-1] if s.beat == number and not s.is_luck],
            show=beat.show,
            panel=beat.panel,
        )

    def _ahead(self, position: Position) -> list[_Step]:
        return list(dropwhile(lambda step: step.position != position, self._way))

    @cached_property
    def _way(self) -> list[_Step]:
        chronicle, steps = self.begin(), []
        for number, beat in enumerate(self.beats):
            for move in beat.script:
                steps.append(_Step(chronicle.position, number, move, chronicle.game.is_chance))
                chronicle.play(move)
        return [*steps, _Step(chronicle.position, len(self.beats) - 1, "", False)]


def _read() -> dict[str, Chapter]:
    book = tomllib.loads((files(__package__) / "chapters.toml").read_text(encoding="utf-8"))
    board = book.pop("board")
    return {
        name: Chapter(name, _laid(board, each["position"]), [Beat(**b) for b in each["beats"]])
        for name, each in book.items()
    }


def _laid(board: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """The chapter's pieces on the common board. Of a table, only the places named are replaced."""
    return board | {
        key: board.get(key, {}) | value if isinstance(value, dict) else value
        for key, value in own.items()
    }


CHAPTERS: Final = _read()
