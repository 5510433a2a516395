from fellowship import Game
from fellowship.game import snapshot
from fellowship.history import Setup
from fellowship.sim import playing
from fellowship.sim.playing import Entrant, play_game

RANDOM = Entrant("random", Setup())


def seat(monkeypatch, choose):
    bot = type("Bot", (), {"choose": staticmethod(choose)})
    monkeypatch.setattr(playing, "bot_factory", lambda _: lambda seed: bot)


def test_a_bot_never_holds_the_games_own_luck(monkeypatch):
    shown = []
    seat(monkeypatch, lambda game: shown.append(snapshot(game)) or game.moves()[-1])
    moves = play_game(RANDOM, 5, with_moves=True).moves
    game, true_luck = Game.new(seed=5), set()
    for move, copy in zip(moves, shown, strict=True):
        assert copy.position == game.position()
        true_luck.update(snapshot(game).luck)
        game.play(move)
    shown_luck = [stream for copy in shown for stream in copy.luck]
    assert len(set(shown_luck)) == len(shown_luck)
    assert true_luck.isdisjoint(shown_luck)


def test_the_throw_at_mount_doom_wins_or_is_its_own_cause_of_loss(monkeypatch):
    brink = {
        "hope": 3,
        "eye": "eriador",
        "nazgul": {"eriador": 9},
        "characters": {"frodo_sam": "mount_doom"},
        "players": [
            {"characters": ["frodo_sam", "legolas"], "tokens": {"resistance": 5}},
            {"characters": ["merry_pippin", "eowyn"]},
        ],
    }
    monkeypatch.setattr(Setup, "new_game", lambda setup: Game.from_position(brink, setup.seed))
    wanted = ("destroy_the_ring", "accept_roll")
    seat(monkeypatch, lambda game: max(game.moves(), key=lambda move: move.verb in wanted))
    results = [play_game(RANDOM, seed) for seed in range(20)]
    assert {(each.won, each.cause_of_loss, *each.completed) for each in results} == {
        (True, None, "destroy_the_ring"),
        (False, "final_search"),
    }
    assert {each.turns for each in results} == {1}
