"""The one thing that a turn overlooks, found by comparing its end with that of a better one."""

from fellowship.bots.search import actions_in_hand
from fellowship.bots.why.causes import Causes
from fellowship.bots.why.contrast import contrast, weightiest
from fellowship.bots.why.purposes import purposes
from fellowship.bots.why.reasons import Reason, Weighed, reason
from fellowship.bots.why.rolls import gamble
from fellowship.bots.why.survey import Survey
from fellowship.content.ids import BATTLE


def oversight(survey: Survey, better: Causes, played: Causes) -> Reason:
    """In the reason, "rather than" is what the played turn comes to."""
    ours, theirs = better.whole.stop, played.whole.stop
    if theirs.outcome == "lost":
        return reason("survives")
    weighed = [each for each in gamble(ours) if each not in gamble(theirs)]
    if not (ours.outcome or theirs.outcome):
        weighed += (*contrast(survey, better.whole, played.whole), *_missed(survey, better, played))
    if (roll := theirs.roll) and roll.kind == BATTLE and not ours.roll:
        weighed += (
            (0.8, reason("rash", each.subject, each.amount, **dict(each.details)))
            for _, each in gamble(theirs)
        )
    if not roll and (idle := actions_in_hand(theirs) - actions_in_hand(ours)) > 0:
        weighed.append((0.9 * idle, reason("idle", None, actions_in_hand(theirs))))
    told = next(weightiest(survey, weighed, ours, theirs), None)
    return told[1] if told else reason("diffuse")


def _missed(survey: Survey, better: Causes, played: Causes) -> Weighed:
    """What the plays that only the better turn makes are for."""
    for play, take in zip(better.plays, better.whole.takes, strict=True):
        if take and play not in played.plays:
            yield from purposes(survey, play, take, better.whole.stop, played.whole.stop)
