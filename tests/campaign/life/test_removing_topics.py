"""Topics from a wrong file go again, as long as nobody has worked on them."""

import pytest

from tests.leading import add, new, pool, ranking, records, rows
from tests.sittings import judge, pack, queue
from tests.support import campaign, refused, run


@pytest.fixture
def project(tmp_path):
    return campaign(tmp_path, {"1": "tides", "2": "maps"}, {"a": "One.", "b": "Two."})


def test_the_project_is_then_as_before(project):
    def state():
        said = run("status", project)
        return said.stdout, said.stderr, records(project, "topics"), rows("status", project)

    before = state()
    add(project, "topics", "wrong.tsv", "acorn\tteam one / birch\tteam two")
    assert "Removed 2 topics" in run("remove", "topics", project, "acorn", "birch").stderr
    assert state() == before


def test_their_items_leave_the_pool_and_the_queue(project):
    run("assign", project, "A")
    run("remove", "topics", project, "2")
    assert pool(project) == sorted(queue(project, "A")) == [("1", "a"), ("1", "b")]
    run("check", project)


def test_the_right_file_then_needs_no_replacing_and_finds_the_runs(tmp_path):
    project = new(tmp_path)
    add(project, "runs", "r.run", ranking("a b", "7"))
    for wording in ("cats", "taxes"):
        add(project, "topics", "t.tsv", [f"7\t{wording}"], "--replace")
    run("remove", "topics", project, "7")
    add(project, "topics", "t.tsv", ["7\ttides"])
    add(project, "topics", "t.tsv", ["7\ttidal power"], "--replace")
    run("pool", project, "--depth", 1)
    assert records(project, "topics")["7"]["title"] == "tidal power"
    assert pool(project) == [("7", "a")]


def test_a_query_without_an_id_can_come_back(tmp_path):
    project, lines = new(tmp_path), "query,doc_id,title / desk lamp,a,Lamp / sofa,b,Sofa"
    add(project, "results", "r.csv", lines)
    before = records(project, "topics"), pool(project)
    run("remove", "topics", project, *before[0])
    assert (records(project, "topics"), pool(project)) == ({}, [])
    add(project, "results", "r.csv", lines)
    assert (records(project, "topics"), pool(project)) == before


@pytest.mark.parametrize("use", [lambda p: judge(p, "A", {"a": 1}), lambda p: pack(p, "A")])
def test_one_that_is_judged_or_sent_out_stops_it_all(project, use):
    use(project)
    assert "Exclude them instead" in refused("remove", "topics", project, "2", "1")
    assert list(records(project, "topics")) == ["1", "2"]


def test_a_restored_project_does_not_miss_them(project):
    run("remove", "topics", project, "2")
    run("backup", project)
    assert "statements" not in run("restore", project, "-o", project.with_stem("restored")).stderr
