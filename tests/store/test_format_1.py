"""A campaign that 0.1.0 left in mid-flight goes on. `fixtures/v1/rich/make.py` tells its story.

A has a package of topics 2 and 3, and work on it that is not merged: in their workspace, in its
receipts, and in `late.assessor-work`. The texts of k2 and k5 were replaced after it went out.
"""

import csv
import json
import shutil
from pathlib import Path

import pytest

from assessor.store import backups
from tests.campaign.life.steps import fresh_package, mend, status, to_do, topic_file
from tests.sittings import judge, judgments, send, show, sitting, table
from tests.store.versions import leave_unsent_work, output_of, put_receipts
from tests.support import qrels, run

FILES = Path(__file__).parents[1] / "fixtures" / "v1" / "rich"
EXPORTS = json.loads((FILES / "exports.json").read_text("ascii"))
PARTED = "red", "green", "v2"  # B saw blue and v1, of which these were copies
# k5 is missing: A read a text that the project no longer had at the upgrade.
WORK_OF_A = {("2", "k1"): 2, ("2", "k2"): 1, ("2", "k3"): 0, ("3", "cap-pink"): 1}


@pytest.fixture
def project(tmp_path):
    return shutil.copytree(FILES, tmp_path / "files") / "rich.assessor"


@pytest.fixture
def package(project):
    return project.with_name("A.assessor-package")


@pytest.fixture
def work(project):
    return project.with_name("late.assessor-work")


@pytest.fixture(params=["workspace", "receipts"])
def unsent_work(request, home):
    """A's data folder as 0.1.0 left it, or with only the receipts of the workspace."""
    leave_unsent_work(FILES / "rich.assessor", home, only_receipts=request.param == "receipts")


def reword(project, choice):
    run("add", "topics", project, topic_file(project, "奈良の紅葉", "20"), choice)


@pytest.mark.parametrize("command", [c for c in EXPORTS if "judgments" not in c])
def test_every_export_is_as_before_but_for_the_parted_copies(project, command):
    expected = EXPORTS[command].splitlines()
    if command.startswith("export qrels"):
        expected = [line for line in expected if line.split()[2] not in PARTED]
    assert output_of(command, project).splitlines() == expected


@pytest.mark.parametrize("command", [c for c in EXPORTS if "judgments" in c])
def test_the_judgments_and_the_log_keep_every_cell(project, command):
    before = list(csv.DictReader(EXPORTS[command].splitlines()))
    after = list(csv.DictReader(output_of(command, project).splitlines()))
    for old, new in zip(before, after, strict=True):
        if new.get("rule"):
            new["detail"] = f"rule: {new['rule']}"
        if "copies" in old and old["query_id"] == "3":
            old["copies"] = ""
        assert new.items() >= old.items()


def test_the_upgrade_says_once_what_it_changed_and_somebody_gets_the_parted_copies(project):
    said = run("check", project).stderr
    assert "hidden from assessors: positive_passages, rank." in said
    assert "3 items were copies of another" in said
    assert "upgraded" not in run("check", project).stderr
    assert to_do(fresh_package(project, "A"), topic="3") == {*PARTED, "cap-grey", "cap-pink"}
    (backup,) = (b.path for b in backups.of(project) if ".upgrade" in b.path.suffixes)
    assert backups.contents_of(backup) == backups.contents_of(FILES / "rich.assessor")


def test_earlier_imports_and_rulings_by_rule_can_be_taken_back(project):
    assert [(b["kind"], b["what"], b["entries"]) for b in table("history", project)] == [
        ("reference", "official", "3"),
        ("rule", "max", "1"),
        ("labels", "crowd", "2"),
        ("labels", "crowd", "1"),
    ]
    run("withdraw", project, 4)
    assert qrels(project, "--labels", "crowd") == {("1", "d"): 1, ("1", "f"): 1}
    run("rule", project, "--undo")
    final = qrels(project, "--resolve", "min")
    assert [final["1", doc_id] for doc_id in "abc"] == [2, 1, 1]  # a person gave b "rule: max"


def test_the_topics_stay_matched_by_position_until_that_run_goes(project):
    run("remove", "qrels", project, "official")
    assert [row["query_id"] for row in table("status", project, "--by", "topic")] == ["1", "2", "3"]
    run("remove", "run", project, "first")
    assert ("20", "k1") in qrels(project, "--labels", "A")


