"""The command, run in this process with its input piped."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from fellowship.cli import main


class Stream(io.StringIO):
    """A test may make it claim to be a terminal."""


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def text(self):
        """What was printed, however its lines were broken."""
        return " ".join(self.out.split())


def run(*arguments, typed=()):
    stdin = Stream("".join(f"{line}\n" for line in typed))
    out, err, code = Stream(), Stream(), 0
    with (
        patch.multiple(sys, argv=["fellowship", *map(str, arguments)], stdin=stdin),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as leaving:
            code = leaving.code
    return Run(code, out.getvalue(), err.getvalue())
