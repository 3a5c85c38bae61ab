"""What the window expects of a screen."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from assessor.ui.file_access import FileAccess


class Screen(QWidget):
    retitled = Signal()
    menu_changed = Signal()
    follows_log = True  # it is refreshed as judgments come in

    def __init__(self, access: FileAccess) -> None:
        super().__init__()
        self.access = access
        self.menu: list[QAction] = []

    @property
    def title(self) -> str:
        return ""

    @property
    def subject(self) -> object:
        """What `enter` needs to show the same again."""
        return None

    def enter(self, subject: object) -> None:
        """It has come to the front. Another screen may have named what it is to show."""
        self.refresh()

    def refresh(self) -> None:
        raise NotImplementedError

    def catch_up(self) -> None:
        """The file has changed, and not at this person's wish."""
        self.refresh()

    def may_leave(self) -> bool:
        return True
