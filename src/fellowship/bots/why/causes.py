"""Why each play of a turn is made, found by playing the turn again without it."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import Final

from fellowship import odds
from fellowship.bots.search import actions_in_hand
from fellowship.bots.why.contrast import LOW_SUPPLY, contrast, weightiest
from fellowship.bots.why.purposes import clearing, feats, purposes
from fellowship.bots.why.reasons import Reason, Weighed, reason
from fellowship.bots.why.rehearsal import Play, Take, offered, rehearse, script_of, traveller
from fellowship.bots.why.survey import Survey
from fellowship.content.decks import REGION_CARDS
from fellowship.content.ids import BATTLE, ORDEAL, RING, SHADOW, CharacterId
from fellowship.engine import events as ev
from fellowship.engine.dice import AlterRoll
from fellowship.engine.plugs import CHARACTERS
from fellowship.engine.state import State
from fellowship.engine.travel import RISK_SEARCH
from fellowship.game import Game
from fellowship.insight import Trial
from fellowship.odds.trial import of_trial

WORTH_ADDING: Final = 3  # what a play's second reason must weigh
_PEEKS: Final = frozenset({"mirror_of_galadriel", "elronds_foresight"})


def in_tenths(chance: float) -> int:
    """Only what is certain is 0 or 10."""
    return round(10 * chance) if round(chance, 9) in (0, 1) else min(max(round(10 * chance), 1), 9)


class Causes:
    def __init__(
        self, survey: Survey, start: State, plays: Sequence[Play], later: Sequence[Play]
    ) -> None:
        self.survey, self.start, self.plays, self.later = survey, start, plays, later
        self.script = script_of(plays)
        self.whole = rehearse(start, self.script)
        self.with_later = rehearse(start, [*self.script, *later]) if later else self.whole

    def of(self, i: int) -> Weighed:
        play, take = self.plays[i], self.whole.takes[i]
        if not take:
            if play[0].verb == "end_actions" and actions_in_hand(self.whole.stop):
                yield 0, reason("nothing_left")
        elif isinstance(take.before.steps[-1], AlterRoll):
            yield 0, _at_a_roll(take.before, play)
        else:
            yield from self._of_a_play(i, take)
            yield from self._sneaking(play, take)

    def _of_a_play(self, i: int, take: Take) -> Weighed:
        if goal := self._onward(i):
            yield 0, goal
            if i < len(self.plays) - 1:
                return
        script = self._without(i)
        others = rehearse(self.start, script)
        if need := None if goal else self._needed_by(i, take, script):
            yield 0, need
            if need.kind != "later":
                return
        gamble = list(self._gamble(take))
        yield from gamble
        ours, theirs = self.whole.stop, others.stop
        if ours.outcome or theirs.outcome or any(each.kind != "battle" for _, each in gamble):
            return
        weighed = [
            *contrast(self.survey, self.whole, others),
            *purposes(self.survey, take, ours, theirs),
            *self._unseen(self.plays[i], take),
        ]
        told = next(weightiest(self.survey, weighed, ours, theirs), None)
        if told:
            yield told
        if told and not gamble:  # a play may both serve the quest and meet a danger
            rest = [(w, each) for w, each in weighed if each.group != told[1].group]
            weighty = [each for each in rest if each[0] >= WORTH_ADDING]
            yield from islice(weightiest(self.survey, weighty, ours, theirs), 1)
        if not (told or gamble or goal or need):
            yield 0, reason("spare" if take.before.steps[-1].at_rest else "least_harm")

    def _onward(self, i: int) -> Reason | None:
        """If this Travel is not its journey's last: whom it fetches, or where it leads."""
        who, plays = traveller(self.plays[i]), [*self.plays, *self.later]
        legs = [self.with_later.takes[j] for j in (i, *_legs(plays, who, range(i + 1, len(plays))))]
        trips = [trip for leg in legs if leg and (trip := _trip(leg))]
        for trip, onward in pairwise(trips):
            troops = len(onward.troops) - len(trip.troops)
            if troops > 0 and trip is trips[0]:
                return reason("fetches", trip.destination, troops, goal=trips[-1].destination)
            if troops > 0:
                return reason("bound_for", trip.destination)
        return reason("bound_for", trips[-1].destination) if trips[1:] else None

    def _without(self, i: int) -> list[Play | None]:
        """A journey is left out whole. A question must be answered, so it gets another answer."""
        script, who, take = self.script.copy(), traveller(self.plays[i]), self.whole.takes[i]
        script[i] = None
        if take and not take.before.steps[-1].at_rest:
            others = (move for move in offered(take.before) if move != self.plays[i][0])
            script[i] = [next(others)]
        for j in _legs(self.plays, who, range(i - 1, -1, -1)):
            script[j] = None
        return script

    def _needed_by(self, i: int, take: Take, script: Sequence[Play | None]) -> Reason | None:
        """The first play that cannot be made without this one, or not in the same place."""
        plays, who = [*self.script, *self.later], traveller(self.plays[i])
        theirs = rehearse(self.start, [*script, *self.later])
        for j, play in list(enumerate(plays))[i + 1 :]:
            needy = self.with_later.takes[j]
            if play and needy and (not theirs.takes[j] or _is_local(play, who)):
                if j < len(self.plays):
                    return _enabling(take, needy, j + 1)
                move = self.later[j - len(self.plays)][0]
                return reason("later", move.args[0] if move.verb == "play" else move.verb)
        return None

    def _gamble(self, take: Take) -> Weighed:
        roll = take.stop.roll
        if not roll or not (chances := odds.of_roll(Game(take.stop.copy(), None))):
            if take.stop.outcome == "won":
                yield 100, reason("ring", None, 100, dice=0)
        elif roll.cause == RING:
            percent = int(100 * (1 - chances.mean("game_lost")) + 1e-9)
            yield 100, reason("ring", None, percent, dice=chances.dice)
        elif roll.kind == ORDEAL:
            yield 20, reason("ordeal", roll.cause, round(chances.mean("hope_lost"), 1))
        elif roll.kind == BATTLE:
            foes = take.stop.shadow[roll.location]
            facts = {
                "foes": foes,
                "lost": round(chances.mean("friendly_lost"), 1),
                "clears": in_tenths(chances.spread("shadow_lost").get(foes, 0)),
            }
            yield 4, reason("battle", roll.location, round(chances.mean("shadow_lost"), 1), **facts)

    def _unseen(self, play: Play, take: Take) -> Weighed:
        """What the play does beyond its die or card."""
        if _PEEKS & {play[0].verb, *play[0].args[:1]}:
            yield 2, reason("foresees")
        if play[0].verb == "lady_of_light":
            yield 2, reason("draws_event")
        if (roll := take.stop.roll) and roll.kind == BATTLE:
            yield from clearing(self.survey, take.stop, roll.location)
            yield from feats(take)
            if (supply := take.stop.supply[SHADOW]) < LOW_SUPPLY:
                yield 2, reason("supply", None, supply)

    def _sneaking(self, play: Play, take: Take) -> Weighed:
        openly = [RISK_SEARCH(move.seat) if move.verb == "sneak" else move for move in play]
        if openly != list(play) and (dice := rehearse(take.before, [openly]).search_dice):
            yield 1, reason("sneaks", None, dice)


