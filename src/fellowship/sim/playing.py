"""One game, played by a bot from set-up to its end."""

import time
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Final, NamedTuple

from fellowship import insight
from fellowship.content.ids import RING, SEARCH
from fellowship.engine import events
from fellowship.engine.errors import quoted
from fellowship.history import Setup
from fellowship.insight import tabletop
from fellowship.sim.errors import SimulationError
from fellowship.sim.loading import bot_factory, fault

FINAL_SEARCH: Final = "final_search"


class Entrant(NamedTuple):
    """A bot and the set-up that it plays, whose seed is left open."""

    bot: str
    setup: Setup

    def checked(self) -> "Entrant":
        """The same with its number of players spelled out. Raises if it could play no game."""
        bot_factory(self.bot)
        players = len(insight.standing(self.dealt(0).new_game()).seats)
        return Entrant(self.bot, replace(self.setup, players=players, seed=None))

    def dealt(self, seed: int) -> Setup:
        return replace(self.setup, seed=seed)

    def described(self) -> dict[str, object]:
        keys = ("players", "difficulty", "scenario", "objectives", "characters")
        return {"bot": self.bot, "setup": {key: getattr(self.setup, key) for key in keys}}


@dataclass(frozen=True)
class Result:
    seed: int
    cause_of_loss: str | None  # what took the last hope; None in a won game
    turns: int
    decisions: int
    characters: list[str]
    objectives: list[str]
    completed: list[str]
    hope_lost: dict[str, int]  # by cause
    cpu_seconds: float = field(compare=False)
    moves: list[str] = field(default_factory=list, compare=False)  # only if they were asked for

    @property
    def won(self) -> bool:
        return self.cause_of_loss is None


# The games of one seed, one for each entrant.
Round = tuple[Result, ...]


class _Scorer:
    """Keeps count of what a game's events tell."""

    def __init__(self) -> None:
        self.turns = 1  # the first began during set-up
        self.hope_lost: Counter[str] = Counter()
        self.last_loss: str | None = None
        self._at_mount_doom = False

    def note(self, happened: Iterable[events.Event]) -> None:
        for event in happened:
            if isinstance(event, events.TurnBegan):
                self.turns += 1
            elif isinstance(event, events.RollBegan):
                self._at_mount_doom = event.cause == RING
            elif isinstance(event, events.HopeLost):
                final = self._at_mount_doom and event.cause == SEARCH
                self.last_loss = FINAL_SEARCH if final else event.cause
                self.hope_lost[self.last_loss] += event.amount


def play_game(entrant: Entrant, seed: int, with_moves: bool = False) -> Result:
    began = time.thread_time()
    game, count, moves = entrant.dealt(seed).new_game(), _Scorer(), list[str]()
    factory = bot_factory(entrant.bot)
    # A text seed is hashed, so these numbers have nothing in common with the game's own luck.
    fresh = Random(f"bot {seed}")
    try:
        bot = factory(fresh.getrandbits(32))
        while game.outcome is None:
            move = bot.choose(game.copy(seed=fresh.getrandbits(64)))
            count.note(game.play(move))
            moves.append(str(move))
    except (Exception, SystemExit) as error:
        raise SimulationError(
            f"the bot {quoted(entrant.bot)} failed at move {len(moves) + 1} "
            f"of the game with seed {seed}: {fault(error)}"
        ) from error
    return Result(
        seed=seed,
        cause_of_loss=None if game.outcome == "won" else count.last_loss,
        turns=count.turns,
        decisions=len(moves),
        characters=[who for seat in insight.standing(game).seats for who in seat],
        objectives=sorted(insight.progress(game)),
        completed=sorted(tabletop.completed(game)),
        hope_lost=dict(count.hope_lost),
        cpu_seconds=time.thread_time() - began,
        moves=moves if with_moves else [],
    )


def play_round(entrants: Sequence[Entrant], with_moves: bool, seed: int) -> Round:
    return tuple(play_game(each, seed, with_moves) for each in entrants)
