import pytest

from fellowship import Game, insight
from fellowship.history import Chronicle
from fellowship.puzzles import judge, puzzles
from scripts.puzzles.candidates import FEWEST_PLAYS, candidates, without_the_needless
from scripts.puzzles.solvers import MOST_PLAYS, scripted_solves, search
from tests.kit import position, seat


def start_of(puzzle):
    return Game.from_position(puzzle.position, manual_chance=True)


def test_there_are_sixty_at_least_of_every_kind_and_the_later_are_longer():
    book = list(puzzles().values())
    assert len({str(each.position) for each in book}) == len(book) >= 60
    kinds = {goal["kind"] for each in book for goal in each.task["goals"]}
    assert kinds == {"ring", "objective", "capture", "havens", "frodo", "hidden"}
    steps = [len(insight.plays_of(start_of(each), each.task["solution"])) for each in book]
    assert min(steps) >= FEWEST_PLAYS
    assert sum(steps[:20]) < sum(steps[20:40]) < sum(steps[-20:])


@pytest.mark.parametrize("id", puzzles())
def test_a_puzzle_is_solved_by_the_last_move_of_its_solution_with_no_luck(id):
    task, start = puzzles()[id].task, start_of(puzzles()[id])
    game = start.copy()
    for move in task["solution"]:
        assert not game.is_chance
        assert judge(task["goals"], start, game)["end"] is None
        game.play(move)
    assert judge(task["goals"], start, game)["end"] == "solved"


@pytest.mark.parametrize("id", list(puzzles())[:4])
def test_even_the_easiest_baffle_the_greedy_players(id):
    goals, start = puzzles()[id].task["goals"], start_of(puzzles()[id])
    assert not scripted_solves(start, goals)
    assert search(start, goals, 1, MOST_PLAYS) is None


def test_a_plain_walk_is_mined_without_its_needless_step_and_is_too_easy():
    frodo = seat("frodo_sam@the_shire eowyn@edoras")
    chronicle = Chronicle.from_position(position(frodo, nazgul={}), manual_chance=True)
    chronicle.play("travel eowyn helms_deep")
    walk = [(f"travel frodo_sam {to}",) for to in ("bree", "weather_hills", "rivendell")]
    for [move] in walk:
        chronicle.play(move)
    [found] = candidates("walk", chronicle)
    assert found.goals == [{"kind": "frodo", "subject": "rivendell"}]
    assert without_the_needless(found.start, found.goals, found.plays) == walk != found.plays
    assert search(found.start, found.goals, 1, MOST_PLAYS) == walk