def _is_local(play: Play, who: CharacterId | None) -> bool:
    """Whether it is something that this character does to the place where they stand."""
    if not who or play[0].args[:1] != (who,) or traveller(play):
        return False
    return all(own.id != play[0].verb for own in CHARACTERS[who].actions + CHARACTERS[who].any_time)


def _legs(plays: Sequence[Play], who: CharacterId | None, among: range) -> Iterator[int]:
    """The character's Travels among these plays, as far as a halt to do something."""
    for i in among if who else ():
        if _is_local(plays[i], who):
            return
        if traveller(plays[i]) == who:
            yield i


def _trip(take: Take) -> ev.Travelled | None:
    return next((each for each in take.events[::-1] if isinstance(each, ev.Travelled)), None)


def _enabling(take: Take, needy: Take, step: int) -> Reason:
    kinds = {type(event) for event in take.events}
    gained = {event.symbol for event in take.events if isinstance(event, ev.TokensGained)}
    if ev.ActionsGranted in kinds:
        return reason("time_for", None, step)
    if trip := _trip(take):
        return reason("there_for", trip.destination, step)
    if ev.TroopsAdded in kinds and needy.stop.roll and needy.stop.roll.kind == BATTLE:
        return reason("troops_for", None, step)
    if ev.CardPassed in kinds or ev.CardTaken in kinds:
        cards = (e.card for e in take.events if isinstance(e, ev.CardPassed | ev.CardTaken))
        gained |= {REGION_CARDS[card].symbol for card in cards if card in REGION_CARDS}
    if gained and {ev.TokenSpent, ev.CardDiscarded} & {type(event) for event in needy.events}:
        return reason("pays_for", min(gained), step)
    return reason("allows", None, step)


def _at_a_roll(state: State, play: Play) -> Reason:
    game = Game(state.copy(), None)
    was, now = odds.of_roll(game), of_trial(Trial(game, *play))
    if not was or not now:
        return reason("least_harm")

    def means(chances: odds.Odds) -> list[float]:
        return [round(chances.mean(f"{what}_lost"), 1) for what in ("hope", "shadow", "friendly")]

    (hope, slain, lost), (hope_was, slain_was, lost_was) = means(now), means(was)
    if play[0].verb == "accept_roll":
        return reason("accepts", was.kind, hope, slain=slain, lost=lost)
    if was.kind == BATTLE:
        return reason("alters_battle", None, slain, lost=lost, was=slain_was, lost_was=lost_was)
    return reason("alters_hope", None, hope, was=hope_was)
