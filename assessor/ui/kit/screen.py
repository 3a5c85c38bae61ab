"""What the window expects of a screen."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from assessor.ui.link import Link


class Screen(QWidget):
    titled = Signal(str)
    announced = Signal()  # its menu has changed
    follows_log = True  # it is refreshed as judgments come in

    def __init__(self, link: Link) -> None:
        super().__init__()
        self.link = link
        self.menu: list[QAction] = []

    @property
    def title(self) -> str:
        return ""

    def enter(self, subject: object) -> None:
        """It has come to the front. Another screen may have named what it is to show."""
        self.refresh()

    def refresh(self) -> None:
        raise NotImplementedError

    def may_leave(self) -> bool:
        return True
