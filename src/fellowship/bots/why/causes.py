"""Why each play of a turn is made, found by playing the turn again without it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice, takewhile
from typing import Final

from fellowship.bots.options import Play, traveller
from fellowship.bots.planning import win_chance
from fellowship.bots.plays import actions_in_hand
from fellowship.bots.why.contrast import completed, contrast, counted, weightiest
from fellowship.bots.why.legs import is_about, is_local, legs, onward, trip_of
from fellowship.bots.why.next_turn import NextTurn
from fellowship.bots.why.purposes import purposes
from fellowship.bots.why.reasons import Reason, Weighed, reason
from fellowship.bots.why.rehearsal import Rehearsal, Take, offered, rehearse, script_of
from fellowship.bots.why.rolls import at_a_roll, gamble
from fellowship.bots.why.survey import Survey
from fellowship.content.decks import REGION_CARDS
from fellowship.content.ids import BATTLE
from fellowship.engine import events as ev
from fellowship.engine.dice import AlterRoll
from fellowship.engine.state import State
from fellowship.engine.travel import RISK_SEARCH
from fellowship.game import Game

WORTH_ADDING: Final = 3  # what a play's second reason must weigh
OTHER_ANSWERS: Final = 4  # tried for a question

Script = list[Play | None]


class Causes:
    def __init__(
        self, survey: Survey, start: State, plays: Sequence[Play], later: Sequence[Play]
    ) -> None:
        self.survey, self.start, self.plays, self.later = survey, start, plays, later
        self.script = script_of(plays)
        self.whole = rehearse(start, self.script)
        self.with_later = (
            rehearse(start, [*self.script, *script_of(later)]) if later else self.whole
        )

    def of(self, i: int) -> Weighed:
        play, take = self.plays[i], self.whole.takes[i]
        if not take:
            if play[0].verb == "end_actions" and actions_in_hand(self.whole.stop):
                yield 0, reason("nothing_left")
        elif isinstance(take.before.steps[-1], AlterRoll):
            yield 0, at_a_roll(take.before, play) or reason("least_harm")
        else:
            yield from self._of_a_play(i, take)
            yield from _sneaking(play, take)

    def _of_a_play(self, i: int, take: Take) -> Weighed:
        if goal := onward([*self.plays, *self.later], self.with_later.takes, i):
            yield 0, goal
            if done := list(completed(take.stop, take.before)):
                yield done[0]
                return
            if goal.kind == "posts":
                yield from self._gains(i, take, rehearse(self.start, self._without(i, take)), 1)
            if i < len(self.plays) - 1:
                return
        script = self._without(i, take)
        others = rehearse(self.start, script)
        need = None if goal else self._needed_by(i, take, script)
        if need and need.kind != "later":
            yield 0, need
            if need.kind == "there_for" and traveller(self.plays[int(need.amount) - 1]):
                yield from self._gains(i, take, others, most=1)  # it is but the start of a journey
                return
            yield from islice(completed(take.stop, take.before), 1)
            parts = {each for _, each in counted(self.survey, take.stop, take.before)}
            lasting = counted(self.survey, self.whole.stop, others.stop)
            yield from islice((each for each in lasting if each[1] in parts), 1)
            return
        thrown = list(gamble(take.stop))
        is_staked = any(each.kind != "battle" for _, each in thrown)
        told = [] if is_staked else list(self._gains(i, take, others, most=1 if thrown else 2))
        yield from (*told, *thrown)
        if need and (need.subject == "capture" or not (told or thrown)):
            yield 0, need
        elif not (told or thrown or goal):
            yield 0, self._for_want_of_a_cause(take, others)

    def _gains(self, i: int, take: Take, others: Rehearsal, most: int) -> Weighed:
        ours, theirs = self.whole.stop, others.stop
        if ours.outcome or theirs.outcome:
            yield from [] if ours.outcome else [(50, reason("survives"))]
            return
        weighed = [
            *contrast(self.survey, self.whole, others),
            *purposes(self.survey, self.plays[i], take, ours, theirs),
            *(self._next_turn.lost_by(theirs) if self._next_turn and not theirs.roll else ()),
        ]
        weighed = [(w, self._in_its_time(i, each)) for w, each in weighed]
        weighed = [each for each in weighed if self._is_told_at(i, each[1])]
        for told in islice(weightiest(self.survey, weighed, ours, theirs), 1):
            yield told
            # A play may both serve the quest and meet a danger.
            rest = [(w, each) for w, each in weighed if each.group != told[1].group]
            weighty = [each for each in rest if each[0] >= WORTH_ADDING]
            yield from islice(weightiest(self.survey, weighty, ours, theirs), most - 1)

    @cached_property
    def _next_turn(self) -> NextTurn | None:
        """None unless these plays are the rest of a turn's actions."""
        is_whole = actions_in_hand(self.start) and self.whole.stop.steps[-1].at_rest
        return NextTurn(self.start, self.whole.stop) if is_whole else None

    def _in_its_time(self, i: int, gain: Reason) -> Reason:
        """An objective is completed by one step, though it may need several."""
        if gain.kind != "completes":
            return gain
        takes = enumerate(self.whole.takes)
        step = next(j for j, take in takes if take and gain.subject in take.stop.cast.done)
        return gain if step == i else reason("needed_for", gain.subject, step + 1)

    def _is_told_at(self, i: int, gain: Reason) -> bool:
        """What troops do where a journey leaves them is told there, and the rest at its end."""
        if gain.kind == "needed_for" and gain.amount <= i:
            return False  # an earlier leg of this journey has completed it
        *halts, last = self._journey(i)
        errands = {j: onward(self.plays, self.whole.takes, j) for j in halts}
        posts = [j for j, each in errands.items() if each and is_about(gain, each, self.start)]
        return i in posts or (i == last and (not posts or gain.kind == "completes"))

    def _journey(self, i: int) -> list[int]:
        who = traveller(self.plays[i])
        earlier = legs(self.plays, who, range(i - 1, -1, -1))
        return sorted((*earlier, i, *legs(self.plays, who, range(i + 1, len(self.plays)))))

    def _for_want_of_a_cause(self, take: Take, others: Rehearsal) -> Reason:
        """Say so, with the planner's own figures."""
        now, was = (
            round(100 * win_chance(Game(each.after, None, ()))) for each in (self.whole, others)
        )
        if now - was > 1:
            return reason("rated", None, now, was=was)
        return reason("spare" if take.before.steps[-1].at_rest else "least_harm")

    def _without(self, i: int, take: Take) -> Script:
        """A journey is left out whole, and so is an action that is taken again and again."""
        if not take.before.steps[-1].at_rest:
            return self._answered_otherwise(i, take)
        script = self.script.copy()
        for j in (*self._journey(i), *self._repeats(i)):
            script[j] = None
        return script

    def _repeats(self, i: int) -> Iterator[int]:
        for among in (range(i - 1, -1, -1), range(i + 1, len(self.plays))):
            alike = takewhile(lambda j: self.plays[j][0] == self.plays[i][0], among)
            yield from alike

    def _answered_otherwise(self, i: int, take: Take) -> Script:
        """A question cannot be left out, so it gets the worst of a few other answers."""
        others = (move for move in offered(take.before) if move != self.plays[i][0])
        scripts: list[Script] = [
            [*self.script[:i], [move], *self.script[i + 1 :]]
            for move in islice(others, OTHER_ANSWERS)
        ]
        return min(
            scripts, key=lambda each: win_chance(Game(rehearse(self.start, each).after, None, ()))
        )

    def _needed_by(self, i: int, take: Take, script: Script) -> Reason | None:
        """The first play that cannot be made without this one, or not in the same place."""
        plays, who = [*script, *self.later], traveller(self.plays[i])
        theirs = rehearse(self.start, plays)
        for j, play in list(enumerate(plays))[i + 1 :]:
            needy = self.with_later.takes[j]
            if play and needy and (not theirs.takes[j] or is_local(play, who)):
                if j < len(self.plays):
                    return _enabling(take, needy, j + 1)
                return reason("later", play[0].args[0] if play[0].verb == "play" else play[0].verb)
        return None


