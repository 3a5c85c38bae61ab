"""What an assessor sees of the lead's answers and calibration rulings."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QBoxLayout, QWidget

from assessor.campaign.judging.share import Turn
from assessor.campaign.team.messages import Message, count_messages, document_of, read_messages
from assessor.i18n import tr
from assessor.model import Kind, Settings, Table
from assessor.ui.file_access import FileAccess
from assessor.ui.judging.wording import verdict_name
from assessor.ui.kit.banner import Banner
from assessor.ui.kit.dialogs import Dialog
from assessor.ui.kit.reading import KeyedReader
from assessor.ui.kit.table import TableView
from assessor.ui.kit.widgets import STRETCH, button, column, label, panel, row, scrolling
from assessor.ui.reader import Page

if TYPE_CHECKING:
    from assessor.ui.judging.screen import JudgingScreen


class MessageStrip(Banner):
    """Above the judging screen while something is new. A button below it leads to all of them."""

    def __init__(self, access: FileAccess, screen: "JudgingScreen") -> None:
        super().__init__()
        self._access, self._screen = access, screen
        self._is_calibrating = False
        self._counts = 0, 0, 0
        self._button = button(tr("From the lead"), self.read, "flat")
        self._button.setMinimumWidth(1)  # it must not widen a small window
        self._button.hide()
        screen.bar.tools.insertWidget(0, self._button)
        if isinstance(whole := screen.layout(), QBoxLayout):
            whole.insertWidget(0, self)
        screen.retitled.connect(self._follow)

    def forget_tasks(self) -> None:
        self._access.worker.forget(self, self._button)

    def read(self) -> None:
        name = self._screen.session.assessor
        self._access.read(lambda db, _: read_messages(db, name), self._open, slot=self)

    def _follow(self) -> None:
        """Rulings may be waiting for whoever comes out of the calibration set."""
        view, was_calibrating = self._screen.view, self._is_calibrating
        self._is_calibrating = bool(view.shown and view.shown.item.turn is Turn.CALIBRATION)
        if was_calibrating and not self._is_calibrating and view.settings.sends_rulings:
            self.count()

    def count(self) -> None:
        name = self._screen.session.assessor
        self._access.read(lambda db, _: count_messages(db, name), self._announce, slot=self._button)

    def _announce(self, counts: tuple[int, int, int]) -> None:
        if counts == self._counts:
            return  # the person may have dismissed it
        answers, rulings, total = self._counts = counts
        said = []
        if answers:
            said.append(tr("The lead has answered {n:# note|# notes} of yours.", n=answers))
        if rulings:
            said.append(
                tr("The lead has ruled on {n:# calibration item|# calibration items}.", n=rulings)
            )
        self.say([" ".join(said)] if said else [], (tr("Read"), self.read))
        self._button.setVisible(bool(total))

    def _open(self, messages: list[Message]) -> None:
        self._announce((0, 0, len(messages)))
        if messages:
            MessageDialog(self._screen, self._access, self._screen.view.settings, messages).open()


class MessageDialog(Dialog):
    """The messages on the left, and the chosen one above its document on the right."""

    def __init__(
        self, parent: QWidget, access: FileAccess, settings: Settings, messages: list[Message]
    ) -> None:
        self._access, self._scale = access, settings.scale
        self.list, self.reader = TableView(tr("From the lead")), KeyedReader()
        self.topic, self.own = label(role="subheading", wrap=True), label(role="quiet", wrap=True)
        self.words = label(wrap=True)
        said = scrolling(column(self.topic, self.own, self.words, STRETCH, margin=8), tr("Answer"))
        hint = tr("If you change one of these grades, the results take it, and agreement does not.")
        note = label(hint, "quiet", wrap=True)
        right = column((panel(column(said, margin=1), "card"), 2), (self.reader, 3))
        body = column((row((self.list, 2), (right, 3), gap=12), 1), note)
        super().__init__(parent, tr("From the lead"), body)
        note.setVisible(any(message.ruling is not None for message in messages))
        self.reader.set_language(settings.language)
        rows = [
            (n, "●" if m.is_new else "", self._gist(m), m.topic.name, m)
            for n, m in enumerate(messages)
        ]
        self.list.show_table(
            Table(("id", "new", "what", "title"), rows), ("", "", tr("What"), tr("Topic"))
        )
        self.list.setColumnHidden(0, True)
        self.list.setSelectionMode(TableView.SelectionMode.SingleSelection)
        self.list.chosen.connect(self._show_chosen)
        self.list.selectRow(0)
        self.list.setFocus()
        self.finished.connect(access.lock_wait.forget_reading)
        self.resize(940, 560)

    def _gist(self, message: Message) -> str:
        if message.ruling is None:
            return tr("Answer")
        own = "–" if message.said.grade is None else message.said.grade
        return tr("You {own}, the lead {ruling}", own=own, ruling=message.ruling)

    def _show_chosen(self) -> None:
        for *_, message in self.list.selected():
            said, scale = message.said, self._scale
            own = (
                said.note if said.kind is Kind.NOTE else verdict_name(scale, said.kind, said.grade)
            )
            ruling = "" if message.ruling is None else scale.name_of(message.ruling)
            self.topic.setText(message.topic.name)
            self.own.setText(tr("You: {words}", words=" · ".join(filter(None, (own, said.reason)))))
            lead = " · ".join(filter(None, (ruling, message.words)))
            self.words.setText(tr("The lead: {words}", words=lead))
            self.reader.set_terms(message.topic, ())
            self._access.lock_wait.run(partial(self._show_document, message), self.banner.fail)

    def _show_document(self, message: Message) -> None:
        self.reader.show_page(Page(document_of(self._access.db, message)))
