"""A grade holds for the wording and the text that were on screen."""

import pytest

from assessor.model import Kind, Passage
from tests.campaign.life.steps import (
    asked_by,
    fresh_package,
    grades,
    judge_by,
    mend,
    results,
    reword,
    status,
    text_file,
    to_do,
    topic_file,
)
from tests.sittings import add_labels, judge, pack, rule, send, show, sitting, table
from tests.support import campaign, qrels, refused, run

ANIMAL, CAR = "Jaguar, the animal", "Jaguar, the car"
DENIED = {"a": "Access denied", "b": "Access denied"}
MENDED = {"a": "Jaguars hunt at night.", "b": "The saloon has six cylinders."}


@pytest.fixture
def project(tmp_path):
    return campaign(tmp_path, {"1": ANIMAL, "2": "tides"}, MENDED)


@pytest.fixture
def denied(tmp_path):
    return campaign(tmp_path, {"1": ANIMAL}, DENIED)


def texts_in(package):
    with sitting(package) as session:
        return {d: show(session, "1", d).document.text for d in "ab"}


def test_changing_what_is_judged_or_sent_out_needs_a_choice(project, way):
    judge(project, "A", {"a": 3}) if way == "project" else pack(project, "A")
    before = results(project)
    topics, texts = topic_file(project, CAR), text_file(project, {"a": "Other."})
    for what, path in (("topics", topics), ("docs", texts)):
        assert "--rejudge" in refused("add", what, project, path, "--replace")
    assert results(project) == before


@pytest.mark.parametrize("merged_first", [False, True])
@pytest.mark.parametrize("choice", ["--rejudge", "--keep-grades"])
def test_work_on_an_earlier_wording_follows_the_leads_choice(project, choice, merged_first):
    package = pack(project, "A")
    judge(package, None, {"a": 3})
    judge(package, None, {"a": 1}, topic="2")
    if merged_first:
        run("merge", project, send(package))
    reword(project, CAR, choice)
    run("merge", project, send(package))
    holds = choice == "--keep-grades"
    assert qrels(project) == {("2", "a"): 1} | (grades(a=3) if holds else {})
    assert asked_by("package", project, "A") == ({"b"} if holds else {"a", "b"})
    with sitting(package) as session:  # the older package leads to the newer wording too
        assert show(session, "1", "b").topic.statement.title == CAR


def test_a_new_package_asks_again_for_work_that_was_never_sent(project):
    judge(pack(project, "A"), None, {"a": 3, "b": 0})
    reword(project, CAR, "--rejudge")
    package = fresh_package(project, "A")
    assert to_do(package) == {"a", "b"}
    judge(package, None, {"b": 2})
    run("merge", project, send(package))
    assert qrels(project) == grades(b=2)


def test_a_late_grade_from_an_old_computer_does_not_displace_the_new_one(project, monkeypatch):
    old = pack(project, "A")
    judge(old, None, {"a": 3})
    late = send(old)
    reword(project, CAR, "--rejudge")
    monkeypatch.setenv("ASSESSOR_HOME", str(project.parent / "other computer"))
    judge_by("package", project, "A", {"a": 0})
    run("merge", project, late)
    assert qrels(project) == grades(a=0)


def test_a_screen_that_still_shows_the_old_wording_gives_an_outdated_grade(project):
    with sitting(project, "A") as session:
        show(session, "1", "a")
        reword(project, CAR)
        session.judge(Kind.GRADE, 3)
    assert (qrels(project), to_do(project, "A")) == ({}, {"a", "b"})


@pytest.mark.parametrize(
    "choices", [("--keep-grades", "--rejudge"), ("--rejudge", "--keep-grades")]
)
def test_a_correction_before_or_after_a_new_meaning_revives_nothing(project, way, choices):
    judge_by(way, project, "A", {"a": 3})
    reword(project, "Jaguar", choices[0])
    reword(project, CAR, choices[1])
    assert (qrels(project), asked_by(way, project, "A")) == ({}, {"a", "b"})


