"""When play goes on unasked, at a table and in the terminal alike."""

import pytest

from fellowship.table.stops import unasked
from tests.kit import seat, table

HOLDER = seat("gimli", "elven_cloaks")


@pytest.mark.parametrize(
    ("stop", "goes_on"), [("always", False), ("danger", True), ("never", True)]
)
def test_a_quiet_draw_waits_only_for_one_who_always_stops(stop, goes_on):
    move = unasked(table(HOLDER, phase="draw").game, stop)
    assert (move and move.text) == ("draw" if goes_on else None)


def test_no_setting_goes_on_into_a_lost_game():
    assert unasked(table(HOLDER, phase="draw", hope=2, player_deck=[]).game, "never") is None
    assert unasked(table(HOLDER, phase="draw", hope=3, player_deck=[]).game, "never")
