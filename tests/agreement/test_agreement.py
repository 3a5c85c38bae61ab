from dataclasses import astuple
from itertools import combinations

import krippendorff
import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score, confusion_matrix, jaccard_score
from statsmodels.stats.inter_rater import aggregate_raters, fleiss_kappa

from assessor.agreement.overall import by_group, overall
from assessor.agreement.pairs import against_others, mean_kappas, pairs
from assessor.agreement.votes import Votes
from tests.scoring.build import rows

SCALE = (0, 1, 2, 3)
_ = np.nan


def votes_of(table):
    """From a table of raters by units. Units get sparse numbers, and the votes are shuffled."""
    table = np.array(table, float)
    rater, unit = np.random.default_rng(0).permutation(np.argwhere(~np.isnan(table))).T
    return Votes(unit * 10**9 + 7, rater, table[rater, unit].astype(int))


def random_table(seed, values=SCALE, missing=0.35, units=80):
    random = np.random.default_rng(seed)
    truth, noise = random.choice(values, units), random.choice(values, (5, units))
    table = np.where(random.random(noise.shape) < 0.6, truth, noise)
    return np.where(random.random(noise.shape) < missing, np.nan, table)


def read_votes(paths):
    labels = [(t, d, r, int(g)) for r, path in enumerate(paths) for t, _q, d, g in rows(path)]
    topic, doc, rater, grade = map(np.array, zip(*labels, strict=True))
    unit = np.unique(topic + " " + doc, return_inverse=True)[1]
    return Votes(unit, rater, grade), np.unique(topic, return_inverse=True)[1]


def test_one_grade_throughout_is_undefined_but_agrees():
    votes = votes_of([[0] * 4] * 2)
    for figures in overall(votes, SCALE), *pairs(votes, SCALE, 1):
        assert (figures.n, figures.agreement, figures.reason) == (4, 1, "only one grade used")
        assert np.isnan(figures.alpha)
    assert np.isnan(overall(votes, SCALE).fleiss)


def test_missing_votes_are_no_disagreement():
    figures = overall(votes_of([[0, 2, 1, _], [0, 2, _, 1], [_, 2, 1, 1]]), SCALE)
    assert (figures.n, figures.assessors, figures.alpha, figures.fleiss) == (4, 3, 1, 1)


@pytest.mark.parametrize("table", [[[1, _], [_, 1]], [[_]]])
def test_nothing_shared_has_no_coefficient(table):
    votes = votes_of(table)
    figures = overall(votes, SCALE)
    assert (figures.n, figures.reason) == (0, "no shared items")
    assert np.isnan(astuple(figures)[2:-1]).all()
    assert pairs(votes, SCALE, 1) == []
    assert mean_kappas(votes, votes.unit) == {}
    assert [row.n for row in against_others(votes, SCALE, 1)] == [0] * len(votes)
    assert [row.n for row in by_group(votes, SCALE, votes.rater).values()] == [0] * len(votes)


def test_high_raw_agreement_can_be_no_better_than_chance():
    (pair,) = pairs(votes_of([[0] * 10, [0] * 9 + [1]]), SCALE, 2)
    assert (pair.n, pair.agreement, pair.kappa, pair.alpha) == (10, 0.9, 0, 0)
    assert np.isnan(pair.jaccard)
    assert pair.reason == "none relevant"


def test_alpha_at_each_level():
    figures = overall(votes_of([[0, 0, 1, 2, 3], [0, 1, 1, 3, 3]]), SCALE)
    ours = figures.alpha_nominal, figures.alpha, figures.alpha_interval
    assert ours == pytest.approx((0.5, 0.8471, 0.875), abs=5e-5)


def test_an_unused_grade_keeps_its_place():
    (pair,) = pairs(votes_of([[0, 1, 3, 3], [0, 3, 3, 1]]), SCALE, 1)
    assert pair.kappa_linear == pytest.approx(0.2727, abs=5e-5)


@pytest.mark.parametrize("values", [SCALE, (-2, 0, 1, 4), tuple(range(101))])
@pytest.mark.parametrize("seed", range(3))
def test_equals_krippendorff_and_scikit_learn(seed, values):
    table = random_table(seed, values)
    votes, scale = votes_of(table), [value for value in values if value >= 0]
    figures = overall(votes, scale, interval=False)
    levels = {"nominal": figures.alpha_nominal, "ordinal": figures.alpha}
    for level, ours in (levels | {"interval": figures.alpha_interval}).items():
        assert ours == pytest.approx(krippendorff.alpha(table, level_of_measurement=level))
    found = pairs(votes, scale, 1)
    assert [(pair.a, pair.b) for pair in found] == list(combinations(range(5), 2))
    for pair in found[::3]:
        both = table[[pair.a, pair.b]]
        a, b = both[:, ~np.isnan(both).any(axis=0)].astype(int)
        kinds = None, "linear", "quadratic"
        assert astuple(pair)[2:9] == pytest.approx(
            [
                len(a),
                (a == b).mean(),
                *(cohen_kappa_score(a, b, labels=values, weights=kind) for kind in kinds),
                krippendorff.alpha(both, level_of_measurement="ordinal"),
                jaccard_score(a >= 1, b >= 1),
            ]
        )
        assert pair.values == values
        assert (pair.confusion == confusion_matrix(a, b, labels=values)).all()


