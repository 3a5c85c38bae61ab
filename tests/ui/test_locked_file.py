"""Another program's lock never freezes the window. What was asked for happens once it is free."""

import sqlite3
from contextlib import closing, contextmanager

import pytest
from PySide6.QtWidgets import QLabel

from assessor.ui import preferences
from tests.sittings import pack
from tests.support import run


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("begin exclusive")
        yield


@pytest.mark.parametrize(
    ("screen", "table", "button", "title"),
    [
        ("collection", None, "Scale and guidelines…", "Scale and guidelines"),
        ("collection", None, "New topic…", "New topic"),
        ("collection", lambda s: s.topics, "Edit…", "Edit the topic"),
        ("collection", None, "Add files…", "Add files"),
        ("team", None, "Assign…", "Assign"),
        ("team", lambda s: s.people.table, "Rename…", "Rename"),
    ],
)
def test_a_leads_dialog_opens_once_the_file_is_free(person, disputed, screen, table, button, title):
    shown = person.starts(disputed).goes_to(screen)
    person.will_choose(disputed.with_name("first.run"))
    if table:
        person.clicks_cell(table(shown), 0)
    with locked(disputed):
        person.clicks(button)
        person.qtbot.waitUntil(person.window.file_view.lock_notice.isVisible)
        assert person.dialog is None
    person.qtbot.waitUntil(lambda: person.dialog is not None)
    assert person.dialog.windowTitle() == title


def test_closing_does_not_wait_for_a_task_that_waits_for_the_lock(person, project):
    worker = person.starts(project).window.file_view.access.worker
    steps = []

    def read(db, _):
        steps.append("began")
        steps.append(db.value("select count(*) from topics"))

    with locked(project):
        worker.run(read, lambda *_: steps.append("shown"), steps.append)
        person.qtbot.waitUntil(lambda: bool(steps))
        person.hits("Ctrl+W")
        assert (person.window.file_view, steps) == (None, ["began"])
    person.qtbot.waitUntil(lambda: steps == ["began", 2])


def test_closing_a_locked_package_does_not_pass_over_unsent_work(person, project):
    run("assign", project, "Ann")
    person.starts(pack(project, "Ann")).presses("2")
    with locked(person.window.file_view.access.db.path):
        person.hits("Ctrl+W")
        assert "not known whether all of it has been sent" in person.dialog.findChild(QLabel).text()


def test_a_change_of_language_reopens_a_locked_file_once_it_is_free(person, project):
    window = person.starts(project).window
    with locked(project):
        preferences.remember("language", "ja")
        window._translate()
        assert window.centralWidget().banner.text.text() == "開いています…"
    person.waits()
    assert window.file_view.side_bar.buttons["overview"].isChecked()
