"""The training model, run as plain Python, is held to the engine."""

from random import Random

import numpy as np
import pytest

from fellowship import Game
from fellowship.bots.judge import Judge, Mind, row_of
from fellowship.bots.network import shipped
from fellowship.bots.sight import packing as f
from fellowship.bots.sight.atlas import PLACE
from fellowship.bots.sight.brief import make_brief
from fellowship.bots.training.model import desk as d
from fellowship.bots.training.model import night, pieces, plays, rolls
from fellowship.bots.training.model import tables as m
from fellowship.bots.training.model.setup import fold, lay_out
from fellowship.content.decks import BATTLE_DIE, LINE_CARDS
from fellowship.engine.battle import begin_battle
from fellowship.engine.flow import play_on
from fellowship.engine.shadow import advance
from fellowship.game import state_of
from tests.random_play.rich import rich_position

FOLDED = fold(shipped())
# Which card is spent, and which army falls, are the model's own choices.
BOARD = np.r_[
    : f.ARMY_SUPPLY, f.SHADOW_AT : f.TROOPS_AT, f.ALL_TROOPS_AT : f.PURSE, f.SITE_AT : f.SIZE
]
BOARD_AND_PURSES = np.r_[BOARD, f.PURSE : f.HAND_SIZE]


def new_game(seed):
    return Game.new(seed % 5 + 1, "heroic", seed=seed)


def model_of(game):
    desk = lay_out(state_of(game), FOLDED, 1)
    return desk._replace(rows=desk.rows.tolist())


def seen(row, fields=BOARD):
    return tuple(np.array(list(row))[fields])


@pytest.mark.parametrize("seed", range(3))
def test_it_briefs_and_judges_as_the_planner_does(seed):
    state, desk = state_of(game := new_game(seed)), model_of(game)
    for table in (desk.brief.march_soon, desk.brief.added_later, desk.brief.draws_enough):
        table[:] = 0
    night.update_brief(desk, desk.rows[d.GAME])
    for ours, theirs in zip(desk.brief, make_brief(state), strict=True):
        assert np.allclose(ours, theirs, atol=1e-3)
    score = Judge(Mind(shipped()), state).scores([row_of(state)])[0]
    assert d.judge(desk, desk.rows[d.GAME]) == pytest.approx(score, abs=0.01)


def endings(game):
    """Every position that the engine reaches by one action, up to its first die."""
    waiting = [(game, move) for move in game.moves() if move.args and move.args[0] in f.CHARACTER]
    passed = set()
    while waiting:
        before, move = waiting.pop()
        after = before.copy()
        after.play(move)
        state = state_of(after)
        if after.at_rest or after.is_chance:
            yield state
        elif (key := (f.pack(state), tuple(state.steps))) not in passed:
            passed.add(key)
            waiting += [(after, move) for move in after.moves()]


@pytest.mark.parametrize("seed", range(10))
def test_each_of_its_actions_is_one_that_the_engine_allows(seed, monkeypatch):
    game = new_game(seed).copy(manual_chance=True)
    desk, children = model_of(game), set()
    row = desk.rows[d.GAME]

    def note(desk):
        if not desk.rows[d.CHILD][m.ROLL]:
            pieces.aftermath(desk.rows[d.CHILD], desk.brief)
        children.add(seen(desk.rows[d.CHILD], BOARD_AND_PURSES))

    monkeypatch.setattr(plays, "offer", note)
    for which in range(2):
        plays.offer_actions(desk, row, plays.actor(row, which))
    assert len(children) > 4
    assert children <= {seen(f.pack(state), BOARD_AND_PURSES) for state in endings(game)}


@pytest.mark.parametrize("seed", range(30))
def test_its_battles_and_objectives_end_as_the_engines_do(seed):
    position, random = rich_position(seed), Random(seed)
    state = state_of(game := Game.from_position(position | {"hope": 8}, manual_chance=True))
    desk, faces = model_of(game), random.choices(range(6), k=3)
    row = desk.rows[d.GAME]
    for objective in state.cast.watched:
        goal = f.OBJECTIVE[objective.id]
        if goal != m.PLEDGE:  # whose marks the model counts in its own way
            assert pieces.conditions_hold(row, desk.brief, goal) == objective.is_met(state)
    for at in sorted(state.shadow.keys() & state.troops.keys()):
        after, ours = state.copy(), row.copy()
        begin_battle(after, at, 3, "advance")
        moves, thrown = play_on(after, None), [BATTLE_DIE[face] for face in faces]
        while after.roll:
            wanted = thrown.pop() if thrown else moves[0].text
            moves = play_on(after, None, next(move for move in moves if move.text == wanted))
        rolls.begin_battle(ours, PLACE[at], 3, -1)
        rolls.end_battle(ours, desk.brief, sum(rolls.DIGIT[m.BATTLE_DIE[i]] for i in faces), 0)
        if seen(ours, np.r_[f.DONE : f.SIZE]) == seen(row, np.r_[f.DONE : f.SIZE]):
            assert seen(ours) == seen(f.pack(after))


def test_its_lines_advance_as_the_engines_do(monkeypatch):
    monkeypatch.setattr(night, "roll", lambda desk, row: None)
    game = new_game(1)
    desk = model_of(game)
    for card in LINE_CARDS:
        state, row = state_of(game).copy(), desk.rows[d.GAME].copy()
        advance(state, card)
        night.resolve(desk, row, m.SHADOW_CARD[card], True)
        assert seen(row) == seen(f.pack(state))
