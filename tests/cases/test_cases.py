"""The worked cases in the TOML files beside this one.

A case gives a position and its luck, and says which positions can follow. Every legal move is
tried, so the cases depend only on the public surface, not on how moves are written.

    given         a position; `eye` and `players` have defaults here
    dice          the faces rolled, in order
    player_cards  the player cards drawn or revealed, in order
    shadow_cards  the shadow cards flipped, in order; next_back is the back that then shows
    steps         how many things (action, event, draw, shadow card) may happen; by default 1

An outcome is a position at rest, within those steps, that has used all of the luck and needed no
more. So with no luck given, the start is an outcome too.

    can           patterns that some outcome matches, each
    cannot        patterns that no outcome matches
    must          one pattern that every outcome matches, of which there is at least one
    impossible    true if there is no outcome at all

A pattern is part of a position, plus `outcome`. An absent value equals 0, "" and []; lists are
compared in any order; `players.0.hand` indexes a list.
"""

from __future__ import annotations

import json
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from fellowship import Game
from fellowship.content.decks import BACK_OF, BATTLE_DIE, SEARCH_DIE

Table = dict[str, Any]
Luck = tuple[int, int, int]  # dice, player cards and shadow cards used so far

HERE = Path(__file__).resolve().parent
FACES = {*BATTLE_DIE, *SEARCH_DIE}
NO_LUCK: Luck = (0, 0, 0)
SCRIPTS = ("dice", "player_cards", "shadow_cards")
DEFAULTS = {
    "eye": "mordor",
    "players": [{"characters": ["frodo_sam", "gimli"]}, {"characters": ["boromir", "eowyn"]}],
}
BOARD_KEYS = ("hope", "threat", "eye", "nazgul", "shadow", "troops", "sites", "characters")
SEAT_KEYS = ("characters", "hand", "tokens")
TURN_KEYS = ("player", "phase", "actions", "shadow_cards_left")
CASE_KEYS = {"name", "given", "next_back", "steps", "can", "cannot", "must", "impossible", *SCRIPTS}
MOST_POSITIONS = 200_000


def landmark(position: Table) -> str:
    """What must change for a step to have happened; merely passing up an event is no step."""
    board = [position.get(key) for key in (*BOARD_KEYS, "objectives")]
    seats = [[seat.get(key) for key in SEAT_KEYS] for seat in position["players"]]
    turn = [position["turn"].get(key) for key in TURN_KEYS]
    return json.dumps([board, seats, turn], sort_keys=True)


def scripted(game: Game, case: Table, luck: Luck) -> list[tuple[Any, Luck]]:
    """The one chance move that the case calls for, or none if its script has no such luck."""
    options = {str(move): move for move in game.moves()}
    if options.keys() <= {"flag", "banner"}:
        coming = case.get("shadow_cards", [])[luck[2] :]
        back = BACK_OF[coming[0]] if coming else case.get("next_back", "flag")
        return [(options[back if back in options else next(iter(options))], luck)]
    kind = 0 if options.keys() <= FACES else 2 if options.keys() <= BACK_OF.keys() else 1
    coming = case.get(SCRIPTS[kind], [])[luck[kind] :]
    if not coming or coming[0] not in options:
        return []
    dice, player_cards, shadow_cards = (used + (i == kind) for i, used in enumerate(luck))
    return [(options[coming[0]], (dice, player_cards, shadow_cards))]


def outcomes(case: Table) -> Iterator[Table]:
    """Every position that can follow from the case."""
    all_luck = tuple(len(case.get(script, [])) for script in SCRIPTS)
    start = Game.from_position(DEFAULTS | case["given"], manual_chance=True)
    frontier = [(start, NO_LUCK, case.get("steps", 1), (landmark(start.position()), NO_LUCK))]
    seen: set[tuple[str, Luck, int]] = set()
    while frontier:
        game, luck, steps, last_rest = frontier.pop()
        position = game.position()
        if game.at_rest or game.outcome:
            rest = (landmark(position), luck)
            steps, last_rest = steps - (rest != last_rest), rest
            if luck == all_luck:
                yield position | {"outcome": game.outcome}
        key = (json.dumps(position, sort_keys=True), luck, steps)
        if game.outcome or steps == 0 or key in seen:
            continue
        seen.add(key)
        if len(seen) > MOST_POSITIONS:
            raise RuntimeError(f"more than {MOST_POSITIONS} positions to try")
        choices = (
            scripted(game, case, luck) if game.is_chance else [(m, luck) for m in game.moves()]
        )
        for move, luck_after in choices:
            child = game.copy()
            child.play(str(move))
            frontier.append((child, luck_after, steps, last_rest))


def differences(pattern: Any, value: Any, path: str = "") -> Iterator[str]:
    """Where a value departs from a pattern."""
    if isinstance(pattern, dict):
        parts = {str(i): v for i, v in enumerate(value)} if isinstance(value, list) else value or {}
        for key, wanted in pattern.items():
            yield from differences(wanted, parts.get(key), f"{path}.{key}".lstrip("."))
    elif isinstance(pattern, list):
        if sorted(pattern) != sorted(value or []):
            yield f"{path} is {value}, not {pattern}"
    elif (pattern or None) != (value or None):
        yield f"{path} is {value}, not {pattern}"


def faults(case: Table) -> list[str]:
    """What is wrong with the engine's handling of one case; empty if nothing."""
    if unknown := case.keys() - CASE_KEYS:
        return [f"unknown keys: {sorted(unknown)}"]
    found = list(outcomes(case))
    if case.get("impossible"):
        return ["this can happen, but should not"] if found else []
    if not found:
        return ["no outcome uses exactly these dice and cards"]
    wrong = []
    for pattern in case.get("can", []):
        if nearest := min((list(differences(pattern, each)) for each in found), key=len):
            wrong.append(f"cannot reach {pattern}; nearest: {'; '.join(nearest)}")
    for pattern in case.get("cannot", []):
        if any(not list(differences(pattern, each)) for each in found):
            wrong.append(f"should not reach {pattern}")
    return wrong + sorted({d for each in found for d in differences(case.get("must", {}), each)})


CASES = [
    case
    for file in sorted(HERE.glob("*.toml"))
    for case in tomllib.loads(file.read_text("utf-8"))["case"]
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_worked_case(case):
    assert faults(case) == []
