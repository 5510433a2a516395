"""Another try at a moment of a game: a table that no list shows, and that has no luck."""

from dataclasses import replace

from fellowship import coach
from fellowship.history import Chronicle, turns_begun
from fellowship.table.company import Retry
from fellowship.table.refusal import Refusal
from fellowship.table.sitting import Sitting


def begin(sitting: Sitting, moment: int, harder: bool) -> tuple[Chronicle, Retry]:
    chronicle = sitting.detached()
    if not (moves := coach.moves_from(chronicle, moment)):
        raise Refusal("invalid", cause=f"moment: no player moved at {moment}")
    turn = 1 + turns_begun(chronicle.entries[:moment])
    retry = Retry(game=sitting.id, moment=moment, turn=turn, moves=moves, harder=harder)
    return again_from(chronicle, moment), retry


def again_from(chronicle: Chronicle, moment: int) -> Chronicle:
    again = chronicle.branch(moment, manual_chance=True)
    # Whatever could be played before a card is offered, as the planner's turn may have it.
    again.computers, again.settings = [], replace(again.settings, stop="always")
    return again


def is_over(sitting: Sitting) -> bool:
    return coach.is_try_over(sitting.chronicle.position_at(0), sitting.chronicle.game)


def judged_since(sitting: Sitting) -> int | None:
    """The moment from which "check my turn" judges the moves; None if there are none."""
    if sitting.company.retry:
        return 0 if sitting.chronicle.entries else None
    return None if sitting.outcome else coach.open_since(sitting.chronicle)
