"""Grids, held cards, positions and effects, through the command."""

import csv
import json
import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from fellowship import Game
from fellowship.history import Setup, load_save
from fellowship.review.turns import turns_of
from fellowship.sim import run
from fellowship.sim.playing import Entrant

GRID = "--players 2,3 --difficulty standard,epic --seed 1"
EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "position.toml"
BRINK = {
    "hope": 3,
    "eye": "eriador",
    "nazgul": {"eriador": 9},
    "characters": {"frodo_sam": "mount_doom"},
    "players": [
        {"characters": ["frodo_sam", "legolas"], "tokens": {"resistance": 5}},
        {"characters": ["merry_pippin", "eowyn"]},
    ],
}


def rows(path):
    return list(csv.DictReader(Path(path).read_text().splitlines()))


@pytest.fixture
def rigged(monkeypatch):
    """Games that Gimli wins on standard. No result names him, as none would if he fell."""

    def play_round(entrants, with_moves, seed):
        return tuple(result(entrant, seed) for entrant in entrants)

    def result(entrant, seed):
        deal = entrant.deal(seed)
        won = "gimli" in deal.cards and entrant.setup.difficulty == "standard"
        cause = None if won else played.cause_of_loss
        return replace(played, seed=seed, objectives=deal.objectives, cause_of_loss=cause)

    (played,) = run.play_round([Entrant("random", Setup(scenario="first_game"))], False, 1)
    monkeypatch.setattr(run, "play_round", play_round)


@pytest.mark.parametrize("more", ["", "--versus-with gimli"])
def test_each_cell_is_what_its_set_up_gives_alone(simulate, more):
    grid = simulate(f"{GRID} --games 3 --json --effects {more}").json
    assert grid["cells"] == [
        simulate(f"--players {n} --difficulty {d} --seed 1 --games 3 --json --effects {more}").json
        for n in (2, 3)
        for d in ("standard", "epic")
    ]


def test_a_step_is_the_change_from_a_cell_to_its_neighbour(simulate, rigged):
    grid = simulate(f"{GRID} --games 50 --json").json
    rates = {tuple(c["setup"].values())[:2]: c["win_rate"] for c in grid["cells"]}
    steps = {
        (tuple(step["from"].values()), tuple(step["to"].values())): step["win_rate"]["value"]
        for step in grid["steps"]
    }
    assert len(steps) == 4
    assert steps[(2, "standard"), (2, "epic")] < 0 < steps[(2, "standard"), (3, "standard")]
    for (before, after), change in steps.items():
        assert change == pytest.approx(rates[after] - rates[before])
    text = simulate(f"{GRID} --games 50").out
    assert "2 players, standard to epic" in text
    assert "2 to 3 players, standard" in text


def test_a_grid_writes_every_cell_to_every_file(simulate):
    simulate(f"{GRID} --games 2 --csv g.csv --saves games --win-rates w.json --html r.html")
    assert len(rows("g.csv")) == len(list(Path("games").iterdir())) == 8
    for row in rows("g.csv"):
        saved = load_save(Path("games/seed-{seed}-{players}-{difficulty}.json".format(**row)))
        assert (saved.players, len(saved.entries)) == (int(row["players"]), int(row["decisions"]))
    assert [row["games"] for row in json.loads(Path("w.json").read_text())] == [2] * 4
    assert Path("r.html").read_text("utf-8").count("<details>") == 4
    assert "holds saves already" in simulate(f"{GRID} --games 2 --saves games").refusal


@pytest.mark.parametrize(
    ("options", "other", "complaint"),
    [
        (f"{GRID} --effects", "--players 2 --difficulty standard", "players is [2, 3], not 2"),
        ("--seed -2 --players 2,3", "--players 2,4", "players is [2, 3], not [2, 4]"),
        ("--seed 1 --with gimli", "", "its with is ['gimli'], not None"),
        ("--seed 1 --from one.toml", "--from other.toml", "its position is"),
    ],
)
def test_a_study_resumes_and_its_checkpoint_serves_no_other(simulate, options, other, complaint):
    shutil.copy(EXAMPLE, "one.toml")
    Path("other.toml").write_text(EXAMPLE.read_text("utf-8").replace("hope = ", "hope = 1 #"))
    simulate(f"{options} --games 2 --checkpoint run")
    whole = simulate(f"{options} --games 4 --json").json
    assert simulate(f"{options} --games 4 --json --checkpoint run").json == whole
    assert complaint in simulate(f"{other} --checkpoint run").refusal


def test_the_sample_of_a_grids_checkpoint_is_read(simulate):
    shutil.copy(Path(__file__).with_name("checkpoint_2_grid.jsonl"), "run")
    ran = simulate("--players 2,3 --with gimli --games 2 --json --effects --checkpoint run")
    assert [cell["decisions"] for cell in json.loads(ran.out)["cells"]] == [84, 86]


@pytest.mark.parametrize("players", [1, 2, 5])
def test_with_nothing_held_the_deal_is_the_seeds_own(players):
    for seed in range(20):
        objectives, seats = Entrant("random", Setup(players, "epic")).deal(seed)
        same = Game.new(players, "epic", seed=seed, objectives=objectives, characters=seats)
        assert same.position() == Game.new(players, "epic", seed=seed).position()


