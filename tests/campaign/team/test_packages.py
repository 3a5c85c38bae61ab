import shutil
import sqlite3
from contextlib import closing

import pytest

from assessor.campaign import projects
from assessor.campaign.pool.rounds import withdraw
from assessor.campaign.team import work_files
from assessor.campaign.team.merge import Watcher
from assessor.model import Kind, Monitor
from tests.sittings import add_labels, judge, judgments, pack, queue, rule, send, show, sitting
from tests.support import campaign, qrels, refused, run, write, write_records


@pytest.fixture
def project(tmp_path):
    return campaign(tmp_path)


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return [line for line in connection.iterdump() if '"packed"' not in line]


def test_a_package_holds_only_what_its_assessor_may_see(project):
    run("assign", project, "Ann", "Bertrand", "--pin", "1=Ann", "--pin", "2=Bertrand")
    add_labels(project, "Zebulon", {"d0": 3})
    add_labels(project, "oracle", {"d1": 3}, role="--reference")
    rule(project, "d0", 2, "Leopold")
    with sitting(project, "Bertrand") as session:
        session.set_note("a secret note")
    content = pack(project, "Ann").read_bytes()
    assert b"tidal power" in content
    for secret in ("Bertrand", "Zebulon", "oracle", "Leopold", "secret", "wind farms", "first"):
        assert secret.encode() not in content.replace(b"first_tables", b"")
    assert str(project.parent).encode() not in content
    assert not [line for line in dump(pack(project, "Ann", "again")) if 'INTO "log"' in line]


def test_the_order_in_a_package_does_not_depend_on_the_ranks(tmp_path):
    documents, orders = [(f"d{n}", f"Text {n}.") for n in range(10)], []
    for name, ranked in {"up": documents, "down": documents[::-1]}.items():
        (tmp_path / name).mkdir()
        lines = dump(pack(campaign(tmp_path / name, documents=dict(ranked)), "Ann"))
        orders.append([line for line in lines if '"items"' in line or '"documents"' in line])
    assert orders[0] == orders[1] != []


def test_work_outlives_the_package_which_is_never_written(project):
    package = pack(project, "Ann")
    content = package.read_bytes()
    judge(package, None, {"d0": 2})
    assert package.read_bytes() == content
    package.unlink()
    run("merge", project, send(pack(project, "ann", "another")))
    assert judgments(project) == {("Ann", "1", "d0", 2)}


def test_a_later_package_joins_the_work_and_an_older_one_changes_nothing(project, tmp_path):
    old = pack(project, "Ann")
    judge(old, None, {"d0": 2})
    reworded = write_records(tmp_path / "t.jsonl", [{"query_id": "1", "title": "tides"}])
    texts = write_records(tmp_path / "d.jsonl", [{"doc_id": "n", "text": "New."}])
    run("add", "topics", project, reworded, "--replace", "--keep-grades")
    run("add", "pool", project, write(tmp_path / "late.pool", "1 n"))
    run("add", "docs", project, texts)
    for package in (pack(project, "Ann", "new"), old):
        with sitting(package) as session:
            assert show(session, "1", "d0").current.grade == 2
            assert (session.topic.statement.title, session.total) == ("tides", 6)


def test_a_new_computer_goes_on_from_the_merged_work(project, monkeypatch, tmp_path):
    package = pack(project, "Ann")
    judge(package, None, {"d0": 2})
    run("merge", project, send(package))
    monkeypatch.setenv("ASSESSOR_HOME", str(tmp_path / "laptop"))
    later = pack(project, "Ann", "later")
    judge(later, None, {"d0": 3})
    run("merge", project, send(later))
    assert qrels(project) == {("1", "d0"): 3}


def test_work_on_a_topic_that_a_package_lacks_is_not_filed_under_another(tmp_path):
    project = tmp_path / "p.assessor"
    run("new", project)
    run("add", "topics", project, write(tmp_path / "t.tsv", "2\ttides", "4\twinds"))
    labels = write(tmp_path / "q.qrels", "1 0 a 1", "2 0 a 0")
    run("add", "qrels", project, labels, "--reference", "old", "--match", "position")
    run("add", "pool", project, write(tmp_path / "p.pool", "1 a", "2 a"))
    run("add", "docs", project, write(tmp_path / "d.tsv", "a\tText."))
    judge(project, "Ann", {"a": 3}, topic="1")
    run("exclude", project, "1", "--reason", "Too broad")
    with sitting(pack(project, "Ann")) as session:
        assert (session.topic.statement.title, session.done) == ("winds", 0)


