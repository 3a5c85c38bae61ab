"""How a screen reaches the open file, and asks the window for what is not its own job."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from assessor.campaign.projects import Project
from assessor.model import AssessorError
from assessor.ui.lock_wait import LockWait
from assessor.ui.worker import Task, Worker

T = TypeVar("T")


class FileAccess(QObject):
    """`db` is for the window's thread, and only for what takes a few milliseconds."""

    changed = Signal()  # the file has changed, so what is on screen is out of date
    said = Signal(object)  # a list of notices, which keep their types only as an object
    saved = Signal(object, list)
    failed = Signal(object)
    wanted = Signal(str, object)  # a screen by its name, and what it is to show
    files_wanted = Signal(list)  # to import; none opens the file chooser

    def __init__(self, db: Project, parent: QObject) -> None:
        super().__init__(parent)
        self.db = db
        self.person = ""  # who is judging or ruling, once they have said so
        self.worker = Worker(db.path, self)
        self.lock_wait = LockWait(db, self)

    def when_readable(self, then: Callable[[], object]) -> None:
        """For whatever reads `db`, so that another program's lock does not freeze the window."""
        self.lock_wait.when_readable(then)

    def read(self, task: Task[T], done: Callable[[T], object], slot: object = None) -> None:
        """Compute in the background. A new task in a `slot` takes the place of the old."""
        self.worker.run(task, lambda result, _: done(result), self._fail, slot)

    def change(self, task: Task[object], then: Callable[[], object] | None = None) -> None:
        """Do something in the background, say what came of it, and bring the screen up to date."""

        def done(_: object, notices: list[str]) -> None:
            if then:
                then()
            self.said.emit(notices)
            self.changed.emit()

        def failed(error: AssessorError | None) -> None:
            self._fail(error)
            self.changed.emit()

        self.worker.run(task, done, failed)

    def save(self, path: Path, task: Task[object]) -> None:
        """Write a file in the background, and say where it is."""
        self.worker.run(task, lambda _, notices: self.saved.emit(path, notices), self._fail)

    def _fail(self, error: AssessorError | None) -> None:
        if error:
            self.failed.emit(error)
