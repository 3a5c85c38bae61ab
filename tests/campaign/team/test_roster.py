"""Packages that are out of date, what a step costs, and grades that were too fast."""

import pytest

from assessor.campaign.projects import open_project
from assessor.campaign.results.overview import Overview
from assessor.campaign.results.progress import by_topic
from assessor.campaign.snapshots.news import to_judge
from assessor.campaign.team.cost import cost_of
from assessor.campaign.team.haste import set_fast_grades_aside
from assessor.campaign.team.workspace import open_package
from assessor.model import Kind, Monitor
from tests.campaign.life.steps import add_run, fresh_package, mend, reword, to_do
from tests.sittings import judge, judgments, send, show, sitting, table
from tests.support import campaign, refused, run, write_records


@pytest.fixture
def project(tmp_path):
    """Ann has topic 1 and Bo topic 2, and each has been sent a package."""
    made = campaign(tmp_path, documents={f"d{n}": f"Text {n}." for n in range(30)})
    run("assign", made, "Ann", "Bo", "--pin", "1=Ann", "--pin", "2=Bo")
    renew(made)
    return made


def renew(project):
    folder = project.with_name("out")
    before = set(folder.glob("*"))
    run("pack", project, "--out-of-date", "-o", folder)
    return sorted(set(folder.glob("*")) - before)


def stale(project):
    return {r["assessor"]: r["why"] for r in table("team", project) if r["out_of_date"] == "True"}


def late_run(project):
    texts = [{"doc_id": f"n{n}", "text": f"New {n}."} for n in range(4)]
    run("add", "docs", project, write_records(project.with_name("n.jsonl"), texts), "--all")
    add_run(project, "late", {"1": ["d0", "n0", "n1", "n2", "n3"]})


def test_work_that_comes_back_leaves_a_package_up_to_date(project):
    assert [row["last_heard"] for row in table("team", project)] == ["", ""]
    package = fresh_package(project, "Ann")
    judge(package, None, {"d0": 1})
    run("merge", project, send(package))
    ann, bo = table("team", project)
    assert (ann["done"], ann["left"], bo["last_heard"]) == ("1", "29", "")
    assert ann["last_heard"] >= ann["package_made"][:10] > "2025"
    assert stale(project) == {} and renew(project) == []


def test_a_round_says_its_cost_first_and_only_stale_packages_are_made_again(project):
    late_run(project)
    said = run("pool", project, "--depth", 5, "--preview", "--pace", 900).stderr
    assert "4 more judgments, or about 1.0 hours" in said
    assert "1 package goes out of date: Ann." in said
    assert stale(project) == {}
    assert "1 package is out of date: Ann." in run("pool", project, "--depth", 5).stderr
    assert stale(project) == {"Ann": "4 new items"}
    (package,) = renew(project)
    assert len(to_do(package)) == 34 and stale(project) == {}


def test_the_cost_counts_every_opinion(project):
    late_run(project)
    run("assign", project, "Ann", "Bo", "--overlap", "all")
    said = run("pool", project, "--depth", 5, "--preview").stderr
    assert "8 more judgments" in said and "out of date: Ann, Bo." in said


@pytest.mark.parametrize(
    ("change", "reasons"),
    [
        (lambda p: reword(p, "tides", "--keep-grades"), {"Ann": "1 topic reworded"}),
        (
            lambda p: mend(p, {"d3": "Mended."}, "--rejudge"),
            dict.fromkeys(["Ann", "Bo"], "1 text changed"),
        ),
        (
            lambda p: run("set", p, "--guidelines", "Be strict."),
            dict.fromkeys(["Ann", "Bo"], "guidelines or settings changed"),
        ),
        (
            lambda p: run("pin", p, 1, "--to", "Bo"),
            {"Ann": "30 items no longer theirs", "Bo": "30 new items"},
        ),
    ],
)
def test_a_package_says_why_it_is_out_of_date(project, change, reasons):
    change(project)
    assert stale(project) == reasons


def test_an_answer_is_a_reason_for_a_package(project):
    judge(project, "Bo", {"d0": Kind.CANNOT}, topic="2")
    run("answer", project, table("inbox", project)[0]["note"], "Try again.")
    assert stale(project) == {"Bo": "your answers"}


def test_a_preview_of_setting_aside_changes_nothing(project):
    judge(project, "Ann", {"d0": 1})
    before = project.read_bytes()
    said = run("set-aside", project, "Ann", "--preview").stderr
    assert "30 more judgments" in said and "out of date: Bo." in said
    assert project.read_bytes() == before


def test_fast_grades_are_set_aside_alone_and_asked_again_until_that_is_taken_back(project):
    package = fresh_package(project, "Ann")
    with sitting(package) as session:
        for n in range(26):
            show(session, "1", f"d{n}").judge(Kind.GRADE, 1, "", 60_000 if n < 4 else 300)
    work = send(package)
    run("merge", project, work)
    everything = judgments(project)
    assert "Ann graded 22 items implausibly fast" in run("team", project).stderr
    assert "implausibly fast" in refused("set-aside", project, "Bo", "--fast")

    run("set-aside", project, "Ann", "--fast")
    run("merge", project, work)  # her next work file still has them
    assert judgments(project) == {("Ann", "1", f"d{n}", 1) for n in range(4)}
    run("restore", project, "-o", restored := project.with_stem("restored"))
    assert judgments(restored) == judgments(project)
    assert "22 fast grades that are set aside" in run("export", "qrels", project).stderr
    assert stale(project) == {"Ann": "grades taken back or restored"}
    (package,) = renew(project)
    assert to_do(package) == {f"d{n}" for n in range(4, 30)}
    judge(package, None, {"d9": 3})
    run("merge", project, send(package))

    run("set-aside", project, "Ann", "--fast", "--undo")
    assert judgments(project) == everything - {("Ann", "1", "d9", 1)} | {("Ann", "1", "d9", 3)}
    assert to_do(renew(project)[0]) == {f"d{n}" for n in range(26, 30)}


def test_fast_grades_make_no_pace_and_their_giver_is_told_when_they_are_set_aside(project):
    for name, topic, n, milliseconds in (("Bo", "2", 5, 40_000), ("Ann", "1", 24, 300)):
        with sitting(package := fresh_package(project, name)) as session:
            for doc in range(n):
                show(session, topic, f"d{doc}").judge(Kind.GRADE, 1, "", milliseconds)
        run("merge", project, send(package))
    with open_project(project) as db:
        cost = cost_of(db, lambda db, monitor: set_fast_grades_aside(db, "Ann", monitor))
        assert (cost.items, cost.pace.seconds) == (24, 40)
        assert Overview(db).summary().hours_left == pytest.approx((6 + 25) * 40 / 3600)
        news = to_judge(db)
        assert news.seconds == news.results * 40
        for left, hours in by_topic(Overview(db), ("left", "hours_left")).rows:
            assert hours == pytest.approx(left * 40 / 3600)
    with sitting(package) as session:
        assert session.view().pace is None

    run("set-aside", project, "Ann", "--fast")
    monitor, told = Monitor(), []
    monitor.notice = told.append
    for _ in range(2):
        open_package(fresh_package(project, "Ann"), monitor)
    assert [notice.split(",")[0] for notice in told] == [
        "The lead has set aside 24 grades of yours"
    ]