@pytest.mark.parametrize("seed", range(3))
def test_fleiss_equals_statsmodels_whoever_gave_the_votes(seed):
    three = random_table(seed, missing=0)[:3]
    table = np.random.default_rng(seed).permuted(np.vstack([three, three * _]), axis=0)
    expected = fleiss_kappa(aggregate_raters(three.T)[0])
    assert overall(votes_of(table), SCALE).fleiss == pytest.approx(expected)


def test_fleiss_weighs_each_unit_alike():
    figures = overall(votes_of([[0, 1], [0, 1], [1, _]]), SCALE)
    agreement, chance = (1 / 3 + 1) / 2, (1 / 3) ** 2 + (2 / 3) ** 2
    assert figures.agreement == pytest.approx(agreement)
    assert figures.fleiss == pytest.approx((agreement - chance) / (1 - chance))


def test_the_interval_is_seeded_and_matches_a_plain_bootstrap():
    table, random = random_table(0, units=200), np.random.default_rng(1)
    table = table[:, (~np.isnan(table)).sum(axis=0) > 1]
    resamples = (random.choice(table, table.shape[1], axis=1) for _draw in range(600))
    alphas = [krippendorff.alpha(drawn, level_of_measurement="ordinal") for drawn in resamples]
    figures = overall(votes_of(table), SCALE)
    expected = np.quantile(alphas, [0.025, 0.975])
    assert (figures.alpha_low, figures.alpha_high) == pytest.approx(expected, abs=0.015)
    assert figures == overall(votes_of(table), SCALE)


def test_each_group_has_the_figures_it_would_have_alone():
    votes = votes_of(random_table(0))
    group = votes.unit % 7 * 100
    groups = by_group(votes, SCALE, group, interval=True)
    assert list(groups) == list(range(0, 700, 100))
    for label, figures in groups.items():
        alone = overall(votes.where(group == label), SCALE)
        assert astuple(figures) == pytest.approx(astuple(alone))


def test_a_unit_counts_on_the_day_of_its_last_vote():
    votes = Votes(np.array([1, 1, 2, 2]), np.array([0, 1, 0, 1]), np.array([0, 0, 1, 2]))
    days = by_group(votes, SCALE, np.array([5, 5, 5, 6]))
    assert {day: (row.n, row.agreement) for day, row in days.items()} == {5: (1, 1), 6: (1, 0)}


def test_a_reference_meets_the_assessors_but_is_not_among_their_others():
    table = random_table(0)
    for row in against_others(votes_of(table), SCALE, 1, references=[4]):
        others = np.delete(table[:4], row.a, axis=0) if row.a < 4 else table[:4]
        met = ~np.isnan(others + table[row.a])
        own = np.broadcast_to(table[row.a], met.shape)[met]
        assert row.n == met.any(axis=0).sum()
        assert (row.confusion == confusion_matrix(own, others[met])).all()
        assert row.kappa == pytest.approx(cohen_kappa_score(own, others[met]))


def test_published_figures_of_the_dl19_reannotation(data):
    votes, topic = read_votes(sorted((data / "dl19-reannotation" / "main").iterdir()))
    kappas = {(pair.a, pair.b): pair.kappa for pair in pairs(votes, SCALE, 2)}
    assert len(kappas) == 6
    ours = [kappas[a, a + 1] for a in (0, 2, 4, 6)]
    assert ours == pytest.approx([0.2280, 0.0840, 0.3316, 0.2353], abs=5e-5)
    means = mean_kappas(votes.binary(2), topic)
    ours = [means[a, a + 1].kappa for a in (0, 4, 6)]
    assert ours == pytest.approx([0.380724, 0.468242, 0.337673], abs=5e-7)


def test_published_figures_of_llmjudge(data):
    names = "llmjudge_test_qrel_idx", "willia-umbrela1", "Olz-gpt4o"
    votes, _topic = read_votes([data / "llmjudge" / f"{name}.txt" for name in names])
    models = against_others(votes, SCALE, 2, references=[1, 2])[1:]
    assert [model.kappa for model in models] == pytest.approx([0.2863, 0.2625], abs=5e-5)
