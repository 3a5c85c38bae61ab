"""The bar for finding text in the document."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QToolButton, QWidget

from assessor.i18n import tr

_OWN_KEYS = (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class FindBar(QWidget):
    stepped = Signal(int)
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.field = QLineEdit()
        self.field.setPlaceholderText(tr("Find in the document"))
        self.field.setAccessibleName(tr("Find in the document"))
        self.count = QLabel()
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 6, 8, 6)
        row.addWidget(self.field, 1)
        row.addWidget(self.count)
        self._add_button(row, "↑", tr("Previous match")).clicked.connect(self._step_back)
        self._add_button(row, "↓", tr("Next match")).clicked.connect(self._step_on)
        self._add_button(row, "×", tr("Close")).clicked.connect(self.closed)
        self.setFocusProxy(self.field)
        self.hide()

    @property
    def wanted(self) -> str:
        return "" if self.isHidden() else self.field.text().strip()

    def show_count(self, current: int, total: int, is_complete: bool) -> None:
        if not self.wanted:
            self.count.clear()
        elif not is_complete:
            self.count.setText(tr("Searching…"))
        elif current:
            self.count.setText(tr("{n:,} of {total:,}", n=current, total=total))
        else:
            self.count.setText(tr("{n:# match|# matches}", n=total))

    def event(self, event: QEvent) -> bool:
        is_override = event.type() == QEvent.Type.ShortcutOverride
        if is_override and isinstance(event, QKeyEvent) and event.key() in _OWN_KEYS:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        elif event.key() in _OWN_KEYS:
            self.stepped.emit(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        else:
            event.ignore()

    def _step_back(self) -> None:
        self.stepped.emit(-1)

    def _step_on(self) -> None:
        self.stepped.emit(1)

    def _add_button(self, row: QHBoxLayout, sign: str, name: str) -> QToolButton:
        button = QToolButton()
        button.setText(sign)
        button.setAccessibleName(name)
        button.setToolTip(name)
        button.setAutoRaise(True)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        row.addWidget(button)
        return button
