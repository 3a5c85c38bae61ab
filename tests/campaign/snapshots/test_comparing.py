import pytest
import pytrec_eval
from click.testing import CliRunner

import assessor.api
from assessor.campaign.add.snapshots import add_answers
from assessor.campaign.projects import open_project
from assessor.cli import cli
from assessor.formats.deliveries import Answer, Fetched
from assessor.model import Document, Monitor
from tests.leading import add, export, file, new, ranking, rows
from tests.support import refused, run
from tests.weeks import BAD, GOOD, QUERIES, judge, week

W1, W2 = "2020-01-01", "2020-01-08"
NDCG = "-m", "nDCG@10"


@pytest.fixture
def shop(tmp_path):
    project = new(tmp_path)
    week(project, W1, old=BAD, new=GOOD)
    judge(project)
    return project


def scores(project, *options):
    return {row["run"]: float(row["nDCG@10"]) for row in rows("score", project, *NDCG, *options)}


def guard(project, name, baseline):
    arguments = ["compare", str(project), name, "--baseline", baseline, "--fail-if-worse"]
    return CliRunner().invoke(cli, arguments).exit_code


def by_trec_eval(project, name, topics):
    qrels = pytrec_eval.parse_qrel(export(project, "qrels").splitlines())
    ranked = pytrec_eval.parse_run(export(project, "run", name).splitlines())
    each = pytrec_eval.RelevanceEvaluator(qrels, {"ndcg_cut_10"}).evaluate(ranked)
    return sum(each.get(topic, {}).get("ndcg_cut_10", 0) for topic in topics) / len(topics)


def test_an_added_query_does_not_turn_a_drop_into_a_gain(shop):
    week(shop, W2, new=dict.fromkeys([*QUERIES, "9"], GOOD) | {"1": "b2 a3 c1"})
    judge(shop)
    found = scores(shop)
    assert found == {name: pytest.approx(by_trec_eval(shop, name, QUERIES)) for name in found}
    assert found[f"new@{W2}"] < found["new"]
    assert by_trec_eval(shop, f"new@{W2}", [*QUERIES, "9"]) > found["new"] * 8 / 9
    (pair,) = rows("compare", shop, f"new@{W2}", "new", *NDCG)
    assert float(pair["difference"]) == pytest.approx(found[f"new@{W2}"] - found["new"])
    said = "1 topic that not all of the runs were asked: “query 9”"
    for command in ("score", "compare", "audit"):
        assert said in run(command, shop).stderr
    run("report", shop, "-o", shop.with_suffix(".html"))
    assert said in shop.with_suffix(".html").read_text("utf-8")
    with assessor.api.open_project(shop) as project:
        assert said in " ".join(project.scores().attrs["notices"])


def test_a_drop_from_9004_to_8901_is_not_shown_as_a_gain_from_8714_to_8907(tmp_path):
    project, measure = new(tmp_path), "P@500"
    for day, lengths in ((W1, [450] * 29 + [456]), (W2, [445] * 29 + [447, 454])):
        lists = {q: " ".join(f"d{n}-1" for n in range(k)) for q, k in enumerate(lengths, 1)}
        week(project, day, r=lists)
    judge(project)
    means = [float(row[measure]) for row in rows("trend", project, "-m", measure)]
    assert means == pytest.approx([0.9004, 0.8901], abs=5e-5)
    files = [
        file(tmp_path, name, export(project, "run", name).splitlines()) for name in ("r", f"r@{W2}")
    ]
    qrels = file(tmp_path, "all.qrels", export(project, "qrels").splitlines())
    as_run_files = [
        float(row[measure]) for row in rows("score", "--qrels", qrels, *files, "-m", measure)
    ]
    assert as_run_files == pytest.approx([0.8907, 0.8714], abs=5e-5)


def test_two_runs_are_compared_on_all_that_both_were_asked(shop):
    more = [*QUERIES, "9"]
    week(shop, W2, old=dict.fromkeys(more, BAD), new=dict.fromkeys(more, GOOD))
    judge(shop)
    assert rows("compare", shop, f"new@{W2}", f"old@{W2}")[0]["wins"] == "9"


def test_a_query_without_hits_scores_0_and_a_run_file_was_asked_everything(shop):
    week(shop, W2, new=dict.fromkeys(QUERIES, GOOD) | {"1": ""})
    add(shop, "runs", "file.run", ranking(GOOD, "1 2"))
    found = scores(shop)
    assert (found[f"new@{W2}"], found["file"]) == pytest.approx((7 / 8, 2 / 8))
    assert "scores 0" in run("score", shop).stderr


def test_a_query_without_any_hit_keeps_its_0_while_a_later_snapshot_has_some_to_judge(tmp_path):
    project = new(tmp_path)
    week(project, W1, r={"1": GOOD, "2": ""})
    judge(project)
    week(project, W2, r={"1": GOOD, "2": GOOD})
    assert scores(project) == {"r": 0.5}
    judge(project)
    assert scores(project) == {f"r@{W2}": 1, "r": 0.5}


