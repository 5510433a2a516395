"""The ways in which a half-made move can come to rest, played out on copies that have no luck.

What happens in every one of them is down to neither luck nor a later choice.
"""

from collections.abc import Iterator, Sequence
from typing import Final

from fellowship.engine.events import Event
from fellowship.engine.moves import Move
from fellowship.game import Game, play_unlisted

Ending = Sequence[Event]

# The answers that add nothing to a move and spend nothing more on it.
_LETTING_BE: Final = frozenset({"accept_roll", "decline", "done", "risk_search", "set_out"})
_HARMLESS_FACES: Final = frozenset({"slip", "rout"})


def plain_answer(game: Game) -> Move | None:
    """The answer that adds least to the move in hand; None at rest, or if a die or card is due."""
    moves = game.moves()
    if game.at_rest or game.is_chance or moves[0].verb == "go_on":
        return None
    return next((move for move in moves if move.verb in _LETTING_BE), moves[0])


def play_out(game: Game) -> list[Event]:
    """Give the plain answers, as far as the move's rest or the next die or card."""
    events = []
    while move := plain_answer(game):
        events += play_unlisted(game, move)
    return events


def plainest_ending(game: Game, *, altering: bool) -> Ending:
    """With plain answers and harmless dice.

    Nobody pays to alter a roll; but if the move was `altering` one, it ends where they could again.
    """
    game, events = game.copy(), []
    while move := _next(game, altering):
        events += play_unlisted(game, move)
    return events


def other_endings(game: Game, *, altering: bool) -> Iterator[Ending]:
    """Those that answer one question otherwise, the earliest first."""
    game, events = game.copy(), list[Event]()
    while plain := _next(game, altering):
        for move in () if game.is_chance or plain.verb == "accept_roll" else game.moves():
            if move != plain:
                other = game.copy()
                answered = play_unlisted(other, move)
                yield [*events, *answered, *plainest_ending(other, altering=altering)]
        events += play_unlisted(game, plain)


def _next(game: Game, altering: bool) -> Move | None:
    move = _harmless_face(game) or plain_answer(game)
    return None if altering and move and move.verb == "accept_roll" else move


def _harmless_face(game: Game) -> Move | None:
    faces = game.moves() if game.is_chance else ()
    return next((face for face in faces if face.text in _HARMLESS_FACES), None)
