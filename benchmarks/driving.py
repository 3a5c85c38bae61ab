"""The real window, worked by its buttons as a lead would. Each act waits for its result."""

from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QWidget

from assessor.ui.chores import Chores
from assessor.ui.kit import dialogs
from assessor.ui.kit.banner import Banner
from assessor.ui.kit.table import TableView
from assessor.ui.kit.widgets import Choice
from assessor.ui.worker import Worker
from benchmarks.windows import TimedWindow, pause


class DrivenWindow(TimedWindow):
    @property
    def front(self) -> QWidget:
        return self.file_view.front

    @property
    def dialog(self) -> dialogs.Dialog | None:
        return next((d for d in reversed(self.findChildren(dialogs.Dialog)) if d.isVisible()), None)

    def settle(self) -> None:
        """Twice, since a result may start the next task from the event loop."""
        for _ in range(2):
            pause(1)
            while any(
                worker.busy and not isinstance(worker.parent(), Chores)
                for worker in self.findChildren(Worker)
            ):
                pause(2)

    def go(self, screen: str, subject: object = None) -> None:
        self.file_view.go(screen, subject)
        self.settle()

    def click(self, *texts: str) -> None:
        for text in texts:
            buttons = (self.dialog or self).findChildren(QAbstractButton)
            found = [b for b in buttons if b.isVisible() and b.isEnabled() and b.text() == text]
            assert found, f"No button says {text}: {[b.text() for b in buttons if b.isVisible()]}"
            found[-1].click()
            self.settle()

    def confirm(self, text: str) -> None:
        """For a question that comes only if the step costs somebody work."""
        if self.dialog:
            self.click(text)

    def choose(self, choice: Choice, value: object) -> None:
        choice.choose(value)
        assert choice.value == value
        choice.activated.emit(choice.currentIndex())
        self.settle()

    def select(self, table: TableView, first_cell: object) -> None:
        table.selectRow([row[0] for row in table.rows.rows].index(first_cell))

    def type_name(self, name: str) -> None:
        self.dialog.findChild(QLineEdit).setText(name)

    def will_choose(self, name: str) -> None:
        """Stand in for the system's file chooser."""
        dialogs.choose_files = lambda *_: [Path(name).absolute()]
        dialogs.choose_target = lambda *_, **__: Path(name).absolute()

    def use_menu(self, action: str) -> None:
        self.findChild(QAction, action).trigger()
        self.settle()

    def drop(self, name: str) -> None:
        self.file_view.take_files([Path(name).absolute()])
        self.settle()


def noted_failures() -> list[Exception]:
    """An error in a banner would otherwise pass for a quick result."""
    failures: list[Exception] = []

    def fail(_: Banner, error: Exception, *_offers: object) -> None:
        failures.append(error)

    Banner.fail = fail
    return failures