def _sneaking(play: Play, take: Take) -> Weighed:
    openly = [RISK_SEARCH(move.seat) if move.verb == "sneak" else move for move in play]
    if openly != list(play) and (dice := rehearse(take.before, [openly]).search_dice):
        yield 1, reason("sneaks", None, dice)


def _enabling(take: Take, needy: Take, step: int) -> Reason:
    kinds = {type(event) for event in take.events}
    gained = {event.symbol for event in take.events if isinstance(event, ev.TokensGained)}
    if ev.ActionsGranted in kinds:
        return reason("time_for", None, step)
    if trip := trip_of(take):
        return reason("there_for", trip.destination, step)
    if ev.TroopsAdded in kinds and needy.stop.roll and needy.stop.roll.kind == BATTLE:
        return reason("troops_for", None, step)
    cards = {e.card for e in take.events if isinstance(e, ev.CardPassed | ev.CardTaken)}
    gained |= {REGION_CARDS[card].symbol for card in cards & REGION_CARDS.keys()}
    if cards & {
        e.card for e in needy.events if isinstance(e, ev.CardDiscarded) and e.cause == "prepare"
    }:
        return reason("to_prepare", None, step)
    if paid := gained & set(_symbols_spent(needy)):
        return reason("pays_for", min(paid), step)
    discarded = {event.card for event in take.events if isinstance(event, ev.CardDiscarded)}
    if any(isinstance(event, ev.CardTaken) and event.card in discarded for event in needy.events):
        return reason("recycles", None, step)
    return reason("allows", None, step)


def _symbols_spent(take: Take) -> Iterator[str]:
    for event in take.events:
        if isinstance(event, ev.TokenSpent):
            yield event.symbol
        elif isinstance(event, ev.CardDiscarded) and event.card in REGION_CARDS:
            yield REGION_CARDS[event.card].symbol
