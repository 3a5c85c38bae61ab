"""What the keys do on the judging screen. It moves on only after the commit."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent

from assessor.campaign.judging.queue import containing
from assessor.campaign.judging.session import Session
from assessor.campaign.judging.share import Progress, workload
from assessor.i18n import tr
from assessor.model import AssessorError, Passage
from assessor.store.faults import Displaced
from assessor.store.log import Entry, Kind
from assessor.ui import preferences
from assessor.ui.actions import bind
from assessor.ui.judging.item_list import verdict_name
from assessor.ui.judging.panes import Panes
from assessor.ui.judging.search_panel import SearchPanel
from assessor.ui.kit.widgets import Slot, button
from assessor.ui.link import Link


class JudgingScreen(Panes):
    def __init__(self, link: Link, assessor: str, *, can_search: bool) -> None:
        super().__init__(Session(link.db, assessor))
        self._link = link
        self.empty_offers: list[tuple[str, Slot]] = []
        self._search: SearchPanel | None = None
        self._slots: dict[str, Slot] = {
            "undo": self._undo,
            "redo": self._redo,
            "previous": partial(self._step, -1),
            "next": partial(self._step, 1),
            "unjudged": self._next_unjudged,
            "later": partial(self._judge, Kind.LATER),
            "cannot": self._ask_why,
            "note": self._edit_note,
            "mark": self._mark,
            "topic": self.topic.chooser.showPopup,
            "terms": self.topic.terms.setFocus,
            "guidelines": self.topic.toggle_guidelines,
            "filter": self.list.kind.setFocus,
        }
        if can_search:
            self._slots["search"] = self._open_search
            self.tools.addWidget(button(tr("Search"), self._open_search, "flat"))
        self.auto_advance = bind(self, "auto_advance", self._remember_auto_advance)
        self.auto_advance.setCheckable(True)
        self.auto_advance.setChecked(preferences.recall("auto_advance", True))
        own = [bind(self, name, slot) for name, slot in self._slots.items()]
        self.menu: list[QAction] = [*own, self.auto_advance, *self.reader.bind_keys(self)]

        self.asked.connect(self._press)
        self.grades.graded.connect(partial(self._judge, Kind.GRADE))
        self.reason.given.connect(lambda reason: self._judge(Kind.CANNOT, None, reason))
        self.reason.dropped.connect(self._drop_reason)
        self.note.left.connect(self._leave_note)
        self.note.blurred.connect(self.save_note)
        self.reader.passage_clicked.connect(self._unmark)
        self.topic.topic_chosen.connect(self._open_topic)
        self.topic.terms_changed.connect(self._set_terms)
        self.topic.terms.returnPressed.connect(self.focus_text)
        self.list.picked.connect(lambda index: self._do(lambda: self.session.go_to(index)))
        self.list.text_wanted.connect(self._find_text)
        self.list.words.returnPressed.connect(self.focus_text)
        self.end.review_wanted.connect(self._review)
        self.end.next_wanted.connect(self._next_topic)

    def start(self) -> None:
        self.show_session()
        self._do(self.session.resume_quickly)
        self._ask_for_workload()

    def refresh(self) -> None:
        """The lead or a package has changed the pool, the wording or the assignments."""
        self._do(self.session.reload, focus=False)
        self._ask_for_workload()

    def dismiss(self) -> None:
        self._link.worker.forget(self, self.list, self._search)
        self.hide()
        self.deleteLater()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.focus_text()

    def _do(self, change: Callable[[], object], *, focus: bool = True) -> None:
        """Save an open note, make a change, and show the result; or say why not."""
        try:
            self._write_note()
            change()
        except AssessorError as error:
            self._fail(error, partial(self._do, change))
            return
        self.banner.hide()
        self.show_session()
        if focus and not (
            self._search and self._search.results.hasFocus() and self.session.current
        ):
            self.focus_text()

    def _fail(self, error: AssessorError, again: Slot) -> None:
        self.saved.setText(tr("Not saved."))
        self.show_state()
        if isinstance(error, Displaced):
            self._link.failed.emit(error)
        self.banner.fail(error, (tr("Try again"), again))

    def _press(self, name: str) -> None:
        self._slots[name]()
        self.show_state()

    # Grades, notes and passages

    def _judge(self, verdict: Kind, grade: int | None = None, reason: str = "") -> None:
        item = self.session.current
        if item is None or not self.attention.has_seen_item():
            self.show_state()
            return

        def change() -> None:
            if self.session.current is None or self.session.current.doc_id != item.doc_id:
                return  # Try again is for this item alone
            self._say(
                tr("Saved: {what}"),
                self.session.judge(verdict, grade, reason, self.attention.milliseconds()),
            )
            self.attention.restart()
            self.reason.hide()
            self.list.redraw(self.session.index)
            with suppress(AssessorError):  # it is saved; the next move will say what is wrong
                self._move_on()

        self._do(change)

    def _move_on(self) -> None:
        if self._search:
            self._search.results.viewport().update()
        elif self.auto_advance.isChecked() and self.list.is_filtered:
            self._go_to_neighbour(1)
        elif self.auto_advance.isChecked():
            self.session.advance()

    def _ask_why(self) -> None:
        if (item := self.session.current) and self.attention.has_seen_item():
            self.reason.ask(item.reason)

    def _drop_reason(self) -> None:
        self.reason.hide()
        self.focus_text()

    def _edit_note(self) -> None:
        if self.session.current:
            self.note.edit()

    def _write_note(self) -> None:
        if self.note.is_edited and self.session.current:
            if entry := self.session.set_note(self.note.toPlainText()):
                self._say(tr("Saved: {what}"), entry)
            self.note.document().setModified(False)
            self.list.redraw(self.session.index)

    def save_note(self) -> bool:
        """Whether nothing is left unsaved."""
        try:
            self._write_note()
        except AssessorError as error:
            self._fail(error, self._leave_note)
        return not self.note.is_edited

    def _leave_note(self) -> None:
        self._do(self.focus_text)

    def _mark(self) -> None:
        if self.session.current is None:
            return
        if marked := self.reader.passage_at_cursor():
            self._unmark(marked)
        elif passage := self.reader.selected_passage():
            self._do(lambda: self._say(tr("Saved: {what}"), self.session.mark(passage)))
        else:
            self.saved.setText(
                tr("Select some text first, with the mouse or Shift and the arrow keys.")
            )

    def _unmark(self, passage: Passage) -> None:
        self._do(lambda: self._say(tr("Saved: {what}"), self.session.unmark(passage)))

    def _set_terms(self, terms: list[str]) -> None:
        if self.session.topic:
            self._do(lambda: self.session.set_terms(terms), focus=False)
            self.show_terms()

    def _undo(self) -> None:
        if self.session.pen.can_undo:
            self._do(lambda: self._say(tr("Undone: {what}"), self.session.undo()))

    def _redo(self) -> None:
        if self.session.pen.can_redo:
            self._do(lambda: self._say(tr("Redone: {what}"), self.session.redo()))

    def _say(self, sentence: str, entry: Entry) -> None:
        others = {
            Kind.NOTE: tr("Note"),
            Kind.PASSAGE: tr("Passage marked"),
            Kind.CLEAR: tr("Passage removed"),
        }
        what = others.get(entry.kind) or verdict_name(
            self.session.settings.scale, entry.kind, entry.grade
        )
        self.saved.setText(sentence.format(what=f"{entry.doc_id} → {what}"))

    def _remember_auto_advance(self) -> None:
        preferences.remember("auto_advance", self.auto_advance.isChecked())

    # Moving about

    def _step(self, by: int) -> None:
        if self.session.topic:
            self._do(partial(self._go_to_neighbour, by))

    def _go_to_neighbour(self, by: int) -> None:
        self.session.go_to(self.list.neighbour(self.session.index, by))
        if self.session.index is None:
            self.list.show_only("all")

    def _next_unjudged(self) -> None:
        self.list.show_only("all")
        self._do(self.session.advance)

    def _review(self, kind: object) -> None:
        self.list.show_only(kind)
        self._do(lambda: self.session.go_to(self.list.neighbour(-1, 1)))

    def _open_topic(self, topic: int) -> None:
        self.list.show_only("all")
        self._close_search()
        self._do(lambda: self.session.open_topic(topic))
        self.show_workload()  # after a failure, the chooser goes back to the topic on screen
        self.topic.scroll_to_top()
        self._ask_for_workload()

    def _next_topic(self) -> None:
        if (topic := self.session.next_topic()) is not None:
            self._open_topic(topic)

    def _ask_for_workload(self) -> None:
        assessor = self.session.assessor
        self._link.read(lambda db, _: workload(db, assessor), self._take_workload, slot=self)

    def _take_workload(self, topics: dict[int, Progress]) -> None:
        session = self.session
        session.workload = topics
        if session.topic and session.items:
            self.show_workload()
            self.show_session()
        elif topics:
            self._do(session.resume)
        else:
            self.end.show_message(tr("Nothing to judge"), session.why_empty(), *self.empty_offers)
            self.show_end()

    def _find_text(self, words: str) -> None:
        doc_ids = [item.doc_id for item in self.session.items]
        self._link.read(
            lambda db, _: containing(db, doc_ids, words), self.list.show_containing, slot=self.list
        )

    def _open_search(self) -> None:
        if self.session.topic is None:
            return
        if self._search is None:
            self._search = SearchPanel(self._link, self.session)
            self._search.picked.connect(lambda doc_id: self._do(lambda: self.session.visit(doc_id)))
            self._search.closed.connect(self._close_search)
            self.side.addWidget(self._search)
            self._pane_sizes = self.splitter.sizes()
        self.side.setCurrentWidget(self._search)
        self._search.setFocus()

    def _close_search(self) -> None:
        if self._search:
            self._link.worker.forget(self._search)
            self.side.removeWidget(self._search)
            self._search.deleteLater()
            self._search = None
            self.splitter.setSizes(self._pane_sizes)
            self._do(lambda: None)
