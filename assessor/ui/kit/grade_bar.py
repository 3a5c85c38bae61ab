"""The grade buttons and their keys. A line shows where relevance begins."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QWidget

from assessor.i18n import tr
from assessor.model import Scale
from assessor.ui import theme
from assessor.ui.actions import SPARE_KEYS, digit_keys, grade_keys, on_keys
from assessor.ui.kit.grade_field import GradeField
from assessor.ui.kit.widgets import Slot, button, label, panel, refill, row, shortened, tip


class GradeBar(QFrame):
    """A scale with more grades than there are keys for gets a field in place of the buttons."""

    graded = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: dict[int, QPushButton] = {}
        self.field: GradeField | None = None
        self._scale: Scale | None = None
        self._row = row(gap=6)
        self.setLayout(self._row)

    def offer(self, scale: Scale) -> None:
        if scale == self._scale:
            return
        self._scale, self.buttons, self.field = scale, {}, None
        for action in self.actions():
            self.removeAction(action)
        has_keys = len(scale.grades) <= len(SPARE_KEYS)
        refill(self._row, *(self._with_buttons if has_keys else self._with_field)(scale))

    def _with_buttons(self, scale: Scale) -> list[QWidget]:
        parts: list[QWidget] = []
        for grade, keys in zip(scale.grades, grade_keys(scale).values(), strict=True):
            give = partial(self.graded.emit, grade.value)
            on_keys(self, keys, give)
            name = tr(grade.name) if keys[0] == str(grade.value) else scale.name_of(grade.value)
            short = shortened(name, 100 // len(scale.grades))
            made = self.buttons[grade.value] = self.key_button(
                short, keys[0], give, theme.grade_colour(scale, grade.value)
            )
            made.setAccessibleName(scale.name_of(grade.value))
            made.setToolTip(tip(f"{scale.name_of(grade.value)}\n{tr(grade.definition)}".strip()))
            if grade.value == min(filter(scale.is_relevant, scale.values)):
                parts.append(_line())
            parts.append(made)
        return parts

    def _with_field(self, scale: Scale) -> list[QWidget]:
        field = self.field = GradeField(scale)
        field.graded.connect(self.graded)
        for keys in (("-",), *map(digit_keys, range(10))):
            on_keys(self, keys, partial(field.begin_with, keys[0]))
        values = shortened(str(scale), 24)
        hint = f"↵ Enter  ·  {tr('Relevant from')} {scale.relevant_from}"
        return [label(f"{tr('Grade')} {values}"), field, label(hint, "quiet")]

    def key_button(self, text: str, key: str, slot: Slot, colour: str = "") -> QPushButton:
        made = button(f" {text}" if text else "", slot, "grade")
        made.setAccessibleName(text)
        made.setToolTip(tip(text))
        made.setIcon(theme.chip(key, colour))
        made.setIconSize(QSize(20, 20))
        made.setCheckable(True)
        made.installEventFilter(self)
        return made

    def show_grade(self, grade: int | None) -> None:
        for value, each in self.buttons.items():
            each.setChecked(value == grade)
        if self.field:
            self.field.setPlaceholderText("" if grade is None else str(grade))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The second half of a double click, or a held Enter, would grade the next item."""
        held = isinstance(event, QKeyEvent) and event.isAutoRepeat()
        return held or event.type() == QEvent.Type.MouseButtonDblClick


def grade_label(scale: Scale, grade: int | None) -> QLabel:
    """A grade's chip, standing alone."""
    chip = label()
    chip.setPixmap(theme.grade_chip(scale, grade).pixmap(20))
    chip.setAccessibleName("" if grade is None else scale.name_of(grade))
    return chip


def _line() -> QFrame:
    line = panel(row(), "rule")
    line.setFixedWidth(2)
    line.setToolTip(tr("Relevance begins here"))
    return line
