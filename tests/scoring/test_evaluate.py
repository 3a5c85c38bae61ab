import math
from dataclasses import replace

import numpy as np
import pytest
import pytrec_eval

from assessor.model import AssessorError
from assessor.scoring.evaluate import evaluate, precision_recall
from assessor.scoring.measures import COMMON_MEASURES, parse_measure
from tests.scoring.build import hits_of, random_campaign, scores

NAN = math.nan


@pytest.mark.parametrize(
    ("qrels", "run", "level", "expected"),
    [
        ({"d10": 1, "d9": 0}, {"d10": 2.5, "d9": 2.5}, 1, {"P@1": 0, "RR": 0.5}),
        ({"oak": 1, "elm": 0}, {"ash": 4, "elm": 4, "oak": 4}, 1, {"Judged@2": 1}),
        ({"ant": 1}, {"ant": 0.500000002, "bee": 0.500000001}, 1, {"P@1": 1}),
        ({"s": -2, "g": 1}, "sg", 1, {"P@1": 0, "nDCG": 0.6309, "Bpref": 1, "Judged@2": 1}),
        ({"a": 1, "b": 2}, "ab", 2, {"P@1": 0, "AP": 0.5, "nDCG": 0.8597, "P(rel=1)@1": 1}),
        ({"a": 1, "b": 1}, "xa", 1, {"Bpref": 0.5}),
        ({"a": 1, "b": 1}, "a", 1, {"AP": 0.5, "nDCG@10": 0.6131, "Judged@10": 1}),
        ({"a": NAN, "b": 1}, "ab", 1, {"Judged": 0.5, "Bpref": 1, "RR(judged_only=True)": 1}),
        ({"c": 1}, "abc", 1, {"RR@2": 0, "RR@3": 1 / 3}),
        ({"a": 1, "b": 3}, "ab", 1, {"DCG": 1 + 3 / math.log2(3), "DCG(dcg='jk')": 4}),
        ({"a": 1, "b": 3}, "ab", 1, {"DCG(dcg='exp-log2')": 1 + 7 / math.log2(3)}),
        ({"a": 1, "b": 3}, "ab", 1, {"DCG(gains={1:5})@1": 5, "nDCG(gains={1:5})": 1}),
        ({"a": 1, "b": 3}, "ab", 1, {"ERR@20": 1 / 16 + 15 / 16 * 7 / 16 / 2}),
        ({"a": 1, "b": 3}, "ab", 1, {"ERR(top=3)": 1 / 8 + 7 / 8 * 7 / 8 / 2}),
        ({"a": 1, "b": 3}, "ab", 1, {"RBP": 0.2 * (1 / 3 + 0.8), "RBP(rel=2,p=0.5)": 0.25}),
    ],
)
def test_worked_examples(qrels, run, level, expected):
    ours = scores({"7": qrels}, {"7": run}, expected, level)[:, 0]
    assert ours == pytest.approx(list(expected.values()), abs=0.5e-4)


def test_a_missing_topic_and_one_with_nothing_relevant_score_zero():
    names = [measure.name for measure in COMMON_MEASURES if measure.family != "Judged"]
    qrels = {"1": {"a": 1}, "2": {"b": 1}, "4": {"d": 0}, "5": {}}
    ours = scores(qrels, {"1": "a", "3": "c", "4": "d"}, names)
    assert (ours[:, 0] > 0).all()
    assert (ours[:, 1:] == 0).all()


@pytest.mark.parametrize(("qrels", "runs"), [({}, [{"1": "a"}]), ({"1": {"a": 1}}, []), ({}, [])])
def test_an_empty_project_has_an_empty_table(qrels, runs):
    table = evaluate(*hits_of(qrels, runs), COMMON_MEASURES, 1)
    assert table.shape == (len(COMMON_MEASURES), len(runs), len(qrels))


def test_the_scales_top_grade_counts_even_if_nobody_gave_it():
    assert scores({"1": {"a": 1}}, {"1": "a"}, ["RBP"], top_grade=4) == pytest.approx(0.05)


def test_a_top_below_the_grades_is_refused():
    with pytest.raises(AssessorError, match="above the top"):
        scores({"1": {"a": 3}}, {"1": "a"}, ["ERR(top=2)"])


def test_err_stays_finite_on_a_scale_to_100():
    ours = scores({"1": {"a": 100, "b": 100}}, {"1": "xab"}, ["ERR"])
    assert ours == pytest.approx(0.5)


@pytest.mark.parametrize("judged_only", [False, True])
@pytest.mark.parametrize("level", [1, 2])
@pytest.mark.parametrize("seed", range(8))
def test_equals_pytrec_eval_with_ties_gaps_and_negative_grades(seed, level, judged_only):
    qrels, runs = random_campaign(seed)
    asked = (
        "map map_cut Rprec P recall success recip_rank set_P set_recall set_F iprec_at_recall "
        "11pt_avg bpref ndcg ndcg_cut"
    )
    oracle = pytrec_eval.RelevanceEvaluator(qrels, set(asked.split()), level, judged_only)
    expected = [oracle.evaluate(run) for run in runs]
    names = list(next(iter(expected[0].values())))
    measures = [replace(parse_measure(name), judged_only=judged_only) for name in names]
    # trec_eval divides 0 by 0 for interpolated precision where nothing judged was retrieved.
    theirs = np.nan_to_num(
        [[[run.get(t, {}).get(name, 0) for t in qrels] for run in expected] for name in names]
    )
    assert evaluate(*hits_of(qrels, runs), measures, level) == pytest.approx(theirs, abs=1e-12)


def test_each_run_and_topic_scores_as_it_would_alone(monkeypatch):
    qrels, runs = random_campaign(1, runs=3, topics=4)
    names = [measure.name for measure in COMMON_MEASURES]
    monkeypatch.setattr("assessor.scoring.evaluate._HITS_AT_ONCE", 60)
    together = evaluate(*hits_of(qrels, runs), COMMON_MEASURES, 1, 3)
    for r, run in enumerate(runs):
        for t, topic in enumerate(qrels):
            alone = scores({topic: qrels[topic]}, run, names, 1, 3)[:, 0]
            assert together[:, r, t] == pytest.approx(alone)


def test_the_curve_is_the_best_precision_at_each_recall_or_beyond():
    curve = precision_recall(*hits_of({"1": {"a": 1, "b": 1}}, [{"1": "axyb"}]), 1)
    assert curve[:, 0, 0].tolist() == [1] * 6 + [0.5] * 5
