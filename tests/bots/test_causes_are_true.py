"""What a cause states is read again from games played through `Game`, by other means."""

from collections import Counter
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import pytest

from fellowship import Game, IllegalMove, insight, odds
from fellowship.bots import make_bot, word_reason
from fellowship.bots.planning import turns
from fellowship.bots.why import Explainer, sieges
from fellowship.bots.why.reasons import GROUP_OF
from fellowship.content.board import LINES, MUSTERS, PATHS, PRINTED_HAVENS, REGION_OF
from fellowship.game import state_of
from fellowship.text import wording
from tests.kit import seat, table
from tests.random_play.rich import rich_position

FRODO = "frodo_sam"


class Scene(NamedTuple):
    game: Game
    events: list

    def __getitem__(self, key):
        return self.game.position()[key]

    def where(self, who):
        return self["characters"][who]

    def troops(self, place):
        return sum(self["troops"].get(place, {}).values())

    def shadow(self, place):
        return self["shadow"].get(place, 0)

    def is_haven(self, place):
        return self["sites"].get(place, "haven" if place in PRINTED_HAVENS else None) == "haven"

    def player(self, who):
        return next(each for each in self["players"] if who in each["characters"])

    def means(self, who, symbol):
        player = self.player(who)
        cards = sum(card.endswith(f"_{symbol}") for card in player["hand"])
        return cards + player["tokens"].get(symbol, 0)

    def happened(self, kind):
        return [event for event in self.events if event.kind == kind]

    @property
    def region(self):
        return REGION_OF[self.where(FRODO)]

    @property
    def dice_rolled(self):
        return sum(each.dice for each in self.happened("roll_began") if each.roll == "search")

    @property
    def dice_on_frodo(self):
        dice = self["nazgul"].get(self.region, 0) + self.shadow(self.where(FRODO))
        return min(max(dice - 3 * (self["characters"].get("gollum") == self.where(FRODO)), 0), 7)

    def parts(self, objective):
        return insight.progress(self.game)[objective]


def played(start, plays):
    game, events = start.copy(manual_chance=True), []
    for move in (move for play in plays for move in play):
        if move.verb not in ("draw", "end_actions"):
            events += game.play(move)
    return Scene(game, events)


def apart(one, other):
    reached, steps = {one}, 0
    while other not in reached:
        reached, steps = reached | {to for at in reached for to in PATHS[at]}, steps + 1
    return steps


def stands(end, f, place):
    return apart(end.where(f.who), place) == f.count


def arrives(step, f):
    return step.happened("travelled")[-1].destination == f.subject


class Facts:
    def __init__(self, reason):
        self.__dict__.update(reason.details, subject=reason.subject, count=reason.amount)