def test_each_wording_keeps_its_own_grades_through_several_changes(project, way):
    judge_by(way, project, "A", {"a": 3})
    reword(project, CAR, "--rejudge")
    judge_by(way, project, "A", {"a": 0, "b": 2})
    for title, expected in [(ANIMAL, grades(a=3)), (CAR, grades(a=0, b=2)), (ANIMAL, grades(a=3))]:
        reword(project, title, "--rejudge")
        assert qrels(project) == expected
        assert asked_by(way, project, "A") == {"a", "b"} - {doc_id for _, doc_id in expected}


def test_a_new_meaning_outdates_rulings_and_imported_labels_and_no_reference(project):
    judge(project, "A", {"a": 3})
    add_labels(project, "B", {"a": 1, "b": 1})
    add_labels(project, "official", {"a": 2}, role="--reference")
    rule(project, "a", 2)
    reword(project, CAR, "--rejudge")
    assert (qrels(project), qrels(project, "--labels", "official")) == ({}, grades(a=2))
    add_labels(project, "B", {"a": 1}, "--replace")
    assert qrels(project) == grades(a=1)


def test_outdated_grades_are_counted_in_the_status_and_by_the_exports(project, way):
    judge_by(way, project, "A", {"a": 1})
    judge_by(way, project, "A", {"a": 3, "b": 0})
    judge_by(way, project, "A", {"a": 2}, topic="2")
    assert "2 items return to the queue" in reword(project, CAR, "--rejudge")
    assert status(project)["outdated_grades"] == "2"
    assert [row["outdated_grades"] for row in table("status", project, "--by", "topic")] == [
        "2",
        "0",
    ]
    for what in ("qrels", "judgments"):
        assert "2 outdated grades" in run("export", what, project).stderr
    history = table("export", "judgments", project, "--history")
    assert [row["not_counted"] for row in history] == ["outdated"] * 3 + [""]


def test_a_restored_project_keeps_outdated_grades_out(project, tmp_path):
    judge(project, "A", {"a": 3})
    reword(project, CAR, "--rejudge")
    run("backup", project)
    judge(project, "A", {"b": 2})
    project.unlink()
    run("restore", project, "-o", restored := tmp_path / "restored.assessor")
    assert qrels(restored) == grades(b=2)


def test_grades_of_a_wording_that_the_backup_lacks_wait_for_it(project, tmp_path):
    run("backup", project)
    reword(project, CAR)
    judge(project, "A", {"b": 2})
    project.unlink()
    said = run("restore", project, "-o", restored := tmp_path / "restored.assessor").stderr
    assert "1 grade is of a later wording" in said
    assert qrels(restored) == {}
    reword(restored, CAR)
    assert qrels(restored) == grades(b=2)


@pytest.mark.parametrize("merged_first", [False, True])
def test_a_grade_of_an_error_page_holds_for_neither_mended_text(denied, merged_first):
    package = pack(denied, "A")
    judge(package, None, {"a": 0})
    if merged_first:
        run("merge", denied, send(package))
    mend(denied, MENDED, "--rejudge")
    second = fresh_package(denied, "A")
    assert (texts_in(second), to_do(second)) == (MENDED, {"a", "b"})
    run("merge", denied, send(second))
    assert qrels(denied) == {}


@pytest.mark.parametrize("mend_the_shown", [False, True])
def test_when_one_of_two_copies_is_mended_the_grade_is_not_misfiled(denied, way, mend_the_shown):
    judge_by(way, denied, "A", {"a": 0})
    (shown,) = (row["doc_id"] for row in table("export", "judgments", denied))
    (other,) = set(DENIED) - {shown}
    mend(denied, {shown if mend_the_shown else other: "Jaguars hunt."}, "--rejudge")
    assert qrels(denied) == ({} if mend_the_shown else {("1", shown): 0})
    assert asked_by(way, denied, "A") == ({"a", "b"} if mend_the_shown else {other})


