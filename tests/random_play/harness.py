"""Random play with every invariant checked at every step.

`python -m tests.random_play.harness GAMES [EVERY [FIRST_SEED]]` runs it for as long as you like.
"""

import json
import random
import sys

from fellowship import Game
from fellowship.content.decks import BACK_OF, DARKENINGS, REGION_CARDS
from fellowship.content.figures import DIFFICULTIES, MOST_HOPE, NAZGUL, SCENARIOS
from fellowship.engine.anytime import HAND_LIMIT
from fellowship.engine.plugs import EVENT_CARDS, OBJECTIVES
from fellowship.engine.state import State
from fellowship.game import restore, snapshot, state_of
from tests.random_play.rich import rich_position

LONGEST_GAME = 5000
LONGEST_EFFECT = 200
PLAYER_CARDS = sorted([*REGION_CARDS, *EVENT_CARDS])
SHADOW_CARDS = sorted(BACK_OF)
SAVED = [name for name in State.__slots__ if name not in ("cast", "log", "used")]


def start(seed):
    """A third of the games start at set-up, the rest from rich positions; some enter their luck."""
    rng, manual = random.Random(seed), seed % 7 == 0
    if seed % 3:
        return Game.from_position(rich_position(seed), seed, manual_chance=manual)
    scenario = rng.choice([None, *SCENARIOS])
    difficulty = rng.choice(list(DIFFICULTIES))
    return Game.new(rng.randint(1, 5), difficulty, scenario, seed, manual_chance=manual)


def pick(game, rng):
    """By verb first, or the many journeys would crowd out the rarer moves."""
    moves = game.moves()
    if game.is_chance:
        return rng.choices(moves, [move.probability for move in moves])[0]
    verbs = list(dict.fromkeys(move.verb for move in moves))
    decisive = [verb for verb in verbs if verb in OBJECTIVES or verb == "capture"]
    verb = rng.choice(decisive if decisive and rng.random() < 0.5 else verbs)
    return rng.choice([move for move in moves if move.verb == verb])


def check_conservation(state):
    assert state.supply == state.counted_supply()
    assert min(state.supply.values()) >= 0
    assert 0 <= state.hope <= MOST_HOPE
    assert sum(state.nazgul.values()) <= NAZGUL
    assert min((*state.shadow.values(), *state.nazgul.values()), default=1) > 0
    assert all(state.troops.values())
    assert state.havens.isdisjoint(state.strongholds)

    deck = state.player_deck
    seen = [card for card in deck.top if card not in DARKENINGS]
    cards = [*sum(state.hands, ()), *state.player_discard, *seen, *deck.region_cards, *deck.events]
    assert sorted(cards) == PLAYER_CARDS
    in_piles = sum(pile.cards - pile.skies_darken for pile in deck.piles)
    assert in_piles == len(deck.region_cards) + deck.event_slots
    assert deck.event_slots <= len(deck.events)

    cards = [card for layer in state.shadow_deck for card in layer.cards]
    cards += [*state.shadow_discard, *state.shadow_removed, *state.flipped]
    assert sorted(cards) == SHADOW_CARDS


def check_moves(game):
    moves = game.moves()
    assert len({str(move) for move in moves}) == len(moves)
    if game.is_chance:
        assert abs(sum(move.probability for move in moves) - 1) < 1e-9
        assert all(move.seat is None and move.probability > 0 for move in moves)
    else:
        assert len(moves) > 1, "no move, or a forced one was asked"
        assert all(move.seat in range(len(state_of(game).hands)) for move in moves)
    if game.at_rest:
        assert max(map(len, state_of(game).hands)) <= HAND_LIMIT


def round_trip(game):
    position, luck = snapshot(game)
    twin = restore(json.loads(json.dumps(position)), luck)
    ours, theirs = state_of(game), state_of(twin)
    if not game.outcome:
        for name in SAVED:
            assert getattr(ours, name) == getattr(theirs, name), f"{name} is not saved"
        assert sorted(ours.used) == sorted(theirs.used)
    assert twin.moves() == game.moves()
    assert twin.outcome == game.outcome
    return twin, position


def finish(game, move, rng):
    """Play the move and whatever it leads to, on a copy."""
    game = game.copy()
    game.play(move)
    for _ in range(LONGEST_EFFECT):
        if game.at_rest:
            return
        game.play(pick(game, rng))
    raise AssertionError(f"{move} never comes to rest")


def probe(game, move, tries, rng):
    """The costly checks, round the playing of one move."""
    twin, position = round_trip(game)
    moves = game.moves()
    for other in moves if tries is None else rng.sample(moves, min(tries, len(moves))):
        finish(game, other, rng)
    assert game.position() == position, "a copy is not independent"
    assert twin.play(str(move)) == game.play(move), "a restored game plays differently"


def play(seed, tries=1, every=1):
    """Play one game, and return it with its length.

    At one step in `every` it is saved and copied, and `tries` of the offered moves are finished:
    all of them, if None.
    """
    game, rng = start(seed), random.Random(seed)
    for step in range(LONGEST_GAME):
        check_conservation(state_of(game))
        if game.outcome:
            round_trip(game)
            return game, step
        check_moves(game)
        if (seed + step) % every:
            game.play(pick(game, rng))
        else:
            probe(game, pick(game, rng), tries, rng)
    raise AssertionError("the game never ends")


def main(games, every=1, first_seed=0):
    steps = wins = failures = 0
    for seed in range(first_seed, first_seed + games):
        try:
            game, length = play(seed, every=every)
            steps, wins = steps + length, wins + (game.outcome == "won")
        except Exception as error:  # one broken game should not hide the rest
            failures += 1
            print(f"seed {seed}: {error!r}", flush=True)
    print(f"{games} games, {steps} steps, {wins} won, {failures} failed")
    return failures


if __name__ == "__main__":
    sys.exit(bool(main(*map(int, sys.argv[1:]))))
