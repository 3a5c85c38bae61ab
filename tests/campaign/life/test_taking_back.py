"""A batch that is withdrawn leaves the results as if it had never come."""

import shutil
from datetime import UTC, datetime, timedelta

import pytest

from assessor.campaign import projects, ruling
from assessor.campaign.judging.writer import LogWriter
from assessor.campaign.team.merge import Watcher
from assessor.model import Kind, Monitor
from tests.campaign.life.steps import asked_by, grades, judge_by, results, reword, to_do
from tests.sittings import add_labels, judge, pack, rule, send, show, sitting, table, topic_number
from tests.support import campaign, qrels, refused, run, write


@pytest.fixture(params=["remove", "withdraw"])
def take_back(request, project):
    """Take back the latest import of somebody's labels, by their name or by its number."""

    def take(name):
        if request.param == "remove":
            return run("remove", "qrels", project, name)
        own = [b for b in table("history", project) if b["what"] == f"{name}: in.qrels"]
        return run("withdraw", project, own[-1]["batch"])

    return take


def look(project, folder):
    with projects.open_project(project) as db:
        projects.change(db, watched_folders=[str(folder)])
        Watcher().look(db, Monitor())


def test_the_grade_that_a_wrong_file_replaced_counts_again(project, way, take_back):
    judge_by(way, project, "A", {"d1": 3})
    before = results(project)
    for _ in range(2):
        add_labels(project, "A", {"d1": 0, "d2": 0, "stray": 1}, "--replace")
        assert qrels(project) == grades(d1=0, d2=0, stray=1)
        take_back("A")
        assert results(project) == before


def test_a_wrong_file_that_went_out_in_a_package_does_not_come_back(project, take_back):
    judge(project, "A", {"d1": 3})
    add_labels(project, "A", {"d1": 0, "d2": 0}, "--replace")
    judge(package := pack(project, "A"), None, {"d3": 1})
    take_back("A")
    run("merge", project, send(package))
    assert qrels(project) == grades(d1=3, d3=1)
    assert asked_by("package", project, "A") == {"d0", "d2", "d4"}


def test_a_grade_given_after_the_wrong_file_stays(project, way, take_back):
    judge_by(way, project, "A", {"d1": 3})
    add_labels(project, "A", {"d1": 0, "d2": 0}, "--replace")
    judge_by(way, project, "A", {"d1": 2})
    take_back("A")
    assert (qrels(project), "d1" in asked_by(way, project, "A")) == (grades(d1=2), False)


@pytest.mark.parametrize("role", ["--assessor", "--reference"])
def test_two_imports_are_withdrawn_and_reinstated_in_any_order(project, role):
    add_labels(project, "X", {"d0": 1, "d1": 1}, role=role)
    add_labels(project, "X", {"d1": 2, "d2": 2}, "--replace", role=role)
    both = grades(d0=1, d1=2, d2=2)
    for arguments, expected in [
        ([1], grades(d1=2, d2=2)),
        ([1, "--undo"], both),
        ([2], grades(d0=1, d1=1)),
        ([2, "--undo"], both),
    ]:
        run("withdraw", project, *arguments)
        assert qrels(project, "--labels", "X") == expected


def test_a_ruling_by_rule_lapses_with_the_labels_that_it_rested_on(project, way, take_back):
    judge_by(way, project, "A", {"d1": 3})
    add_labels(project, "model", {"d1": 0})
    run("rule", project, "--resolve", "majority")
    assert qrels(project) == grades(d1=0)
    take_back("model")
    assert qrels(project) == grades(d1=3)
    run("withdraw", project, len(table("history", project)) - 1, "--undo")
    assert qrels(project) == grades(d1=0)


@pytest.mark.parametrize("how", ["set aside", "merge withdrawn", "changed their mind"])
def test_a_ruling_by_rule_lapses_however_its_grade_goes(project, how):
    judge(project, "A", {"d1": 3})
    judge_by("package", project, "B", {"d1": 0})
    run("rule", project, "--resolve", "min")
    if how == "changed their mind":
        judge(project, "B", {"d1": 3})
    else:
        run(*(("set-aside", project, "B") if how == "set aside" else ("withdraw", project, 1)))
    assert qrels(project) == grades(d1=3)


