import numpy as np
import pytest

from fellowship import Game
from fellowship.bots.judge import describer
from fellowship.bots.sight import slots
from fellowship.bots.sight.brief import Brief, make_brief
from fellowship.bots.sight.features import describe
from fellowship.bots.sight.packing import pack
from fellowship.game import state_of


@pytest.mark.parametrize("seed", range(4))
def test_what_is_remembered_is_not_used_once_anything_that_it_rests_on_has_changed(seed):
    state = state_of(Game.new(2 + seed, "legendary", seed=seed))
    brief, row = make_brief(state), pack(state)
    rows = [row[:i] + (b"\2" if row[i] == 1 else b"\1") + row[i + 1 :] for i in range(len(row))]
    forgetful = Brief._make(table.tolist() for table in brief)
    afresh = np.zeros((len(rows), slots.COUNT))
    for each, x in zip(rows, afresh, strict=True):
        describe(each, forgetful, x.data)
    assert np.array_equal(describer(brief)(rows), afresh)
