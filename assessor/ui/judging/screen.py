"""The judging screen: four panes that show a session, and the keys that give it commands."""

from functools import partial

from PySide6.QtCore import QByteArray, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QSplitter, QWidget

from assessor.campaign.judging.session import Session
from assessor.campaign.judging.view import View
from assessor.campaign.judging.workload import Workload, workload
from assessor.i18n import tr
from assessor.model import Kind
from assessor.ui import preferences
from assessor.ui.actions import bind
from assessor.ui.file_access import FileAccess
from assessor.ui.judging.answer_bar import AnswerBar
from assessor.ui.judging.commands import Command, Commands
from assessor.ui.judging.document_pane import DocumentPane
from assessor.ui.judging.grid_control import GridControl, read_cards
from assessor.ui.judging.remarks import Note
from assessor.ui.judging.side_pane import SidePane
from assessor.ui.judging.topic_pane import TopicPane
from assessor.ui.judging.welcome import Welcome
from assessor.ui.kit.attention import Attention
from assessor.ui.kit.grade_field import GradeField
from assessor.ui.kit.widgets import Slot, button, column
from assessor.ui.lock_wait import TRY_SECONDS

_POSTPONE_MS = 500


class JudgingScreen(QWidget):
    retitled = Signal()

    def __init__(self, access: FileAccess, assessor: str, *, can_search: bool) -> None:
        super().__init__()
        self._access = access
        self.session = Session(access.db, assessor)
        self.view = self.session.view()
        splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        self.attention = Attention(self)
        self.document = DocumentPane(self.attention, partial(read_cards, access.db))
        self.topic = TopicPane(self.document.reader.term_colour)
        self.side = SidePane(access, self.session, splitter)
        self.bar, self.welcome = AnswerBar(self.view), Welcome()
        self.commands = Commands(self.session, access, self)
        self.grid = GridControl(self, self.session, self.commands, self.document)
        self._postponed_refresh = QTimer(self, singleShot=True, interval=_POSTPONE_MS)
        self._postponed_refresh.timeout.connect(self.refresh)
        self._lay_out(splitter)
        self._connect_panes()
        self.auto_advance = bind(self, "auto_advance", self._toggle_auto_advance)
        self.auto_advance.setCheckable(True)
        self.session.auto_advance = preferences.recall("auto_advance", True)
        self.auto_advance.setChecked(self.session.auto_advance)
        self.menu = self._bind_keys(can_search)

    @property
    def title(self) -> str:
        topic, shown = self.view.topic, self.view.shown
        if topic is None:
            return ""
        return f"{topic.query_id} · {shown.item.doc_id}" if shown else topic.query_id

    def start(self, item: tuple[str, str] | None) -> None:
        """Begin at an item, by its topic's key and document's id, or where the person stopped."""
        self.show_view(self.view)
        session = self.session
        self.commands.run(partial(session.return_to, *item) if item else session.resume_quickly)
        self._ask_for_workload()

    def refresh(self) -> None:
        """The lead or a package has changed the pool, the wording or the assignments."""
        if self._must_not_be_disturbed():
            self._postponed_refresh.start()
        else:
            self.commands.run(self.session.reload, focus=False)
            self._ask_for_workload()

    def dismiss(self) -> None:
        self._access.lock_wait.cancel()
        self._access.worker.forget(self)
        self.side.forget_tasks()
        self.hide()
        self.deleteLater()

    def show_view(self, view: View) -> None:
        self.show_around_document(view)
        self.document.show_view(view)
        if not self.document.awaits_paint:
            self._show_progress()
            self.retitled.emit()

    def show_around_document(self, view: View) -> None:
        self.view = view
        for pane in (self.topic, self.side, self.bar, self.welcome):
            pane.show_view(view)

    def return_focus(self) -> None:
        """The keys go back to the text, unless the person is going through search results."""
        if not (self.side.has_focus_in_results and self.view.shown):
            self.document.focus_text()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.document.focus_text()

    def _lay_out(self, splitter: QSplitter) -> None:
        for pane in (self.topic, self.document, self.side):
            splitter.addWidget(pane)
        splitter.setStretchFactor(1, 1)
        splitter.setSizes([300, 600, 240])
        splitter.restoreState(preferences.recall("panes", QByteArray()))
        splitter.splitterMoved.connect(lambda: preferences.remember("panes", splitter.saveState()))
        self.setLayout(column(self.welcome, (splitter, 1), self.bar, gap=0))

    def _connect_panes(self) -> None:
        session, commands, run = self.session, self.commands, self.commands.run
        topic, document, side = self.topic, self.document, self.side

        topic.topic_chosen.connect(lambda n: self._change_topic(partial(session.open_topic, n)))
        topic.terms_changed.connect(lambda new: run(partial(session.set_terms, new), focus=False))
        topic.terms.returnPressed.connect(document.focus_text)

        document.painted.connect(self._on_paint)
        document.reader.resized_text.connect(topic.show_statement)
        document.reader.passage_clicked.connect(commands.unmark)
        document.note.left.connect(commands.leave_note)
        document.note.blurred.connect(commands.save_note)
        document.reason.given.connect(partial(commands.answer, Kind.CANNOT, None))
        document.ended.connect(self.retitled)
        document.end.review_wanted.connect(lambda group: run(partial(session.review, group)))
        document.end.next_wanted.connect(partial(self._change_topic, session.open_next_topic))

        side.list.picked.connect(lambda place: run(partial(session.go_to, place)))
        side.list.words.returnPressed.connect(document.focus_text)
        side.result_picked.connect(lambda row: run(partial(session.open_result, row)))
        side.search_closed.connect(document.focus_text)
        side.filtered.connect(lambda: document.show_view(session.view()))

        self.welcome.closed.connect(document.focus_text)
        self.bar.graded.connect(partial(commands.answer, Kind.GRADE))

    def _bind_keys(self, can_search: bool) -> list[QAction]:
        session, commands = self.session, self.commands
        slots: dict[str, Slot] = {
            "undo": commands.undo,
            "redo": commands.redo,
            "previous": partial(commands.run, partial(session.step, -1)),
            "next": partial(commands.run, partial(session.step, 1)),
            "unjudged": partial(commands.run, session.advance),
            "later": partial(commands.answer, Kind.LATER),
            "cannot": partial(self._unless_saving, self.document.ask_for_reason),
            "note": partial(self._unless_saving, self.document.edit_note),
            "mark": commands.toggle_mark,
            "topic": self.topic.chooser.showPopup,
            "terms": partial(self._unless_saving, self.topic.terms.setFocus),
            "guidelines": self.topic.toggle_guidelines,
            "filter": self.side.list.group.setFocus,
        }
        self.bar.tools.addWidget(self.grid.button)
        if can_search:
            slots["search"] = self.side.open_search
            self.bar.tools.addWidget(button(tr("Search"), self.side.open_search, "flat"))
        self.bar.pressed.connect(lambda name: slots[name]())
        own = [bind(self, name, slot) for name, slot in slots.items()]
        actions = [*own, self.auto_advance, self.grid.action, *self.document.reader.bind_keys(self)]
        self.grid.open_card_for(actions)
        return actions

    def _unless_saving(self, open_field: Slot) -> None:
        """The keys typed into a field would land on the next item once the save is through."""
        if not self._access.lock_wait.unsaved:
            open_field()

    def _must_not_be_disturbed(self) -> bool:
        """The person is typing about this item, or a save awaits another try."""
        typing = isinstance(self.focusWidget(), Note | GradeField)
        is_plain = self.document.reason.isHidden() and self.document.banner.isHidden()
        return typing or self._access.lock_wait.is_waiting or not is_plain

    def _change_topic(self, command: Command) -> None:
        self.commands.run(command)
        self.topic.scroll_to_top()
        self._ask_for_workload()

    def _ask_for_workload(self) -> None:
        assessor = self.session.assessor
        self._access.read(lambda db, _: workload(db, assessor), self._take_workload, slot=self)

    def _take_workload(self, topics: Workload) -> None:
        """For a person who has items it only brings counts, and leaves a note or an error alone."""
        if self.view.listed.items:
            self.show_view(self.session.take_workload(topics))
        else:
            self.commands.run(partial(self.session.take_workload, topics))
        self.welcome.greet_if_new(self.view)

    def _toggle_auto_advance(self) -> None:
        self.session.auto_advance = self.auto_advance.isChecked()
        preferences.remember("auto_advance", self.session.auto_advance)

    def _on_paint(self) -> None:
        self.retitled.emit()
        QTimer.singleShot(0, self, self._after_paint)

    def _after_paint(self) -> None:
        """Do what the document need not wait for: the counts, and preparing the next one."""
        if not self.isEnabled():  # the file has been closed since
            return
        self._show_progress()
        with self._access.db.waiting_at_most(TRY_SECONDS):
            upcoming = self.session.read_ahead()
        if upcoming:
            self.document.prepare(upcoming)

    def _show_progress(self) -> None:
        self.side.list.show_progress(self.view)
        self.topic.show_progress()