def test_a_persons_ruling_outlasts_the_labels_that_it_saw(project, take_back):
    judge(project, "A", {"d1": 3})
    add_labels(project, "model", {"d1": 0})
    rule(project, "d1", 2)
    take_back("model")
    assert qrels(project) == grades(d1=2)


@pytest.mark.parametrize("in_a_copy", [False, True])
def test_undoing_the_rules_leaves_a_persons_ruling_whatever_its_reason(project, in_a_copy):
    judge(project, "A", {"d1": 3, "d2": 3})
    judge(project, "B", {"d1": 0, "d2": 0})
    place = shutil.copy(project, project.with_name("copy.assessor")) if in_a_copy else project
    with projects.open_file(place) as db:
        case = ruling.case_of(db, topic_number(db, "1"), "d1")
        ruling.rule_on(LogWriter(db), "Lead", case, 2, "rule: max")
    run("rule", place, "--resolve", "max")
    if in_a_copy:
        run("merge", project, place)
    assert "Took back 1 ruling." in run("rule", project, "--undo").stderr
    assert qrels(project, "--resolve", "min") == grades(d1=2, d2=0)


def test_a_rule_says_how_many_of_its_items_were_ties(project):
    judge(project, "A", {"d0": 0, "d1": 0, "d2": 0, "d3": 1})
    judge(project, "B", {"d0": 3, "d1": 1, "d2": 2, "d3": 1})
    judge(project, "C", {"d1": 3, "d2": 2})
    sentence = "The rule majority settled 3 items. Of those, 2 were ties."
    assert sentence in run("export", "qrels", project, "--resolve", "majority").stderr
    assert sentence in run("rule", project, "--resolve", "majority").stderr
    run("report", project, "-o", report := project.with_name("report.html"), "--partial")
    assert sentence in report.read_text("utf-8")
    assert qrels(project) == grades(d0=0, d1=1, d2=2, d3=1)


def test_the_history_lists_each_batch_once_and_the_oldest_first(project):
    for _ in range(2):
        add_labels(project, "crowd", {"d0": 1, "d1": 1})
        add_labels(project, "official", {"d0": 2}, role="--reference")
    judge(package := pack(project, "A"), None, {"d0": 3})
    for _ in range(2):
        run("merge", project, work := send(package))
        run("rule", project, "--resolve", "max")
    run("withdraw", project, 2)
    rows = table("history", project)
    assert list(rows[0]) == ["batch", "kind", "what", "entries", "time", "withdrawn", "source"]
    times = [datetime.fromisoformat(row.pop("time")) for row in rows]
    assert times == sorted(times)
    assert abs(datetime.now(UTC) - times[0]) < timedelta(minutes=10)
    labels = str(project.with_name("in.qrels"))
    assert [tuple(row.values()) for row in rows] == [
        ("1", "labels", "crowd: in.qrels", "2", "False", labels),
        ("2", "reference", "official: in.qrels", "1", "True", labels),
        ("3", "merge", "A: A.assessor-work", "1", "False", str(work)),
        ("4", "rule", "max", "1", "False", ""),
    ]


def test_withdrawing_twice_or_what_is_not_there_changes_nothing(project):
    add_labels(project, "crowd", {"d0": 1})
    assert "not withdrawn" in run("withdraw", project, 1, "--undo").stderr
    assert "no batch 2" in refused("withdraw", project, 2)
    assert qrels(project) == grades(d0=1)
    run("withdraw", project, 1)
    assert "already" in run("withdraw", project, 1).stderr
    assert qrels(project) == {}


