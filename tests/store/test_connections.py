"""How a file is opened and written, and what is refused in one that somebody sent."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from assessor.campaign import projects
from assessor.files import FileKind
from assessor.model import AssessorError, Damaged, Displaced, Kind
from assessor.store import opening
from tests.sittings import pack, send, sitting
from tests.store.versions import next_version
from tests.support import campaign, refused

EXTRA = 3


@pytest.fixture
def project(tmp_path):
    return campaign(tmp_path)


@pytest.fixture
def work(project):
    """A work file with one grade."""
    with sitting(package := pack(project, "Ann")) as session:
        session.judge(Kind.GRADE, 1)
    return send(package)


def alter(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@pytest.mark.parametrize("in_a_package", [False, True])
def test_a_grade_is_on_the_disk_when_its_commit_returns(project, in_a_package):
    """No test can pull the plug, so this asks the connection that saves the grades."""
    with sitting(pack(project, "Ann") if in_a_package else project, "Ann") as session:
        pragmas = "synchronous", "fullfsync", "journal_mode"
        assert [session.db.value(f"pragma {name}") for name in pragmas] == [EXTRA, 1, "delete"]


def test_no_row_can_name_one_that_is_missing(project):
    with opening.open_file(project) as db, pytest.raises(sqlite3.IntegrityError):
        db.run("insert into team values (99, 1)")


def test_the_window_waits_briefly_for_a_lock_and_other_work_waits_long(project):
    with projects.open_for_the_window(project) as window, projects.open_file(project) as db:
        assert [each.value("pragma busy_timeout") for each in (window, db)] == [2_000, 30_000]


def test_a_transaction_locks_before_its_first_change(project):
    with opening.open_file(project) as db, opening.open_file(project) as other:
        other.wait_for_locks(0)
        with db.writing(), pytest.raises(AssessorError, match="locked"):
            other.run("delete from inputs")


def test_many_rows_are_written_all_or_not_at_all(project):
    with opening.open_file(project) as db:
        db.scratch("numbers", "n integer primary key")
        with pytest.raises(sqlite3.IntegrityError):
            db.run_many("insert into numbers values (?)", [(1,), (1,)])
        assert db.column("select n from numbers") == []


def test_nothing_begins_on_a_file_that_has_moved(project):
    with opening.open_file(project) as db:
        db.is_displaced = lambda: True  # Windows keeps an open file in place
        with pytest.raises(Displaced):
            db.run("delete from inputs")


def test_a_mistake_in_our_own_sql_is_not_blamed_on_the_file(project):
    with opening.open_file(project) as db, pytest.raises(sqlite3.OperationalError):
        db.rows("select 1 from nowhere")


@pytest.mark.parametrize("script", ["drop table inputs", "pragma user_version = 0"])
def test_a_project_without_the_tables_of_its_version_is_refused_and_closed(
    project, script, monkeypatch
):
    alter(project, script)
    closed, close = [], opening.Database.close
    monkeypatch.setattr(opening.Database, "close", lambda db: closed.append(close(db)))
    with pytest.raises(Damaged):
        opening.open_file(project)
    assert len(closed) == 1


def test_a_missing_or_half_copied_file_is_called_what_it_is(project):
    assert "no such file" in refused("status", project.with_stem("missing"))
    project.write_bytes(project.read_bytes()[:8192])
    assert opening.kind_of(project) is FileKind.PROJECT
    assert "damaged" in refused("status", project)


def test_a_package_or_work_file_is_not_opened_as_a_project(project, work):
    assert "work file, not a project" in refused("status", work)
    assert "package, not a project" in refused("status", work.with_suffix(".assessor-package"))


def test_a_received_file_cannot_be_written(work):
    with opening.received(work) as db, pytest.raises(AssessorError, match="read-only"):
        db.run("delete from settings")


DAMAGE = {
    "a view for a table": "drop table inputs; create view inputs as select 1 as path",
    "a virtual table": "drop table inputs; create virtual table inputs using fts5(path)",
    "a column that is read is missing": "alter table log rename column grade to mark",
    "a column that is merged is missing": "alter table links rename column relation to how",
}


@pytest.mark.parametrize("how", [*DAMAGE, "bytes after the last page", "a blank page"])
def test_a_damaged_work_file_is_refused_under_its_own_name(project, work, how):
    if how in DAMAGE:
        alter(work, DAMAGE[how])
    elif how == "a blank page":
        with opening.received(work) as db:
            page = db.value("select rootpage from sqlite_master where name = 'inputs'")
            size = db.value("pragma page_size")
        with work.open("r+b") as stream:
            stream.seek((page - 1) * size)
            stream.write(bytes(size))
    else:
        work.write_bytes(work.read_bytes() + b"\r\n")
    message = refused("merge", project, work)
    assert "damaged" in message
    assert work.name in message


def test_a_received_file_that_cannot_be_upgraded_is_damaged(work):
    failing = next_version(lambda db: {}["missing"])
    with failing, pytest.raises(Damaged) as caught, opening.received(work):
        pass
    assert caught.value.file == work


def test_a_fault_in_an_upgraded_copy_is_blamed_on_the_received_file(work):
    with next_version(), pytest.raises(Damaged) as caught, opening.received(work) as db:
        db.rows("select missing from log")
    assert caught.value.file == work


def test_an_upgrade_that_another_program_has_just_made_is_not_made_again(project, monkeypatch):
    """A migration can have steps of its own, before and after those that are on record."""
    with opening.open_file(shutil.copy(project, project.with_stem("upgraded"))) as db:
        monkeypatch.setattr("assessor.store.migrations.migrate", lambda db: pytest.fail("again"))
        opening._upgrade(db)


def test_a_file_is_recognised_while_somebody_commits(project):
    with closing(sqlite3.connect(project)) as connection:
        connection.execute("begin exclusive")
        assert opening.kind_of(project) is FileKind.PROJECT


@pytest.mark.skipif(os.name == "nt", reason="needs a named pipe")
def test_a_pipe_is_not_opened_to_see_what_it_is(tmp_path, monkeypatch):
    os.mkfifo(tmp_path / "pipe")
    monkeypatch.setattr(sqlite3, "connect", lambda *_, **__: pytest.fail("it would wait for ever"))
    assert opening.kind_of(tmp_path / "pipe") is None


def test_a_project_whose_opening_fails_is_closed(project, monkeypatch):
    opened = []
    monkeypatch.setattr(projects, "keep_assigned", lambda db: opened.append(db) or 1 / 0)
    with pytest.raises(ZeroDivisionError):
        projects.open_file(project)
    with pytest.raises(sqlite3.ProgrammingError, match="closed"):
        opened[0].connection.execute("select 1")


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps an open file in place")
def test_a_deleted_file_is_noticed_before_anything_is_written(project):
    with opening.open_file(project) as db:
        project.unlink()
        with pytest.raises(Displaced):
            projects.state_of(db)


def test_an_upgrade_that_fails_at_its_last_step_changes_nothing(tmp_path, monkeypatch):
    old = Path(shutil.copy(Path(__file__).parents[1] / "fixtures/v1/small.assessor", tmp_path))
    before = old.read_bytes()
    monkeypatch.setattr("assessor.store.migrations.from_format_1.fill_in", lambda db: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        opening.open_file(old)
    assert old.read_bytes() == before
