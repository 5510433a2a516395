"""Play the games behind "How to win" and the difficulty meter, and write down what they show.

    python scripts/how_to_win.py FOLDER

That takes hours. The folder keeps the checkpoints, from which a second run goes on, and the saves.
"""

import argparse
import json
import subprocess
import sys
from itertools import islice
from pathlib import Path
from typing import Any

from fellowship import insight
from fellowship.guide import measured
from fellowship.guide.hardness import own_estimate
from fellowship.history import Setup

FIRST_SEED = 5_000_000  # of games that the planner was neither trained nor tuned on
GRID = "--players 1,3,5 --difficulty standard,legendary --effects"
FIRST_GAME = "--players 2 --scenario first_game"
COMMONEST = 2

Json = dict[str, Any]


def simulate(options: str, games: int, kept: Path) -> tuple[str, Json]:
    """The command as a reader would type it, and its results."""
    command = (
        f"fellowship simulate --bot planner {options} --games {games} --seed {FIRST_SEED} --json"
    )
    keeping = ["--checkpoint", kept.with_suffix(".jsonl"), "--saves", kept, "--force"]
    said = subprocess.check_output([sys.executable, "-m", *command.split(), *keeping])
    return command, json.loads(said)


def commonest(counts: dict[str, int]) -> dict[str, int]:
    return dict(islice(counts.items(), COMMONEST))


def setup_of(command: str, cell: Json) -> measured.MeasuredSetup:
    players, difficulty, scenario = (
        cell["setup"][key] for key in ("players", "difficulty", "scenario")
    )
    low, high = cell["win_rate_interval"]
    return {
        "command": command,
        "players": players,
        "difficulty": difficulty,
        "scenario": scenario,
        "games": cell["games"],
        "wins": cell["wins"],
        "win_rate": {"value": cell["win_rate"], "low": low, "high": high},
        "estimate": round(own_estimate(Setup(players, difficulty, scenario)), 4),
        "causes": [
            {"cause": cause, "games": cell["causes_of_loss"].get(cause, 0), "hope": hope}
            for cause, hope in cell["hope_lost"].items()
        ],
        "milestones": [
            measured.Milestone(id=name, **each) for name, each in cell["milestones"].items()
        ],
        "openings": [
            {
                "character": who,
                "games": each["games"],
                "deeds": commonest(each["deeds"]),
                "ends_in": commonest(each["ends_in"]),
            }
            for who, each in cell["openings"].items()
        ],
    }


def effects_of(command: str, grid: Json) -> measured.CardEffects:
    def of_a(kind: str) -> list[measured.CardEffect]:
        return [
            {"id": card, "needs": insight.characters_needed().get(card), "change": each["win_rate"]}
            for card, each in grid["effects"][kind].items()
        ]

    return {
        "command": command,
        "games": sum(cell["games"] for cell in grid["cells"]),
        "characters": of_a("characters"),
        "objectives": of_a("objectives"),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, default=300, help="of each set-up")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    first = simulate(FIRST_GAME, options.games, options.folder / "first")
    command, grid = simulate(GRID, options.games, options.folder / "grid")
    found = measured.Measurements(
        setups=[setup_of(*first), *(setup_of(command, cell) for cell in grid["cells"])],
        effects=effects_of(command, grid),
    )
    Path(str(measured.FILE)).write_text(json.dumps(found, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
