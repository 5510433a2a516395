"""Seeded games written out in full, so that any change to play or wording shows as a diff.

`python -m tests.golden.playthroughs` rewrites the files in `games/`. A file's first line says how
its game starts and how many decisions are made at most, so a new one needs only that line. Then,
for each decision:

    ? the prompt [how many moves are offered, and a checksum of their texts]
    > the move chosen | its label
      an event and its fields | its line in the log

The last line is the final position.
"""

import json
import random
import zlib
from pathlib import Path

from fellowship import Game, insight
from fellowship.text import wording

COMMAND = "python -m tests.golden.playthroughs"
FILES = sorted(Path(__file__).with_name("games").glob("*.txt"))
MOVES_TRIED = 4


def transcript(first_line):
    start = json.loads(first_line)
    words, rng = wording(start["language"]), random.Random(start["seed"])
    game = begin(start)
    yield first_line
    for _ in range(start["decisions"]):
        if game.outcome:
            break
        prompt, moves, move = insight.prompt(game), game.moves(), choose(game, rng)
        checksum = zlib.crc32(repr([(each.seat, each.text) for each in moves]).encode())
        label = words.move(move.verb, insight.label_fields(game, move), prompt)
        yield f"? {words.prompt(prompt)} [{len(moves)} {checksum:08x}]"
        yield f"> {move} | {label}"
        for event in game.play(move):
            fields = event.as_dict()
            yield f"  {' '.join(map(_word, fields.values()))} | {words.event(fields) or '-'}"
    yield json.dumps(game.position(), sort_keys=True)


def begin(start):
    if "position" in start:
        return Game.from_position(start["position"], start["seed"])
    return Game.new(**start["new"], seed=start["seed"])


def choose(game, rng):
    """The best of a few random moves, each of another verb. It sees the luck, so as to last."""
    by_verb = {}
    for move in game.moves():
        by_verb.setdefault(move.verb, []).append(move)
    verbs = sorted(by_verb, key=lambda _: rng.random())[:MOVES_TRIED]
    tried = [_any(by_verb[verb], rng) for verb in verbs]
    return max(tried, key=lambda move: _worth(game, move, rng))


def _worth(game, move, rng):
    """What the move gains, if the rest of it is played at random."""
    trial = game.copy()
    events = trial.play(move)
    while not trial.at_rest:
        events = events + trial.play(_any(trial.moves(), rng))
    return sum(map(_gain, events))


def _gain(event):
    match event.kind:
        case "objective_completed":
            return 20
        case "hope_gained":
            return 3 * event.amount
        case "hope_lost":
            return -3 * event.amount
        case "shadow_removed" | "troops_added":
            return event.count
    return 0


def _any(items, rng):
    # Of all its methods, Python promises to keep only `random()` the same between versions.
    return items[int(rng.random() * len(items))]


def _word(value):
    return f"[{' '.join(map(_word, value))}]" if isinstance(value, list) else str(value)


def recorded(file):
    return file.read_text(encoding="utf-8").splitlines()


def main():
    for file in FILES:
        lines = list(transcript(recorded(file)[0]))
        if lines != recorded(file):
            file.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
            print(f"rewrote {file.name}")


if __name__ == "__main__":
    main()
