"""A real window, and a person at its keys."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication

from assessor import i18n
from assessor.ui import app, preferences
from assessor.ui.kit import dialogs
from assessor.ui.window import Window
from assessor.ui.worker import Worker
from tests import support


class Person:
    def __init__(self, qtbot, monkeypatch):
        self.qtbot, self.monkeypatch = qtbot, monkeypatch
        self.window = None

    def starts(self, path=None, name=None):
        self.leaves()
        self.window = Window()
        self.window.show()
        self.qtbot.waitExposed(self.window)
        if path:
            self.window.open_file(path, name)
        self.waits()
        return self

    def leaves(self):
        if self.window:
            while dialog := self.dialog:
                dialog.done(0)
            workers = self.window.findChildren(Worker)
            self.window.shut()
            self.window.close()
            for worker in workers:  # no task is to run on into the next test
                worker.close()
                worker._thread.shutdown()
            self.window.deleteLater()
            self.window = None
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def waits(self):
        """Until the background work is done, and its results are on screen."""

        def busy():
            view = self.window.file_view
            workers = view.findChildren(Worker) if view else []
            return self.window.opener.busy or any(
                w.busy for w in workers if w is not view.chores.worker
            )

        for _ in range(2):
            QApplication.processEvents()
            while busy():
                self.qtbot.wait(2)
        front = self.dialog or self.window
        if not front.isActiveWindow() and front.isVisible():
            front.activateWindow()
            self.qtbot.waitUntil(front.isActiveWindow)

    def waits_for_chores(self):
        chores = self.window.file_view.chores
        for _ in range(2):
            chores.look()
            self.qtbot.waitUntil(lambda: not chores.worker.busy, timeout=20_000)
        self.waits()

    @property
    def dialog(self):
        shown = [d for d in self.window.findChildren(dialogs.Dialog) if d.isVisible()]
        return shown[-1] if shown else None

    @property
    def screen(self):
        return self.window.file_view.front

    @property
    def judging(self):
        return self.screen.judging

    @property
    def item(self):
        """The topic and document ids in the window's title."""
        return tuple(self.window.windowTitle().removesuffix(" — Assessor").split(" · "))

    @property
    def focus(self):
        return QApplication.focusWidget() or self.dialog or self.window

    def hits(self, key):
        """Press a key, and do not wait for the screen."""
        combination = QKeySequence(key)[0]
        self.qtbot.keyClick(self.focus, combination.key(), combination.keyboardModifiers())

    def presses(self, *keys):
        for key in keys:
            self.hits(key)
            self.waits()

    def types(self, text, into=None):
        if into:
            into.setFocus()
            into.selectAll()
        self.qtbot.keyClicks(into or self.focus, text)
        self.waits()

    def clicks(self, text):
        buttons = (self.dialog or self.window).findChildren(QAbstractButton)
        button = [b for b in buttons if b.isVisible() and b.text().strip() == text][-1]
        assert button.isEnabled()
        middle = button.rect().center()
        middle.setX(10)
        self.qtbot.mouseClick(button, Qt.MouseButton.LeftButton, pos=middle)
        self.waits()

    def chooses(self, choice, text):
        place = choice.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert place >= 0
        choice.setCurrentIndex(place)
        choice.activated.emit(place)
        self.waits()

    def clicks_cell(self, table, row, column=0, *, double=False):
        where = table.visualRect(table.model().index(row, column)).center()
        self.qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=where)
        if double:
            self.qtbot.mouseDClick(table.viewport(), Qt.MouseButton.LeftButton, pos=where)
        self.waits()

    def goes_to(self, screen):
        self.window.file_view.side_bar.buttons[screen].click()
        self.waits()
        return self.screen

    def will_choose(self, *paths):
        """Stand in for the system's file chooser."""
        self.monkeypatch.setattr(dialogs, "choose_files", lambda *_: list(paths))
        self.monkeypatch.setattr(dialogs, "choose_folder", lambda *_: paths[0])
        self.monkeypatch.setattr(dialogs, "choose_target", lambda *_, **__: paths[0])


@pytest.fixture
def person(qtbot, monkeypatch):
    preferences.remember("language", "en")
    app.set_up()
    person = Person(qtbot, monkeypatch)
    yield person
    person.leaves()
    i18n.translate_with(str)


@pytest.fixture
def project(tmp_path):
    return support.campaign(tmp_path)


@pytest.fixture
def ann(person, project):
    return person.starts(project, "Ann")


@pytest.fixture
def disputed(project, tmp_path):
    """Ann and Bo differ on d0 and d1 of topic 1."""
    for name, grades in (("Ann", "021"), ("Bo", "331")):
        lines = (f"1 0 d{n} {grade}" for n, grade in enumerate(grades))
        support.run(
            "add", "qrels", project, support.write(tmp_path / name, *lines), "--assessor", name
        )
    return project


@pytest.fixture
def sample(tmp_path):
    support.run("demo", tmp_path / "sample.assessor", "--no-window")
    return tmp_path / "sample.assessor"
