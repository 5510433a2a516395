"""Questions of a table at which several people play."""

from collections.abc import Collection, Sequence
from typing import Final

from fellowship.content.board import LOCATIONS
from fellowship.engine.errors import Complaint, unknown
from fellowship.engine.events import Travelled
from fellowship.engine.moves import Move
from fellowship.game import Game, legal_move, state_of
from fellowship.insight.questions import concerned, prompt
from fellowship.insight.trial import Trial

_CONCEALING: Final = frozenset({"sneak", "risk_search"})


def player_of(game: Game, character: str) -> int:
    return state_of(game).cast.seat_of[character]


def to_be_asked(game: Game, move: Move) -> set[int]:
    """The other players whose agreement a legal move needs, with all that follows it unasked.

    A ride from a place with one way out begins without a question of its own.
    """
    seats = concerned(game, move)
    if move.verb in ("play", "pick_location") and (asked := prompt(game)):
        chosen = asked.fields.get("character")  # and agreed to then
        for event in Trial(game, move).events:
            if isinstance(event, Travelled):
                seats |= {player_of(game, who) for who in event.characters if who != chosen}
    return {seat for seat in seats if seat != move.seat}


def why_no_location(name: str) -> Complaint | None:
    """What is wrong with a name that is given as a location's."""
    return None if name in LOCATIONS else unknown("location", name, LOCATIONS)


def leaving_behind(game: Game, texts: Sequence[str], seats: Collection[int]) -> list[str]:
    """These legal moves with these players' characters left out of every party.

    They end early where the smaller party meets a question or a die that the larger did not.
    There are none if anything else of those players' would be used.
    """
    whole, rest = game.copy(manual_chance=True), game.copy(manual_chance=True)
    made: list[str] = []

    def theirs(game: Game, move: Move) -> bool:
        return not to_be_asked(game, move).isdisjoint(seats)

    def make(text: str) -> bool:
        if is_open := any(each.text == text and not theirs(rest, each) for each in rest.moves()):
            rest.play(text)
            made.append(text)
        return is_open

    for text in texts:
        move = legal_move(whole, text)
        if move.verb in ("bring", "bring_all"):
            for joining in _singly(whole) if move.verb == "bring_all" else [text]:
                make(joining)
        elif theirs(whole, move):
            return []
        elif not make(text) and move.verb not in _CONCEALING:
            break
        whole.play(move)
        if not _is_gathering(whole):  # a party that has everyone sets out unasked
            make("set_out")
    return made


def _singly(game: Game) -> list[str]:
    """The moves that together bring everyone."""
    joins = (move for move in game.moves() if move.verb in ("bring", "bring_troops"))
    return list({move.args[-1]: move.text for move in joins}.values())


def _is_gathering(game: Game) -> bool:
    return any(move.verb == "set_out" for move in game.moves())
