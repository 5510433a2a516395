"""Finding the better turn, in the terminal."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rich.text import Text

from fellowship import coach
from fellowship.cli.checking import best_told, rating_told, verdict_on
from fellowship.cli.terminal import panels
from fellowship.cli.terminal.screen import Screen, hanging
from fellowship.cli.terminal.session import Session
from fellowship.cli.terminal.view import View
from fellowship.review.reading import read
from fellowship.review.turns import turns_of
from fellowship.review.verdict import in_points
from fellowship.table.retries import again_from
from fellowship.text.folding import folded


class _Try(Session):
    """It saves nothing, and ends before the next die or card."""

    def moves(self) -> list[str]:
        start = self._chronicle.position
        if not self._chronicle.game.at_rest:  # only a decision at rest comes with the board
            self._screen.show(panels.situation(self._view))
        while not coach.is_try_over(start, self._chronicle.game):
            self._decide()
        return coach.moves_from(self._chronicle, 0)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        yield
        self._opened, self._stale = [], True


def go_through(view: View, path: Path, screen: Screen, harder: bool) -> None:
    found, is_answered = 0, True
    screen.farewell(view.say("review.start"))
    with suppress(KeyboardInterrupt):
        for number, moment, points in _mistakes(view, harder):
            found += 1
            screen.farewell(view.say("review.mistake", turn=number, points=points))
            try:
                if is_answered:
                    _offer(view, path, screen, moment, harder)
            except EOFError:
                is_answered = False
                screen.farewell("")
        screen.farewell(view.say("review.end", count=found))


def _mistakes(view: View, harder: bool) -> Iterator[tuple[int, int, int]]:
    """Each one's turn, its moment and the points that it cost, as soon as it is found."""
    entries, positions = view.chronicle.entries, view.chronicle.positions()
    for number, start, end in turns_of(entries):
        for run in read(positions[start : end + 1], entries[start:end], harder)[1]:
            if run.rating == "worse":
                yield number, start + run.moment, -in_points(run.effect)


def _offer(view: View, path: Path, screen: Screen, moment: int, harder: bool) -> None:
    def agrees(question: str) -> bool:
        screen.show(Text(view.say(f"review.{question}"), "bold yellow"))
        screen.show(view.say("sure.choices"))
        return folded(screen.ask()) in view.say("sure.yes").split()

    former, verdict = coach.moves_from(view.chronicle, moment), None
    while agrees("again" if verdict else "try"):
        moves = _Try(again_from(view.chronicle, moment), path, view.words, screen).moves()
        verdict = verdict_on(view, moment, moves, harder, former=former)
        screen.show(panels.heading(view.words.text("partner-retry.verdict")))
        screen.show(hanging(rating_told(view, verdict)))
        if verdict["rating"] != "worse":
            break
    if verdict and verdict["rating"] != "same":
        screen.show(hanging(best_told(view, verdict)))