def test_a_grade_counts_while_any_work_file_that_brought_it_stands(project):
    package = pack(project, "A")
    for verdicts in ({"d0": 1, "d1": 1}, {"d1": 2, "d2": 2}):
        judge(package, None, verdicts)
        run("merge", project, send(package))
    assert "2 of its entries still count" in run("withdraw", project, 1).stderr
    assert qrels(project) == grades(d0=1, d1=2, d2=2)
    run("withdraw", project, 2)
    assert qrels(project) == {}
    run("withdraw", project, 1, "--undo")
    assert qrels(project) == grades(d0=1, d1=1)


def test_a_withdrawn_merge_is_asked_again_and_a_later_file_does_not_smuggle_it_in(project):
    run("assign", project, "A")
    judge_by("package", project, "A", {"d0": 1, "d1": 1})
    run("withdraw", project, 1)
    assert {"d0", "d1"} <= to_do(project, "A") & asked_by("package", project, "A")
    judge_by("package", project, "A", {"d1": 3})
    assert qrels(project) == grades(d1=3)


@pytest.mark.parametrize("watched", [False, True])
def test_only_naming_a_withdrawn_file_brings_its_grades_back(project, tmp_path, watched):
    (drop := tmp_path / "drop").mkdir()
    package, work = pack(project, "A"), drop / "A.assessor-work"

    def take_in(verdicts):
        judge(package, None, verdicts)
        run("send", package, "-o", work)
        look(project, drop) if watched else run("merge", project, drop)

    take_in({"d0": 1})
    run("withdraw", project, 1)
    take_in({})
    assert qrels(project) == {}
    take_in({"d1": 2})
    assert qrels(project) == grades(d1=2)
    run("merge", project, work)
    assert qrels(project) == grades(d0=1, d1=2)


def test_a_days_changes_to_a_watched_file_are_one_batch(project, tmp_path):
    (drop := tmp_path / "drop").mkdir()
    package = pack(project, "A")
    for doc_id in ("d0", "d1", "d2"):
        judge(package, None, {doc_id: 1})
        run("send", package, "-o", drop / "A.assessor-work")
        look(project, drop)
    assert [row["entries"] for row in table("history", project)] == ["3"]


def test_an_older_copy_of_the_project_does_not_bring_withdrawn_labels_back(project, tmp_path):
    add_labels(project, "wrong", {"d0": 1})
    copy = shutil.copy(project, tmp_path / "copy.assessor")
    judge(copy, "B", {"d1": 2})
    run("withdraw", project, 1)
    run("merge", project, copy)
    assert qrels(project) == grades(d1=2)


@pytest.mark.parametrize("lost", [False, True])
def test_a_restored_project_keeps_its_withdrawals(project, tmp_path, lost):
    judge(project, "A", {"d1": 3})
    add_labels(project, "A", {"d1": 0, "d2": 0}, "--replace")
    run("backup", project)
    run("withdraw", project, 1)
    run("backup", project)
    judge(project, "A", {"d2": 1})
    if lost:
        project.unlink()
    run("restore", project, "-o", restored := tmp_path / "restored.assessor")
    assert qrels(restored) == grades(d1=3, d2=1)


def test_a_wrong_file_that_came_and_went_after_the_backup_stays_out(project, tmp_path):
    judge(project, "A", {"d1": 3})
    run("backup", project)
    add_labels(project, "A", {"d1": 0, "d2": 0}, "--replace")
    run("withdraw", project, 1)
    judge(project, "A", {"d2": 1})
    run("restore", project, "-o", restored := tmp_path / "restored.assessor")
    assert qrels(restored) == grades(d1=3, d2=1)


def test_a_grade_undone_over_a_withdrawn_label_restores_to_no_grade(project, tmp_path):
    run("backup", project)
    add_labels(project, "A", {"d1": 0})
    run("withdraw", project, 1)
    with sitting(project, "A") as session:
        show(session, "1", "d1").judge(Kind.GRADE, 2)
        session.undo()
    project.unlink()
    run("restore", project, "-o", restored := tmp_path / "restored.assessor")
    assert qrels(restored) == {}