@pytest.mark.parametrize("players", [1, 2, 5])
@pytest.mark.parametrize(
    "held", [("gandalf",), ("shelobs_lair",), ("arwen", "gimli", "gollum", "subdue_umbar")]
)
def test_what_is_held_is_in_every_deal(players, held):
    entrant = Entrant("random", Setup(players, "legendary"), held).checked()
    for seed in range(30):
        position = entrant.begin(seed)[0].position()
        assert {*held} <= {*position["objectives"], *position["characters"]}
        assert len(position["objectives"]) == 6


def test_holding_a_character_favours_no_objective_and_moves_one_card():
    free, held = (Entrant("random", Setup(3), cards) for cards in ((), ("gandalf",)))
    gave_way = Counter()
    for seed in range(300):
        usual, deal = free.deal(seed), held.deal(seed)
        assert deal.objectives == usual.objectives
        gone = usual.cards - deal.cards
        assert len(gone) <= 1
        gave_way.update(gone)
    assert len(gave_way) == 11
    assert max(gave_way.values()) < 3 * min(gave_way.values())


def test_a_held_game_is_saved_as_it_was_played(simulate):
    totals = simulate("--with gollum,oathbreakers --seed 1 --games 1 --saves s --json").json
    assert totals["setup"]["with"] == ["gollum", "oathbreakers"]
    saved = load_save(Path("s/seed-1.json"))
    assert saved.game.outcome
    assert {"gollum", "aragorn"} <= saved.position_at(0)["characters"].keys()


def test_games_start_from_a_turn_of_a_save_with_luck_of_their_own(simulate):
    simulate("--games 1 --seed 1 --saves first")
    whole = load_save(Path("first/seed-1.json"))
    assert "is over; --turn" in simulate("--from first/seed-1.json").refusal
    assert "has no turn 99: its turns are 1 to" in (
        simulate("--from first/seed-1.json --turn 99").refusal
    )
    ran = simulate("--from first/seed-1.json --turn 2 --versus-turn 1 --games 3 --saves again")
    assert "B: random, with 2 players, introductory, from turn 1 of seed-1.json" in ran.out
    saves = [load_save(path) for path in Path("again").glob("*[0-9].json")]
    start = whole.position_at(turns_of(whole.entries)[1].start)
    assert [each.position_at(0) for each in saves] == [start] * 3
    assert len({json.dumps(each.position) for each in saves}) == 3


def test_a_game_that_the_dice_end_before_any_decision_is_counted_rightly(simulate):
    game = Game.from_position(BRINK, manual_chance=True)
    game.play(next(move for move in game.moves() if move.verb == "destroy_the_ring"))
    assert game.is_chance
    Path("brink.json").write_text(json.dumps(game.position()))
    totals = simulate("--from brink.json --games 30 --seed 1 --json --saves s").json
    outcomes = Counter(load_save(path).game.outcome for path in Path("s").iterdir())
    assert 0 < totals["wins"] == outcomes["won"] < 30
    assert totals["causes_of_loss"] == {"final_search": outcomes["lost"]}


def test_a_files_name_stays_text_in_the_report(simulate):
    shutil.copy(EXAMPLE, "a&b.toml")
    simulate("--from a&b.toml --games 1 --html r.html")
    assert "from a&amp;b.toml" in Path("r.html").read_text("utf-8")


def test_effects_are_those_of_the_cards_as_dealt(simulate, rigged):
    options = "--difficulty standard --games 300 --seed 1 --effects"
    found = simulate(f"{options} --json --html r.html").json["effects"]
    gimli = found["characters"]["gimli"]
    assert (gimli["wins"], gimli["win_rate"]["value"]) == (gimli["games"], 1)
    assert found["objectives"]["dwarven_lands"]["win_rate"]["value"] == 0
    assert Path("r.html").read_text("utf-8").count('class="interval"') == 35
    assert "+100.0" in simulate(options).out
    pooled = simulate(f"{GRID} --games 300 --effects --json").json["effects"]
    assert pooled["characters"]["gimli"]["win_rate"]["value"] == pytest.approx(0.5, abs=0.05)


def test_games_without_wins_show_no_effects(simulate):
    assert "too few to show effects" in simulate("--games 5 --effects").out


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--players 2,2", "lists 2 twice"),
        ("--players ,", "lists nothing"),
        ("--players 2,6", "players must be from 1 to 5"),
        ("--difficulty epic,heroik", "did you mean 'heroic'?"),
        ("--with gandlaf", "did you mean 'gandalf'?"),
        ("--with gimli,arwen,eomer,gollum", "no room for arwen, eomer, gimli, gollum"),
        ("--with subdue_umbar,avenge_balin,frecas_heirs,free_theoden", "no room"),
        ("--with subdue_umbar --scenario first_game", "needs the objectives to be dealt"),
        ("--with arwen --characters frodo_sam,gimli/eowyn,eomer", "characters to be dealt"),
        ("--with gimli --win-rates w.json", "no chosen objectives"),
        ("--from nowhere.toml", "nowhere.toml"),
        ("--from x.toml --players 3", "--from takes no --players"),
        ("--turn 2", "--turn needs a save"),
        ("--effects --scenario first_game", "leaves characters or objectives to the deal"),
    ],
)
def test_bad_options_get_one_line_and_write_nothing(simulate, options, complaint):
    assert complaint in simulate(options).refusal
    assert not list(Path().iterdir())
