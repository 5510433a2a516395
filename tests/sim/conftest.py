import json
import sys
from typing import NamedTuple

import pytest

from fellowship.cli import main
from fellowship.sim.fingerprint import fingerprint
from fellowship.sim.loading import bot_factory


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.code, self.err) == (0, "")
        return json.loads(self.out)

    @property
    def refusal(self):
        assert (self.code, self.out, self.err.count("\n")) == (1, "", 1)
        return self.err


@pytest.fixture
def simulate(tmp_path, monkeypatch, capsys):
    """Run the command in an empty folder, in this process unless workers are asked for."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setattr("fellowship.sim.pools.cores", lambda: 1)

    def run(options):
        fingerprint.cache_clear()
        monkeypatch.setattr(sys, "argv", ["fellowship", "simulate", *options.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        return Ran(stop.value.code, *capsys.readouterr())

    yield run
    bot_factory.cache_clear()
    sys.modules.pop("mine", None)


@pytest.fixture
def own_bot(tmp_path):
    """Write `mine:Bot` in the current folder, given the lines of its `choose`."""

    def write(*lines):
        body = "".join(f"        {line}\n" for line in lines)
        (tmp_path / "mine.py").write_text(f"class Bot:\n    def choose(self, game):\n{body}")

    return write
