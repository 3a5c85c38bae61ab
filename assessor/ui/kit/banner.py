"""A strip that says what happened, or what went wrong and what to do."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from assessor.i18n import tr
from assessor.model.monitor import Routine
from assessor.ui.kit.widgets import Offer, button, column, label, refill, row, shortened, text_box

_USUAL_LINES, _MOST_LINES = 3, 6
_LONGEST_LINE, _UNFOLDED_LINES = 400, 12


class Banner(QFrame):
    """A line for each thing that it says. Of many it shows some, and offers the rest."""

    def __init__(self) -> None:
        super().__init__()
        self.text, self.whole = label(wrap=True), ""
        self._buttons, self._unfolded = row(), column()
        words = column(self.text, self._unfolded, gap=0)
        self.setLayout(row((words, 1), self._buttons, margin=9))
        self.hide()

    def say(self, sentences: Sequence[str], *offers: Offer, closable: bool = True) -> None:
        dismiss = [(tr("Dismiss"), self.hide)] if closable else []
        self._show("notice", sentences, [*offers, *dismiss])

    def fail(self, error: Exception | None, *offers: Offer) -> None:
        """None is what a worker reports after Cancel, which needs no words."""
        if error:
            dismiss = tr("Dismiss"), self.hide
            self._show("error", str(error).splitlines(), [*offers, dismiss])

    def _show(self, role: str, lines: Sequence[str], offers: Sequence[Offer]) -> None:
        self.whole = "\n".join(lines)
        first = _in_view(lines)
        self.text.setText("\n".join(shortened(line, _LONGEST_LINE) for line in first))
        self.text.show()
        refill(self._unfolded)
        if self.text.text() == self.whole:
            self._offer(offers)
        else:
            hidden = len(lines) - len(first)
            more = tr("Show {n:,} more", n=hidden) if hidden else tr("Show all")
            self._offer([(more, partial(self._unfold, offers)), *offers])
        self.setProperty("role", role)
        self.style().polish(self)
        self.setVisible(bool(lines))

    def _offer(self, offers: Sequence[Offer]) -> None:
        refill(self._buttons, *(button(text, slot, "flat") for text, slot in offers))

    def _unfold(self, offers: Sequence[Offer]) -> None:
        box = text_box(tr("Show all"), self.whole)
        box.setReadOnly(True)
        box.setFixedHeight(_UNFOLDED_LINES * box.fontMetrics().lineSpacing())
        self.text.hide()
        refill(self._unfolded, box)
        self._offer(offers)


def _in_view(lines: Sequence[str]) -> Sequence[str]:
    """A few lines are shown whole. Of more, those that may need attention come first."""
    if len(lines) <= _USUAL_LINES + 1:
        return lines
    notable = [line for line in lines if not isinstance(line, Routine)]
    routine = [line for line in lines if isinstance(line, Routine)]
    return [*notable, *routine][: min(max(len(notable), _USUAL_LINES), _MOST_LINES)]
