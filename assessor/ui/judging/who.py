"""The question who is judging."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from assessor.campaign.projects import checked_name
from assessor.i18n import tr
from assessor.model import AssessorError
from assessor.ui import preferences
from assessor.ui.kit.widgets import (
    button,
    centred,
    column,
    field,
    label,
    panel,
    refill,
    row,
    shortened,
)

_MOST_SHOWN = 8


class Who(QWidget):
    named = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        question = tr("Who is judging?")
        self.name = field(question, tr("Your name"))
        self.name.setText(preferences.recall("name"))
        self.name.selectAll()
        self.name.returnPressed.connect(self._answer)
        self._hint = label(
            tr("Your judgments are saved under this name. Use the same one each time."),
            "quiet",
            wrap=True,
        )
        self._known = column(gap=0)
        start = button(tr("Start judging"), self._answer, "primary")
        card = panel(
            column(
                label(question, "heading"),
                self._hint,
                row((self.name, 1), start),
                self._known,
                margin=28,
                gap=12,
            ),
            "card",
        )
        card.setFixedWidth(470)
        self.setLayout(centred(card))
        self.setFocusProxy(self.name)

    def suggest(self, names: Sequence[str]) -> None:
        refill(
            self._known,
            *(
                button(shortened(n, 50), partial(self._answer, n), "flat")
                for n in names[:_MOST_SHOWN]
            ),
        )

    def _answer(self, name: str = "") -> None:
        try:
            name = checked_name(name or self.name.text())
        except AssessorError as error:
            self._hint.setText(str(error))
            return
        preferences.remember("name", name)
        self.named.emit(name)
