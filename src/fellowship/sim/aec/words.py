"""Moves spelled word by word.

Numbering whole moves would take some hundred thousand actions, nearly all of them never legal.
Their words number a few hundred, and each means the same wherever it is used.
"""

import re
import tomllib
from collections.abc import Iterable
from importlib import resources
from typing import Final

import fellowship.cards  # noqa: F401 - puts the cards in the box
from fellowship.engine.moves import CHANCE, VERBS, Move
from fellowship.engine.plugs import CHARACTERS, EVENT_CARDS, OBJECTIVES
from fellowship.engine.steps import STEPS, Decision

PASS: Final = "<pass>"
END: Final = "<end>"

_FIRST: Final = {
    kind: tuple(listed.split())
    for kind, listed in tomllib.loads(
        resources.files(__package__).joinpath("vocabulary.toml").read_text("utf-8")
    ).items()
}
_WORDS: Final = {*VERBS, *CHARACTERS, *EVENT_CARDS, *OBJECTIVES} - {CHANCE}
_DECISIONS: Final = {kind for kind, step in STEPS.items() if issubclass(step, Decision)}

# What cards have added since the first version of the environment. It is numbered after the rest.
NEW_WORDS: Final = sorted(_WORDS.difference(_FIRST["words"]))
NEW_DECISIONS: Final = sorted(_DECISIONS.difference(_FIRST["decisions"]))
VERSION: Final = len(NEW_WORDS) + len(NEW_DECISIONS)

ACTIONS: Final[tuple[str, ...]] = (PASS, END, *_FIRST["words"], *NEW_WORDS)
DECISIONS: Final[tuple[str, ...]] = (*_FIRST["decisions"], *NEW_DECISIONS)


def words_of(move: Move) -> tuple[str, ...]:
    return (*re.split("[ +]", move.text), END)


class Speller:
    """One seat's choice among its moves. Words that leave no choice are filled in."""

    def __init__(self, moves: Iterable[Move], may_pass: bool) -> None:
        self._left: dict[tuple[str, ...], Move | None] = {words_of(move): move for move in moves}
        if may_pass:
            self._left[PASS, END] = None
        self.said: tuple[str, ...] = ()
        self._fill_in()

    @property
    def is_done(self) -> bool:
        return len(self._left) == 1

    @property
    def move(self) -> Move | None:
        """What was spelled, once it is done. None is a pass."""
        (move,) = self._left.values()
        return move

    @property
    def choices(self) -> set[str]:
        return {words[len(self.said)] for words in self._left}

    def say(self, word: str) -> None:
        at = len(self.said)
        self._left = {words: move for words, move in self._left.items() if words[at] == word}
        self.said += (word,)
        self._fill_in()

    def _fill_in(self) -> None:
        while not self.is_done and len(self.choices) == 1:
            self.said += tuple(self.choices)
