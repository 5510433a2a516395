"""What kind of moment a game is at."""

from fellowship import Game, insight


def test_the_deal_at_a_real_table_is_counted_card_by_card():
    game, stages = Game.new(2, manual_chance=True), []
    while stage := insight.dealing(game):
        stages.append(stage)
        game.play(game.moves()[0])
    hand = [("deal", number, 4) for number in range(1, 5)]
    seeds = [("seed", number, 9) for number in range(1, 10)]
    assert stages == [*seeds, ("back", 1, 1), ("shuffle", 1, 4), *hand[1:], *hand]
    assert game.at_rest
