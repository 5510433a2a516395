import pytest

from fellowship import Game, odds
from fellowship.odds import Result


def table(pair=("boromir", "legolas"), tokens=None, **position):
    players = [{"characters": ["frodo_sam", "gimli"], "tokens": tokens or {}}, {"characters": pair}]
    return Game.from_position({"eye": "mordor", "players": players} | position, manual_chance=True)


def observed(start, game):
    before, after = start.position(), game.position()

    def lost(count):
        return count(before) - count(after)

    return Result(
        lost(lambda p: p["hope"]),
        lost(lambda p: sum(p["shadow"].values())),
        lost(lambda p: sum(sum(armies.values()) for armies in p["troops"].values())),
        before["sites"] != after["sites"],
        game.outcome == "lost",
    )


def harm(results):
    def mean(value):
        return round(sum(value(result) * chance for result, chance in results.items()), 12)

    return (
        mean(lambda r: r.game_lost),
        mean(lambda r: r.hope_lost),
        mean(lambda r: r.friendly_lost - r.shadow_lost),
    )


def enumerated(start, game, using=(), memo=None):
    """Play out every die through manual chance; `using` are the verbs to put to their best use."""
    memo = {} if memo is None else memo
    if game.at_rest:
        return {observed(start, game): 1.0}
    key = repr(game.position())
    if key not in memo:

        def after(move):
            child = game.copy()
            child.play(move)
            return enumerated(start, child, using, memo)

        moves = game.moves()
        if game.is_chance:
            memo[key] = results = {}
            for move in moves:
                for result, chance in after(move).items():
                    results[result] = results.get(result, 0) + chance * move.probability
        else:
            tried = [moves[0], *(move for move in moves if move.verb in using)]
            memo[key] = min(map(after, tried), key=harm)
    return memo[key]


def assert_exact(game, move, using=()):
    after = game.copy()
    after.play(move)
    found = odds.of_move(game, move)
    assert found.results == pytest.approx(enumerated(game, after, using))
    return found


def besieged(pair, **more):
    return table(
        pair,
        characters=dict.fromkeys(("gimli", *pair), "helms_deep"),
        troops={"helms_deep": {"rohirrim": 2, "elven": 1}},
        shadow={"helms_deep": 4},
        nazgul={"rohan": 1},
        **more,
    )


@pytest.mark.parametrize("dice", [1, 2, 3])
@pytest.mark.parametrize(
    "pair",
    [("boromir", "legolas"), ("aragorn", "eomer"), ("eowyn", "eomer"), ("galadriel", "arwen")],
)
def test_an_attack_with_the_abilities_of_those_present(pair, dice):
    game = besieged(pair, hope=3)
    found = assert_exact(game, f"attack gimli {dice}", using=("nenya",))
    assert found == odds.battle(game, "helms_deep", dice)


@pytest.mark.parametrize("pair", [("boromir", "legolas"), ("aragorn", "legolas")])
@pytest.mark.parametrize("destination", ["sarn_ford", "the_shire"])
def test_a_search_in_and_out_of_a_haven(pair, destination):
    game = table(
        pair,
        hope=2,
        characters={"frodo_sam": "bree", "aragorn" if "aragorn" in pair else "gimli": destination},
        nazgul={"eriador": 3},
    )
    found = assert_exact(game, f"travel frodo_sam {destination}", using=("ranger_of_the_north",))
    assert found == odds.search(game, destination)


def test_two_search_dice_cost_a_hope_each_half_the_time():
    game = table(characters={"frodo_sam": "bree"}, nazgul={"eriador": 2})
    assert odds.search(game).spread("hope_lost") == pytest.approx({0: 0.25, 1: 0.5, 2: 0.25})


def test_the_ring_is_weighed_with_its_price():
    game = table(
        characters={"frodo_sam": "tharbad"}, shadow={"dunland": 4}, nazgul={"enedwaith": 1}
    )
    game.play("travel frodo_sam dunland")
    assert assert_exact(game, "decline").dice == 5
    assert assert_exact(game, "put_on_the_ring").mean("hope_lost") == pytest.approx(1.5)


def test_each_way_to_alter_a_battle_is_weighed():
    game = besieged(("boromir", "legolas"), tokens={"resistance": 1, "valor": 1})
    start = game.copy()
    for move in ("attack gimli 3", "nazgul", "exchange", "overrun"):
        game.play(move)
    assert len(game.moves()) == 5
    for move in game.moves():
        after = game.copy()
        after.play(move)
        assert odds.of_move(game, move).results == pytest.approx(enumerated(start, after))
    assert odds.of_roll(game).mean("haven_falls") == 1
    assert odds.of_roll(game, rerolls=1).mean("haven_falls") == pytest.approx(1 / 6)


def test_the_final_throw_with_resistance_to_spare():
    game = table(
        hope=4,
        tokens={"resistance": 7},
        characters={"frodo_sam": "mount_doom"},
        nazgul={"mordor": 1},
    )
    assert assert_exact(game, "destroy_the_ring frodo_sam") == odds.final_throw(game)
    after = game.copy()
    after.play("destroy_the_ring frodo_sam")
    best = harm(enumerated(game, after, using=("reroll",)))
    assert odds.final_throw(game, rerolls=2).mean("game_lost") == pytest.approx(best[0])


def test_an_ordeal():
    game = table(
        ("gandalf", "legolas"),
        characters={"gandalf": "moria"},
        objectives={"confront_the_balrog": "open"},
        turn={"player": 1},
    )
    assert assert_exact(game, "confront_the_balrog gandalf").kind == "ordeal"


def test_a_move_without_a_roll_has_no_odds():
    game = table()
    assert odds.of_move(game, "dwarven_craft gimli") is None
    assert odds.of_roll(game) is None


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda game: odds.search(game, "bre"), "did you mean 'bree'"),
        (lambda game: odds.battle(game, "bree"), "needs both"),
        (lambda game: odds.battle(game, "helms_deep", 4), "from 1 to 3 dice"),
        (lambda game: odds.final_throw(game, rerolls=500), "rerolls must be"),
        (lambda game: odds.search(game).mean("hope"), "did you mean .hope_lost"),
        (lambda game: odds.search(game).spread("count"), "unknown field 'count'"),
    ],
)
def test_an_impossible_question_is_refused(ask, cause):
    with pytest.raises(ValueError, match=cause):
        ask(besieged(("boromir", "legolas")))
