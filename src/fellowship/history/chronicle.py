"""A game with its past. Earlier positions come from the entries, never from replaying the rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from fellowship import insight
from fellowship.engine.errors import Complaint, IllegalMove, InvalidPosition, InvalidSetup, located
from fellowship.engine.events import Event
from fellowship.engine.luck import Luck
from fellowship.engine.moves import Move, chance_move
from fellowship.game import Game, legal_move, restore, snapshot, tried_out
from fellowship.history.entries import EDIT, Entry, Position, difference, rewound
from fellowship.history.labels import LONGEST_NAME, LONGEST_TITLE, label
from fellowship.history.limits import Length
from fellowship.history.settings import Settings
from fellowship.history.setup import Setup


class CannotUndo(ValueError):
    """There is nothing to take back, or a die or a card has been seen since."""


class HistoryFull(IllegalMove):
    """A save could not hold the game with one more entry, so the game stays as it was."""


class Chronicle:
    """Moment `n` is the game after its first `n` entries.

    Positions and entries share their parts, so they are to be read and never changed.
    """

    def __init__(
        self,
        setup: Setup,
        game: Game,
        entries: Iterable[Entry] = (),
        title: str = "",
        names: Sequence[str] = (),
    ) -> None:
        self.setup = setup
        self.entries = list(entries)
        self._length: Length | None = None
        self._take_up(game)
        if len(names) > self.players:
            raise InvalidSetup(Complaint("too-many-names", count=len(names), players=self.players))
        self.title = label(title, LONGEST_TITLE)
        self.names = [label(name, LONGEST_NAME) for name in names]
        self.names += [""] * (self.players - len(names))
        # The seats' earlier names, each with the last moment at which they held.
        self.former_names: list[tuple[int, list[str]]] = []
        self.computers: list[int] = []  # the seats that a computer plays
        self.settings = Settings()

    @classmethod
    def new(cls, setup: Setup, title: str = "", names: Sequence[str] = ()) -> Chronicle:
        """Set a game up. Raises `InvalidSetup`."""
        setup = setup.seeded()
        game = setup.new_game()
        return cls(replace(setup, players=len(game.position()["players"])), game, (), title, names)

    @classmethod
    def from_position(
        cls,
        position: Mapping[str, Any],
        seed: int | None = None,
        *,
        manual_chance: bool = False,
        title: str = "",
        names: Sequence[str] = (),
    ) -> Chronicle:
        """Begin at a position. Raises `InvalidPosition`, or `InvalidSetup` for the seed."""
        setup = Setup(seed=seed, manual_chance=manual_chance, from_position=True).seeded()
        game = Game.from_position(position, setup.seed, manual_chance=manual_chance)
        start = game.position()
        setup = replace(setup, players=len(start["players"]), difficulty=start["difficulty"])
        return cls(setup, game, (), title, names)

    @classmethod
    def resume(
        cls,
        setup: Setup,
        position: Mapping[str, Any],
        luck: Sequence[int] | None,
        entries: Iterable[Entry],
        title: str = "",
        names: Sequence[str] = (),
    ) -> Chronicle:
        """Take up a stored game, trusting its entries. Without its luck it gets fresh luck."""
        luck = None if setup.manual_chance else luck or Luck.from_seed(None).streams
        return cls(setup, restore(position, luck), entries, title, names)

    @property
    def players(self) -> int:
        return len(self.position["players"])

    @property
    def length(self) -> Length:
        if self._length is None:
            self._length = Length().plus(self.entries)
        return self._length

    def play(self, move: Move | str) -> Entry:
        """Make a legal move, or the one with this text. Raises `IllegalMove`."""
        legal = legal_move(self.game, str(move))
        return self._record(legal, lambda: self.game.play(legal))

    def insist(self, result: str) -> Entry:
        """Enter what a real table shows, though it seems impossible. Raises `IllegalMove`."""
        return self._record(chance_move(result, 0.0), lambda: insight.insist(self.game, result))

    def replace_position(self, position: Mapping[str, Any]) -> Entry:
        """Correct the position, as an entry of its own. Raises `InvalidPosition`."""
        game = tried_out(restore(position, self.luck))
        if len(game.position()["players"]) != self.players:
            said = Complaint("same-players", count=self.players)
            raise InvalidPosition(located("players", said))
        return self._append(game, EDIT, None, EDIT, {}, [], opens=True)

    def names_at(self, moment: int) -> list[str]:
        """Who sat where when the entry that led to this moment was made."""
        return next((names for until, names in self.former_names if moment <= until), self.names)

    def position_at(self, moment: int) -> Position:
        if not 0 <= moment <= len(self.entries):
            raise IndexError(f"the game has moments 0 to {len(self.entries)}, not {moment}")
        position = self.position
        for entry in reversed(self.entries[moment:]):
            position = rewound(position, entry["before"])
        return position

    def positions(self, since: int = 0) -> list[Position]:
        """The position at every moment from `since` to now."""
        positions = [self.position]
        for entry in reversed(self.entries[since:]):
            positions.append(rewound(positions[-1], entry["before"]))
        return positions[::-1]

    def earliest_undo(self) -> int:
        """The first moment that undo can reach; the present one if it can reach none."""
        if self.setup.manual_chance:
            return 0
        moment = len(self.entries)
        while moment and not self.entries[moment - 1]["reveals"]:
            moment -= 1
        return moment

    def undo_target(self, *, whole_action: bool = False) -> int | None:
        """Where one undo leads: a decision back, or to the start of the action. None if nowhere."""
        earliest, moment = self.earliest_undo(), len(self.entries) - 1
        if moment < earliest:
            return None
        while whole_action and moment > earliest and not self.entries[moment]["opens"]:
            moment -= 1
        return moment

    def seats_since(self, moment: int) -> set[int]:
        """The players whose moves an undo to this moment takes back."""
        return {entry["seat"] for entry in self.entries[moment:] if entry["seat"] is not None}

    def undo(self, moment: int | None = None) -> list[Entry]:
        """Go back to a moment, by default the last. Returns the entries that were taken back."""
        if moment is None:
            moment = len(self.entries) - 1
        if not 0 <= moment < len(self.entries):
            raise CannotUndo("there is nothing to take back")
        if moment < self.earliest_undo():
            raise CannotUndo("a die or a card has been seen since then")
        # No luck was used by what reveals nothing, so the same luck lies ahead as did then.
        self._take_up(restore(self.position_at(moment), self.luck))
        undone, self.entries = self.entries[moment:], self.entries[:moment]
        self.former_names = [(min(until, moment), names) for until, names in self.former_names]
        self._length = None
        return undone

    def branch(
        self, moment: int, seed: int | None = None, *, manual_chance: bool = False
    ) -> Chronicle:
        """A new game from this moment on, with luck of its own."""
        other = Chronicle.from_position(
            self.position_at(moment),
            seed,
            manual_chance=manual_chance,
            title=self.title,
            names=self.names,
        )
        other.setup = replace(other.setup, scenario=self.setup.scenario)
        other.computers, other.settings = self.computers.copy(), self.settings
        return other

    def copy(self) -> Chronicle:
        other = Chronicle(self.setup, self.game.copy(), self.entries, self.title, self.names)
        other.computers, other.settings = self.computers.copy(), self.settings
        other.former_names, other._length = self.former_names, self.length
        return other

    def _take_up(self, game: Game) -> None:
        self.game = game
        self.position, self.luck = snapshot(game)

    def _record(self, move: Move, make: Callable[[], list[Event]]) -> Entry:
        opens = self.game.at_rest
        events = make()
        return self._append(self.game, move.text, move.seat, move.verb, move.fields, events, opens)

    def _append(
        self,
        game: Game,
        text: str,
        seat: int | None,
        verb: str,
        fields: dict[str, Any],
        events: list[Event],
        opens: bool,
    ) -> Entry:
        position, luck = self.position, self.luck
        self._take_up(game)
        entry = Entry(
            text=text,
            seat=seat,
            verb=verb,
            fields=fields,
            events=[event.as_dict() for event in events],
            reveals=luck != self.luck or any(event.reveals for event in events),
            opens=opens,
            before=difference(position, self.position),
        )
        length = self.length.plus([entry])
        if limit := length.excess(self.position):
            self._take_up(restore(position, luck))
            raise HistoryFull(Complaint("history-full", limit=limit))
        self.entries.append(entry)
        self._length = length
        return entry
