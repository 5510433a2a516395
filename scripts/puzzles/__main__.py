"""Write the book of puzzles anew, from folders of the planner's games.

python -m scripts.puzzles DIR [DIR ...]   # from `fellowship simulate --bot planner --saves`
"""

import argparse
import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import fellowship.puzzles
from fellowship.history import Chronicle, Setup
from fellowship.puzzles import Task, nudge
from fellowship.puzzles.book import BOOK
from scripts.puzzles.candidates import FEWEST_PLAYS, Candidate, candidates, without_the_needless
from scripts.puzzles.solvers import MOST_PLAYS, scripted_solves, search

# How often each kind of goal is a puzzle's theme, as far as the games supply it.
SHARES = {"objective": 5, "ring": 2, "havens": 3, "capture": 2, "frodo": 1, "hidden": 1}
WIDTH = 4
MOST_OF_A_GAME = 3


class Rated(NamedTuple):
    hardness: float
    candidate: Candidate


def rated(candidate: Candidate) -> Rated | None:
    """With the shortest solution found; None if it is too easy."""
    start, goals = candidate.start, candidate.goals
    plays = without_the_needless(start, goals, candidate.plays)
    if len(plays) < FEWEST_PLAYS or scripted_solves(start, goals):
        return None
    if search(start, goals, 1, MOST_PLAYS):
        return None
    if found := search(start, goals, WIDTH, len(plays)):
        plays = without_the_needless(start, goals, found)
    if len(plays) < FEWEST_PLAYS:
        return None
    moves = [move for play in plays for move in play]
    ideas = len(nudge(start, moves)["means"]) + len(goals)
    hardness = len(plays) + ideas + 2 * (not found) + len(moves) / 10
    return Rated(hardness, candidate._replace(plays=plays))


def chosen(found: Iterable[Candidate], count: int) -> list[Rated]:
    """Kinds of goal take turns, and within a kind whatever has been tried least goes first."""
    piles: defaultdict[str, list[Candidate]] = defaultdict(list)
    for each in found:
        piles[each.theme].append(each)
    kept: list[Rated] = []
    tried, games = Counter[object](), Counter[str]()

    def traits(each: Candidate) -> tuple[object, ...]:
        return str(each.goals[0]), each.kinds

    while len(kept) < count and any(piles.values()):
        have = Counter(each.candidate.theme for each in kept)
        kind = min((kind for kind in piles if piles[kind]), key=lambda k: have[k] / SHARES[k])
        candidate = min(piles[kind], key=lambda each: sum(tried[t] for t in traits(each)))
        piles[kind].remove(candidate)
        is_taken = any(each.candidate.position == candidate.position for each in kept)
        if is_taken or games[candidate.source] == MOST_OF_A_GAME:
            continue
        tried.update([*traits(candidate), "all"])
        if puzzle := rated(candidate):
            kept.append(puzzle)
            games[candidate.source] += 1
    print(f"{tried['all']} tried, {tried['all'] - len(kept)} of them too easy")
    return sorted(kept, key=lambda each: each.hardness)


def line_of(candidate: Candidate) -> str:
    """Its id depends on the puzzle alone, so one that is mined again stays solved."""
    name = hashlib.sha256(json.dumps([candidate.goals, candidate.position]).encode()).hexdigest()
    moves = [move for play in candidate.plays for move in play]
    task = Task(id=name[:8], goals=candidate.goals, solution=moves)
    return json.dumps([task, candidate.position], separators=(",", ":"))


def from_saves(saves: Iterable[Path]) -> Iterator[Candidate]:
    for save in saves:
        try:
            # Checking a save as an import does would take longer than mining it.
            held = json.loads(save.read_bytes())
            game = Chronicle.resume(
                Setup(manual_chance=True), held["position"], None, held["history"]
            )
        except (ValueError, KeyError, TypeError) as error:
            raise SystemExit(f"{save} is not a save: {error!r}") from None
        yield from candidates(str(save), game)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, metavar="DIR")
    parser.add_argument("--count", type=int, default=60)
    parser.add_argument("--out", type=Path, default=Path(fellowship.puzzles.__path__[0]) / BOOK)
    args = parser.parse_args()
    saves = sorted(save for folder in args.folders for save in folder.rglob("*.json"))
    found = list(from_saves(saves))
    print(f"{len(saves)} games, {len(found)} candidates")
    book = [each.candidate for each in chosen(found, args.count)]
    if len(book) < args.count:
        raise SystemExit(f"only {len(book)} of {args.count} puzzles were found: give more games")
    args.out.write_text("".join(f"{line_of(each)}\n" for each in book), encoding="utf-8")
    print(*(f"{count} {kind}" for kind, count in Counter(e.theme for e in book).items()))


if __name__ == "__main__":
    main()
