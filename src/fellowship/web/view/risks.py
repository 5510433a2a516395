"""What a move puts at stake, found by trying it on a copy that has no luck."""

from typing import Any

from fellowship import odds
from fellowship.engine.moves import Move
from fellowship.game import Game, state_of
from fellowship.odds.rolls import is_near_dice


def tried(game: Game, move: Move) -> Game:
    """The game after the move, up to the next decision, die or card."""
    after = game.copy(manual_chance=True)
    after.play(move)
    return after


def asking(game: Game) -> str | None:
    """The kind of step that play waits at."""
    return None if game.outcome else state_of(game).steps[-1].kind


def stakes(game: Game, move: Move, after: Game) -> dict[str, Any]:
    """The odds of the move's roll, if it has one, and whether it loses the game for certain."""
    near_dice = state_of(game).roll or is_near_dice(after)
    chances = odds.of_move(game, move) if near_dice else None
    return {"odds": chances and _figures(chances), "loses": after.outcome == "lost"}


def roll_on_the_table(game: Game) -> dict[str, Any] | None:
    chances = odds.of_roll(game)
    return _figures(chances) if chances else None


def _figures(chances: odds.Odds) -> dict[str, Any]:
    return {
        "kind": chances.kind,
        "location": chances.location,
        "dice": chances.dice,
        "hope": list(chances.spread("hope_lost").items()),
        "shadow": list(chances.spread("shadow_lost").items()),
        "friendly": list(chances.spread("friendly_lost").items()),
        "haven_falls": chances.mean("haven_falls"),
        "game_lost": chances.mean("game_lost"),
    }


def standing_risks(game: Game) -> dict[str, Any]:
    """The two searches that the players keep an eye on: one here and now, and the last."""
    return {"search": _figures(odds.search(game)), "final": _figures(odds.final_throw(game))}
