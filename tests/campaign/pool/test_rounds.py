from collections import Counter
from itertools import permutations

import pytest

from tests.leading import add, export, file, new, pool, ranking, rows
from tests.support import qrels, refused, run


@pytest.fixture
def project(tmp_path):
    """Runs a, b and c have 20 documents of their own for two topics. One team has a and b."""
    project = new(tmp_path)
    add(project, "topics", "t.tsv", "1\ttrees / 2\tshrubs")
    for name in "abc":
        add(project, "runs", name, ranking(" ".join(f"{name}{n}" for n in range(20)), "1 2"))
    return project


def test_ties_are_pooled_as_they_are_scored_in_any_line_order(tmp_path):
    for n, trees in enumerate(permutations(["ash", "elm", "oak"])):
        project = new(tmp_path, name=n)
        add(project, "topics", "t.tsv", "7\ttrees")
        add(project, "runs", "r", [f"7 Q0 {tree} {k} 4 r" for k, tree in enumerate(trees, 1)])
        run("pool", project, "--depth", 2)
        assert pool(project) == [("7", "elm"), ("7", "oak")]
        add(project, "qrels", "q", "7 0 elm 0 / 7 0 oak 1", "--assessor", "Ann")
        assert rows("score", project, "-m", "Judged@2") == [{"run": "r", "Judged@2": "1.0"}]


def test_a_preview_gives_items_and_hours_by_depth_and_changes_nothing(project):
    run("pool", project, "--depth", 1)
    before = project.read_bytes()
    table = {
        row["depth"]: row for row in rows("pool", project, "--depth", 7, "--preview", "--pace", 100)
    }
    assert table["7"] == {"depth": "7", "items": "42", "new": "36", "hours": "1.0"}
    assert table["20"]["items"] == "120"
    assert "add 4 items, for 10" in run("pool", project, "--budget", 10, "--preview").stderr
    assert project.read_bytes() == before


def test_a_budget_takes_the_best_ranks_evenly_and_counts_the_whole_pool(project):
    run("pool", project, "--depth", 1)
    run("pool", project, "--budget", 12)
    assert pool(project) == [(t, f"{name}{n}") for t in "12" for name in "abc" for n in (0, 1)]
    assert "0 new items" in run("pool", project, "--budget", 5).stderr


def test_an_adaptive_round_follows_the_run_that_found_relevant_documents(project):
    run("pool", project, "--budget", 24, "--adaptive")
    labels = [f"{topic} 0 {doc} {int(doc[0] == 'b')}" for topic, doc in pool(project)]
    add(project, "qrels", "q", labels, "--assessor", "Ann")
    run("pool", project, "--budget", 44, "--adaptive")
    fresh = Counter(doc[0] for _, doc in set(pool(project)) - set(qrels(project)))
    assert fresh.total() == 20
    assert fresh["b"] >= 15


def test_runs_can_be_limited_by_team_or_left_out(project, tmp_path):
    assert "--teams" in refused("pool", project, "--depth", 1, "--per-team", 1)
    run("add", "runs", project, "--teams", file(tmp_path, "teams", "a\tOne / b\tOne"))
    run("pool", project, "--depth", 1, "--per-team", 1)
    assert {doc for _, doc in pool(project)} == {"a0", "c0"}
    run("pool", project, "--depth", 2, "--without", "a", "--without", "c")
    assert {doc for _, doc in pool(project)} == {"a0", "c0", "b0", "b1"}


def test_rounds_are_recorded_and_their_unjudged_items_can_be_withdrawn(project):
    run("pool", project, "--depth", 1)
    run("pool", project, "--budget", 12, "--seed", 5)
    add(project, "qrels", "q", "1 0 a1 0", "--assessor", "Ann")
    assert "5 items" in run("pool", project, "--withdraw", 2).stderr
    assert [pair for pair in pool(project) if pair[1][1] != "0"] == [("1", "a1")]
    recorded = [
        (r["method"], r["seed"], r["items"]) for r in rows("status", project, "--by", "round")
    ]
    assert recorded == [("Depth 1", "", "6"), ("Budget of 12", "5", "1")]
    assert "no round 9" in refused("pool", project, "--withdraw", 9)


def test_the_pool_knows_which_runs_brought_an_item(project):
    add(project, "runs", "d", ranking("x a0", "1"))
    run("pool", project, "--depth", 2)
    assert export(project, "pool", "--runs").splitlines()[1].endswith(",a:1 d:2")


def test_topics_without_a_statement_are_named_and_stay_out(project):
    add(project, "runs", "d", ranking("x", "1 2 3"))
    assert "stay out of the pool: 3." in run("pool", project, "--depth", 1).stderr
    assert {topic for topic, _ in pool(project)} == {"1", "2"}


@pytest.mark.parametrize("options", ["", "--depth 1 --budget 9", "--depth 1 --adaptive"])
def test_a_round_needs_either_a_depth_or_a_budget(project, options):
    assert "either to a depth or to a budget" in refused("pool", project, *options.split())
