"""One game, played by a bot from its set-up or position to its end."""

import hashlib
import json
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Final, NamedTuple

from fellowship import Game, insight
from fellowship.content.ids import RING, SEARCH
from fellowship.engine import events
from fellowship.engine.errors import quoted, unknown
from fellowship.history import Chronicle, Setup
from fellowship.history.entries import Position
from fellowship.insight import holding, tabletop
from fellowship.sim.course import Course, Opening
from fellowship.sim.errors import SimulationError
from fellowship.sim.loading import bot_factory, fault

FINAL_SEARCH: Final = "final_search"


class Start(NamedTuple):
    """A position that games begin at, in place of a deal."""

    name: str
    position: Position

    @property
    def digest(self) -> str:
        return hashlib.sha256(json.dumps(self.position, sort_keys=True).encode()).hexdigest()[:16]

    def opened(self, seed: int) -> tuple[Position, list[events.Event]]:
        """After any dice or cards that are due. A game with luck would not tell what they did."""
        game = Game.from_position(self.position, manual_chance=True)
        chance, happened = Random(f"start {seed}"), []
        while game.is_chance:
            moves = game.moves()
            happened += game.play(chance.choices(moves, [m.probability or 0 for m in moves])[0])
        return game.position(), happened


class Entrant(NamedTuple):
    """A bot and the set-up that it plays, whose seed is left open."""

    bot: str
    setup: Setup
    held: tuple[str, ...] = ()  # characters and objectives that every deal has
    start: Start | None = None

    def checked(self) -> "Entrant":
        """The same with its number of players spelled out. Raises if it could play no game."""
        bot_factory(self.bot)
        if self.start:
            return self
        players = len(insight.standing(replace(self.setup, seed=0).new_game()).seats)
        entrant = self._replace(setup=replace(self.setup, players=players, seed=None))
        for card in self.held:
            self._check_open(card)
        entrant.deal(0)
        return entrant

    def _check_open(self, card: str) -> None:
        setup, characters = self.setup, insight.all_characters()
        cards = [*characters, *insight.characters_needed()]
        if card not in cards:
            raise SimulationError(f"--with: {unknown('card', card, cards)}")
        if card in characters and setup.characters is not None:
            raise SimulationError(f"--with {card} needs the characters to be dealt, not chosen")
        if card not in characters and (setup.objectives is not None or setup.scenario):
            raise SimulationError(
                f"--with {card} needs the objectives to be dealt, not chosen or a scenario's"
            )

    def deal(self, seed: int) -> holding.Deal:
        setup = self.setup
        assert setup.players, "it was not checked"
        choices = setup.difficulty, setup.scenario, setup.objectives, setup.characters
        if found := holding.deal(setup.players, *choices, seed, self.held):
            return found
        raise SimulationError(
            f"--with: this set-up, for {setup.players} at {setup.difficulty}, has no room for "
            f"{', '.join(self.held)} beside the characters that objectives need"
        )

    def begin(self, seed: int) -> tuple[Game, list[events.Event]]:
        """The seed's game, and what happened in it before the first decision."""
        if self.start:
            position, happened = self.start.opened(seed)
            return Game.from_position(position, seed), happened
        return self._dealt(seed).new_game(), []

    def chronicle(self, seed: int, title: str) -> Chronicle:
        """The same game, to be saved."""
        if self.start:
            return Chronicle.from_position(self.start.opened(seed)[0], seed, title=title)
        return Chronicle.new(self._dealt(seed), title)

    def _dealt(self, seed: int) -> Setup:
        if not self.held:
            return replace(self.setup, seed=seed)
        objectives, seats = self.deal(seed)
        return replace(self.setup, seed=seed, objectives=objectives, characters=seats)

    def described(self) -> dict[str, object]:
        keys = ("players", "difficulty", "scenario", "objectives", "characters")
        setup = {key: getattr(self.setup, key) for key in keys}
        if self.held:
            setup["with"] = list(self.held)
        if self.start:
            setup["position"] = self.start.digest
        return {"bot": self.bot, "setup": setup}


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
    # A checkpoint of format 1 has neither of these two.
    milestones: dict[str, int] = field(default_factory=dict)
    openings: dict[str, Opening] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list, compare=False)  # only if they were asked for

    @property
    def won(self) -> bool:
        return self.cause_of_loss is None


# The games of one seed, one for each entrant of each set-up.
Round = tuple[Result, ...]


class _Scorer:
    """Keeps count of what a game's events tell."""

    def __init__(self, game: Game, start: Start | None) -> None:
        self._game, self.course = game, Course(game, from_its_deal=not start)
        self.turns = 1  # the first began during set-up
        self.hope_lost: Counter[str] = Counter()
        self.last_loss: str | None = None
        roll = start.position.get("roll") if start else None
        self._at_mount_doom = roll is not None and roll.get("cause") == RING

    def note(self, happened: Iterable[events.Event]) -> None:
        for event in happened:
            if isinstance(event, events.TurnBegan):
                self.course.note_end_of(self.turns, self._game)
                self.turns += 1
            elif isinstance(event, events.RollBegan):
                self._at_mount_doom = event.cause == RING
                if self._at_mount_doom:
                    self.course.note_last_throw(self.turns)
            elif isinstance(event, events.HopeLost):
                final = self._at_mount_doom and event.cause == SEARCH
                self.last_loss = FINAL_SEARCH if final else event.cause
                self.hope_lost[self.last_loss] += event.amount


def play_game(entrant: Entrant, seed: int, with_moves: bool = False) -> Result:
    began = time.thread_time()
    game, opening = entrant.begin(seed)
    count, moves = _Scorer(game, entrant.start), list[str]()
    count.note(opening)
    factory = bot_factory(entrant.bot)
    # A text seed is hashed, so these numbers have nothing in common with the game's own luck.
    fresh = Random(f"bot {seed}")
    try:
        bot = factory(fresh.getrandbits(32))
        while game.outcome is None:
            move = insight.legal_move(game, bot.choose(game.copy(seed=fresh.getrandbits(64))))
            count.course.note_move(move)
            count.note(game.play(move))
            moves.append(str(move))
    except (Exception, SystemExit) as error:
        raise SimulationError(
            f"the bot {quoted(entrant.bot)} failed at move {len(moves) + 1} "
            f"of the game with seed {seed}: {fault(error)}"
        ) from error
    count.course.note_end_of(count.turns, game)
    if game.outcome == "won":  # perhaps with no dice to throw
        count.course.note_last_throw(count.turns)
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
        milestones=count.course.milestones,
        openings=count.course.openings,
        moves=moves if with_moves else [],
    )


def play_round(entrants: Sequence[Entrant], with_moves: bool, seed: int) -> Round:
    return tuple(play_game(each, seed, with_moves) for each in entrants)
