"""The game to offer when one is over."""

from typing_extensions import TypedDict

from fellowship.content.figures import DIFFICULTIES, SCENARIOS
from fellowship.history import Chronicle


class Sequel(TypedDict):
    """Arguments of `Game.new`, for as many players."""

    difficulty: str
    scenario: str | None
    objectives: list[str] | None
    characters: list[list[str]] | None


def sequel(chronicle: Chronicle) -> Sequel | None:
    """After a win, the next difficulty if there is one; otherwise the same set-up."""
    if not (outcome := chronicle.game.outcome):
        return None
    position, scenario, levels = chronicle.position, chronicle.setup.scenario, [*DIFFICULTIES]
    level = position["difficulty"]
    if outcome == "won" and level != levels[-1]:
        harder = levels[levels.index(level) + 1]
        suited = [name for name, each in SCENARIOS.items() if harder in each.difficulties]
        scenario = scenario if scenario in suited else None
        return Sequel(difficulty=harder, scenario=scenario, objectives=None, characters=None)
    quest, seats = [*position["objectives"]], _first_characters(chronicle)
    return Sequel(difficulty=level, scenario=scenario, objectives=quest, characters=seats)


def _first_characters(chronicle: Chronicle) -> list[list[str]]:
    """Each seat's characters, before any took another's place."""
    for entry in chronicle.entries:
        if any(event["kind"] == "character_drawn" for event in entry["events"]):
            return [player["characters"] for player in entry["before"]["players"]]
    return [player["characters"] for player in chronicle.position["players"]]
