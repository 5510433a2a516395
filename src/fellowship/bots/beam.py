"""A beam search through a turn, from one position or several at once. Its steps are plays."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from typing import Final

from fellowship.bots.judge import row_of
from fellowship.bots.network import ACTION
from fellowship.bots.options import Option, worthwhile_plays
from fellowship.bots.plays import UNSPENT, Attempt, Line, Plays, actions_in_hand
from fellowship.bots.walks import walks
from fellowship.engine.anytime import any_time_plays
from fellowship.engine.state import State
from fellowship.engine.turn import next_phase_step

POSITIONS_A_LINE: Final = 150
LINES_TO_SHARE: Final = 4  # a narrower beam has none to spare for errands


class Beam:
    """As wide as `budget` allows for each of so many roots."""

    def __init__(self, plays: Plays, budget: int, roots: int = 1) -> None:
        self.plays = plays
        lines = max(budget // POSITIONS_A_LINE, 1)
        self.errand_width = lines // 2 if lines >= LINES_TO_SHARE else 0
        self.width = lines - self.errand_width
        self._limit = plays.judge.positions + 2 * budget * roots

    def roots(self, states: Sequence[State]) -> list[Line]:
        scores = self.plays.judge.scores([row_of(state) for state in states])
        return [Line(state.copy(), (), False, scores[i], stem=i) for i, state in enumerate(states)]

    def bests(self, roots: Sequence[Line], openings: list[Line]) -> list[Line]:
        """The best line from each root."""
        bests, seen = list(roots), set[object]()
        self.follow(bests, openings, seen, self.width)
        if self.errand_width:
            begun = self.plays.weigh([each for root in roots for each in self._errands(root)])
            self.follow(bests, begun, seen, self.errand_width)
        return bests

    def follow(self, bests: list[Line], lines: list[Line], seen: set[object], width: int) -> None:
        """Follow the most promising of each root's lines to their ends, and note its best."""
        while lines:
            beams = []
            for stem, group in groupby(lines, key=lambda line: line.stem):
                own = list(group)
                bests[stem] = max([bests[stem], *own], key=lambda line: line.merit)
                beams.append(self._varied(own, seen, width))
            lines = self.extend(beams)

    def _errands(self, root: Line) -> Iterator[tuple[Line, Attempt]]:
        """Going somewhere and doing something there, or marching troops to a place."""

        def along(travels: tuple[Option, ...], state: State) -> Line:
            return root._replace(state=state, moves=tuple(chain(*travels)), plays=travels)

        for walk in walks(root.state, self.plays.may) if actions_in_hand(root.state) else ():
            way, last = walk.travels[:-1], walk.travels[-1]
            if way and walk.troops:
                yield along(way, root.state), Attempt(walk.state, last, ())
            arrived = along(walk.travels, walk.state)
            for move in filter(self.plays.may, walk.deeds()):
                yield from ((arrived, each) for each in self.plays.ways(walk.state, move))

    def extend(self, beams: Sequence[Sequence[Line]], events: bool = False) -> list[Line]:
        attempts = []
        for rank, line in chain(*map(enumerate, beams)):
            state = line.state
            if state.outcome:
                continue
            acts = actions_in_hand(state)
            offered = next_phase_step(state).moves(state) if acts else any_time_plays(state)
            for move in worthwhile_plays(state, offered, thrifty=rank > 0):
                if self.plays.may(move) and (events or move.verb != "play"):
                    attempts += [(line, attempt) for attempt in self.plays.ways(state, move)]
        return self.plays.weigh(attempts)

    def _varied(self, lines: Sequence[Line], seen: set[object], width: int) -> list[Line]:
        """The most promising lines, each marked down for those like it that are already kept."""
        width = width if self.plays.judge.positions < self._limit else 1
        lines = sorted(lines, key=lambda line: -line.score)[: 12 * width]
        unspent = [actions_in_hand(line.state) for line in lines]
        promises = [line.score + UNSPENT * left for line, left in zip(lines, unspent, strict=True)]
        ranked = sorted(zip(promises, unspent, lines, strict=True), key=lambda each: -each[0])
        kinds: dict[object, int] = {}
        marked = []
        for promise, left, line in ranked:
            state = line.state
            key = (line.stem, row_of(state), state.acting, left)
            if key in seen:
                continue
            seen.add(key)
            role = (state.acting, state.shut_out)
            spot = (state.acting, state.where.get(state.acting or ""))
            likeness = 0.3 * kinds.get(role, 0) + 0.8 * kinds.get(spot, 0)
            likeness += 0.3 * kinds.get(state.acting, 0)
            for kind in (role, spot, state.acting):
                kinds[kind] = kinds.get(kind, 0) + 1
            marked.append((promise - ACTION * likeness, line))
            if len(marked) >= 5 * width:
                break
        marked.sort(key=lambda each: -each[0])
        return [line for _, line in marked[:width]]
