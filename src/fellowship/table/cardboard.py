"""A game that follows a real table, which is the authority."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import SystemRandom
from typing import Any

from fellowship import Game, IllegalMove, InvalidPosition, insight
from fellowship.content.figures import scenario_of
from fellowship.history import Chronicle
from fellowship.table.playing import ready
from fellowship.table.refusal import Refusal
from fellowship.table.sitting import Sitting
from fellowship.typed import as_position, labelled


def enter(draft: Sitting, member: int, version: int, results: Sequence[str]) -> None:
    """Record what was rolled or drawn, all or none, even where our data thinks it impossible."""
    chronicle = _followed(draft, member, version)
    try:
        for result in results:
            chronicle.insist(result)
    except IllegalMove as error:
        raise Refusal("illegal_move", cause=error) from None


def roll(draft: Sitting, member: int, version: int) -> None:
    """Roll the dice that are awaited."""
    chronicle = _followed(draft, member, version)
    try:
        for _ in range(insight.dice_awaited(chronicle.game)):
            faces = chronicle.game.moves()
            chronicle.play(SystemRandom().choices(faces, [f.probability or 0 for f in faces])[0])
    except IllegalMove as error:
        raise Refusal("illegal_move", cause=error) from None


def correct(draft: Sitting, member: int, version: int, position: Mapping[str, Any]) -> None:
    """Put the position right. Raises `InvalidPosition`."""
    chronicle = _followed(draft, member, version)
    chronicle.replace_position(_accepted(position, chronicle.game))


def join(position: Mapping[str, Any], names: Sequence[str]) -> Chronicle:
    """A game that begins here, so that no undo leads before it. Raises `InvalidPosition`."""
    chronicle = Chronicle.from_position(_accepted(position), manual_chance=True, names=names)
    scenario = scenario_of(chronicle.position["objectives"])
    chronicle.setup = replace(chronicle.setup, scenario=scenario)
    return chronicle


def faults(position: Mapping[str, Any], former: Game | None = None) -> list[InvalidPosition]:
    """What is wrong with a position from the editor, in the editor's own terms.

    What the former game already has is let stand: a table may have played it so.
    """
    try:
        game = Game.from_position(as_position(position), manual_chance=True)
    except InvalidPosition as error:
        found = [error.complaint]
    else:
        known = insight.impossibilities(former, whole=True) if former else []
        found = [each for each in insight.impossibilities(game, whole=True) if each not in known]
    return [InvalidPosition(labelled(each)) for each in found]


def _accepted(position: Mapping[str, Any], former: Game | None = None) -> Any:
    if found := faults(position, former):
        raise found[0]
    return as_position(position)


def _followed(draft: Sitting, member: int, version: int) -> Chronicle:
    """The chronicle, if the member may tell it what the table shows."""
    ready(draft, member, version)
    if not draft.chronicle.setup.manual_chance:
        raise Refusal("invalid", cause=insight.OWN_LUCK)
    return draft.chronicle