@pytest.mark.parametrize("keep", [None, 0, 8192])
def test_a_lost_or_damaged_desk_is_made_anew_from_the_receipts(project, keep):
    package = pack(project, "Ann")
    judge(package, None, {"d0": 1, "d1": 2})
    judge(package, None, {"d0": 3})
    with sitting(package) as session:
        workspace = session.db.path
    workspace.unlink() if keep is None else workspace.write_bytes(workspace.read_bytes()[:keep])
    assert len(queue(package)) == 10
    run("merge", project, send(package))
    assert qrels(project) == {("1", "d0"): 3, ("1", "d1"): 2}


def test_a_withdrawn_item_comes_back_with_its_judgment(project):
    package = pack(project, "Ann")
    with projects.open_project(project) as db:
        assert withdraw(db, [1]) == 10
    judge(package, None, {"d0": 2})
    run("merge", project, send(package))
    assert qrels(project) == {("1", "d0"): 2}


def test_sending_keeps_another_computers_work_and_refuses_another_persons(project, home):
    package = pack(project, "Ann")
    judge(package, None, {"d0": 1})
    work = send(package)
    shutil.rmtree(home)
    judge(package, None, {"d1": 2})
    assert "never overwritten" in refused("send", pack(project, "Bo"), "-o", work)
    assert "never overwritten" in refused("send", package, "-o", project)
    run("merge", project, send(package))
    assert qrels(project) == {("1", "d0"): 1, ("1", "d1"): 2}


def test_a_drop_folder_is_kept_current_and_watched(project, tmp_path):
    (folder := tmp_path / "drop").mkdir()
    watcher = Watcher()
    with sitting(pack(project, "Ann")) as session, projects.open_project(project) as db:
        projects.change(session.db, drop_folder=str(folder))
        projects.change(db, watched_folders=[str(folder)])
        for grade, mailed in ((1, False), (2, True)):
            show(session, "1", "d0").judge(Kind.GRADE, grade)
            assert work_files.unsent(session.db) == 1
            if mailed:
                work_files.send(session.db, tmp_path / "mailed.assessor-work")
            dropped = work_files.send_to_drop_folder(session.db)
            assert (work_files.unsent(session.db), watcher.look(db, Monitor())) == (0, 1)
            assert qrels(project) == {("1", "d0"): grade}
        written = dropped.stat()
        work_files.send_to_drop_folder(session.db)
        assert dropped.stat().st_ino == written.st_ino

        dropped.write_bytes(dropped.read_bytes()[:5000])
        watcher.look(db, Monitor())
        assert "partly copied" in watcher.refused[dropped]
        dropped.unlink()
        watcher.look(db, Monitor())
        assert not watcher.refused


def test_packing_explains_its_refusals(project):
    run("assign", project, "Ann")
    assert "not on the team" in refused("pack", project, "--for", "Bo", "-o", f"{project}-package")
    assert "exists" in refused("pack", project, "--for", "Ann", "-o", pack(project, "Ann"))


def test_each_text_reaches_the_workspace_with_the_hashes_that_the_project_has(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("assessor.store.copying._STEP", 2)
    documents = {
        "nul": "Before\0after",
        "page": "<html><body><h1>潮汐</h1><p>Tides.</p></body></html>",
        "priced": {"text": "A lamp", "price": "9 €", "margin": "hush-hush", "brand": "Lux"},
        "http://example.org/a": {"title": "Only a title"},
    }
    project = campaign(tmp_path, documents=documents)
    run("fields", project, "--hide", "margin", "--show", "price", "--show", "brand")
    run("fields", project, "--order", "brand,price")
    package = pack(project, "Ann")
    with sitting(package) as session:
        workspace = session.db.path
        assert [*show(session, "1", "priced").document.fields] == ["brand", "price"]

    def texts(path):
        columns = "doc_id, fingerprint, revision, look, title, text, layout, html"
        with closing(sqlite3.connect(path)) as file:
            return sorted(file.execute(f"select {columns} from documents join texts using (doc)"))

    assert texts(workspace) == texts(package) == texts(project)
    assert len(texts(project)) == 4
    assert b"hush-hush" not in package.read_bytes()