# By kind: whether it holds where the turn stops.
AT_THE_END = {
    "completes": lambda end, f: end["objectives"][f.subject] == "done",
    "captures": lambda end, f: end.is_haven(f.subject),
    "keeps": lambda end, f: end.is_haven(f.subject),
    "hope": lambda end, f: end["hope"] == f.count,
    "part": lambda end, f: f.part in end.parts(f.subject),
    "nears": lambda end, f: f.part in end.parts(f.subject),
    "approaches": lambda end, f: stands(end, f, f.place) and end.shadow(f.place) == f.foes,
    "levies": lambda end, f: end.shadow(f.place) == f.count,
    "price": lambda end, f: end.means(f.who, f.symbol) == f.count,
    "gathers": lambda end, f: end.means(f.who, f.subject) == f.count,
    "resistance": lambda end, f: min(end.means(FRODO, "resistance"), 5) == f.count,
    "courier": lambda end, f: end.means(FRODO, "resistance") == f.count,
    "meeting": lambda end, f: (
        f.card == f"{f.subject}_resistance"
        and any(f.card in each["hand"] for each in end["players"] if each != end.player(FRODO))
    ),
    "porter": lambda end, f: apart(end.where(f.subject), end.where(FRODO)) == f.count,
    "road": lambda end, f: apart(end.where(FRODO), "mount_doom") <= f.count,
    "recruits": lambda end, f: end.where(f.who) == f.subject and f.subject in MUSTERS,
    "relieves": lambda end, f: stands(end, f, f.subject) and end.is_haven(f.subject),
    "guards": lambda end, f: end.is_haven(f.subject) and f.troops in (0, end.troops(f.subject)),
    "sortie": lambda end, f: stands(end, f, f.subject) and end.shadow(f.subject) == f.foes,
    "faces": lambda end, f: end.troops(f.subject) == f.count,
    "musters": lambda end, f: end.troops(f.subject) == f.count,
    "shields": lambda end, f: any(
        (f.place, f.subject) in zip(line, line[f.count :], strict=False) for line in LINES.values()
    ),
    "eye_off": lambda end, f: end["eye"] == f.subject != end.region,
    "watched": lambda end, f: end["eye"] == end.region,
    "shelter": lambda end, f: end.where(FRODO) == f.subject and end.is_haven(f.subject),
    "dice": lambda end, f: end.dice_rolled == f.count,
    "hunt": lambda end, f: end.dice_on_frodo == f.count,
    "nazgul_off": lambda end, f: (end.region, end.dice_on_frodo) == (f.subject, f.count),
    "battle": lambda end, f: (
        end.shadow(f.subject) == f.foes
        and abs(odds.of_roll(end.game).mean("shadow_lost") - f.count) < 0.051
    ),
    "aim": lambda end, f: all(
        part in end.parts(f.subject) and part.have < part.need for part, _ in f.tasks
    ),
    "aim_ready": lambda end, f: all(part.have >= part.need for part in end.parts(f.subject)),
}
# Whether it holds of the turn without the step.
WITHOUT_IT = {
    "completes": lambda end, f: end["objectives"][f.subject] == "open",
    "needed_for": lambda end, f: end["objectives"][f.subject] == "open",
    "captures": lambda end, f: not end.is_haven(f.subject),
    "hope": lambda end, f: end["hope"] == f.was,
    "part": lambda end, f: f.part not in end.parts(f.subject),
    "price": lambda end, f: end.means(f.who, f.symbol) < f.count,
    "gathers": lambda end, f: end.means(f.who, f.subject) < f.count,
    "resistance": lambda end, f: end.means(FRODO, "resistance") < f.count,
    "faces": lambda end, f: end.troops(f.subject) == f.was,
    "musters": lambda end, f: end.troops(f.subject) == f.was,
    "eye_off": lambda end, f: end["eye"] == end.region,
    "dice": lambda end, f: end.dice_rolled == f.was,
    "hunt": lambda end, f: end.dice_on_frodo == f.was,
    "nazgul_off": lambda end, f: end.dice_on_frodo == f.was,
    "banks": lambda end, f: f.count in [len(each["hand"]) for each in end["players"]],
    "unloads": lambda end, f: f.count in [len(each["hand"]) for each in end["players"]],
    # These say that the rest could not have been played.
    **dict.fromkeys(("pays_for", "to_prepare", "recycles", "time_for", "allows"), lambda *_: False),
}
OF_THE_STEP = dict.fromkeys(("there_for", "fetches", "posts", "joins", "escorts"), arrives)


def starts():
    for seed in range(15):
        yield Game.from_position(rich_position(seed), manual_chance=True)
    for seed, players in enumerate((1, 2, 4)):
        game, bot = Game.new(players, "standard", seed=seed), make_bot("scripted", seed)
        while not game.outcome:
            if any(each.kind == "turn_began" for each in game.play(bot.choose(game))):
                yield game.copy(manual_chance=True)


@pytest.fixture(scope="module")
def hints():
    with patch.object(sieges, "TRIES", 10):  # they take most of the time, and have their own test
        return list(explained())


