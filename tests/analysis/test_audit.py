import numpy as np
import pytest
from scipy.stats import kendalltau

from assessor.agreement.votes import Votes
from assessor.analysis.audit import audit
from assessor.analysis.standings import Scorer, kendall_tau
from assessor.model import AssessorError, Cancelled, Monitor
from assessor.scoring.measures import COMMON_MEASURES, parse_measure
from tests.scoring.build import hits_of, random_campaign

NAN = np.nan


def audited(qrels, runs, votes=(), measure="AP", topics=None, monitor=None, **given):
    """`votes` has (item, rater, grade) rows."""
    hits, grades = hits_of(qrels, runs)
    topics = np.array(topics or [True] * len(qrels))
    usual = {
        "assessors": {0: "A", 1: "B"},
        "references": {},
        "teams": [""] * len(runs),
        "depth": 2,
        "unit": np.arange(len(grades)),
    }
    scorer = Scorer(hits, topics, parse_measure(measure), 1, 3)
    votes = Votes(*np.array(votes, int).reshape(-1, 3).T)
    return audit(scorer, grades, votes, monitor or Monitor(), **usual | given)


def test_tau_equals_scipy_with_ties():
    for first, second in np.random.default_rng(0).integers(6, size=(10, 2, 15)):
        assert kendall_tau(first, second) == pytest.approx(kendalltau(first, second).statistic)


def test_an_assessor_is_swapped_in_on_shared_items_only():
    votes = [(0, 0, 1), (0, 1, 0), (1, 0, 0), (1, 1, 1), (2, 1, 0)]
    result = audited({"1": {"a": 1, "b": 0, "c": 1}}, [{"1": "ac"}, {"1": "bc"}], votes)
    a, b = result.assessors.rows
    assert (a[:5], b[:5]) == (("A", 2, 0, 1, 1), ("B", 2, 2, 1, -1))
    assert b.means.tolist() == [0.25, 1]
    assert result.assessors.between == {("A", "B"): -1}
    assert "grades of B: tau is -1.00" in result.assessors.sentence
    assert (result.draws.low, result.draws.high) == (-1, 1)


def test_a_reference_stands_alone_on_the_topics_that_it_has():
    qrels = {"1": {"a": 1, "b": 0}, "2": {"a": 1, "b": 0}}
    runs = [{"1": "ab", "2": "b"}, {"1": "ba", "2": "a"}]
    references = {"model": np.array([NAN, 1, NAN, NAN]), "none": np.full(4, NAN)}
    model, none = audited(qrels, runs, references=references).references.rows
    assert model[:5] == ("model", 1, 1, 1, -1)
    assert model.means.tolist() == [0.5, 1]
    assert np.isnan(none.tau)


def test_copies_draw_one_grade_together():
    qrels, runs = {"1": {"a": 1, "b": 1, "c": 1}}, [{"1": "ac"}, {"1": "bc"}, {"1": "x"}]
    votes = [(item, rater, rater) for item in (0, 1) for rater in (0, 1)]
    assert audited(qrels, runs, votes).draws.low < 1
    assert set(audited(qrels, runs, votes, unit=np.array([9, 9, 4])).draws.taus) == {1}


def test_a_team_loses_the_judgments_that_it_alone_brought_in():
    qrels = {"1": {"a": 1, "b": 1, "c": 1, "d": 0, "far": 1}, "unfinished": {"a": 1}}
    runs = [{"1": "ab", "unfinished": "a"}, {"1": "ad"}, {"1": "cda"}, {"1": "xc"}]
    given = {"teams": ["T", "T", "U", "V"], "topics": [True, False], "measure": "P@2"}
    result = audited(qrels, runs, **given)
    assert result.reuse.rows[0] == ("r0", "T", 1, 0, 1, 3)
    assert result.reuse.rows[2] == ("r2", "U", 0.5, 0.5, 2, 2)
    assert "fall at most 2 places" in result.reuse.sentence
    assert result.uniques.rows == [("T", 2, 2, 2), ("U", 1, 1, 0), ("V", 1, 1, 0)]
    assert (result.depths.found.tolist(), result.depths.relevant) == ([2, 3, 3], 4)
    assert "3 of 4, with 1 first found below rank 1" in result.depths.sentence
    b_copies_c = audited(qrels, runs, unit=np.array([0, 1, 1, 3, 4, 5]), **given)
    assert b_copies_c.uniques.rows[0] == ("T", 2, 3, 1)


@pytest.mark.parametrize("measure", COMMON_MEASURES, ids=lambda measure: measure.name)
def test_dropping_needless_hits_changes_no_score(measure):
    hits, grades = hits_of(*random_campaign(0, docs=150))
    scorer = Scorer(hits, np.arange(6) > 0, measure, 1, 3)
    quick = Scorer(scorer.needed(grades), scorer.topics, measure, 1, 3)
    lower = np.where(np.arange(len(grades)) % 3, grades, NAN)
    assert len(quick.hits) < len(hits)
    assert quick.means(lower) == pytest.approx(scorer.means(lower))


def test_one_run_and_one_assessor_get_explanations():
    result = audited({"1": {"a": 1}}, [{"1": "a"}], [(0, 0, 1)])
    assert result.draws.sentence == result.assessors.sentence
    assert "No item was judged by two" in result.draws.sentence
    assert "two teams" in result.reuse.sentence
    shared = audited({"1": {"a": 1}}, [{"1": "a"}], [(0, 0, 1), (0, 1, 0)])
    assert "no order" in shared.draws.sentence


def test_no_runs_is_refused():
    with pytest.raises(AssessorError, match="needs a run"):
        audited({"1": {"a": 1}}, [])


def test_it_can_be_cancelled():
    class Impatient(Monitor):
        def progress(self, task, done, total):
            raise Cancelled

    with pytest.raises(Cancelled):
        audited(*random_campaign(0), monitor=Impatient())
