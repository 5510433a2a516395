"""Every kind of decision that the engine can ask is answered on the page."""

from tests.browser.playing import Player
from tests.web.view.decisions import KINDS, waiting_games


def test_every_kind_of_decision_can_be_answered(page, server):
    answered = []
    for kind, game in sorted(waiting_games().items()):
        player = Player(page, server, game.position(), stop="always")
        assert player.asked == kind
        # The move that takes the most pointing, which travel has a test of its own for.
        moves = [move for move in player.told["view"]["moves"] if move["verb"] != "travel"]
        move = max(moves, key=lambda move: len(move["targets"]))
        player.answer(move)
        assert player.told["log"]["entries"][0]["move"] == move["text"]
        answered.append(kind)
    assert answered == KINDS
