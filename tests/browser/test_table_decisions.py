"""Every kind of decision that the engine can ask is answered on the page."""

from tests.browser.playing import Player
from tests.browser.scenes import CROWDED
from tests.web.view.decisions import KINDS, waiting_games


def test_every_kind_of_decision_can_be_answered(page, server):
    # A game with manual chance may be given any position, which saves loading a page for each.
    player = Player(page, server, CROWDED, stop="always", manual_chance=True)
    answered = []
    for kind, game in sorted(waiting_games().items()):
        player.send("PUT", "/position", version=player.version, position=game.position())
        player.settle()
        assert player.asked == kind
        # The move that takes the most pointing. Travel has tests of its own.
        moves = [move for move in player.told["view"]["moves"] if move["verb"] != "travel"]
        move = max(moves, key=lambda move: len(move["targets"]))
        player.answer(move)
        assert player.last_move == move["text"]
        answered.append(kind)
    assert answered == KINDS
