"""Where relevance begins."""

from tests.support import campaign, run, write


def test_every_grade_of_a_scale_without_0_is_relevant_by_default_and_it_is_said(tmp_path):
    assert (
        "every grade counts as relevant"
        in run("new", tmp_path / "a.assessor", "--scale", "1-4").stderr
    )
    project = campaign(tmp_path, {"1": "tides"}, {"a": "one", "b": "two"}, scale="1-4")
    run("add", "qrels", project, write(tmp_path / "q", "1 0 a 1", "1 0 b 4"), "--assessor", "Ann")
    assert run("score", project, "-m", "P@1", "--format", "csv").stdout == "run,P@1\nfirst,1.0\n"


def test_rewording_a_scale_keeps_its_threshold(tmp_path):
    project = campaign(tmp_path, {"1": "tides"}, {"a": "one"})
    run("add", "qrels", project, write(tmp_path / "q", "1 0 a 1"), "--assessor", "Ann")
    run("set", project, "--relevant-from", 2)
    run("set", project, "--scale", write(tmp_path / "s.toml", "grades = [0, 1, 2, 3]"))
    assert run("export", "qrels", project, "--binary").stdout == "1 0 a 0\n"
