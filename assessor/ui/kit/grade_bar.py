"""The grade buttons and their keys. A line shows where relevance begins."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from assessor.i18n import tr
from assessor.model import Scale
from assessor.ui import theme
from assessor.ui.actions import grade_keys, on_keys
from assessor.ui.kit.widgets import Slot, button, column, panel, refill, row, shortened, tip

_IN_A_ROW = 17


class GradeBar(QFrame):
    graded = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: dict[int, QPushButton] = {}
        self._scale: Scale | None = None
        self._rows = column(gap=4)
        self.setLayout(self._rows)

    def offer(self, scale: Scale) -> None:
        if scale == self._scale:
            return
        self._scale, self.buttons = scale, {}
        for action in self.actions():
            self.removeAction(action)
        parts: list[QWidget] = []
        for grade, keys in zip(scale.grades, grade_keys(scale).values(), strict=True):
            give = partial(self.graded.emit, grade.value)
            on_keys(self, keys, give)
            name = tr(grade.name) if keys[:1] == (str(grade.value),) else scale.name_of(grade.value)
            short = shortened(name, max(100 // len(scale.grades), 4))
            made = self.buttons[grade.value] = self.key_button(
                short, keys[0] if keys else "", give, theme.grade_colour(scale, grade.value)
            )
            made.setAccessibleName(scale.name_of(grade.value))
            made.setToolTip(tip(f"{scale.name_of(grade.value)}\n{tr(grade.definition)}".strip()))
            if grade.value == min(v for v in scale.values if v >= scale.relevant_from):
                parts.append(_line())
            parts.append(made)
        starts = range(0, len(parts), _IN_A_ROW)
        refill(self._rows, *(panel(row(*parts[at : at + _IN_A_ROW], gap=6)) for at in starts))

    def key_button(self, text: str, key: str, slot: Slot, colour: str = "") -> QPushButton:
        made = button(f" {text}" if text else "", slot, "grade")
        if key:
            made.setIcon(theme.chip(key, colour))
            made.setIconSize(QSize(20, 20))
        made.setCheckable(True)
        made.installEventFilter(self)
        return made

    def show_grade(self, grade: int | None) -> None:
        for value, each in self.buttons.items():
            each.setChecked(value == grade)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The second half of a double click, or a held Enter, would grade the next item."""
        held = isinstance(event, QKeyEvent) and event.isAutoRepeat()
        return held or event.type() == QEvent.Type.MouseButtonDblClick


def _line() -> QFrame:
    line = panel(row(), "rule")
    line.setFixedWidth(2)
    line.setToolTip(tr("Relevance begins here"))
    return line
