"""What is told of a solution before the solution itself."""

from collections import Counter
from collections.abc import Sequence

from typing_extensions import TypedDict

from fellowship import Game, insight


class Nudge(TypedDict):
    steps: int
    lead: str | None  # the character who does most
    means: list[str]  # the actions, abilities and events beside plain travel, in no telling order


def nudge(start: Game, solution: Sequence[str]) -> Nudge:
    openings = [play[0] for play in insight.plays_of(start, solution)]
    actors = Counter(who for move in openings if (who := insight.actor(move)))
    means = {move.fields["card"] if move.verb == "play" else move.verb for move in openings}
    events = insight.Trial(start, *solution).events
    means |= {event.as_dict()["ability"] for event in events if event.kind == "ability_used"}
    means -= {"travel", *insight.CLOSING, *insight.progress(start)}
    lead = max(actors, key=actors.__getitem__, default=None)
    return Nudge(steps=len(openings), lead=lead, means=sorted(means))
