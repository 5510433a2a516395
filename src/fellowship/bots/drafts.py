"""Lines with a script still to play: one turn's plays tried after other plays, or elsewhere."""

from collections.abc import Iterable
from itertools import dropwhile
from typing import NamedTuple

from fellowship.bots.judge import row_of
from fellowship.bots.options import Option, is_any_time
from fellowship.bots.plays import Line, Plays, actions_in_hand
from fellowship.engine.abilities import ABILITIES, offers
from fellowship.engine.allowance import actors
from fellowship.engine.anytime import any_time_plays
from fellowship.engine.moves import Move
from fellowship.engine.state import State
from fellowship.engine.turn import open_actions


class Draft(NamedTuple):
    line: Line
    script: tuple[Option, ...]


def _is_offered(state: State, move: Move) -> bool:
    """Quicker than listing every move."""
    if is_any_time(state, move):
        return move in any_time_plays(state)
    who, action = move.args[0], ABILITIES[move.verb]
    is_open = who in actors(state) and action in open_actions(state, who)
    return is_open and move in offers(state, (action,), who)


def _playable(draft: Draft) -> Draft:
    state = draft.line.state
    script = () if state.outcome else draft.script
    return Draft(draft.line, tuple(dropwhile(lambda play: not _is_offered(state, play[0]), script)))


def played_out(plays: Plays, drafts: Iterable[Draft]) -> list[Draft]:
    """Each draft after every play of its script. One that cannot be made is passed over."""
    stages: list[Draft] = []
    while True:
        going: dict[object, Draft] = {}
        for line, script in map(_playable, drafts):
            if script:
                state = line.state
                key = (line.stem, row_of(state), state.acting, actions_in_hand(state), script)
                going.setdefault(key, Draft(line, script))
        if not going:
            return stages
        ways = [list(plays.ways_like(line.state, script[0])) for line, script in going.values()]
        tried = list(zip(going.values(), ways, strict=True))
        ends = iter(plays.weigh_each([(draft.line, way) for draft, own in tried for way in own]))
        drafts = []
        for (line, script), own in tried:
            made = filter(None, [next(ends) for _ in own])
            drafts.append(Draft(max(made, key=lambda end: end.score, default=line), script[1:]))
        stages += drafts
