"""Files that each version of the format wrote must open whole in this one."""

import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from assessor.store.tables import VERSION
from tests.sittings import queue, show, sitting, table
from tests.support import qrels, run

TESTS = Path(__file__).parents[1]


@pytest.fixture(params=range(1, VERSION + 1))
def project(request, tmp_path):
    folder = shutil.copytree(TESTS / "fixtures" / f"v{request.param}", tmp_path / "files")
    return folder / "small.assessor"


def test_a_project_opens_whole(project):
    run("check", project)
    assert qrels(project) == {("1", "a"): 3, ("1", "b"): 3, ("1", "d"): 1}
    assert qrels(project, "--labels", "reference") == {("1", "a"): 2, ("1", "c"): 0}
    assert len(table("export", "judgments", project, "--history")) == 11
    assert run("export", "run", project, "first").stdout.startswith("1 Q0 a 1 -1.0 first\n")
    with sitting(project, "B") as session:
        item = show(session, "1", "b").current
        assert (item.note, item.passages) == ("On topic.", ((0, 5),))
        assert show(session, "2", "d").current.reason == "Too short."


def test_a_package_opens_whole(project):
    package = project.with_suffix(".assessor-package")
    assert len(queue(package)) == 6
    with sitting(package) as session:
        assert (session.assessor, session.settings.guidelines) == ("A", "Judge the text alone.")
        assert show(session, "2", "c").document.text == "京都の紅葉は十一月が見頃です。"


def test_a_work_file_merges_whole(project):
    run("merge", project, project.with_suffix(".assessor-work"))
    assert qrels(project, "--labels", "A") == {("2", "a"): 0, ("2", "b"): 0, ("2", "c"): 3}


def test_the_manual_names_every_table_and_its_query_works(project):
    manual = (TESTS.parent / "docs" / "file-format.md").read_text(encoding="utf-8")
    run("status", project)
    with closing(sqlite3.connect(project)) as connection:
        tables = connection.execute("select name from sqlite_master where type = 'table'")
        assert [name for (name,) in tables if f"`{name}`" not in manual] == []
        grades = connection.execute(re.search("```sql(.*?)```", manual, re.S)[1]).fetchall()
    assert set(grades) >= {("B", "1", "a", 3), ("B", "1", "d", 0), ("imported", "1", "d", 1)}
