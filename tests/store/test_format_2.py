"""Campaigns that 0.2.0 left in mid-flight go on. `fixtures/v2/make.py` tells their story.

Ann has a package of the team's topics 2 and 3, and work on it that is not merged: in her workspace,
in its receipts, and in `late.assessor-work`.
"""

import csv
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from assessor.campaign import projects
from assessor.campaign.team.messages import read_messages
from assessor.store import backups, tables
from tests import originals
from tests.campaign.life.steps import fresh_package, to_do, topic_file
from tests.leading import new
from tests.sittings import judge, judgments, send, show, sitting, table
from tests.store.versions import leave_unsent_work, output_of, put_receipts
from tests.support import qrels, run

FILES = Path(__file__).parents[1] / "fixtures" / "v2"
EXPORTS = json.loads((FILES / "exports.json").read_text("ascii"))
WORK_OF_ANN = {("2", "k1"): 2, ("2", "k2"): 1, ("2", "k3"): 0, ("3", "manual"): 1}


@pytest.fixture
def project(tmp_path):
    return shutil.copytree(FILES, tmp_path / "files") / "team.assessor"


@pytest.fixture
def package(project):
    return project.with_name("Ann.assessor-package")


@pytest.fixture(params=["workspace", "receipts"])
def unsent_work(request, home):
    """Ann's data folder as 0.2.0 left it, or with only the receipts of the workspace."""
    leave_unsent_work(FILES / "team.assessor", home, only_receipts=request.param == "receipts")


def read(path, question):
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as connection:
        return connection.execute(question).fetchall()


def schema_of(path):
    """By what SQLite makes of it, since sqlite-utils may word a statement otherwise."""
    facts = {
        "table_info": 'each.name, each.type, "notnull", dflt_value, pk',
        "foreign_key_list": '"table", "from", on_delete',
        "index_list": 'each.name, "unique", partial',
    }
    questions = (
        f"select own.name, {columns} from sqlite_master as own, pragma_{pragma}(own.name) as each"
        for pragma, columns in facts.items()
    )
    return [sorted(read(path, question)) for question in questions]


def test_the_tables_are_those_of_the_files_that_people_have(project, tmp_path):
    """A change to a released migration would reach new files only."""
    run("check", project)
    assert schema_of(project) == schema_of(new(tmp_path))


def test_the_files_are_of_format_2_and_use_every_table():
    files = [FILES / f"{name}.assessor" for name in EXPORTS]
    assert [read(file, "pragma user_version") for file in files] == [[(2,)]] * 3
    names = tables.BY_VERSION[2]
    assert {t for t in names if any(read(file, f"select 1 from {t}") for file in files)} == names


@pytest.mark.parametrize("name", EXPORTS)
def test_a_project_is_sound_and_gives_the_same_results(project, name):
    project = project.with_stem(name)
    run("check", project)
    for command, before in EXPORTS[name].items():
        after = output_of(command, project)
        if command.startswith(("score", "agreement", "estimate", "trend")):
            assert numbers_in(after) == pytest.approx(numbers_in(before)), command
        else:
            assert after.splitlines() == before.splitlines(), command


def numbers_in(text):
    """The last digit of a figure may depend on the processor."""
    cells = (cell for row in csv.reader(text.splitlines()) for cell in row)
    return [
        float(cell) if cell.lstrip("-").replace(".", "", 1).isdigit() else cell for cell in cells
    ]


def test_what_was_taken_back_can_be_put_back(project):
    assert ("3", "red") not in qrels(project) and ("4", "n0") not in qrels(project)
    run("add", "topics", project, topic_file(project, "shirts", "3"), "--rejudge")
    run("set-aside", project, "Cy", "--fast", "--undo")
    run("set-aside", project, "Di", "--undo")
    run("rename", "assessor", project, "B. O.", "Bo", "--undo")
    (wrong,) = (row for row in table("history", project) if row["what"].startswith("wrong"))
    run("withdraw", project, wrong["batch"], "--undo")
    assert judgments(project) >= {
        ("Bo", "3", "red", 3),
        ("Cy", "4", "n0", 0),
        ("Di", "1", "a", 0),
        ("B. O.", "1", "d", 2),
        ("wrong", "1", "stray", 1),
    }


def test_a_package_has_its_files_and_messages_and_is_not_out_of_date(project, package):
    assert "out of date" not in run("team", project).stderr
    with sitting(package) as session:
        pages = originals.pdf("Washing a shirt", "Ironing it")
        assert show(session, "3", "manual").document.original.data == pages
        shirt = show(session, "3", "red").document
        assert shirt.fields == {"colour": "red"} and shirt.pictures[0].data.startswith(b"\xff\xd8")
        assert [(m.ruling, m.words) for m in read_messages(session.db, "Ann")] == [(2, "It helps.")]


def test_the_work_file_merges(project):
    run("merge", project, project.with_name("late.assessor-work"))
    assert qrels(project, "--labels", "Ann").items() >= WORK_OF_ANN.items()


@pytest.mark.parametrize("gets_a_new_package", [False, True])
def test_unsent_work_goes_on(project, package, unsent_work, gets_a_new_package):
    package = fresh_package(project, "Ann") if gets_a_new_package else package
    assert to_do(package, topic="2") == {"k4", "k5"}
    judge(package, None, {"k4": 3}, topic="2")
    run("merge", project, send(package))
    assert qrels(project, "--labels", "Ann").items() >= (WORK_OF_ANN | {("2", "k4"): 3}).items()


def test_a_backup_and_the_receipts_restore_the_grades(project):
    lost = project.with_name("lost.assessor")
    shutil.copyfile(FILES / "before-judging.backup", lost)
    with projects.open_project(lost) as db:
        backups.make(db)
    put_receipts(FILES / "project.receipts", FILES / "team.assessor", lost)
    lost.unlink()
    run("restore", lost, "-o", restored := project.with_name("restored.assessor"))
    assert judgments(restored) >= {("Bo", "1", "a", 3), ("Cy", "1", "b", 2), ("Bo", "1", "new", 3)}
    run("set-aside", restored, "Di")
    assert qrels(restored, "--resolve", "min")["1", "a"] == 2