def test_a_copy_that_is_mended_alone_returns_to_a_member_of_the_team(denied):
    run("assign", denied, "A")
    judge_by("package", denied, "A", {"a": 0})
    mend(denied, MENDED, "--keep-grades")
    assert len(qrels(denied)) == len(to_do(denied, "A")) == 1


@pytest.mark.parametrize("choice", [(), ("--keep-grades",), ("--rejudge",)])
def test_a_garbled_text_can_be_mended_and_returns_to_the_queue(project, choice):
    judge(project, "A", {"a": Kind.CANNOT, "b": 1})
    mend(project, {"a": "Readable at last."}, *choice)
    assert (to_do(project, "A"), status(project)["cannot_judge"]) == ({"a"}, "0")


@pytest.mark.parametrize("choice", ["--keep-grades", "--rejudge"])
def test_a_garbled_text_in_a_package_returns_to_the_queue(project, choice):
    run("assign", project, "A")
    judge_by("package", project, "A", {"a": Kind.CANNOT, "b": 1})
    mend(project, {"a": "Readable at last."}, choice)
    assert asked_by("package", project, "A") == {"a"}


def test_a_text_whose_only_label_was_removed_can_be_mended(project):
    add_labels(project, "crowd", {"a": 1})
    run("assign", project, "A")
    run("remove", "qrels", project, "crowd")
    mend(project, {"a": "Readable at last."})
    assert to_do(project, "A") == {"a", "b"}
    run("withdraw", project, 1, "--undo")
    assert qrels(project) == {}  # the label was of the other text


def test_a_corrected_text_keeps_its_grade_and_note_and_drops_its_passages(project):
    with sitting(project, "A") as session:
        show(session, "1", "a").judge(Kind.GRADE, 3)
        session.set_note("Night.")
        session.mark(Passage(0, 7))
    mend(project, {"a": "Most jaguars hunt at night."}, "--keep-grades")
    (row,) = table("export", "judgments", project)
    assert (row["relevance"], row["note"]) == ("3", "Night.")
    assert table("export", "passages", project) == []


def test_the_way_back_to_an_earlier_meaning_is_named(project):
    reword(project, ANIMAL, "--rejudge")
    judge(project, "A", {"a": 3})
    again = "add", "topics", project, topic_file(project, CAR), "--replace"
    assert "take the change back" not in refused(*again)
    reword(project, CAR, "--rejudge")
    judge(project, "A", {"a": 0})
    back = "add", "topics", project, topic_file(project, ANIMAL), "--replace"
    assert "To take the change back" in refused(*back)
    reword(project, ANIMAL, "--rejudge")
    assert qrels(project) == grades(a=3)


def test_the_way_back_to_an_earlier_text_is_named(project):
    mend(project, DENIED, "--rejudge")
    judge(project, "A", {"a": 0})
    mend(project, MENDED, "--rejudge")
    judge(project, "A", {"a": 3})
    back = "add", "docs", project, text_file(project, DENIED), "--replace"
    assert "To take the change back" in refused(*back)
    assert "now count as one" in mend(project, DENIED, "--keep-grades")


@pytest.mark.parametrize(
    ("first", "second"), [("--keep-grades", "--rejudge"), ("--rejudge", "--keep-grades")]
)
def test_a_lead_who_chose_wrongly_is_told_how_to_choose_again(project, first, second):
    reword(project, ANIMAL, "--rejudge")
    judge(project, "A", {"a": 3})
    reword(project, CAR, first)
    assert "put the earlier version back" in reword(project, CAR, second)
    reword(project, ANIMAL, "--rejudge")
    reword(project, CAR, second)
    assert status(project)["outdated_grades"] == ("1" if second == "--rejudge" else "0")
