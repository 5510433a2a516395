"""All that is stored of one game."""

from __future__ import annotations

import secrets
import time
from bisect import bisect_right
from dataclasses import dataclass, replace
from typing import cast, get_args

from fellowship import Game
from fellowship.history import (
    MOST_FORMER_NAMES,
    Chronicle,
    Entry,
    Settings,
    Setup,
    Stop,
    turns_begun,
)
from fellowship.insight import Position
from fellowship.table.company import HOST, Company
from fellowship.table.refusal import Refusal
from fellowship.table.summary import GameKind, Outcome, Summary


@dataclass
class Sitting:
    """One that a table shows is never changed: a change is made to a copy, which replaces it."""

    id: str
    chronicle: Chronicle
    company: Company
    version: int  # grows with every move and every undo
    stamps: list[int]  # for each entry of the history, the version that it led to
    turn: int
    created: float
    updated: float
    writes: int = 0

    @classmethod
    def begin(cls, chronicle: Chronicle, online: bool) -> Sitting:
        company = Company.gather(chronicle.players, online, chronicle.names[0])
        settings = chronicle.settings
        company.member(HOST).stop = settings.stop
        company.pace, company.computer_paused = settings.pace, settings.computer_paused
        company.computer_harder = settings.computer_harder
        company.former_names = list(chronicle.former_names)  # so far each moment is its version
        version, now = len(chronicle.entries), time.time()
        company.member(HOST).arrived = version if online else None
        stamps = list(range(1, version + 1))
        turn = 1 + turns_begun(chronicle.entries)
        return cls(secrets.token_hex(8), chronicle, company, version, stamps, turn, now, now)

    def copy(self) -> Sitting:
        company = Company.model_validate(self.company.model_dump())
        return replace(self, chronicle=self.chronicle.copy(), company=company)

    def follow(self, former: Sitting) -> int:
        """Bring the counts up to date with what was done to this copy of `former`.

        Returns how many entries of the history the two have in common.
        """
        old, new = former.chronicle.entries, self.chronicle.entries
        kept = min(len(old), len(new))
        while kept and old[kept - 1] is not new[kept - 1]:
            kept -= 1
        if not kept == len(old) == len(new):
            self.version += 1
            self.stamps = self.stamps[:kept] + [self.version] * (len(new) - kept)
            self.turn += turns_begun(new[kept:]) - turns_begun(old[kept:])
            if self.turn > former.turn:
                self._begin_turn()
            self._count_computers_moves(new[kept:], 1)
            self._count_computers_moves(old[kept:], -1)
            self.company.request = None
            self.updated = time.time()
        if self.chronicle.names != former.chronicle.names:
            self._remember_names(former)
        return kept

    def _count_computers_moves(self, entries: list[Entry], step: int) -> None:
        for number in self.company.computer_seats:
            seat = self.company.seats[number]
            made = sum(entry["seat"] == number for entry in entries)
            seat.computer_moves = max(seat.computer_moves + step * made, 0)

    def _begin_turn(self) -> None:
        holder = self.company.seats[self.position["turn"]["player"]].member
        if holder is not None:
            self.company.member(holder).passing = False

    def _remember_names(self, former: Sitting) -> None:
        known = self.company.former_names
        if former.stamps and not (known and known[-1][0] >= former.stamps[-1]):
            known.append((former.version, former.chronicle.names))
            del known[:-MOST_FORMER_NAMES]

    @property
    def former_names(self) -> list[tuple[int, list[str]]]:
        """As a chronicle has them: by moment, and not by version."""
        known = self.company.former_names
        return [(bisect_right(self.stamps, version), names) for version, names in known]

    def names_at(self, version: int) -> list[str]:
        """Who sat where when this version came about, and so whom its events speak of."""
        earlier = (names for until, names in self.company.former_names if version <= until)
        return next(earlier, self.chronicle.names)

    def as_it_was(self, moment: int) -> tuple[Game, list[str]]:
        """The game after so many entries, without its luck, and who sat where then."""
        if not 0 <= moment <= len(self.stamps):
            raise Refusal("invalid", cause=f"moment: the game has 0 to {len(self.stamps)}")
        then = Game.from_position(self.chronicle.position_at(moment), manual_chance=True)
        return then, self.names_at(self.stamps[moment - 1] if moment else 0)

    @property
    def position(self) -> Position:
        return cast(Position, self.chronicle.position)

    @property
    def outcome(self) -> Outcome:
        return cast(Outcome, self.chronicle.game.outcome)

    @property
    def kind(self) -> GameKind:
        if self.company.daily:
            return "daily"
        if self.chronicle.setup.manual_chance:
            return "real_table"
        if self.chronicle.setup.from_position:
            return "played_on"
        return "imported" if self.company.imported else "dealt"

    @property
    def tells_its_luck(self) -> bool:
        """Once it is over; but others have yet to play a date's deal."""
        return bool(self.outcome) and not self.company.daily

    @property
    def setup(self) -> Setup:
        """As far as the players may know it: a seed that they did not choose tells their luck."""
        setup = self.chronicle.setup
        return setup if self.tells_its_luck else setup.public()

    def detached(self) -> Chronicle:
        """The game as it leaves the table, for a file or a branch: with the computer's seats."""
        chronicle, company = self.chronicle.copy(), self.company
        chronicle.computers = company.computer_seats
        chronicle.former_names = self.former_names
        for number in chronicle.computers:  # it is given its own name wherever it sits down
            chronicle.names[number] = company.seats[number].former_name
        # One person will hold every seat, so play stops wherever any player would have had it.
        stops = (each.stop for each in company.members if not company.is_spectator(each.id))
        stop = min(stops, key=get_args(Stop).index)
        chronicle.settings = Settings(
            stop, company.pace, company.computer_paused, company.computer_harder
        )
        return chronicle

    def summary(self) -> Summary:
        """What a list of games shows."""
        chronicle, position = self.chronicle, self.position
        return Summary(
            id=self.id,
            title=chronicle.title,
            created=self.created,
            updated=self.updated,
            players=chronicle.players,
            names=chronicle.names,
            difficulty=position["difficulty"],
            scenario=chronicle.setup.scenario,
            characters=[player["characters"] for player in position["players"]],
            objectives=position["objectives"],
            outcome=self.outcome,
            turn=self.turn,
            hope=position["hope"],
            online=self.company.online,
            manual_chance=chronicle.setup.manual_chance,
            seed=self.setup.seed,
            lesson=self.company.exercise,
            slow=self.company.slow,
            kind=self.kind,
            day=str(self.company.daily.day) if self.company.daily else None,
        )