def explained():
    for game in starts():
        asked = insight.prompt(game)
        if asked and asked.kind == "actions" and state_of(game).player_deck.size > 1:
            [turn] = turns(game, budget=150)
            why = Explainer(game).explain(turn.moves, turn.later)
            yield game, insight.plays_of(game, turn.moves), why


def test_every_step_has_a_cause_in_both_languages(hints):
    for _, plays, why in hints:
        for play, causes in zip(plays, why.causes, strict=True):
            assert causes or play[0].verb in insight.CLOSING, play
        for reason in (*(each for causes in why.causes for each in causes), *why.outlook):
            english, polish = word_reason(reason), word_reason(reason, "pl")
            assert english != polish
            assert not set(english + polish) & set("{}_$"), reason


def test_what_is_said_of_the_turn_holds_when_it_is_played(hints):
    checked = Counter()
    for game, plays, why in hints:
        end = played(game, plays)
        for i, causes in enumerate((*why.causes, why.outlook)):
            for reason in causes:
                if holds := AT_THE_END.get(reason.kind):
                    assert holds(end, Facts(reason)), (reason, plays)
                elif holds := OF_THE_STEP.get(reason.kind):
                    assert holds(played(game, plays[: i + 1]), Facts(reason)), (reason, plays)
                checked[reason.kind] += bool(holds)
    assert len(+checked) >= 12
    assert checked.total() >= 100


def test_what_is_said_of_the_turn_without_a_step_holds_when_that_is_played(hints):
    checked = Counter()
    for game, plays, why in hints:
        firsts = Counter(play[0].text for play in plays)
        for i, play in enumerate(plays):
            if play[0].verb in ("travel", "shadowfax") or firsts[play[0].text] > 1:
                continue  # these are left out together with others
            try:
                end = played(game, plays[:i] + plays[i + 1 :])
            except IllegalMove:
                continue
            if not (end.game.at_rest or end.game.is_chance):
                continue  # it asks something that the turn did not
            for reason in why.causes[i]:
                if holds := WITHOUT_IT.get(reason.kind):
                    assert holds(end, Facts(reason)), (reason, plays, i)
                    checked[reason.kind] += 1
    assert len(checked) >= 4
    assert checked.total() >= 15


def falls(scene, haven, turns_left, seed):
    """Whether it falls in a real game in which nobody acts. Its hope is kept up."""
    game, random = Game.from_position(scene.game.position() | {"hope": 8}, seed), Random(seed)
    while turns_left and not game.outcome:
        idle = [move for move in game.moves() if move.verb in insight.CLOSING]
        for event in game.play((idle or [random.choice(game.moves())])[0]):
            if event.kind == "haven_fell" and event.location == haven:
                return True
            turns_left -= event.kind == "turn_began"
        if game.at_rest and not game.outcome and game.position()["hope"] < 5:
            game = Game.from_position(game.position() | {"hope": 8}, random.getrandbits(32))
    return False


def test_a_havens_chance_of_falling_is_met_in_games_with_other_luck():
    game = table(
        seat("eowyn@helms_deep"),
        troops={"helms_deep": {"rohirrim": 1}},
        shadow={"fords_of_isen": 3, "isengard": 2},
    ).game
    moves = ["muster eowyn 1"] * 4
    facts = Facts(Explainer(game).explain(moves).causes[0][0])
    assert facts.subject == "helms_deep"
    for made, tenths in ((moves, facts.count), ([], facts.was)):
        end = played(game, insight.plays_of(game, made))
        fallen = sum(falls(end, facts.subject, facts.turns, seed) for seed in range(1000, 1100))
        assert abs(fallen / 10 - tenths) <= 1.5


def test_every_kind_of_reason_has_its_words():
    worded = {key.removeprefix("reason-") for key in wording("en").all_keys() if "reason-" in key}
    assert worded - {"task", "steps", "steps-away", "search-dice"} == GROUP_OF.keys()
