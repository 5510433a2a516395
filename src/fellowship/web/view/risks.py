"""What a move puts at stake, as the page is told it."""

from typing import Any

from fellowship import Game, odds
from fellowship.insight import Trial
from fellowship.odds.trial import of_trial


def chances(trial: Trial) -> dict[str, Any] | None:
    roll = of_trial(trial)
    return _figures(roll) if roll else None


def losses(trial: Trial) -> list[dict[str, Any]]:
    return [loss._asdict() for loss in trial.losses]


def roll_on_the_table(game: Game) -> dict[str, Any] | None:
    roll = odds.of_roll(game)
    return _figures(roll) if roll else None


def _figures(roll: odds.Odds) -> dict[str, Any]:
    return {
        "kind": roll.kind,
        "location": roll.location,
        "dice": roll.dice,
        "hope": list(roll.spread("hope_lost").items()),
        "shadow": list(roll.spread("shadow_lost").items()),
        "friendly": list(roll.spread("friendly_lost").items()),
        "haven_falls": roll.mean("haven_falls"),
        "game_lost": roll.mean("game_lost"),
    }


def standing_risks(game: Game) -> dict[str, Any]:
    """The two searches that the players keep an eye on: one here and now, and the last."""
    return {"search": _figures(odds.search(game)), "final": _figures(odds.final_throw(game))}
