import pytest

from tests.leading import add, export, file, new, pool, ranking, rejected, rows
from tests.support import qrels, refused, run


@pytest.fixture
def project(tmp_path):
    project = new(tmp_path)
    add(project, "topics", "t.tsv", "7\ttrees / 8\tshrubs")
    return project


def ranked(project, name):
    return [line.split()[2] for line in export(project, "run", name).splitlines()]


@pytest.mark.parametrize("lines", ["7 Q0 a 1 3.0 r and more", "7\tQ0  a 1 3.0 r\r / "])
def test_extra_fields_and_blanks_are_ignored(project, lines):
    add(project, "runs", "input.mine.txt", lines)
    assert ranked(project, "mine") == ["a"]


@pytest.mark.parametrize(
    "changed", [ranking("b a"), ranking("a b", "8"), "7 Q0 a 1 99 r / 7 Q0 b 2 97 r"]
)
def test_a_changed_run_needs_replace(project, changed):
    add(project, "runs", "r.run", ranking("a b"))
    before = export(project, "run", "r")
    assert "--replace" in rejected(project, "runs", "r.run", changed)
    add(project, "runs", "r.run", changed, "--replace")
    assert export(project, "run", "r") != before


def test_a_run_is_the_same_in_another_line_order_and_spelling(project):
    add(project, "runs", "r.run", ranking("a b", "7 8"))
    assert "0 new" in add(project, "runs", "r.run", ranking("a b", "07 08")[::-1])


def test_teams_may_come_before_or_after_their_runs(project, tmp_path):
    add(project, "runs", "a.run", ranking("a"))
    teams = file(tmp_path, "teams.tsv", "run\tteam\ttype / a\tOne\tauto / b\tTwo\tmanual")
    run("add", "runs", project, "--teams", teams)
    add(project, "runs", "b.run", ranking("b"))
    listed = [(row["team"], row["run_type"]) for row in rows("status", project, "--by", "run")]
    assert listed == [("One", "automatic"), ("Two", "manual")]


def test_removing_a_run_removes_no_item_and_no_judgment(project):
    add(project, "runs", "a.run", ranking("a b"))
    add(project, "runs", "b.run", ranking("c"))
    run("pool", project, "--depth", 2)
    add(project, "qrels", "q", "7 0 a 1", "--assessor", "Ann")
    run("remove", "run", project, "a")
    assert [row["run"] for row in rows("score", project)] == ["b"]
    assert len(pool(project)) == 3
    assert qrels(project) == {("7", "a"): 1}
    assert "Choose one of: b." in refused("remove", "run", project, "a")
