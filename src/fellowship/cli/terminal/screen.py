"""Lines out and lines in, the same for a terminal and a pipe."""

import io
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import Final

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.table import Table
from rich.text import Text

from fellowship.history import label
from fellowship.text.phrasing import Wording

LONGEST_ANSWER: Final = 200
WIDEST: Final = 160


class Screen:
    """On a terminal, nothing scrolls out of sight before the player has pressed a key."""

    def __init__(self, words: Wording, *, pages: bool = True) -> None:
        self._words = words
        self.is_live = pages and sys.stdin.isatty() and sys.stdout.isatty()
        self._unread = 0  # lines since the player last typed
        self._typed_ahead = ""
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        if self.is_live:
            with suppress(ImportError):  # Windows edits lines by itself
                import readline  # noqa: F401 - gives input() its cursor keys and history
        self._console = Console(markup=False, emoji=False, highlight=False)

    @property
    def width(self) -> int:
        return min(self._console.width, WIDEST)

    @property
    def height(self) -> int:
        return self._console.height

    def show(self, block: RenderableType) -> None:
        """Print something that is best read in one piece."""
        options = self._console.options.update(width=self.width)
        lines = self._console.render_lines(block, options, pad=False)
        if self._unread + len(lines) >= self.height > len(lines):
            self._wait()
        for line in lines:
            if self._unread >= self.height - 1:
                self._wait()
            text = Text.assemble(*((piece.text, piece.style or "") for piece in line))
            text.rstrip()
            self._console.print(text, soft_wrap=True)
            self._unread += 1

    def farewell(self, text: str) -> None:
        """The last words: they wait for nobody, and a path in them stays on one line."""
        self._console.print(text, soft_wrap=True)

    @property
    def has_answer(self) -> bool:
        """Whether a command was typed where the screen waited to go on."""
        return bool(self._typed_ahead)

    def ask(self) -> str:
        """Raises `EOFError` when there is no more input."""
        self._unread = 0
        if self._typed_ahead:
            answer, self._typed_ahead = self._typed_ahead, ""
            print(f"> {answer}")
            return answer
        if self.is_live:
            return label(input("> "), LONGEST_ANSWER)
        print("> ", end="", flush=True)
        if not (line := sys.stdin.readline(100 * LONGEST_ANSWER)):
            raise EOFError
        answer = label(line.removeprefix("\ufeff"), LONGEST_ANSWER)
        print(answer)
        return answer

    def _wait(self) -> None:
        if self.is_live and self._unread and not self._typed_ahead:
            answer = label(input(self._words.text("terminal-more") + " "), LONGEST_ANSWER)
            # A command is kept. A number is not: its choices have not been seen yet.
            self._typed_ahead = "" if answer.isdecimal() else answer
            if self._console.is_terminal and not self._console.legacy_windows:
                print("\x1b[A\x1b[2K", end="", flush=True)  # rubs the request out
        self._unread = 0


class Flow:
    """Items side by side. A line breaks between two of them rather than inside one."""

    def __init__(self, items: Iterable[Text], gap: str = " · ", indent: int = 0) -> None:
        self._items, self._gap, self._indent = list(items), Text(gap, "dim"), indent

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        line = Text()
        for item in self._items:
            if not line:
                line = Text.assemble(item)
            elif line.cell_len + self._gap.cell_len + item.cell_len <= options.max_width:
                line = Text.assemble(line, self._gap, item)
            else:
                yield line
                line = Text.assemble(" " * self._indent, item)
        yield line


def hanging(text: str, style: str = "") -> RenderableType:
    """So that a long line of a list wraps beside its number or mark."""
    rows: list[RenderableType] = []
    for line in text.splitlines():
        mark = re.match(r"(?: *(?:\d+\.|[-→!]) )?", line)
        width = mark.end() if mark else 0
        row = Table.grid()
        if width:
            row.add_column(width=width, no_wrap=True)
        row.add_row(*map(Text, filter(None, (line[:width], line[width:] or " "))), style=style)
        rows.append(row)
    return Group(*rows)
