"""Second thoughts on the best line. A beam often misses a turn that differs by a single play."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Final

from fellowship.bots.beam import Beam
from fellowship.bots.drafts import Draft, played_out
from fellowship.bots.plays import Line

WIDTH: Final = 3  # of the beam that spends the actions which a change has freed


def revised(beam: Beam, root: Line, openings: list[Line], best: Line) -> Line:
    """The best that comes of changing one play; with a narrow beam, only of adding one."""
    start = Draft(root, best.plays)
    stages = played_out(beam.plays, [start]) if beam.errand_width else [Draft(best, ())]
    others = defaultdict(list, {root.plays: openings})
    for line in beam.extend([[line] for line, _ in stages], events=True):
        others[line.plays[:-1]].append(line)
    stages += [start] if beam.errand_width else []
    drafts = [draft for stage in stages for draft in _edits(stage, others[stage.line.plays])]
    drafts += played_out(beam.plays, drafts)
    bests = [best]
    beam.follow(bests, [line for line, _ in drafts], set(), min(beam.width, WIDTH))
    return bests[0]


def _edits(stage: Draft, others: Sequence[Line]) -> Iterator[Draft]:
    """The script with its next play left out, changed or put off. `others` could come next."""
    line, script = stage
    yield Draft(line, script[1:])
    openings = [play[0] for play in script]
    for opening, ways in groupby(others, key=lambda other: other.plays[-1][0]):
        if opening in openings[:1]:
            yield from (Draft(way, script[1:]) for way in ways)
            continue
        best = max(ways, key=lambda way: way.score)
        at = openings.index(opening) if opening in openings else len(script)
        yield Draft(best, script[:at] + script[at + 1 :])
        yield Draft(best, script[1:])
