"""What a move puts at stake, as the page is told it."""

from typing_extensions import TypedDict

from fellowship import odds
from fellowship.insight import Trial
from fellowship.odds.trial import of_trial

Spread = list[tuple[int, float]]  # each number that can be lost, with its chance


class Odds(TypedDict):
    kind: str  # search, battle or ordeal
    location: str
    dice: int
    hope: Spread
    shadow: Spread
    friendly: Spread
    haven_falls: float
    game_lost: float


def chances(trial: Trial) -> Odds | None:
    roll = of_trial(trial)
    return figures(roll) if roll else None


def figures(roll: odds.Odds) -> Odds:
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
