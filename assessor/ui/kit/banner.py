"""A strip that says what happened, or what went wrong and what to do."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from assessor.i18n import tr
from assessor.ui.kit.widgets import Offer, button, label, refill, row, tip

_MOST_LINES = 6


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.text = label(wrap=True)
        self._buttons = row()
        self.setLayout(row((self.text, 1), self._buttons, margin=9))
        self.hide()

    def say(self, sentences: Sequence[str], *offers: Offer, closable: bool = True) -> None:
        dismiss = [(tr("Dismiss"), self.hide)] if closable else []
        self._show("notice", sentences, [*offers, *dismiss])

    def fail(self, error: Exception, *offers: Offer) -> None:
        self._show("error", str(error).splitlines(), [*offers, (tr("Dismiss"), self.hide)])

    def _show(self, role: str, lines: Sequence[str], offers: Sequence[Offer]) -> None:
        whole = "\n".join(lines)
        self.text.setText(whole if len(lines) <= _MOST_LINES else " ".join(lines)[:1200])
        self.setToolTip(tip(whole) if len(whole) > 1200 else "")
        refill(self._buttons, *(button(text, slot, "flat") for text, slot in offers))
        self.setProperty("role", role)
        self.style().polish(self)
        self.setVisible(bool(lines))
