"""The bounds on what unjudged results can do, against every grading of small cases."""

from itertools import product

import numpy as np
import pytest
from scipy import stats

from assessor.analysis import bounds
from assessor.analysis.bounds import Range, Unjudged
from assessor.analysis.compare import compare, with_what_is_open
from assessor.analysis.p_bounds import p_of_a_gain
from assessor.formats.deliveries import run_in_order
from assessor.model import Monitor
from assessor.ranking import string_array
from assessor.scoring.evaluate import evaluate
from assessor.scoring.hits import Items
from assessor.scoring.locating import locate
from assessor.scoring.measures import parse_measure

MEASURES = [
    "nDCG@3",
    "nDCG",
    "nDCG(dcg='exp-log2')@4",
    "nDCG(gains={0:0,1:5,2:1})@3",
    "nDCG(judged_only=True)@3",
    "DCG@3",
    "DCG(judged_only=True)@2",
    "AP",
    "AP(rel=2)@3",
    "GMAP",
    "P@3",
    "SetP",
    "R@3",
    "SetR",
    "SetF",
    "Rprec",
    "RR",
    "Success@2",
    "Bpref",
    "ERR@4",
    "nERR@4",
    "RBP",
    "rbp",
    "Q@3",
    "IPrecAvg",
    "Judged@3",
    "P(judged_only=True)@2",
]
VALUES, DOCS = (-1, 0, 1, 2), list("abcdef")


def two_runs(seed, topics=25):
    """Three documents of each topic are unjudged, where a run has them."""
    random = np.random.default_rng(seed)
    ids = tuple(map(str, range(topics)))
    items = Items(ids, np.repeat(range(topics), len(DOCS)), string_array(DOCS * topics))
    lists = [{t: list(random.permutation(DOCS)[: random.integers(6)]) for t in ids} for _ in "ab"]
    lists[1]["0"] = lists[0]["0"]
    hits = locate([run_in_order(name, own) for name, own in zip("ab", lists, strict=True)], items)
    grades = random.choice(VALUES, len(items), p=[0.05, 0.55, 0.2, 0.2]).astype(float)
    unknown = (np.arange(len(items)) % len(DOCS) < 3) & np.isin(range(len(items)), hits.item)
    grades[unknown] = np.nan
    return Unjudged(hits, grades, unknown[hits.item], VALUES, 1)


def by_brute_force(runs, measure):
    differences = []
    for three in product(VALUES, repeat=3):
        grading = np.tile([*three, 0, 0, 0], len(runs.hits.items.topics))
        grades = np.where(np.isnan(runs.grades), grading, runs.grades)
        a, b = measure.additive(evaluate(runs.hits, grades, [measure], 1, 2)[0])
        differences.append(a - b)
    return np.min(differences, axis=0), np.max(differences, axis=0)


@pytest.mark.parametrize("name", MEASURES)
def test_a_range_is_exact_for_few_results_and_never_too_narrow_for_many(name, monkeypatch):
    measure, runs = parse_measure(name), two_runs(len(name))
    least, most = by_brute_force(runs, measure)
    low, high, _ = runs.range_of(measure, 0, 1)
    assert (low, high) == (pytest.approx(least), pytest.approx(most))
    monkeypatch.setattr(bounds, "_MOST_GRADINGS", 1)
    low, high, _ = runs.range_of(measure, 0, 1)
    assert (low <= least + 1e-9).all()
    assert (high >= most - 1e-9).all()
    assert low[0] == high[0] == 0
    if name in ("DCG@3", "P@3", "RBP"):
        assert (low, high) == (pytest.approx(least), pytest.approx(most))


def boxes(seed, count=60):
    """Eight differences, of which three have a range; and a grid over those."""
    random = np.random.default_rng(seed)
    for _ in range(count):
        low = random.normal(random.choice([-0.2, 0, 0.2]), 0.1, 8)
        high = low + np.append(random.random(3) * random.choice([0.02, 0.3, 1]), np.zeros(5))
        grid = [low + (high - low) * [*at, *[0] * 5] for at in product((0, 0.3, 0.6, 1), repeat=3)]
        yield low, high, np.array(grid)


def test_the_bounds_on_the_t_test_hold_and_are_close():
    for low, high, grid in boxes(1):
        p = np.where(grid.sum(axis=1) > 0, stats.ttest_1samp(grid, 0, axis=1).pvalue, 1)
        (least, _), (greatest, _) = p_of_a_gain(low, high, Monitor())
        assert p.min() / 3 <= least <= p.min() + 1e-12
        assert p.max() - 1e-12 <= greatest <= p.max() * 1.5


def compared(differences):
    return compare("ab", np.array([differences, np.zeros(8)]), Monitor())


def test_no_verdict_that_some_grading_gives_is_missed():
    exact = []
    for low, high, grid in boxes(2):
        reached = set().union(*(compared(point)[0].verdicts for point in grid))
        ranges = {0: Range(low, high, np.ones(8, int))}
        (found,) = with_what_is_open(compared(grid[5]), ranges, Monitor())
        assert reached <= found.verdicts
        assert not (found.significant and len(reached) > 1)
        exact.append((reached == found.verdicts, len(reached)))
    assert np.mean([same for same, _ in exact]) > 0.9
    assert {n for _, n in exact} >= {1, 2}
