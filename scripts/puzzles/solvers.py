"""The players that a puzzle must baffle, and the one that measures how hard it is."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from fellowship import Game, insight, odds
from fellowship.bots import make_bot
from fellowship.bots.options import options, worthwhile_plays
from fellowship.content.board import PATHS
from fellowship.content.ids import FRODO, RING
from fellowship.game import play_unlisted, state_of
from fellowship.puzzles import Progress, PuzzleGoal, judge
from scripts.puzzles.candidates import Play

MOST_PLAYS = 8
MOST_WAYS = 24  # to finish one play: an event such as the Eagles has hundreds
WALK = 0.2  # what a step towards a goal is worth, beside a whole part of it


def scripted_solves(start: Game, goals: Sequence[PuzzleGoal]) -> bool:
    """Whether the `scripted` bot, which is not told the goals, meets them in passing."""
    game, bot = start.copy(), make_bot("scripted", 0)
    while not (end := judge(goals, start, game)["end"]):
        game.play(bot.choose(game))
    return end == "solved"


class _Line(NamedTuple):
    distance: float
    plays: list[Play]
    game: Game


def search(start: Game, goals: Sequence[PuzzleGoal], width: int, most: int) -> list[Play] | None:
    """A solution, keeping after each play the lines that look nearest. One line alone is greedy."""
    lines, seen = [_Line(0, [], start)], set[str]()
    for _ in range(most):
        longer = []
        for line in lines:
            for play, game in _plays(line.game):
                verdict = judge(goals, start, game)
                if verdict["end"] == "solved":
                    return [*line.plays, play]
                if not verdict["end"]:
                    distance = sum(_distance(goal, game) for goal in verdict["goals"])
                    longer.append(_Line(distance, [*line.plays, play], game))
        lines = []
        for line in sorted(longer, key=lambda line: line.distance):
            if len(lines) == width:
                break
            if (key := repr(line.game.position())) not in seen:
                seen.add(key)
                lines.append(line)
    return None


def _plays(game: Game) -> Iterator[tuple[Play, Game]]:
    for move in worthwhile_plays(state_of(game), game.moves(), thrifty=False):
        after = game.copy()
        play_unlisted(after, move)
        ways: list[tuple[Play, Game]] = [((move.text,), after)]
        finished = 0
        while ways and finished < MOST_WAYS:
            play, now = ways.pop()
            if now.at_rest or now.is_chance or now.outcome:
                finished += 1
                yield play, now
                continue
            for option in reversed(options(state_of(now), now.moves(), ())):
                further, made = now.copy(), []
                for each in option:
                    if each in further.moves():  # a party sets out by itself once nobody is left
                        play_unlisted(further, each)
                        made.append(each.text)
                if made:
                    ways.append(((*play, *made), further))


def _distance(goal: Progress, game: Game) -> float:
    """How far from met a goal looks, to one who thinks no further than this play."""
    if not goal["lack"]:
        return 0
    board, kind, places = insight.standing(game), goal["kind"], goal["places"]
    walkers = [FRODO] if kind in ("ring", "frodo") else board.where
    walk = min((_steps(board.where[who])[at] for who in walkers for at in places), default=0)
    if kind == "havens":
        left = sum(1 + threat.next_card for threat in odds.forecast(game).havens.values())
        left = left / 10 + len(places)
    elif kind in ("ring", "objective"):
        parts = insight.progress(game)[goal["subject"] or RING]
        ways = {part.way for part in parts}
        left = min(sum(p.need - p.have for p in parts if p.way == way) for way in ways)
    else:
        left = goal["count"] + (goal["lack"] == "no-troops")
    return 1 + left + WALK * walk


@cache
def _steps(origin: str) -> dict[str, int]:
    steps, queue = {origin: 0}, [origin]
    for at in queue:
        for to in PATHS[at]:
            if to not in steps:
                steps[to] = steps[at] + 1
                queue.append(to)
    return steps
