"""The field in which a grade of a long scale is typed, since 75 must not be 7 and then 5."""

from PySide6.QtCore import QRegularExpression, Qt, Signal
from PySide6.QtGui import QFocusEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit

from assessor.i18n import tr
from assessor.model import Scale


class GradeField(QLineEdit):
    graded = Signal(int)

    def __init__(self, scale: Scale) -> None:
        super().__init__()
        self.setAccessibleName(tr("Grade"))
        self.setFixedWidth(80)
        # An input method would hold the digits back. No wrong digit is dropped: 150 is not 15.
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        self.setValidator(QRegularExpressionValidator(QRegularExpression("-?[0-9]*"), self))
        self._values = {str(value): value for value in scale.values}
        self.returnPressed.connect(self._give)

    def begin_with(self, character: str) -> None:
        self.setFocus()
        self.setText(character)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
            self.clear()

    def _give(self) -> None:
        grade = self._values.get(self.text())
        if grade is None:
            self.selectAll()
        else:
            self.clear()
            self.graded.emit(grade)
