from itertools import zip_longest

import pytest

from tests.golden.playthroughs import COMMAND, FILES, recorded, transcript


def test_there_are_playthroughs():
    assert FILES


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_seeded_game_is_played_and_worded_as_recorded(file):
    lines = recorded(file)
    for number, (was, now) in enumerate(zip_longest(lines, transcript(lines[0])), 1):
        if was != now:
            pytest.fail(
                f"{file.name}, line {number}\nwas: {was}\nnow: {now}\n"
                f"If that is meant (a new card changes the deals), run `{COMMAND}` "
                "and read the diff.",
                pytrace=False,
            )
