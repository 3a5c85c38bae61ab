"""Options that would otherwise be ignored in part, or fail much later."""

import shlex

import pytest

from tests.leading import add, new, pool, ranking
from tests.support import campaign, refused, run, write


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("score P --where intent=buy --where intent=learn", "intent is given two values"),
        ("assign P Ann Bo --pin 1=Ann --pin 1=Bo", "1 is given two values"),
        ("engines P --show shop --remove shop", "--show or --remove"),
        ("export run P ''", "no run named"),
        ("status P --missing --by run", "--by or --missing"),
    ],
)
def test_they_are_refused_and_change_nothing(tmp_path, command, words):
    project = campaign(tmp_path)
    before = project.read_bytes()
    assert words in refused(*(project if word == "P" else word for word in shlex.split(command)))
    assert project.read_bytes() == before


def test_a_project_with_a_negative_seed_can_be_pooled_and_assigned(tmp_path):
    project = new(tmp_path, "--seed", -1)
    add(project, "topics", "t.tsv", "7\ttides / 8\twind")
    add(project, "runs", "r.run", ranking("a b c", "7 8"))
    run("pool", project, "--budget", 3)
    run("add", "docs", project, write(tmp_path / "d.tsv", "a\tAsh", "b\tBeech", "c\tCedar"))
    assert len(pool(project)) == 3
    assert "Bo" in run("assign", project, "Ann", "Bo", "--overlap", 0.5).stdout