def merged_and_imported(project):
    package = pack(project, "A")
    judge(package, None, {"d1": 3, "d2": 1})
    run("merge", project, send(package))
    for _ in range(2):
        add_labels(project, "A", {"d1": 3})
    assert [(b["kind"], b["entries"]) for b in table("history", project)] == [
        ("merge", "2"),
        ("labels", "0"),
    ]
    return package


def test_a_label_that_equals_a_merged_grade_outlives_that_merge(project):
    merged_and_imported(project)
    run("withdraw", project, 1)
    assert qrels(project) == {("1", "d1"): 3}
    run("remove", "qrels", project, "A")
    assert qrels(project) == {}
    run("withdraw", project, 1, "--undo")
    assert qrels(project) == {("1", "d1"): 3, ("1", "d2"): 1}
    run("check", project)


@pytest.mark.parametrize("gets_a_new_package", [False, True])
def test_such_a_label_does_not_contradict_a_later_grade(project, gets_a_new_package):
    package = merged_and_imported(project)
    judge(pack(project, "A", "again") if gets_a_new_package else package, None, {"d1": 0})
    run("merge", project, send(package, "later"))
    assert qrels(project) == {("1", "d1"): 0, ("1", "d2"): 1}


def test_withdrawing_the_merge_names_the_labels_that_keep_its_grades(project):
    merged_and_imported(project)
    assert "repeat 1 of its grades, which stays until they are withdrawn too: 2." in (
        run("withdraw", project, 1).stderr
    )


def test_such_a_label_is_undone_with_its_grade(project):
    package = pack(project, "A")
    with sitting(package) as session:
        show(session, "1", "d1").judge(Kind.GRADE, 3)
        run("merge", project, send(package))
        add_labels(project, "A", {"d1": 3})
        session.undo()
    run("merge", project, send(package, "later"))
    assert qrels(project) == {}


def test_such_labels_are_set_aside_with_their_fast_grades_and_cannot_bring_them_back(tmp_path):
    project = campaign(tmp_path, {"1": "tides"}, {f"d{n}": f"Text {n}." for n in range(20)})
    package, export = pack(project, "A"), tmp_path / "j.csv"
    with sitting(package) as session:
        for n in range(20):
            show(session, "1", f"d{n}").judge(Kind.GRADE, 1, active_ms=200)
    run("merge", project, send(package))
    run("export", "judgments", project, "-o", export)
    run("add", "qrels", project, export)
    to_do(pack(project, "A", "with-labels"))
    run("set-aside", project, "A", "--fast")
    said = run("export", "qrels", project)
    assert said.stdout == "" and "20 fast grades" in said.stderr
    assert len(to_do(pack(project, "A", "again"))) == 20
    assert "repeats 20 grades of A" in refused("add", "qrels", project, export)
    assert "--fast --undo" in refused("set-aside", project, "A", "--undo")
    run("set-aside", project, "A", "--fast", "--undo")
    assert len(qrels(project)) == 20


@pytest.mark.parametrize("first", ["window", "import"])
def test_an_old_file_of_labels_does_not_count_for_a_new_meaning_unless_the_lead_says_so(
    project, first
):
    old = {"d1": 3, "d2": 0}
    judge(project, "A", old) if first == "window" else add_labels(project, "A", old)
    reword(project, "wasps", "--rejudge")
    file = write(project.with_name("old.qrels"), "1 0 d1 3", "1 0 d2 0", "2 0 d1 1")
    adding = "add", "qrels", project, file, "--assessor", "A"
    assert "repeats 2 grades of A that are outdated" in refused(*adding)
    assert qrels(project) == {}
    run(*adding, "--replace")
    assert qrels(project) == grades(**old) | {("2", "d1"): 1}


def test_labels_that_were_made_for_the_new_meaning_may_agree_in_part(project):
    add_labels(project, "A", {"d1": 3, "d2": 0})
    reword(project, "wasps", "--rejudge")
    add_labels(project, "A", {"d1": 1, "d2": 0})
    assert qrels(project) == grades(d1=1, d2=0)
