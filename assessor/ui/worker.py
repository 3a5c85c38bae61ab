"""Long work on a thread of its own, with its own connection to the file."""

import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from assessor.campaign.projects import Project, open_file
from assessor.garbage import give_back_freed_memory
from assessor.model import AssessorError, Cancelled, Monitor

T = TypeVar("T")
Task = Callable[[Project, Monitor], T]
_REPORT_SECONDS = _CLOSING_SECONDS = 0.1
_LONG_SECONDS = 0.5


class Job(Monitor):
    def __init__(self, report: Callable[[str, int, int], None]) -> None:
        super().__init__()
        self.cancelled = self.superseded = False
        self._report = report
        self._reported = time.monotonic()

    def progress(self, task: str, done: int, total: int) -> None:
        if self.cancelled:
            raise Cancelled
        if time.monotonic() - self._reported > _REPORT_SECONDS:
            self._reported = time.monotonic()
            self._report(task, done, total)


class Worker(QObject):
    """Runs tasks in order, and calls back on the window's thread."""

    progressed = Signal(str, object, object)
    busy_changed = Signal(bool)
    _ended = Signal(object, object)

    def __init__(self, path: Path | None, parent: QObject) -> None:
        super().__init__(parent)
        self._path = path
        self._db: Any = None
        self._thread = ThreadPoolExecutor(1, "worker")
        self._jobs: dict[Job, object] = {}
        self._closed = False
        self._closing = threading.Lock()
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def run(
        self,
        task: Task[T],
        done: Callable[[T, list[str]], object],
        failed: Callable[[AssessorError | None], object],
        slot: object = None,
    ) -> None:
        """`failed` gets None after Cancel. A new task in a `slot` takes the place of the old."""
        if self._closed:
            return
        self.forget(slot)
        job = Job(partial(self._signal, "progressed"))
        self._jobs[job] = slot
        self.busy_changed.emit(True)
        self._thread.submit(self._work, job, task, done, failed)

    def has(self, slot: object) -> bool:
        return slot in self._jobs.values()

    def forget(self, *slots: object) -> None:
        """Nobody waits for the tasks in these slots any more."""
        for job, slot in self._jobs.items():
            job.superseded |= slot is not None and slot in slots

    def cancel(self) -> None:
        for job in self._jobs:
            job.cancelled = True

    def close(self) -> None:
        """A task under way stops at its next step. A transaction is finished or rolled back.

        One that waits for another program's lock ends by itself, and the window does not wait.
        """
        if not self._closed:
            with self._closing:
                self._closed = True
            self.cancel()
            wait([self._thread.submit(lambda: self._db and self._db.close())], _CLOSING_SECONDS)
            self._thread.shutdown(wait=False)

    def _signal(self, name: str, *values: object) -> None:
        """From the worker's thread, which may outlive this object once it is closed."""
        with self._closing:
            if not self._closed:
                getattr(self, name).emit(*values)

    def _work(
        self,
        job: Job,
        task: Task[T],
        done: Callable[[T, list[str]], object],
        failed: Callable[[AssessorError | None], object],
    ) -> None:
        outcome: Callable[[], object]
        began = time.thread_time()
        try:
            if job.cancelled or job.superseded:
                raise Cancelled
            if self._db is None and self._path:
                self._db = open_file(self._path)
            outcome = partial(done, task(self._db, job), list(dict.fromkeys(job.notices)))
        except Cancelled:
            outcome = partial(failed, None)
        except AssessorError as error:
            outcome = partial(failed, error)
        except Exception as error:
            outcome = partial(_unexpected, error, failed)
        self._signal("_ended", job, outcome)
        if time.thread_time() - began > _LONG_SECONDS:
            give_back_freed_memory()

    def _deliver(self, job: Job, outcome: Callable[[], object]) -> None:
        del self._jobs[job]
        if not self._closed:
            try:
                if not job.superseded:
                    outcome()
            finally:
                self.busy_changed.emit(self.busy)


def _unexpected(error: Exception, failed: Callable[[None], object]) -> None:
    failed(None)
    sys.excepthook(type(error), error, error.__traceback__)
