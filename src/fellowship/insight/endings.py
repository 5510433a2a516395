"""The ways in which a half-made move can come to rest, played out on copies that have no luck."""

from collections.abc import Iterator, Sequence
from typing import Final

from fellowship.engine.dice import AlterRoll
from fellowship.engine.events import Event
from fellowship.engine.moves import Move
from fellowship.game import Game, play_unlisted, state_of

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


def endings(game: Game, *, altering: bool) -> Iterator[Ending]:
    """The plainest ending, then those that answer one question otherwise. All dice are harmless.

    So what happens in every one of them is down to neither luck nor a later choice. Nobody pays
    to alter a roll; but if the move was itself `altering` one, it ends where they could again.
    """
    forks: list[tuple[Game, Ending, Move]] = []

    def finish(game: Game, events: Ending, *, forking: bool) -> Ending:
        while move := _harmless_face(game) or plain_answer(game):
            if isinstance(state_of(game).steps[-1], AlterRoll):
                if altering:
                    break
            elif forking and not game.is_chance:
                forks.append((game.copy(), events, move))
            events = (*events, *play_unlisted(game, move))
        return events

    yield finish(game.copy(), (), forking=True)
    for fork, events, plain in forks:
        for move in fork.moves():
            if move != plain:
                other = fork.copy()
                yield finish(other, (*events, *play_unlisted(other, move)), forking=False)


def _harmless_face(game: Game) -> Move | None:
    faces = game.moves() if game.is_chance else ()
    return next((face for face in faces if face.text in _HARMLESS_FACES), None)
