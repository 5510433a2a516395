"""What a move will do, found by trying it. Warnings, requests and hints are worded from it."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple, TypeVar

from fellowship.content.ids import SEARCH, Cause, CharacterId, Location, Seat
from fellowship.engine import events as ev
from fellowship.engine.moves import Move
from fellowship.engine.plugs import OBJECTIVES
from fellowship.game import Game, legal_move, play_unlisted, state_of
from fellowship.insight.endings import Ending, other_endings, plainest_ending
from fellowship.insight.questions import CLOSING, is_rolling

T = TypeVar("T", bound=Hashable)


class Loss(NamedTuple):
    """Hope that a move costs, beside what the dice of a search or an ordeal take."""

    hope: int
    cause: Cause
    haven: Location | None  # if it is lost because this haven falls


class Passing(NamedTuple):
    giver: Seat
    receiver: Seat
    item: str  # a card, or a token's symbol


class Trial:
    """Legal moves, made one after another on a copy that has no luck. Raises `IllegalMove`.

    `events` and `after` go as far as the next question, die or card. All the rest looks on to where
    the last move comes to rest, and tells only what will happen whatever is answered or rolled on
    the way, if nobody pays to alter a roll.
    """

    def __init__(self, game: Game, *moves: Move | str) -> None:
        self.after = game.copy(manual_chance=True)
        self.events: list[ev.Event] = []
        # Shadow troops that the battle under way had removed before the moves.
        self.slain = state_of(game).dice.slain if is_rolling(game) else 0
        self._altering = False
        for move in moves:
            legal = legal_move(self.after, move)
            self._altering = is_rolling(self.after) and legal.verb != "accept_roll"
            self.events += play_unlisted(self.after, legal)

    @cached_property
    def actors(self) -> list[CharacterId]:
        """Whose actions and abilities are used."""
        return self._always(lambda ending: dict.fromkeys(_actors(ending)))

    @cached_property
    def travellers(self) -> dict[CharacterId, Location | None]:
        """Who is moved, and where to; None if that is still to be chosen."""
        ends = dict(self._always(lambda ending: _arrivals(ending).items()))
        return {who: ends.get(who) for who in self._always(_arrivals)}

    @cached_property
    def payers(self) -> list[Seat]:
        """Who gives up a card or token, even if it is still to be chosen which."""
        return self._always(lambda ending: dict.fromkeys(seat for seat, _ in spending(ending)))

    @cached_property
    def spent(self) -> list[tuple[Seat, str]]:
        """The cards, and the symbols of the tokens, that are played, paid or discarded."""
        return self._always(spending)

    @cached_property
    def passed(self) -> list[Passing]:
        return self._always(_passings)

    @cached_property
    def search(self) -> Literal["certain", "possible"] | None:
        """Whether Frodo faces a search. It is only possible if a choice to come can avoid it."""
        searched = {any(map(_is_search, ending)) for ending in self._endings()}
        if True not in searched:
            return None
        return "possible" if False in searched else "certain"

    @cached_property
    def loses(self) -> bool:
        return all(map(_is_lost, self._endings()))

    @cached_property
    def losses(self) -> list[Loss]:
        if self.loses:
            return list(_losses(self._plainest))
        # An ending that loses the game is cut short, and so says nothing of what else is lost.
        return _common(_losses(ending) for ending in self._endings() if not _is_lost(ending))

    @cached_property
    def _plainest(self) -> Ending:
        return (*self.events, *plainest_ending(self.after, altering=self._altering))

    def _endings(self) -> Iterator[Ending]:
        yield self._plainest
        for ending in other_endings(self.after, altering=self._altering):
            yield (*self.events, *ending)

    def _always(self, facts: Callable[[Ending], Iterable[T]]) -> list[T]:
        return _common(map(facts, self._endings()))


def plays_of(game: Game, texts: Iterable[str]) -> list[tuple[Move, ...]]:
    """Legal moves, gathered into plays: an action or an event with all of its choices."""
    game, plays = game.copy(manual_chance=True), list[tuple[Move, ...]]()
    for text in texts:
        move = legal_move(game, text)
        if not plays or game.at_rest or {plays[-1][0].verb, move.verb} & CLOSING:
            plays.append(())
        plays[-1] += (move,)
        play_unlisted(game, move)
    return plays


def _common(bags: Iterator[Iterable[T]]) -> list[T]:
    """What every bag holds. It stops as soon as that is nothing, which is nearly always at once."""
    common = Counter(list(next(bags)))
    while common and (bag := next(bags, None)) is not None:
        common &= Counter(list(bag))
    return list(common.elements())


def spending(events: Ending) -> Iterator[tuple[Seat, str]]:
    for event in events:
        if isinstance(event, ev.CardDiscarded | ev.EventPlayed):
            yield event.player, event.card
        elif isinstance(event, ev.TokenSpent):
            yield event.player, event.symbol


def _actors(ending: Ending) -> Iterator[CharacterId]:
    return (event.character for event in ending if isinstance(event, ev.AbilityUsed))


def _arrivals(ending: Ending) -> dict[CharacterId, Location]:
    journeys = (event for event in ending if isinstance(event, ev.Travelled))
    return {who: journey.destination for journey in journeys for who in journey.characters}


def _passings(ending: Ending) -> Iterator[Passing]:
    for event in ending:
        if isinstance(event, ev.CardPassed):
            yield Passing(event.giver, event.receiver, event.card)
        elif isinstance(event, ev.TokenPassed):
            yield Passing(event.giver, event.receiver, event.symbol)


def _losses(ending: Ending) -> Iterator[Loss]:
    for before, event in pairwise((None, *ending)):
        if isinstance(event, ev.HopeLost) and event.cause not in (SEARCH, *OBJECTIVES):
            haven = before.location if isinstance(before, ev.HavenFell) else None
            yield Loss(event.amount, event.cause, haven)


def _is_search(event: ev.Event) -> bool:
    if isinstance(event, ev.AbilityUsed):  # the Ring answers a search, and may leave it no dice
        return event.ability == "put_on_the_ring"
    return isinstance(event, ev.RollBegan) and event.roll == SEARCH


def _is_lost(ending: Ending) -> bool:
    return any(isinstance(event, ev.GameEnded) and event.outcome == "lost" for event in ending[-1:])
