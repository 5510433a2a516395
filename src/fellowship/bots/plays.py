"""Making a play, which is an action or event with all of its choices, and weighing its end."""

from collections.abc import Collection, Iterator, Sequence
from random import Random
from typing import Final, NamedTuple

from fellowship.bots.judge import Judge, expectation, row_of
from fellowship.bots.network import ACTION
from fellowship.bots.options import Option, is_any_time, options
from fellowship.bots.outcomes import is_rest, outcomes
from fellowship.content.ids import Seat
from fellowship.engine.allowance import MAIN_ACTIONS, SIDE_ACTIONS, actors, counted_actions_left
from fellowship.engine.dice import AlterRoll
from fellowship.engine.flow import play_on
from fellowship.engine.moves import Move
from fellowship.engine.party import Party
from fellowship.engine.plugs import CHARACTERS
from fellowship.engine.state import ACTIONS_PHASE, State

UNSPENT: Final = 1.1 * ACTION  # what an action still in hand is expected to gain
CLEAR_GAIN: Final = 0.15 * ACTION  # what a play that costs no action must gain
EFFORT: Final = 0.02 * ACTION  # of two equal plans, the shorter
EVERY_WAY: Final = 200  # more endings than an action has
OTHER_WAYS: Final = 12


class Line(NamedTuple):
    """A way to go on from the root. Past a throw, it follows the likeliest result."""

    state: State
    moves: tuple[Move, ...]  # up to the first die, card or choice that is not ours
    is_cut: bool  # by one of those
    score: float
    luck: float = 0.0  # what the results that were not followed add to the score
    plays: tuple[tuple[Move, ...], ...] = ()  # past any cut too
    stem: int = 0  # which of several roots it grew from

    @property
    def merit(self) -> float:
        return self.score - EFFORT * len(self.plays)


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


class Plays:
    """Makes only moves of `seats` that are not `refused`. `budget` limits an event's ways."""

    def __init__(
        self,
        judge: Judge,
        random: Random,
        budget: int,
        seats: Collection[Seat],
        refused: Collection[str] = (),
    ) -> None:
        self.judge, self.random, self.event_ways = judge, random, max(budget // 10, 8)
        self.seats, self.refused = seats, refused
        self.weighed: list[Line] = []
        self._cards = random.getrandbits(32)

    def ways(self, state: State, move: Move) -> Iterator[Attempt]:
        begun = self._make(Attempt(state.copy(), (), ()), (move,))
        return self._choices(begun, self.event_ways if move.verb == "play" else EVERY_WAY)

    def ways_on(self, state: State, asked: Sequence[Move]) -> Iterator[Attempt]:
        """Through the effect that is under way."""
        attempts = self._choices(Attempt(state.copy(), (), asked), 3 * self.event_ways, first=True)
        return (attempt for attempt in attempts if attempt.moves)

    def left_to_them(self, state: State, going_on: Move) -> Line:
        """What comes of making no move while another seat goes on."""
        gone_on = self._make(Attempt(state.copy(), (), ()), (going_on,))
        chances, ends = zip(*outcomes(gone_on.state, gone_on.asked, self._cards), strict=True)
        scores = self.judge.scores([row_of(end) for end in ends])
        score = expectation(chances, scores)
        return Line(ends[0], (), True, score, score - scores[0])

    def ways_like(self, state: State, play: Option) -> Iterator[Attempt]:
        """The play, which was made elsewhere. From a choice not offered here, in several ways."""
        attempt = self._make(Attempt(state.copy(), (), ()), play[:1])
        for move in play[1:]:
            if move not in attempt.asked:
                break
            attempt = self._make(attempt, (move,))
        return self._choices(attempt, OTHER_WAYS)

    def may(self, move: Move) -> bool:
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
            if not self.may(asked[0]):  # we may alter the dice, but another accepts them
                yield attempt
            if not first:  # of several changes, only more of the same
                last = next((move.verb for move in moves[::-1] if move.args[1:]), moves[-1].verb)
                tried = tried[:1] + [each for each in tried if each[0].verb == last][: ways - 1]
        tried = [option for option in tried if all(map(self.may, option))]
        if len(tried) > ways:
            ending = [option for option in tried if option[0].verb == "done"]
            tried = ending if ending and ways == 1 else self.random.sample(tried, ways)
        for option in tried:
            own = state if option is tried[-1] and self.may(asked[0]) else state.copy()
            yield from self._choices(
                self._make(Attempt(own, moves, asked), option), max(ways // len(tried), 1)
            )

    def weigh(self, attempts: Sequence[tuple[Line, Attempt]]) -> list[Line]:
        return list(filter(None, self.weigh_each(attempts)))

    def weigh_each(self, attempts: Sequence[tuple[Line, Attempt]]) -> list[Line | None]:
        """None for a play that wastes a card or takes what is another player's."""
        ends = [outcomes(each.state, each.asked, self._cards) for _, each in attempts]
        scores = iter(self.judge.scores([row_of(state) for end in ends for _, state in end]))
        lines: list[Line | None] = []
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
                    lines.append(None)
                    continue
            if play.verb != "fellowship" and self._takes_from_others(before, state):
                lines.append(None)
                continue
            lines.append(
                Line(
                    state,
                    line.moves if line.is_cut else line.moves + attempt.moves,
                    line.is_cut or bool(attempt.asked or state.outcome),
                    score + line.luck,
                    line.luck + score - likely,
                    (*line.plays, attempt.moves),
                    line.stem,
                )
            )
        self.weighed += filter(None, lines)
        return lines

    def _takes_from_others(self, before: State, after: State) -> bool:
        return len(self.seats) < len(before.hands) and any(
            len(after.hands[seat] + after.tokens[seat]) < len(hand + before.tokens[seat])
            for seat, hand in enumerate(before.hands)
            if seat not in self.seats
        )
