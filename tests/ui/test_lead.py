"""A lead's whole job, without the command line."""

import csv
import itertools
import json
import sys
import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, QSize, Qt, QUrl
from PySide6.QtGui import QDropEvent, QScreen
from PySide6.QtWidgets import QApplication, QLabel, QPlainTextEdit

from assessor.files import resource
from assessor.model import Document, Table
from assessor.model.monitor import Routine
from assessor.ui import crashes
from assessor.ui.kit.table import TableView
from tests.support import qrels, refused, run, write


def drop(person, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    person.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *buttons))
    person.waits()


def control(person, kind, name):
    return next(c for c in person.dialog.findChildren(kind) if c.accessibleName() == name)


def status(project):
    return json.loads(run("status", project, "--format", "json").stdout)[0]


@pytest.fixture
def empty(tmp_path):
    run("new", tmp_path / "new.assessor")
    return tmp_path / "new.assessor"


def test_from_a_new_project_to_a_pool(person, tmp_path):
    person.starts().clicks("New project…")
    person.types("tides")
    person.types(str(tmp_path), into=person.dialog.folder)
    person.clicks("Next")
    person.types("0-2", into=person.dialog.editor.values)
    person.clicks("Create")
    assert person.screen.is_empty
    names = "documents.jsonl", "runs", "teams.tsv", "topics.jsonl"
    drop(person, *(resource("sample", name) for name in names))
    assert [file.how.kind for file in person.dialog.files] == ["docs", "runs", "teams", "topics"]
    person.presses("Return")
    assert person.dialog is None
    assert "76 items" in person.goes_to("pool").cost.text()
    person.clicks("Add to the pool")
    state = status(tmp_path / "tides.assessor")
    assert (state["topics"], state["runs"], state["items"], state["without_text"]) == (6, 6, 76, 0)
    assert list(person.window.file_view.access.db.path.parent.glob("*.assessor")) == [
        tmp_path / "tides.assessor"
    ]
    assert "0-2" in run("status", tmp_path / "tides.assessor").stdout


def test_every_empty_screen_says_what_to_do_next(person, empty):
    person.starts(empty)
    for name in ("overview", "collection", "pool", "team", "agreement", "disagreements", "scores"):
        screen = person.goes_to(name)
        assert screen.is_empty, name
        assert screen.message.text()


def test_a_refusal_points_at_its_own_folder(person, project, tmp_path):
    for name, score in (("runs", "1"), ("runs-late", "nan")):
        (tmp_path / name).mkdir()
        lines = [f"1 Q0 d{n} {n} 2 r" for n in range(3000)]
        write(tmp_path / name / f"{name}.run", *lines, f"1 Q0 x 1 {score} r")
    drop(person.starts(project), tmp_path / "runs", tmp_path / "runs-late")
    person.clicks("Import")
    assert person.dialog.list.selected()[0][0] == "runs-late"


def test_topics_and_guidelines_are_written_in_the_window(person, project):
    person.starts(project).goes_to("collection")
    person.clicks("New topic…")
    person.types("oyster beds")
    person.clicks("Save")
    person.clicks_cell(person.screen.topics, 0, double=True)
    person.types("Costs only.", into=control(person, QPlainTextEdit, "Narrative"))
    person.clicks("Save")
    topics = [json.loads(line) for line in run("export", "topics", project).stdout.splitlines()]
    assert (topics[0]["narrative"], topics[2]["query_id"], topics[2]["title"]) == (
        "Costs only.",
        "3",
        "oyster beds",
    )
    person.clicks("Scale and guidelines…")
    person.types("Be strict.", into=control(person, QPlainTextEdit, "Guidelines"))
    person.clicks("Save")
    assert person.starts(project, "Ann").judging.session.settings.guidelines == "Be strict."


def test_removing_a_run_removes_no_judgment(person, disputed):
    screen = person.starts(disputed).goes_to("collection")
    screen.tabs.setCurrentIndex(1)
    person.clicks_cell(screen.runs, 0)
    person.clicks("Remove")
    person.clicks("Remove")
    assert (status(disputed)["runs"], status(disputed)["judgments"]) == (0, 6)


def test_a_topic_that_nobody_has_judged_can_be_removed(person, disputed):
    screen = person.starts(disputed).goes_to("collection")
    person.clicks_cell(screen.topics, 1)
    person.clicks("Remove")
    person.clicks("Remove")
    assert (status(disputed)["topics"], status(disputed)["judgments"]) == (1, 6)


