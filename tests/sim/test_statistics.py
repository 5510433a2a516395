from collections import Counter
from random import Random

import pytest
from scipy import stats

from fellowship.history import Setup
from fellowship.sim.findings import Findings
from fellowship.sim.intervals import mcnemar, mean_estimate, paired_gain, wilson
from fellowship.sim.playing import Entrant, Result
from fellowship.sim.report import report
from fellowship.sim.study import Study
from fellowship.sim.summary import summary

RING, UMBAR = "destroy_the_ring", "subdue_umbar"


@pytest.mark.parametrize(("wins", "games"), [(0, 1), (0, 20), (7, 20), (20, 20), (950, 1000)])
def test_the_interval_is_wilsons(wins, games):
    expected = stats.binomtest(wins, games).proportion_ci(method="wilson")
    assert wilson(wins, games) == pytest.approx((wins / games, *expected))


@pytest.mark.parametrize(("gained", "lost"), [(1, 0), (5, 5), (2, 14), (30, 17), (5200, 5000)])
def test_the_paired_test_is_the_exact_binomial(gained, lost):
    assert mcnemar(gained, lost) == pytest.approx(stats.binomtest(gained, gained + lost).pvalue)


def test_the_paired_interval_covers_the_truth_about_95_times_in_100():
    random, covered = Random(1), 0
    for _ in range(2000):
        pairs = Counter(random.choices("+-=", (0.15, 0.05, 0.8), k=100))
        gain = paired_gain(pairs["+"], pairs["-"], 100)
        covered += gain.low <= 0.1 <= gain.high
    assert 0.935 < covered / 2000 < 0.975


def test_a_mean_has_its_normal_interval():
    values = [3, -1, 0, 0, 2, 2, 2, 7]
    expected = stats.norm.interval(0.95, 15 / 8, stats.sem(values))
    assert mean_estimate(Counter(values)) == pytest.approx((15 / 8, *expected))
    assert mean_estimate(Counter([3])) is None


def result(won):
    completed = [RING, UMBAR] if won else [UMBAR]
    cause = None if won else "search"
    return Result(0, cause, 20 if won else 10, 1, [], [RING, UMBAR], completed, {"search": 6}, 2.0)


@pytest.fixture
def findings():
    """Both win 3 seeds, the first alone 1, the second alone 9, and neither 7."""
    findings = Findings(Study([tuple(Entrant(bot, Setup(2)) for bot in ("random", "<b>:Bot"))]), 0)
    for first, second, seeds in ((1, 1, 3), (1, 0, 1), (0, 1, 9), (0, 0, 7)):
        for _ in range(seeds):
            findings.add((result(first), result(second)))
    return findings


def test_wins_are_counted_apart_from_losses(findings):
    first = findings.as_json(timings=True)
    assert (first["wins"], first["versus"]["wins"]) == (4, 12)
    assert first["causes_of_loss"] == {"search": 16}
    assert first["objectives"][UMBAR] == {"dealt": 20, "completed": 20, "completed_in_wins": 4}
    assert first["cpu_seconds_per_turn"] == pytest.approx(40 / 240, abs=1e-6)


def test_a_comparison_rests_on_the_seeds_that_differ(findings):
    comparison = findings.as_json(timings=False)["comparison"]
    assert (comparison["only_first_won"], comparison["only_versus_won"]) == (1, 9)
    assert comparison["p_value"] == pytest.approx(22 / 1024, abs=1e-6)
    assert comparison["differences"]["win_rate"]["value"] == 0.4
    assert "B wins more: A alone won 1 seed and B alone 9" in summary(findings, timings=False)


def test_a_bots_name_stays_text_in_the_report(findings):
    page = report(findings, timings=True)
    assert "&lt;b&gt;:Bot" in page
    assert "<b>" not in page