def test_work_from_the_old_program_merges_after_the_upgrade(project, work):
    run("check", project)
    run("rename", "assessor", project, "A", "Ann")
    assert "1 grade is of another wording or text" in run("merge", project, work).stderr
    assert "0 new entries" in run("merge", project, work).stderr
    assert qrels(project, "--labels", "Ann") == WORK_OF_A
    assert to_do(project, "Ann", "3") == {*PARTED, "cap-grey"}


@pytest.mark.parametrize("choice", ["--rejudge", "--keep-grades"])
@pytest.mark.parametrize("what", ["topic", "text"])
def test_work_from_the_old_program_follows_a_later_change(project, work, what, choice):
    fresh_package(project, "B")
    reword(project, choice) if what == "topic" else mend(project, {"k3": "別の文。"}, choice)
    run("merge", project, work)
    outdated = {"topic": {"k1", "k2", "k3"}, "text": {"k3"}}[what] if choice == "--rejudge" else ()
    assert qrels(project, "--labels", "A") == {
        item: grade for item, grade in WORK_OF_A.items() if item[1] not in outdated
    }


def test_unsent_work_goes_on_with_the_old_package(project, package, unsent_work):
    assert to_do(package, topic=None) == {("2", "k4"), ("3", "cap-grey")}
    judge(package, None, {"k4": 3}, topic="2")
    judge(package, None, {"cap-grey": 0}, topic="3")
    run("merge", project, send(package))
    assert qrels(project, "--labels", "A") == WORK_OF_A | {("2", "k4"): 3, ("3", "cap-grey"): 0}


def test_unsent_work_meets_a_new_package(project, unsent_work):
    package = fresh_package(project, "A")
    assert to_do(package, topic="2") == {"k4", "k5"}
    assert to_do(package, topic="3") == {*PARTED, "cap-grey"}
    with sitting(package) as session:
        assert show(session, "2", "k5").document.text == "京都の紅葉、k5 を直した。"
    run("merge", project, send(package))
    assert qrels(project, "--labels", "A") == WORK_OF_A


def test_unsent_work_meets_a_new_wording(project, package, unsent_work):
    reword(project, "--rejudge")
    assert len(to_do(fresh_package(project, "A"), topic="2")) == 5
    judge(package, None, {"k1": 0}, topic="2")
    run("merge", project, send(package))
    assert qrels(project, "--labels", "A") == {("2", "k1"): 0, ("3", "cap-pink"): 1}


@pytest.mark.parametrize("lost", [False, True])
def test_an_old_backup_and_old_receipts_restore_the_work(project, tmp_path, lost):
    folder = backups.folder(project)
    (folder / "original").write_bytes(bytes(project))
    shutil.copyfile(FILES / "before-judging.backup", folder / "20260101-120000-000000.backup")
    put_receipts(FILES / "project.receipts", FILES / "rich.assessor", project)
    reference = shutil.copy(project, tmp_path / "reference.assessor")
    if lost:
        project.unlink()
    said = run("restore", project, "-o", restored := tmp_path / "restored.assessor").stderr
    assert "could not be read" not in said
    run("check", restored)
    in_the_window = {row for row in judgments(reference) if row[0] in "BC"}
    assert {row for row in judgments(restored) if row[0] in "BC"} == in_the_window
    assert status(restored)["rulings"] == ("2" if lost else "3")
    assert table("export", "passages", restored) == table("export", "passages", reference)


def test_an_old_copy_of_the_project_merges_into_the_upgraded_one(project, tmp_path):
    copy = shutil.copy(project, tmp_path / "copy.assessor")
    run("remove", "qrels", project, "crowd")
    before = qrels(project)
    assert "0 new entries" in run("merge", project, copy).stderr
    assert qrels(project) == before
    assert copy.read_bytes() == (FILES / "rich.assessor").read_bytes()


def test_snippets_that_the_upgrade_parts_are_parted_in_the_workspace_too(project):
    sheet, old = project.with_name("sheet.assessor"), project.with_name("sheet.assessor-package")
    judge(old, None, {"v1": 2})
    run("merge", sheet, send(old))
    assert len(qrels(sheet)) == 1
    assert to_do(fresh_package(sheet, "A")) == to_do(sheet, "A")
    assert len(to_do(sheet, "A")) == 2


def test_a_grade_counts_though_the_old_package_shows_a_field_that_the_project_hides(project):
    """`rating` is hidden beside `keywords`, which no document in this package has."""
    sheet, old = project.with_name("sheet.assessor"), project.with_name("sheet.assessor-package")
    judge(old, None, {"rated": 2})
    run("merge", sheet, send(old))
    assert qrels(sheet) == {("1", "rated"): 2}
    assert "rated" not in to_do(fresh_package(sheet, "A"))