def test_work_goes_out_in_packages_and_comes_back(person, project, tmp_path):
    (out := tmp_path / "out").mkdir()
    person.starts(project).goes_to("team")
    person.clicks("Assign…")
    person.types("Ann")
    person.presses("Tab", "Tab")
    person.types("Bo")
    person.clicks("Assign")
    person.will_choose(out)
    person.clicks("Make packages…")
    (package,) = out.glob("*Ann*")

    ann = person.starts(package)
    item = ann.item
    ann.presses("3")
    package.unlink()
    assert not ann.window.close()
    ann.waits()
    ann.will_choose(out / "ann.assessor-work")
    ann.clicks("Send my work…")
    ann.clicks("Close")
    assert ann.window.close()

    drop(person.starts(project), out / "ann.assessor-work")
    assert qrels(project) == {item: 3}


def test_a_drop_folder_carries_the_work_to_the_leads_open_window(person, project, tmp_path):
    (shared := tmp_path / "shared").mkdir()
    run("assign", project, "Ann")
    run("pack", project, "--for", "Ann", "-o", tmp_path / "a.assessor-package")
    ann = person.starts(tmp_path / "a.assessor-package")
    ann.will_choose(shared)
    next(a for a in ann.window.file_view.file_actions if a.objectName() == "drop_folder").trigger()
    ann.clicks("Choose a folder…")
    ann.presses("1", "2")
    assert ann.window.close()

    lead = person.starts(project)
    lead.goes_to("team")
    lead.clicks("Watch a folder…")
    lead.waits_for_chores()
    people = lead.screen.people.table.rows
    assert people.rows[0][people.table.columns.index("judged")] == 2


def test_one_key_rules_and_undo_reopens(person, disputed):
    screen = person.starts(disputed).goes_to("disagreements")
    assert person.item == ("1", "d0")
    person.presses("N")
    person.types("covers 2 sites")
    person.presses("Return", "2")
    person.types("Lee")
    person.presses("Return")
    assert person.item == ("1", "d1")
    person.presses("3")
    assert screen.is_empty
    assert qrels(disputed) == {("1", "d0"): 2, ("1", "d1"): 3, ("1", "d2"): 1}
    log = csv.DictReader(run("export", "judgments", disputed, "--history").stdout.splitlines())
    assert [(r["assessor"], r["detail"]) for r in log if r["kind"] == "ruling"] == [
        ("Lee", "covers 2 sites"),
        ("Lee", ""),
    ]
    person.presses("1", "Ctrl+Z")
    assert person.item == ("1", "d1")
    assert "1 disagreement is open" in refused("export", "qrels", disputed)


def test_names_are_hidden_in_the_queue_unless_asked_for(person, disputed):
    screen = person.starts(disputed).goes_to("disagreements")

    def shown():
        return {label.text() for label in screen.opinions.findChildren(QLabel) if label.isVisible()}

    assert not shown() & {"Ann", "Bo"}
    person.clicks("Show names")
    assert shown() >= {"Ann", "Bo"}


def test_the_queue_filters_by_the_relevance_line(person, disputed):
    screen = person.starts(disputed).goes_to("disagreements")
    person.clicks("Crosses the relevance line")
    assert [row[1] for row in screen.queue.rows.rows] == ["d0"]


@pytest.mark.parametrize(("tab", "table"), [(0, "topics"), (1, "assessors")])
def test_a_row_of_the_overview_opens_its_items(person, disputed, tab, table):
    screen = person.starts(disputed).screen
    screen.tabs.setCurrentIndex(tab)
    person.clicks_cell(getattr(screen, table), 0, double=True)
    assert person.screen.count.text() == ("5 items", "3 items")[tab]


def test_export_stops_at_open_disagreements_and_says_what_is_left_out(person, disputed, tmp_path):
    screen = person.starts(disputed).goes_to("export")
    assert screen.finding.sentence.text() == "Qrels: not ready yet."
    person.chooses(screen.basis.rule, "Settle by the lowest")
    person.clicks("Use this rule")
    assert "7 unjudged items" in screen.finding.detail.text()
    person.will_choose(tmp_path / "qrels.txt")
    person.clicks("Save…")
    assert (tmp_path / "qrels.txt").read_text() == run(
        "export", "qrels", disputed, "--resolve", "min"
    ).stdout


def test_qrels_are_saved_for_another_tool(person, sample, tmp_path):
    screen = person.starts(sample).goes_to("export")
    person.chooses(screen.basis.rule, "Settle by majority")
    person.chooses(screen.format, "Quepid")
    assert screen.sample.toPlainText().startswith("query,docid,rating\n")
    person.will_choose(path := tmp_path / "ratings.csv")
    person.clicks("Save…")
    expected = run("export", "qrels", sample, "--resolve", "majority", "--format", "quepid")
    assert path.read_text("utf-8") == expected.stdout


