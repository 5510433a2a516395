from random import Random

from fellowship.bots.drafts import Draft, played_out
from fellowship.bots.judge import Judge
from fellowship.bots.revision import revised
from fellowship.bots.search import Search
from fellowship.bots.sight import Positions
from fellowship.bots.sight.atlas import PLACE, REGION
from fellowship.game import state_of
from tests.kit import seat, table

ROAD = ("travel gimli helms_deep", "travel gimli fords_of_isen", "travel gimli dunland")


class TroopsInDunland(Judge):
    def _fresh_scores(self, rows):
        troops = Positions(self._outlook, rows).troops
        on_the_way = troops[PLACE["helms_deep"]] + 2 * troops[PLACE["fords_of_isen"]]
        return (troops[PLACE["dunland"]] + on_the_way / 10).tolist()


def at_edoras(belongings="", troops=1):
    return table(seat("gimli@edoras", belongings), troops={"edoras": {"rohirrim": troops}})


def script(game, *plays):
    """Each play's moves, as they are made in a copy of this game."""
    game, made = game.fork().game, []
    for play in plays:
        moves = []
        for text in play.split(", "):
            moves.append(next(move for move in game.moves() if move.text == text))
            game.play(text)
        made.append(tuple(moves))
    return tuple(made)


def begun(game, judge=TroopsInDunland):
    state = state_of(game.game)
    search = Search(judge(None, state), Random(0), 600, seats=[0])
    return search.beam, search.beam.roots([state])[0]


def marching(troops):
    return [f"{step}, bring_troops {troops} rohirrim" for step in ROAD]


def test_a_play_that_cannot_be_made_is_passed_over_and_the_rest_are_made():
    plays = script(at_edoras("friendship"), "muster gimli 1", *marching(1))
    beam, root = begun(at_edoras())
    end = played_out(beam.plays, [Draft(root, plays)])[-1]
    assert end.line.plays == plays[1:]
    assert (end.line.score, end.script) == (1, ())


def test_a_choice_that_is_not_offered_gives_way_to_the_best_that_is():
    plays = script(at_edoras(troops=3), *marching(3))
    beam, root = begun(at_edoras(troops=2))
    assert played_out(beam.plays, [Draft(root, plays)])[-1].line.score == 2


def revision_of(game, *plays, judge=TroopsInDunland):
    beam, root = begun(game, judge)
    line = played_out(beam.plays, [Draft(root, script(game, *plays))])[-1].line
    return line, revised(beam, root, beam.extend([[root]], events=True), line)


def test_a_revision_takes_along_the_troop_that_the_line_left_behind():
    line, better = revision_of(at_edoras(), f"{ROAD[0]}, set_out", *ROAD[1:])
    assert (line.score, better.score) == (0, 1)


class GimliInDunland(Judge):
    """It gives no hint of the way, and likes troops in Edoras and the Eye at the journey's end."""

    def _fresh_scores(self, rows):
        batch = Positions(self._outlook, rows)
        arrived = (batch.where == PLACE["dunland"]).any(axis=0)
        extras = batch.troops[PLACE["edoras"]] + (batch.eye == REGION["enedwaith"])
        return (5 * arrived + extras / 10).tolist()


def revised_walk(belongings):
    game = table(seat("gimli@edoras", belongings))
    return [play[0].text for play in revision_of(game, *ROAD, judge=GimliInDunland)[1].plays]


def test_a_revision_puts_in_an_action_and_keeps_the_rest():
    assert revised_walk("friendship") == ["muster gimli 1", *ROAD]


def test_a_revision_plays_an_event_that_is_of_no_use_at_the_start():
    assert revised_walk("palantir") == [*ROAD, "play palantir"]


def test_a_search_cannot_draw_again_until_it_is_lucky():
    game = table(seat("gimli@edoras", "elronds_foresight"))
    beam, root = begun(game)
    beam.plays.judge.scores = lambda rows: [1.0] * len(rows)
    [[play]] = script(game, "play elronds_foresight")
    lines = beam.plays.weigh(
        [(root, way) for _ in range(5) for way in beam.plays.ways(root.state, play)]
    )
    assert len(lines) == 5
    assert len({line.state.player_deck for line in lines}) == 1
