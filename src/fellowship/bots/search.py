"""A beam search over one turn. Its steps are plays: an action or event with all of its choices."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain
from random import Random
from typing import Final, NamedTuple

from fellowship.bots.judge import Judge, expectation, row_of
from fellowship.bots.network import ACTION
from fellowship.bots.options import Option, is_any_time, options, worthwhile_plays
from fellowship.bots.outcomes import is_rest, outcomes
from fellowship.bots.walks import walks
from fellowship.content.ids import Seat
from fellowship.engine.allowance import MAIN_ACTIONS, SIDE_ACTIONS, actors, counted_actions_left
from fellowship.engine.anytime import any_time_plays
from fellowship.engine.dice import AlterRoll
from fellowship.engine.flow import play_on
from fellowship.engine.moves import Move
from fellowship.engine.party import Party
from fellowship.engine.plugs import CHARACTERS
from fellowship.engine.state import ACTIONS_PHASE, State
from fellowship.engine.turn import next_phase_step

UNSPENT: Final = 1.1 * ACTION  # what an action still in hand is expected to gain
CLEAR_GAIN: Final = 0.15 * ACTION  # what a play that costs no action must gain
EFFORT: Final = 0.02 * ACTION  # of two equal plans, the shorter
EVERY_WAY: Final = 200  # more endings than an action has
POSITIONS_A_LINE: Final = 150
LINES_TO_SHARE: Final = 4  # a narrower beam has none to spare for errands


class Line(NamedTuple):
    """A way to go on from the root. Past a throw, it follows the likeliest result."""

    state: State
    moves: tuple[Move, ...]  # up to the first die, card or choice that is not ours
    is_cut: bool  # by one of those
    score: float
    luck: float = 0.0  # what the results that were not followed add to the score
    plays: tuple[tuple[Move, ...], ...] = ()  # past any cut too


class Attempt(NamedTuple):
    """A play as far as its own choices take it."""

    state: State
    moves: tuple[Move, ...]
    asked: Sequence[Move]  # none once it has come to rest


def actions_in_hand(state: State) -> int:
    if state.phase != ACTIONS_PHASE or not (acting := actors(state)):
        return 0
    counted = MAIN_ACTIONS + SIDE_ACTIONS - sum(state.actions.values())
    own = sum(counted_actions_left(state, who) for who in acting)
    free_travel = sum(CHARACTERS[who].free_travel(state) is not None for who in acting)
    return min(counted, own) + sum(state.free_actions.values()) + free_travel


class Search:
    """Looks at about `budget` positions, and makes only moves of `seats` that are not `refused`."""

    def __init__(
        self,
        judge: Judge,
        random: Random,
        budget: int,
        seats: Collection[Seat],
        refused: Collection[str] = (),
    ) -> None:
        self.judge, self.random, self.seats, self.refused = judge, random, seats, refused
        lines = max(budget // POSITIONS_A_LINE, 1)
        self.errand_width = lines // 2 if lines >= LINES_TO_SHARE else 0
        self.width = lines - self.errand_width
        self.event_ways = max(budget // 10, 8)
        self.limit = judge.positions + 2 * budget
        self.noted: list[Line] | None = None  # gets every line that is weighed

    def best(self, state: State, asked: Sequence[Move]) -> Line:
        """The best way through the effect under way; or, at rest, through the turn."""
        root = state.copy()
        if root.steps[-1].at_rest:
            return self._beam(Line(root, (), False, self.judge.scores([row_of(root)])[0]))
        start = Line(state, (), False, 0.0)
        attempts = self._choices(Attempt(root, (), asked), 3 * self.event_ways, first=True)
        lines = self._weigh([(start, attempt) for attempt in attempts if attempt.moves])
        return max(lines, key=lambda line: line.score - EFFORT * len(line.moves), default=start)

    def _beam(self, root: Line) -> Line:
        best = root
        # Events have many ways to be played, so they are tried only before and after the rest.
        for _ in range(3):
            start = best
            seen: set[object] = set()
            best = self._follow(start, self._extend([start], events=True), seen, self.width)
            if start is root and self.errand_width:
                best = self._follow(best, self._errands(root), seen, self.errand_width)
            if best is start or best.is_cut:
                break
        return best

    def _follow(self, best: Line, lines: Sequence[Line], seen: set[object], width: int) -> Line:
        """The best line yet, once the most promising of these have been followed to their ends."""
        while lines:
            best = max([best, *lines], key=lambda line: line.score - EFFORT * len(line.plays))
            lines = self._extend(self._varied(lines, seen, width), events=False)
        return best

    def _errands(self, root: Line) -> list[Line]:
        """Lines that go somewhere and do something there, or that march troops to a place."""

        def along(travels: tuple[Option, ...], state: State) -> Line:
            return root._replace(state=state, moves=tuple(chain(*travels)), plays=travels)

        attempts = []
        for walk in walks(root.state, self._may) if actions_in_hand(root.state) else ():
            way, last = walk.travels[:-1], walk.travels[-1]
            if way and walk.troops:
                attempts.append((along(way, root.state), Attempt(walk.state, last, ())))
            arrived = along(walk.travels, walk.state)
            for move in filter(self._may, walk.deeds()):
                attempts += [(arrived, each) for each in self._ways_to_play(walk.state, move)]
        return self._weigh(attempts)

    def _extend(self, beam: Sequence[Line], events: bool) -> list[Line]:
        attempts = []
        for line in beam:
            state = line.state
            if state.outcome:
                continue
            acts = actions_in_hand(state)
            offered = next_phase_step(state).moves(state) if acts else any_time_plays(state)
            for move in worthwhile_plays(state, offered, thrifty=line is not beam[0]):
                if self._may(move) and (events or move.verb != "play"):
                    attempts += [(line, attempt) for attempt in self._ways_to_play(state, move)]
        return self._weigh(attempts)

    def _ways_to_play(self, state: State, move: Move) -> Iterator[Attempt]:
        begun = self._make(Attempt(state.copy(), (), ()), (move,))
        return self._choices(begun, self.event_ways if move.verb == "play" else EVERY_WAY)

    def _may(self, move: Move) -> bool:
        return move.seat in self.seats and move.text not in self.refused

    def _make(self, attempt: Attempt, option: Option) -> Attempt:
        state, moves, asked = attempt
        for i, move in enumerate(option):
            if i and not (state.steps and isinstance(state.steps[-1], Party)):
                break  # with nobody left to bring, the party has set out unasked
            moves, asked = (*moves, move), play_on(state, None, move, is_rest)
        return Attempt(state, moves, asked)

    def _choices(self, attempt: Attempt, ways: int, first: bool = False) -> Iterator[Attempt]:
        """Up to so many ways to go on with the attempt, whose state is used up."""
        state, moves, asked = attempt
        if not any(move.seat in self.seats for move in asked):
            yield attempt
            return
        tried = options(state, asked, self.refused)
        if isinstance(state.steps[-1], AlterRoll):
            if not self._may(asked[0]):  # we may alter the dice, but another accepts them
                yield attempt
            if not first:  # of several changes, only more of the same
                last = next((move.verb for move in moves[::-1] if move.args[1:]), moves[-1].verb)
                tried = tried[:1] + [each for each in tried if each[0].verb == last][: ways - 1]
        tried = [option for option in tried if all(map(self._may, option))]
        if len(tried) > ways:
            ending = [option for option in tried if option[0].verb == "done"]
            tried = ending if ending and ways == 1 else self.random.sample(tried, ways)
        for option in tried:
            own = state if option is tried[-1] and self._may(asked[0]) else state.copy()
            yield from self._choices(
                self._make(Attempt(own, moves, asked), option), max(ways // len(tried), 1)
            )

    def _weigh(self, attempts: Sequence[tuple[Line, Attempt]]) -> list[Line]:
        ends = [outcomes(each.state, each.asked, self.random) for _, each in attempts]
        scores = iter(self.judge.scores([row_of(state) for end in ends for _, state in end]))
        lines = []
        for (line, attempt), end in zip(attempts, ends, strict=True):
            state, before = end[0][1], line.state
            likely = score = next(scores)
            if len(end) > 1:
                rest = [next(scores) for _ in end[1:]]
                score = expectation([chance for chance, _ in end], [likely, *rest])
            play = attempt.moves[0]
            if before.steps[-1].at_rest and is_any_time(before, play):
                more = actions_in_hand(state) - actions_in_hand(before)
                if score + line.luck + UNSPENT * more < line.score + CLEAR_GAIN:
                    continue
            if play.verb != "fellowship" and self._takes_from_others(before, state):
                continue
            lines.append(
                Line(
                    state,
                    line.moves if line.is_cut else line.moves + attempt.moves,
                    line.is_cut or bool(attempt.asked or state.outcome),
                    score + line.luck,
                    line.luck + score - likely,
                    (*line.plays, attempt.moves),
                )
            )
        if self.noted is not None:
            self.noted += lines
        return lines

    def _takes_from_others(self, before: State, after: State) -> bool:
        return len(self.seats) < len(before.hands) and any(
            len(after.hands[seat] + after.tokens[seat]) < len(hand + before.tokens[seat])
            for seat, hand in enumerate(before.hands)
            if seat not in self.seats
        )

    def _varied(self, lines: Sequence[Line], seen: set[object], width: int) -> list[Line]:
        """The most promising lines, each marked down for those like it that are already kept."""
        width = width if self.judge.positions < self.limit else 1
        lines = sorted(lines, key=lambda line: -line.score)[: 12 * width]
        ranked = [(line.score + UNSPENT * actions_in_hand(line.state), line) for line in lines]
        ranked.sort(key=lambda each: -each[0])
        kinds: dict[object, int] = {}
        marked = []
        for promise, line in ranked:
            state = line.state
            key = (row_of(state), state.acting, actions_in_hand(state))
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
