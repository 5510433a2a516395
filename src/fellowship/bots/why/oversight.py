"""The one thing that a turn overlooks, found by comparing its end with that of a better one."""

from fellowship.bots.plays import actions_in_hand
from fellowship.bots.why.causes import Causes
from fellowship.bots.why.contrast import contrast, weightiest
from fellowship.bots.why.purposes import purposes
from fellowship.bots.why.reasons import Reason, Weighed, reason
from fellowship.bots.why.rehearsal import Rehearsal
from fellowship.bots.why.rolls import gamble
from fellowship.bots.why.survey import Survey
from fellowship.content.ids import BATTLE


def oversight(survey: Survey, better: Causes, played: Causes) -> Reason:
    """In the reason, "rather than" is what the played turn comes to."""
    ours, theirs = better.whole.stop, played.whole.stop
    if theirs.outcome == "lost":
        return reason("survives")
    weighed = list(_differences(survey, better, played, played.whole))
    if played.later:  # what it could still do after its roll, it does not overlook
        lasting = {each[:3] for _, each in _differences(survey, better, played, played.with_later)}
        weighed = [each for each in weighed if each[1][:3] in lasting]
    if theirs.roll and theirs.roll.kind == BATTLE and not ours.roll:
        for _, battle in gamble(theirs):
            weighed.append(
                (0.8, reason("rash", battle.subject, battle.amount, **dict(battle.details)))
            )
    if not theirs.roll and (idle := actions_in_hand(theirs) - actions_in_hand(ours)) > 0:
        weighed.append((0.9 * idle, reason("idle", None, idle)))
    told = next(weightiest(survey, weighed, ours, theirs), None)
    return told[1] if told else reason("diffuse")


def _differences(survey: Survey, better: Causes, played: Causes, end: Rehearsal) -> Weighed:
    ours, theirs = better.whole.stop, end.stop
    yield from (each for each in gamble(ours) if each not in gamble(theirs))
    if ours.outcome or theirs.outcome:
        return
    yield from contrast(survey, better.whole, end)
    for i, (play, take) in enumerate(zip(better.plays, better.whole.takes, strict=True)):
        if take and play not in played.plays:
            # Of all that a play makes ready, only what is given as its cause.
            causes = {each[:3] for _, each in better.of(i)}
            made_ready = purposes(survey, play, take, ours, theirs)
            yield from (each for each in made_ready if each[1][:3] in causes)
