import numpy as np
import pytest

from assessor.analysis.impact import impact
from assessor.model import Monitor
from assessor.scoring.evaluate import evaluate
from assessor.scoring.measures import parse_measure
from tests.scoring.build import hits_of, random_campaign


@pytest.mark.parametrize("docs", [4, 30])
@pytest.mark.parametrize("seed", range(4))
def test_equals_rescoring_with_each_grade(seed, docs):
    hits, grades = hits_of(*random_campaign(seed, docs=docs))
    random = np.random.default_rng(seed)
    disputed = random.permutation(len(grades))[:30]
    low = random.integers(-1, 3, len(disputed))
    high = low + random.integers(1, 3, len(disputed))
    grades[disputed[::2]] = np.nan
    ours = impact(hits, grades, disputed, low, high, Monitor())
    grades[disputed[::2]] = low[::2]

    def rescored(item, grade):
        changed = np.where(np.arange(len(grades)) == item, grade, grades)
        return evaluate(hits, changed, [parse_measure("nDCG")], 1)[0].sum(axis=1)

    expected = [
        np.ptp(rescored(item, most) - rescored(item, least))
        for item, least, most in zip(disputed, low, high, strict=True)
    ]
    assert max(expected) > 0
    assert ours == pytest.approx(expected, abs=1e-12)


def test_without_runs_nothing_has_impact():
    hits, grades = hits_of({"1": {"a": 1}}, [])
    assert impact(hits, grades, np.array([0]), np.array([0]), np.array([2]), Monitor()) == [0]
