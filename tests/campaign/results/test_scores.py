import json

import pytest

from assessor.campaign.judging.session import Session
from assessor.campaign.projects import open_project
from assessor.model import Kind, Passage
from tests.leading import add, file, new, ranking, rejected, rows
from tests.support import campaign, refused, run

ANN = "--assessor", "Ann"


@pytest.fixture(params=["files", "qrels first", "run first"])
def score(request, tmp_path):
    """Score one run on bare files or in a project. Gives the scores and the notices."""

    def scored(qrels, results, measures, *options):
        qrels, results = file(tmp_path, "q", qrels), file(tmp_path, "r", results)
        what = "--qrels", qrels, results
        if request.param != "files":
            what = (new(tmp_path),)
            steps = [("qrels", *what, qrels, *ANN), ("runs", *what, results)]
            for step in steps if request.param == "qrels first" else reversed(steps):
                run("add", *step)
        done = run("score", *what, *(f"-m{m}" for m in measures), *options, "--format", "json")
        (row,) = json.loads(done.stdout)
        return {measure: round(row[measure], 4) for measure in measures}, done.stderr

    return scored


@pytest.mark.parametrize(
    ("qrels", "results", "expected"),
    [
        ("7 0 d10 1 / 7 0 d9 0", "7 Q0 d10 1 2.5 r / 7 Q0 d9 2 2.5 r", {"P@1": 0, "RR": 0.5}),
        ("7 0 ant 1", "7 Q0 ant 1 0.500000002 r / 7 Q0 bee 2 0.500000001 r", {"P@1": 1}),
        ("7 0 spam -2 / 7 0 good 1", ranking("spam good"), {"P@1": 0, "nDCG": 0.6309, "Bpref": 1}),
        ("7 0 a 1 / 7 0 b 1", ranking("x a"), {"Bpref": 0.5}),
        ("7 0 a 1 / 7 0 b 1", ranking("a"), {"AP": 0.5, "nDCG@10": 0.6131, "map": 0.5}),
    ],
)
def test_known_scores(score, qrels, results, expected):
    assert score(qrels, results, expected)[0] == expected


def test_the_threshold_does_not_touch_ndcg(score):
    expected = {"P@1": 0, "AP": 0.5, "nDCG": 0.8597}
    scores, notices = score("7 0 a 1 / 7 0 b 2", ranking("a b"), expected, "--relevant-from", 2)
    assert scores == expected
    assert "Grades from 2" in notices


def test_a_topic_that_the_run_lacks_scores_zero_and_one_without_qrels_is_left_out(score):
    scores, notices = score("1 0 a 1 / 2 0 b 1", "1 Q0 a 1 1 r / 3 Q0 c 1 1 r", ["AP"])
    assert scores == {"AP": 0.5}
    for words in ("over 2 topics", "scores 0: r on topic 2.", "left out: topic 3."):
        assert words in notices


def test_a_topic_without_a_relevant_document_counts_and_is_flagged(score):
    scores, notices = score("1 0 a 1 / 2 0 a 0", ranking("a", "1 2"), ["AP"])
    assert scores == {"AP": 0.5}
    assert "still count in the means: topic 2." in notices


def test_a_run_with_unjudged_results_on_top_is_named(score):
    assert "r (50.0%)" in score("7 0 a 1", ranking("x a"), ["AP"])[1]


def test_no_topic_in_common_is_an_error_with_an_id_from_each_side(tmp_path):
    qrels, stranger = file(tmp_path, "q", "301 0 a 1"), file(tmp_path, "r", ranking("a", "777"))
    project = new(tmp_path)
    run("add", "qrels", project, qrels, *ANN)
    run("add", "runs", project, stranger)
    fitting = file(tmp_path, "fits", ranking("a", "301"))
    for what in ([project], ["--qrels", qrels, stranger], ["--qrels", qrels, fitting, stranger]):
        assert "r has topic 777, and the judgments have 301" in refused("score", *what)


def test_means_are_over_finished_topics_unless_partial(tmp_path):
    project = campaign(tmp_path, documents={"a": "Ash", "b": "Beech"})
    with open_project(project) as db:
        session = Session(db, "Ann")
        for topic, doc_id, grade in [("1", "a", 1), ("1", "b", 0), ("2", "b", 1)]:
            session.return_to(topic, doc_id)
            session.judge(Kind.GRADE, grade)
    assert rows("score", project)[0]["AP"] == "1.0"
    assert "Unfinished topics that are left out: topic 2." in run("score", project).stderr
    assert rows("score", project, "--partial")[0]["AP"] == "0.75"


def test_open_disagreements_need_a_rule_and_the_output_says_whose_grades_it_used(tmp_path):
    project = campaign(tmp_path, documents={"d0": "Ash", "d1": "Beech"})
    add(project, "qrels", "q", "1 0 d0 0 / 1 0 d1 1", *ANN)
    add(project, "qrels", "q", "1 0 d0 2 / 1 0 d1 1", "--assessor", "Bo")
    assert "--resolve" in refused("score", project)
    assert rows("score", project, "--resolve", "min")[0]["RR"] == "0.5"
    assert "max settled 1 item" in run("score", project, "--resolve", "max").stderr
    assert rows("score", project, "--labels", "Bo")[0]["RR"] == "1.0"
    assert "those of Bo" in run("score", project, "--labels", "Bo").stderr


def test_topic_fields_split_filter_and_weight_the_means(tmp_path):
    project = new(tmp_path)
    add(project, "topics", "t.csv", "id,title,intent,frequency / 1,bank,nav,3 / 2,loans,info,1")
    add(project, "runs", "r", ranking("a b", "1 2"))
    add(project, "qrels", "q", "1 0 a 1 / 2 0 b 1", *ANN)

    def scores(*options):
        return [list(row.values())[1:] for row in rows("score", project, "-m", "RR", *options)]

    assert scores("--per-topic") == [["1", "1.0"], ["2", "0.5"]]
    assert scores("--by", "intent") == [["0.5", "info"], ["1.0", "nav"]]
    assert scores("--where", "intent=info") == [["0.5"]]
    assert scores("--weight", "frequency") == [["0.875"]]
    assert "no number" in refused("score", project, "--weight", "intent")
    assert "Choose one of" in refused("score", project, "--by", "colour")


def test_passage_runs_are_scored_by_characters(tmp_path):
    project = campaign(tmp_path, {"1": "tides"}, {"a": "x" * 100})
    with open_project(project) as db:
        session = Session(db, "Ann")
        session.resume()
        session.mark(Passage(10, 20))
        session.judge(Kind.GRADE, 2)
    assert "offset" in rejected(project, "runs", "p", "1 Q0 a 1 9 p -1 5", "--format", "passages")
    add(project, "runs", "p", "1 Q0 a 1 9 p 20 30 / 1 Q0 a 2 8 p 70 10", "--format", "passages")
    scores = {row["run"]: row for row in rows("score", project)}
    assert [scores["p"][name] for name in ("CharP", "CharR", "AP")] == ["0.25", "0.5", "1.0"]
    assert scores["first"]["CharP"] == ""
    run("report", project, "-m", "CharF", "-o", tmp_path / "r.html")
    assert "0.3333" in (tmp_path / "r.html").read_text("utf-8")
