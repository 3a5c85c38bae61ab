import shutil
import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from assessor.campaign.labels.current import CurrentJudgments
from assessor.store import backups, database, log, opening, tables
from tests.sittings import judge, pack, queue, send, sitting
from tests.store.versions import next_version
from tests.support import campaign, qrels, refused, run


@pytest.fixture
def project(tmp_path):
    return campaign(tmp_path)


def ask(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


@pytest.mark.parametrize("what", ["empty", "text", "database", "newer"])
def test_what_is_not_ours_to_read_is_refused_untouched(project, what):
    path = project.with_stem("other")
    if what == "newer":
        ask(shutil.copy(project, path), "pragma user_version = 99")
    elif what == "database":
        ask(path, "create table notes (text)")
    else:
        path.write_text("1 0 a 1" if what == "text" else "")
    before = {file: file.read_bytes() for file in project.parent.iterdir()}
    for arguments in (["status", path], ["merge", project, path], ["open", path]):
        assert ("newer version" if what == "newer" else "not an Assessor") in refused(*arguments)
    assert "exists" in refused("new", path)
    assert {file: file.read_bytes() for file in project.parent.iterdir()} == before


def test_the_log_refuses_changes(project):
    judge(project, "Ann", {"d0": 1})
    for sql in ("delete from log", "update log set grade = 0"):
        with pytest.raises(sqlite3.IntegrityError, match="append-only"):
            ask(project, sql)


def test_a_reader_forgets_entries_that_the_file_no_longer_has(project):
    older = project.read_bytes()
    judge(project, "Ann", {"d0": 1})
    with opening.open_file(project) as db:
        assert CurrentJudgments(db).grades.grade.tolist() == [1]
        project.write_bytes(older)
        judge(project, "Ann", {"d0": 2, "d1": 3})
        assert sorted(CurrentJudgments(db).grades.grade) == [2, 3]


def test_a_new_file_is_not_harmed_by_the_journal_of_an_earlier_one(project):
    journal = Path(f"{project}-journal")
    with closing(sqlite3.connect(project)) as connection:
        connection.execute("pragma synchronous = off")
        connection.execute("update settings set value = 0")
        left_by_a_crash = journal.read_bytes()
    project.unlink()
    journal.write_bytes(left_by_a_crash)
    run("new", project, "--scale", "binary")
    assert "0-1" in run("status", project).stdout


@pytest.mark.parametrize(
    ("path", "address"),
    [(r"C:\a #1.x", "file:///C:/a%20%231.x"), (r"\\server\share\a.x", "file:////server/share/a.x")],
)
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_windows_paths_become_addresses_that_sqlite_takes(path, address):
    assert database.uri(PureWindowsPath(path), "ro") == f"{address}?mode=ro"


def test_an_older_project_is_backed_up_and_then_upgraded(project):
    judge(project, "Ann", {"d0": 1})
    with next_version():
        assert qrels(project) == {("1", "d0"): 1}
        run("status", project)
    (backup,) = (b for b in backups.of(project) if ".upgrade" in b.path.suffixes)
    assert ask(backup.path, "pragma user_version") == [(tables.VERSION,)]
    assert ask(project, "select count(length) from documents") == [(5,)]
    assert "newer version" in refused("status", project)


def test_a_migration_that_fails_changes_nothing(project):
    def halfway(db):
        db["texts"].add_column("length", int)
        db["texts"].update(1, {"length": 1})
        raise MemoryError

    before = project.read_bytes()
    with next_version(halfway), pytest.raises(MemoryError):
        opening.open_file(project)
    assert project.read_bytes() == before


def test_older_packages_and_work_files_are_read_and_left_as_they_are(project, home):
    package = pack(project, "Ann")
    judge(package, None, {"d0": 1})
    work = send(package)
    before = package.read_bytes(), work.read_bytes()
    with next_version():
        run("merge", project, work)
        assert qrels(project) == {("1", "d0"): 1}
        with sitting(package) as session:
            assert log.last_seq(session.db) == 1
        shutil.rmtree(home)
        assert len(queue(package)) == 10
    assert (package.read_bytes(), work.read_bytes()) == before