def test_a_late_runs_unjudged_results_are_offered_for_judging(person, disputed, tmp_path):
    run("rule", disputed, "--resolve", "max")
    run(
        "add",
        "qrels",
        disputed,
        write(tmp_path / "rest", "1 0 d3 0", "1 0 d4 0"),
        "--assessor",
        "Bo",
    )
    run("add", "runs", disputed, write(tmp_path / "late.run", "1 Q0 fresh 1 1 r"))
    screen = person.starts(disputed).goes_to("scores")
    assert "late" in screen.cautions.texts[0]
    person.clicks("Judge them")
    assert "1 fresh" not in run("export", "pool", disputed).stdout
    person.clicks("Add to the pool")
    assert "1 fresh" in run("export", "pool", disputed).stdout


def test_tables_sort_filter_and_copy(person, sample):
    table = person.starts(sample).screen.topics
    table.horizontalHeader().setSortIndicator(0, Qt.SortOrder.AscendingOrder)
    assert [row[0] for row in table.rows.rows[:2]] == ["104", "101"]  # by their titles
    table.filter_by("SOURDOUGH")
    table.setFocus()
    person.presses("Ctrl+C")
    header, row = QApplication.clipboard().text().splitlines()
    assert (header.split("\t")[0], row.split("\t")[0]) == ("Topic", "104")


def test_a_file_that_is_no_project_is_refused_on_the_start_screen(person, tmp_path):
    person.starts(write(tmp_path / "notes.assessor", "my notes"))
    assert "not an Assessor project" in person.window.centralWidget().banner.text.text()
    assert (tmp_path / "notes.assessor").read_text() == "my notes\n"


def test_the_start_screen_offers_recent_files(person, project):
    person.starts(project).starts().clicks("test")
    assert person.window.file_view.access.db.path == project


def test_an_unexpected_error_is_logged_and_shown_and_the_work_goes_on(ann, project, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    crashes.catch(ann.window)
    ann.window.file_view.access.read(lambda *_: 1 / 0, print)
    ann.waits()
    assert "ZeroDivisionError" in crashes.log_file().read_text()
    ann.clicks("Close")
    ann.presses("1")
    assert len(qrels(project)) == 1


def test_cancel_stops_an_import_and_leaves_the_project_as_it_was(
    person, project, tmp_path, monkeypatch
):
    started = threading.Event()

    def endless(source, options, monitor, wanted, converter):
        for number in itertools.count():
            started.set()
            monitor.progress("Reading", number, 0)
            yield Document(f"x{number}", text="more")

    monkeypatch.setattr("assessor.campaign.add.documents.read_documents", endless)
    before = run("export", "docs", project).stdout
    drop(person.starts(project), write(tmp_path / "docs.tsv", "x1\tsome text"))
    person.dialog.buttons[0].click()
    person.qtbot.waitUntil(started.is_set, timeout=10_000)
    person.clicks("Cancel")
    assert [file.path.name for file in person.dialog.files] == ["docs.tsv"]
    assert run("export", "docs", project).stdout == before


def test_the_pools_items_are_listed_by_topic_with_their_runs(person, project):
    screen = person.starts(project).goes_to("pool")
    screen.tabs.setCurrentIndex(2)
    person.waits()
    assert len(screen.items.rows.rows) == 10
    person.chooses(screen.topic, "wind farms")
    listed = [(item[0], item[-1]) for item in screen.items.rows.rows]
    assert listed == [("2", f"first:{rank}") for rank in range(1, 6)]


def test_a_long_notice_shows_what_needs_attention_and_offers_the_rest(person, project):
    view = person.starts(project).window.file_view
    lines = [*(Routine(f"Read {n}.") for n in range(8)), "Nothing was found for one query."]
    view.access.said.emit(lines)
    assert view.banner.text.text().splitlines() == [lines[-1], *lines[:2]]
    person.clicks("Show 6 more")
    assert view.banner.findChild(QPlainTextEdit).toPlainText().splitlines() == lines


def test_a_filter_finds_a_topics_title_in_the_topics_column_only(qtbot):
    qtbot.addWidget(table := TableView("Items"))
    rows = [("1", "2"), ("2", "1")]
    table.show_table(Table(("query_id", "doc_id"), rows), titles={"1": "tides", "2": "wind"})
    table.filter_by("tide")
    assert table.rows.rows == [("1", "2")]


@pytest.mark.parametrize("button", ["Scale and guidelines…", "Add files…"])
def test_a_dialog_fits_a_small_screen(person, project, monkeypatch, button):
    small = QSize(853, 480)  # 1280 by 720 at 150%
    window = person.starts(project).window
    monkeypatch.setattr(QScreen, "availableSize", lambda _: small)
    window.showNormal()
    window.resize(small)
    person.goes_to("collection")
    person.will_choose(project.with_name("first.run"))
    person.clicks(button)
    assert person.dialog.size().boundedTo(small) == person.dialog.size()
