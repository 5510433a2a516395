import pytest

from fellowship.bots.training import compiled
from fellowship.cli.errors import CommandError
from fellowship.cli.train import train


def test_training_without_a_compiler_says_so(tmp_path, monkeypatch):
    monkeypatch.setenv("CXX", "no-such-compiler")
    with pytest.raises(CommandError, match="compiler"):
        train(tmp_path)


def test_a_damaged_checkpoint_is_refused_and_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(compiled, "compiler", lambda: "c++")
    (tmp_path / "checkpoint.npz").write_bytes(b"PK\x03\x04 and no more")
    with pytest.raises(CommandError, match="cannot resume"):
        train(tmp_path)
    assert (tmp_path / "checkpoint.npz").read_bytes().endswith(b"no more")
