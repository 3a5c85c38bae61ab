"""What a person is told before their first grade: the project, their share and the guidelines."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from assessor.campaign.judging.view import View
from assessor.campaign.judging.workload import Workload
from assessor.i18n import tr
from assessor.ui.kit.widgets import STRETCH, button, column, label, panel, row, scrolling, shortened

_LONGEST_NAME = 80


class Welcome(QFrame):
    """It stands above the panes and takes no key, so whoever knows the work can simply begin."""

    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self._is_decided = False
        self.heading, self.share = label(role="subheading", wrap=True), label(wrap=True)
        self.guidelines = label(wrap=True)
        how = tr(
            "Read the topic and the document, then press a grade's key. Each grade is saved at "
            "once, so you can stop at any time."
        )
        start = button(tr("Start judging"), self._close, "primary")
        last = row((label(how, wrap=True), 1), start)
        words = column(self.heading, self.share, last, STRETCH, gap=4)
        text = column(label(tr("Guidelines"), "caption"), self.guidelines, STRETCH, margin=8, gap=3)
        self._guide = panel(column(scrolling(text, tr("Guidelines")), margin=1), "card")
        self._guide.setFixedHeight(7 * self.fontMetrics().lineSpacing())
        self.setLayout(row((words, 1), (self._guide, 1), margin=12, gap=24))
        self.hide()

    def greet_if_new(self, view: View) -> None:
        """Call it once the progress on all topics is known."""
        topics = view.all_topics
        if not self._is_decided and view.shown and not topics.done:
            name, guidelines = view.settings.name, view.settings.guidelines.strip()
            self.heading.setText(tr("Welcome to {name}", name=shortened(name, _LONGEST_NAME)))
            self.share.setText(_share_sentence(topics))
            self.guidelines.setText(guidelines)
            self._guide.setVisible(bool(guidelines))
            self.show()
        self._is_decided |= bool(topics)

    def show_view(self, view: View) -> None:
        if view.last_change and view.done:
            self._is_decided = True
            self.hide()

    def _close(self) -> None:
        self.hide()
        self.closed.emit()


def _share_sentence(topics: Workload) -> str:
    total, graded = topics.total, topics.second_opinions
    if not graded:
        return tr(
            "Your share is {n:# item|# items} in {topics:# topic|# topics}.",
            n=total,
            topics=len(topics),
        )
    if graded == total:
        return tr("Every item has a grade already, so yours are second opinions.")
    return tr(
        "{n:# item has|# items have} no grade yet, and {n:comes|come} first. On the other "
        "{graded:,}, you may then give a second opinion.",
        n=total - graded,
        graded=graded,
    )
