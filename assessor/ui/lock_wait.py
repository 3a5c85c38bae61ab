"""Commands that wait for another program's lock, while the window goes on working."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from assessor.campaign.projects import Project, settings_of
from assessor.model import AssessorError, Locked

# Each try blocks the window for this long at most. Readers get no new lock meanwhile, so a try
# outlasts a stream of short reads.
TRY_SECONDS = 0.02
_BETWEEN_TRIES_MS = 40
_UNNOTICED_SECONDS = 0.3  # a colleague's grade holds the lock for less than this
_PATIENCE_SECONDS = 1  # after which a person may well press the key again
_REACTION_SECONDS = 0.4


class _Waiting(NamedTuple):
    command: Callable[[], object]
    failed: Callable[[AssessorError], object]
    unsaved: str
    then: Callable[[], object] | None = None


class LockWait(QObject):
    """Tries one command at a time until the file is free. A failed try must change nothing."""

    noticed = Signal(str)  # the wait is long enough to be mentioned; with what is unsaved, if any
    ended = Signal(bool)  # whether the command succeeded

    def __init__(self, db: Project, parent: QObject) -> None:
        super().__init__(parent)
        self._db = db
        self._waiting: _Waiting | None = None
        self._began = self._long_wait_ended = -_REACTION_SECONDS
        self._is_noticed = False
        self._timer = QTimer(self, singleShot=True, interval=_BETWEEN_TRIES_MS)
        self._timer.timeout.connect(self._try_again)

    @property
    def is_waiting(self) -> bool:
        return self._waiting is not None

    @property
    def unsaved(self) -> str:
        """What waits to be saved, in words."""
        return self._waiting.unsaved if self._waiting else ""

    @property
    def takes_answers(self) -> bool:
        """Not while one waits, nor just after a long wait: that key was for the item before."""
        return not self.unsaved and monotonic() - self._long_wait_ended > _REACTION_SECONDS

    def run(
        self,
        command: Callable[[], object],
        failed: Callable[[AssessorError], object],
        unsaved: str = "",
    ) -> None:
        """Run a command now, or once the file is free. It takes the place of one that waits.

        But while something `unsaved` waits, all other commands are dropped: they were given in
        the belief that the screen had moved on.
        """
        self._begin(_Waiting(command, failed, unsaved))

    def when_readable(self, then: Callable[[], object]) -> None:
        """For a step that cannot be repeated halfway, such as building a screen.

        It also runs if the file has another fault, and is to say so itself.
        """
        self._begin(_Waiting(partial(settings_of, self._db), lambda _: None, "", then))

    def cancel(self) -> None:
        self._end(succeeded=False)

    def forget_reading(self) -> None:
        """A dialog has closed, and no longer waits for what it was to show."""
        if not self.unsaved:
            self.cancel()

    def take_back(self, *, unless: str) -> bool:
        """Cancel what waits to be saved, and say whether there was something."""
        is_taken_back = self.unsaved not in ("", unless)
        if is_taken_back:
            self.cancel()
        return is_taken_back

    def _begin(self, waiting: _Waiting) -> None:
        if not self.unsaved:
            self._began, self._is_noticed = monotonic(), False
            self._try(waiting)

    def _try_again(self) -> None:
        if self._waiting:
            self._try(self._waiting)

    def _try(self, waiting: _Waiting) -> None:
        succeeded = False
        try:
            with self._db.waiting_at_most(TRY_SECONDS):
                waiting.command()
            succeeded = True
        except Locked:
            self._keep(waiting)
            return
        except AssessorError as error:
            waiting.failed(error)
        except BaseException:
            self._end(succeeded=False)
            raise
        if succeeded and self._waiting and monotonic() - self._began > _PATIENCE_SECONDS:
            self._long_wait_ended = monotonic()
        self._end(succeeded=succeeded)
        if waiting.then:
            waiting.then()

    def _keep(self, waiting: _Waiting) -> None:
        self._waiting = waiting
        self._timer.start()
        if not self._is_noticed and monotonic() - self._began > _UNNOTICED_SECONDS:
            self._is_noticed = True
            self.noticed.emit(waiting.unsaved)

    def _end(self, *, succeeded: bool) -> None:
        self._timer.stop()
        if self._waiting:
            self._waiting = None
            self.ended.emit(succeeded)
