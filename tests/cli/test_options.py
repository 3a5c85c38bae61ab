"""Options that would otherwise be ignored in part, or fail much later."""

import shlex

import pytest

from tests.support import campaign, refused


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("pool P --budget 20 --seed -1", "--seed"),
        ("new other.assessor --seed -1", "--seed"),
        ("score P --where intent=buy --where intent=learn", "intent is given two values"),
        ("assign P Ann Bo --pin 1=Ann --pin 1=Bo", "1 is given two values"),
        ("engines P --show shop --remove shop", "--show or --remove"),
        ("export run P ''", "no run named"),
        ("status P --missing --by run", "--by or --missing"),
    ],
)
def test_they_are_refused_and_change_nothing(tmp_path, monkeypatch, command, words):
    project = campaign(tmp_path)
    monkeypatch.chdir(tmp_path)
    before = project.read_bytes()
    assert words in refused(*(project if word == "P" else word for word in shlex.split(command)))
    assert project.read_bytes() == before