def test_an_unjudged_snapshot_leaves_last_weeks_verdict_and_has_none(shop):
    before = scores(shop), rows("compare", shop), rows("compare", shop, "new", "old")
    week(shop, W2, new=dict.fromkeys([*QUERIES[1:], "9"], "n0 m0 a3"))
    assert (scores(shop), rows("compare", shop), rows("compare", shop, "new", "old")) == before
    assert "new is better than old" in run("compare", shop).stderr
    assert f"once their new results are judged: new@{W2} (17)" in run("score", shop).stderr
    assert "no verdict yet" in run("compare", shop, f"new@{W2}", "new", *NDCG).stderr
    assert "no score yet" in refused("compare", shop, "--baseline", f"new@{W2}")
    assert f"new@{W2}" in scores(shop, "--partial")
    run("remove", "run", shop, f"new@{W2}")
    assert scores(shop) == before[0]


def test_hidden_names_stay_hidden_for_a_waiting_snapshot(shop):
    week(shop, W2, new="n0 a3")
    result = run("score", shop, "--anonymise", shop.with_suffix(".key"))
    assert "once their new results" in result.stderr
    assert W2 not in result.output


def test_a_third_ranker_on_the_same_day_waits_too(shop):
    week(shop, W1, third="n0 a3")
    assert list(scores(shop)) == ["new", "old"]


def test_a_pooled_run_file_of_a_later_week_waits_too(tmp_path):
    project, topics = new(tmp_path), " ".join(QUERIES)
    add(project, "topics", "t.tsv", [f"{q}\tquery {q}" for q in QUERIES])
    add(project, "docs", "d.tsv", [f"{d}\t{d}" for d in ("a3", "b2", "c1", "n0")], "--all")
    for day, docs in ((W1, "a3 b2 c1 n0"), (W2, "n0 a3 b2 c1")):
        add(project, "runs", "bm25.run", ranking(docs, topics), "--date", day)
        if day == W2:
            assert guard(project, f"bm25@{W2}", "bm25") == 4
        run("pool", project, "--depth", "2")
        if day == W1:
            judge(project)
    assert list(scores(project)) == ["bm25"]


def test_the_guard_ends_with_4_until_it_is_sure_and_then_with_3(shop):
    week(shop, W2, new="n0 m0 a3")
    assert guard(shop, f"new@{W2}", "new") == 4
    judge(shop, but=["m0"])
    assert guard(shop, f"new@{W2}", "new") == 3  # even a 3 at rank 2 would not save it
    judge(shop)
    assert guard(shop, f"new@{W2}", "new") == 3
    assert guard(shop, "new", f"new@{W2}") == 0


def test_the_guard_passes_where_no_grade_could_make_it_worse(shop):
    week(shop, W2, new=f"{GOOD} n0")
    assert guard(shop, f"new@{W2}", "new") == 0


def test_the_guard_does_not_pass_on_the_few_topics_that_are_finished(tmp_path):
    project = new(tmp_path)
    week(project, W1, old=GOOD, new=BAD)
    assert guard(project, "new", "old") == 4
    judge(project, but=QUERIES[2:])
    assert guard(project, "new", "old") == 4


def test_the_guard_does_not_pass_while_queries_have_failed(shop):
    answers = [Answer("1", [Document(d, d) for d in GOOD.split()]), Answer("2", failure="503")]
    with open_project(shop) as db:
        add_answers(db, [Fetched("new", answers, "", "")], Monitor(), date=W2)
    assert guard(shop, f"new@{W2}", "new") == 4
    assert "an engine failed: “query 2”" in run("score", shop).stderr


def test_runs_without_a_shared_topic_are_not_compared(shop):
    week(shop, W2, other={"20": GOOD, "21": BAD})
    judge(shop)
    assert list(scores(shop)) == ["other"]
    assert "are left out: " in run("score", shop).stderr
    assert "No topic was put to all" in refused("compare", shop, "other", "new")


def test_latencies_join_the_scores(tmp_path):
    project = new(tmp_path)
    table = [f"{n},query {n},a3,A,{n * 10}" for n in range(1, 22)]
    add(project, "results", "t.csv", ["qid,query,doc_id,title,latency_ms", *table])
    judge(project)
    (row,) = rows("score", project)
    assert (float(row["latency_ms"]), float(row["latency_p95_ms"])) == (110, 200)
    assert rows("score", project, "--per-topic")[2]["latency_ms"] == "30.0"


def test_a_table_without_rows_for_its_fruitless_queries_does_not_pass_the_guard(shop):
    week(shop, W2, new=dict.fromkeys(QUERIES[:2], GOOD))
    arguments = ["compare", str(shop), "new@latest", "--baseline", "new", "--fail-if-worse"]
    said = CliRunner().invoke(cli, arguments)
    assert said.exit_code == 4 and "lacks 6 queries of the baseline: “query 3”" in said.stderr
    week(shop, W2, "--replace", new=dict.fromkeys(QUERIES, "") | dict.fromkeys(QUERIES[:2], GOOD))
    assert guard(shop, "new@latest", "new") == 3


@pytest.mark.parametrize(("kept", "excluded"), [(7, []), (2, QUERIES[2:])])
def test_dropped_queries_that_cannot_matter_pass_the_guard(shop, kept, excluded):
    week(shop, W2, new=dict.fromkeys(QUERIES[:kept], GOOD))
    if excluded:
        run("exclude", shop, *excluded, "--reason", "No longer asked")
    assert guard(shop, "new@latest", "new") == 0
