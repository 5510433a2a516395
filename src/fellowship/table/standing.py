"""Standing answers: what a player has said in advance, so that the table need not ask."""

from collections.abc import Collection

from fellowship import Game, Move, insight
from fellowship.content.ids import FRODO
from fellowship.table.company import Member, Reply, Request, Use
from fellowship.table.sitting import Sitting
from fellowship.table.stops import going_on_loses, stops_here


def uses(game: Game, move: Move, seats: Collection[int]) -> dict[int, set[Use]]:
    """What a move would use of each of the players whom it must ask."""
    trial = insight.Trial(game, move)
    traders = {*trial.payers, *(seat for each in trial.passed for seat in each[:2])}

    def of(seat: int) -> set[Use]:
        moved = (who for who in trial.travellers if insight.player_of(game, who) == seat)
        found: set[Use] = {"frodo" if who == FRODO else "characters" for who in moved}
        if seat in traders:
            found.add("cards")
        return found or {"unknown"}

    return {seat: of(seat) for seat in seats}


def reply(member: Member, request: Request, seat: int) -> Reply:
    """To a request for consent or undo. A yes must cover all that would be used."""
    answers = member.answers
    if request.kind == "undo":
        return answers.undo
    said = {"characters": answers.characters, "frodo": answers.frodo, "cards": answers.cards}
    said["unknown"] = "yes" if {*said.values()} == {"yes"} else "ask"
    replies = {said[use] for use in request.uses.get(seat, ["unknown"])}
    return "no" if "no" in replies else "ask" if "ask" in replies else "yes"


def stops_for(sitting: Sitting, member: Member) -> bool:
    """Whether play stops here for a member who could play something first.

    No standing pass covers their own actions, or a step that would lose the game.
    """
    game, turn = sitting.chronicle.game, sitting.position["turn"]
    acting = turn["phase"] == "actions" and turn["player"] in sitting.company.seats_of(member.id)
    passes = member.passing or (member.answers.rolls == "pass" and insight.is_rolling(game))
    return going_on_loses(game) if passes and not acting else stops_here(game, member.stop)
