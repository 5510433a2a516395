"""What is left to do, as data. A step runs by itself, asks a player, or waits for chance.

Steps are saved under their class's name with their fields, so both belong to the save format.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, ClassVar, Final

from fellowship.content.ids import Seat
from fellowship.engine.moves import Move
from fellowship.engine.records import id_of

if TYPE_CHECKING:
    from fellowship.engine.state import State

# Probabilities, each with the results that share it equally.
Lots = Sequence[tuple[float, Sequence[str]]]

STEPS: Final[dict[str, type[Step]]] = {}


class Step:
    kind: ClassVar[str]

    def __init_subclass__(cls, abstract: bool = False) -> None:
        cls.kind = id_of(cls)
        if not abstract and STEPS.setdefault(cls.kind, cls) is not cls:
            raise TypeError(f"two steps are called {cls.kind}")

    @property
    def at_rest(self) -> bool:
        """Whether nothing is half resolved while play waits here."""
        return False


class Effect(Step, abstract=True):
    def run(self, state: State) -> None:
        raise NotImplementedError


class Decision(Step, abstract=True):
    def moves(self, state: State) -> Sequence[Move]:
        """The choices. With none the step is dropped, and a single one is taken unasked."""
        raise NotImplementedError

    def choose(self, state: State, move: Move) -> None:
        raise NotImplementedError

    def concerns(self, state: State, move: Move) -> Iterable[Seat]:
        """The players whose character, cards or tokens the move would commit."""
        return ()


class Chance(Step, abstract=True):
    stream: ClassVar[int]

    def lots(self, state: State) -> Lots:
        """What can come, as likely as on the table. With nothing the step is dropped."""
        raise NotImplementedError

    def happen(self, state: State, result: str) -> None:
        raise NotImplementedError

    def conceivable(self, state: State) -> Sequence[str]:
        """What a real table might turn up here, if its cards or shuffle differ from ours."""
        return [result for chance, results in self.lots(state) if chance for result in results]
