"""Drawing, flipping and accepting a roll, for a player who has no wish to be asked."""

from fellowship import Move, insight
from fellowship.table import playing, standing
from fellowship.table.company import Member
from fellowship.table.presence import Presence
from fellowship.table.sitting import Sitting
from fellowship.table.stops import going_on_loses


def unasked(sitting: Sitting, member: Member) -> Move | None:
    """The move of this member's by which play goes on without a question to them."""
    game, seats = sitting.chronicle.game, sitting.company.seats_of(member.id)
    move = insight.way_on(game)
    if not move or move.seat not in seats or _was_undone_to(sitting):
        return None
    if move.verb == "draw" and _may_regret_last_action(sitting, member):
        return None
    # Who ended their actions days ago is no more asked again than those who then let them.
    if sitting.company.slow and sitting.company.passed_at == sitting.version:
        return None if going_on_loses(game) else move
    has_a_choice = any(other.seat in seats and other != move for other in game.moves())
    return None if has_a_choice and standing.stops_for(sitting, member) else move


def go_on(draft: Sitting, presence: Presence) -> None:
    """A slow table makes those moves itself, since their player's screen may be long closed.

    Each has a version of its own, as if that screen had sent it.
    """
    company = draft.company
    while company.slow and company.started and not company.request:
        seat = playing.deciding(draft)
        holder = None if seat is None else company.seats[seat].member
        if holder is None or not (move := unasked(draft, company.member(holder))):
            return
        former = draft.copy()
        playing.propose(draft, presence, holder, company.seats_of(holder), [move.text])
        draft.follow(former)
        if call := company.member(holder).call:  # they may have left before seeing what came of it
            call.over = True


def _was_undone_to(sitting: Sitting) -> bool:
    return sitting.version != (sitting.stamps[-1] if sitting.stamps else 0)


def _may_regret_last_action(sitting: Sitting, member: Member) -> bool:
    """The draw would put it beyond undo. At a real table anything can be taken back."""
    chronicle = sitting.chronicle
    if member.stop == "never" or member.passing or chronicle.setup.manual_chance:
        return False
    return playing.undoable(sitting) > 0 and chronicle.entries[-1]["text"] != playing.END_ACTIONS
