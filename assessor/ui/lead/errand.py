"""What fetching from an engine and asking a model share: long work that waits for a server."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from assessor.model import AssessorError
from assessor.ui.file_access import FileAccess
from assessor.ui.kit.banner import Banner
from assessor.ui.side_bar import Activity
from assessor.ui.worker import Worker


class Errand(QObject):
    """It has a worker and a progress strip of its own, so that no screen waits for it."""

    def __init__(self, view: QWidget, access: FileAccess, banner: Banner) -> None:
        super().__init__(view)
        self._view, self._access, self._banner = view, access, banner
        self.worker = Worker(access.db.path, self)
        self.activity = Activity(self.worker)

    def _say_stopped(self) -> None:
        raise NotImplementedError

    def _stop(self, error: AssessorError | None) -> None:
        self._access.changed.emit()
        if error:
            self._access.failed.emit(error)
        else:
            self._say_stopped()
