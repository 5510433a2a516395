"""How far off is the estimated gap between two plans? `bots.planning.NOISE` is set from this.

Each of a hint's plans is played out to the next turn several times, with the same luck for all,
and judged again there by a new search. What the gap then changes by, less the part that is due to
having so few samples, is the error of the first estimate, as a root mean square. One misjudged
position can outweigh all the rest in that, so the error that two in three keep within is given too.
"""

import argparse
from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, quantiles, variance

from fellowship import Game
from fellowship.bots import make_bot
from fellowship.bots.planning import LEAST_GAP, NOISE, openness, turns

FIRST_SEED = 3_000_000
EVERY = 4  # turns


def begins_a_turn(game: Game, move: object) -> bool:
    return any(event.kind == "turn_began" for event in game.play(str(move)))


def positions(games: int) -> Iterator[Game]:
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        game, bot, turn = Game.new(3, "standard", seed=seed), make_bot("planner", seed), seed
        while not game.outcome:
            if begins_a_turn(game, bot.choose(game)) and (turn := turn + 1) % EVERY == 0:
                yield game.copy()


def a_turn_later(start: Game, moves: Sequence[str], seed: int) -> float:
    game, bot = start.copy(seed), make_bot("planner", seed)
    begun = any(begins_a_turn(game, move) for move in moves)
    while not (begun or game.outcome):
        begun = begins_a_turn(game, bot.choose(game))
    return turns(game)[0].win_chance


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=8)
    parser.add_argument("--samples", type=int, default=8)
    asked = parser.parse_args()
    squares, scales, errors = [], [], []
    for game in positions(asked.games):
        if len(plans := turns(game, most=2)) < 2:
            continue
        best, rival = plans
        gaps = [
            a_turn_later(game, best.moves, seed) - a_turn_later(game, rival.moves, seed)
            for seed in range(asked.samples)
        ]
        error = fmean(gaps) - (best.win_chance - rival.win_chance)
        squares.append(error**2 - variance(gaps) / len(gaps))
        scales.append(openness(best.win_chance) ** 2)
        errors.append(100 * abs(error) / max(openness(best.win_chance), LEAST_GAP / NOISE))
    noise = 100 * sqrt(max(sum(squares) / sum(scales), 0))
    print(f"{len(squares)} pairs of plans: at even chances the gap is off by {noise:.1f} points")
    print(f"Two in three are off by at most {quantiles(errors, n=3)[1]:.1f} points")


if __name__ == "__main__":
    main()
