"""Every kind of decision that the engine can ask is answered on the page."""

from itertools import groupby

from fellowship import Game
from tests.browser.playing import Player
from tests.web.view.decisions import KINDS, waiting_games


def seats(decision):
    return len(decision[1]["players"])


def test_every_kind_of_decision_can_be_answered(page, server):
    decisions = [(kind, game.position()) for kind, game in waiting_games().items()]
    answered = []
    for players, alike in groupby(sorted(decisions, key=seats), seats):
        # A game with manual chance takes any position for its seats, which saves loading pages.
        # It starts past set-up, whose own dialog would be in the way.
        opening = Game.new(players, seed=1).position()
        player = Player(page, server, opening, stop="always", manual_chance=True)
        for kind, position in alike:
            player.send("PUT", "/position", version=player.version, position=position)
            player.settle()
            assert player.asked == kind
            # The move that takes the most pointing. Travel has tests of its own.
            moves = [move for move in player.told["view"]["moves"] if move["verb"] != "travel"]
            move = max(moves, key=lambda move: len(move["targets"]))
            player.answer(move)
            assert player.last_move == move["text"]
            answered.append(kind)
    assert sorted(answered) == KINDS
