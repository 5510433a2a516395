import sys

import pytest

from fellowship.cli.shell import shell_word


@pytest.mark.parametrize(
    ("platform", "path", "word"),
    [
        ("win32", r"C:\Tom & Ann's\game.json", '"C:\\Tom & Ann\'s\\game.json"'),
        ("linux", "my $game.json", "'my $game.json'"),
    ],
)
def test_a_path_is_quoted_as_the_systems_shell_reads_it(monkeypatch, platform, path, word):
    monkeypatch.setattr(sys, "platform", platform)
    assert shell_word(path) == word
