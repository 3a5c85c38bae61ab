import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assessor.model import AssessorError
from assessor.scoring.measures import Measure, parse_measure


@pytest.mark.parametrize(
    ("text", "family", "fields"),
    [
        ("MAP", "AP", {}),
        ("P_10", "P", {"cutoff": 10}),
        ("P.10", "P", {"cutoff": 10}),
        ("ndcg_cut.10", "nDCG", {"cutoff": 10}),
        ("ndcg@10", "nDCG", {"cutoff": 10}),
        ("P(rel=2, cutoff=5)", "P", {"cutoff": 5, "rel": 2}),
        ("iprec_at_recall_0.30", "IPrec", {"recall": 0.3}),
        ("set_F.0.5", "SetF", {"beta": 0.5}),
        ("nDCG(gains={0:0,1:1,2:3})", "nDCG", {"gains": {0: 0, 1: 1, 2: 3}}),
        ("RBP", "RBP", {"p": 0.8}),
    ],
)
def test_spellings_keep_their_name(text, family, fields):
    assert {parse_measure(text)} == {Measure(text, family, **fields)}


@pytest.mark.parametrize(
    "text",
    [
        *("P", "P@0", "P@1.5", "Rprec@5", "IPrec@2"),
        *("AP(2)", "AP(rel=0)", "AP(rel=True)", "AP(rel=two)", "AP(depth=3)"),
        "RBP(p=1)",
        "RBP(rel=1,top=3)",
        "nDCG(rel=2)",
        "nDCG(dcg='log3')",
        "nDCG(gains={1:-1})",
        "nDCG(gains={[]:1})",
        "nDCG(gains={1:2},dcg='exp-log2')",
        "P(cutoff=5)@10",
        "AP(rel=1)(rel=2)",
        "AP(rel=print(1))",
        "AP(**{'rel':2})",
        "SetF@10",
    ],
)
def test_a_wrong_parameter_is_refused_with_an_example_that_works(text):
    with pytest.raises(AssessorError, match="wrong parameter") as caught:
        parse_measure(text)
    example = caught.value.remedy.split()[3].rstrip(".")
    assert text.startswith(parse_measure(example).family)


def test_a_cut_measure_needs_its_cutoff():
    with pytest.raises(AssessorError, match="missing"):
        parse_measure("ndcg_cut")


@pytest.mark.parametrize(
    ("text", "remedy"), [("ndgc@10", "mean nDCG@10"), ("P10", "mean P@10"), ("", "Choose from")]
)
def test_an_unknown_name_gets_a_suggestion(text, remedy):
    with pytest.raises(AssessorError, match=remedy):
        parse_measure(text)


@given(st.text("relp=12.,{}[]:'()-\0 "))
def test_any_parameters_are_parsed_or_refused_in_words(text):
    try:
        assert parse_measure(f"RBP({text})").family == "RBP"
    except AssessorError as error:
        assert error.remedy


def test_means_are_weighted_and_geometric_for_gmap():
    per_topic = np.array([[0.1, 0.4], [0.0, 0.1]])
    assert parse_measure("AP").mean(per_topic, np.array([1, 3])) == pytest.approx([0.325, 0.075])
    assert parse_measure("GMAP").mean(per_topic) == pytest.approx([0.2, 0.001])
    assert np.isnan(parse_measure("AP").mean(per_topic[:, :0])).all()


def test_parameters_are_read_in_any_letter_case():
    loud, plain = "NDCG(GAINS='EXP',Judged_Only=true)@5", "nDCG(gains='exp',judged_only=True)@5"
    for measure in map(parse_measure, (loud, plain)):
        assert (measure.gains, measure.judged_only, measure.cutoff) == ("exp", True, 5)
