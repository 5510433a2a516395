"""The terminal's hints and checks."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from rich.console import Group
from rich.text import Text

from fellowship import Move, coach, insight
from fellowship.cli.terminal import panels
from fellowship.cli.terminal.screen import Screen, hanging
from fellowship.cli.terminal.view import View
from fellowship.history.entries import Position
from fellowship.text.folding import folded

if TYPE_CHECKING:
    from fellowship.cli.advice import Report


class Coaching:
    def __init__(self, view: View, screen: Screen, seats: Collection[int]) -> None:
        self._view, self._screen, self._seats, self._say = view, screen, seats, view.say
        self._last: tuple[Position, Report] | None = None
        self._checks_every_turn = False

    def hint(self, asked: str) -> list[str]:
        """Show the plan that is asked for, and the others in brief. Returns its moves."""
        from fellowship.cli.advice import plan_told, report_on

        chronicle, words = self._view.chronicle, self._view.words
        harder = self._has(asked, "harder", "harder")
        if harder or not self._last or self._last[0] != chronicle.position:
            now = chronicle.branch(len(chronicle.entries), manual_chance=True)
            self._last = now.position, report_on(now, words, coach.MOST_PLANS, harder, self._seats)
        plans = {
            str(n): plan
            for n, plan in enumerate((self._last[1], *self._last[1]["alternatives"]), 1)
        }
        number = next((word for word in asked.split() if word.isdecimal()), "1")
        if not (plan := plans.get(number)):
            self._screen.show(self._say("hint.no-plan", count=len(plans)))
            return []
        told = plan_told({**plan, "next": None}, words)  # here the game itself rolls and draws
        self._screen.show(Group(panels.heading(self._say("heading.hint")), hanging(told)))
        for n, other in plans.items():
            if n != number:
                firsts = (line["text"] for line in other["steps"] if line["opens"])
                self._screen.show(Group("", other["summary"], Text("; ".join(firsts), "dim")))
        if plan["moves"]:
            self._screen.show(Text(self._say("hint.follow"), "dim"))
            self._screen.show(Text(self._say("hint.more", count=len(plans)), "dim"))
        return plan["moves"]

    def check(self, asked: str, meant: Move | None = None) -> None:
        """`meant` is judged as if it had been made."""
        for word in ("always", "never"):
            if self._has(asked, word, f"stop-word.{word}"):
                self._checks_every_turn = word == "always"
                return self._screen.show(self._say(f"check.{word}"))
        self._is_good(meant, self._has(asked, "harder", "harder"))
        if not self._checks_every_turn:
            self._screen.show(Text(self._say("check.more"), "dim"))
        return None

    def doubts(self, move: Move) -> bool:
        """If every turn is checked and this move ends the actions, whether there is a better."""
        game = self._view.game
        if not self._checks_every_turn or move.seat not in self._seats:
            return False
        phases = (
            each.position()["turn"]["phase"] for each in (game, insight.Trial(game, move).after)
        )
        return [phase == "actions" for phase in phases] == [True, False] and not self._is_good(move)

    def _is_good(self, meant: Move | None, harder: bool = False) -> bool:
        from fellowship.cli.checking import as_text, verdict_on

        view, chronicle = self._view, self._view.chronicle
        since = coach.open_since(chronicle)
        since = len(chronicle.entries) if since is None else since
        moves = coach.moves_from(chronicle, since) + coach.playable(
            view.game, [meant.text] if meant else []
        )
        if not moves:
            self._screen.show(view.words.text("server-nothing-to-check"))
            return True
        seats = {*self._seats, *chronicle.seats_since(since)}
        verdict = verdict_on(view, since, moves, harder, seats)
        heading = panels.heading(view.words.text("partner-check"))
        self._screen.show(Group(heading, hanging(as_text(view, verdict))))
        return verdict["rating"] != "worse"

    def _has(self, asked: str, english: str, key: str) -> bool:
        return bool({english, folded(self._say(key))} & set(folded(asked).split()))
