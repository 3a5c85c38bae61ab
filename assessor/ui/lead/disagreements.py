"""The Disagreements screen: a queue, the reader, everyone's opinions, and one key to rule."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from assessor.campaign.judging.ruling_session import (
    Disputes,
    RulingSession,
    RulingView,
    Selection,
    load_disputes,
)
from assessor.campaign.results.disagreements import Filter
from assessor.campaign.ruling import Case
from assessor.i18n import phrase, tr
from assessor.model import AssessorError, Kind
from assessor.ui.actions import bind
from assessor.ui.file_access import FileAccess
from assessor.ui.judging.wording import change_sentence, verdict_name
from assessor.ui.kit.attention import Attention
from assessor.ui.kit.backstage import Backstage
from assessor.ui.kit.grade_bar import GradeBar
from assessor.ui.kit.guidelines import Guidelines
from assessor.ui.kit.reading import KeyedReader, Statement
from assessor.ui.kit.widgets import (
    STRETCH,
    Offer,
    Part,
    Slot,
    button,
    check,
    column,
    field,
    label,
    panel,
    row,
    scrolling,
    steady,
)
from assessor.ui.lead.base import LeadScreen
from assessor.ui.lead.dispute_queue import Chosen, DisputeQueue
from assessor.ui.lead.lead_name import as_lead
from assessor.ui.lead.opinions import Opinions
from assessor.ui.lead.queue_filters import QueueFilters
from assessor.ui.lead.rules import rule_on_all
from assessor.ui.lock_wait import TRY_SECONDS
from assessor.ui.reader import Page
from assessor.ui.worker import Task

_AFTER_PAINT_MS = 30
_ROOM_FOR_A_FINDING = 540  # pixels of the screen's height
_FINDINGS = {
    "open": phrase(
        "{n:# disagreement is|# disagreements are} open, {crossing:,} across the relevance line. "
        "Press a grade's key to rule."
    ),
    "references": phrase("{n:# item is|# items are} two or more grades from a reference set."),
    "ruled": phrase("{n:# item has|# items have} a ruling. A grade's key changes it."),
    None: phrase(
        "{n:# item is|# items are} chosen, {open:,} in dispute. Press a grade's key to rule."
    ),
}


class DisagreementsScreen(LeadScreen[Disputes]):
    def __init__(self, access: FileAccess) -> None:
        super().__init__(access)
        self.session = session = RulingSession(access.db)
        self._view = session.view()
        self._in_panes: Case | None = None  # the view's case, or for a moment the next one
        self._picked: Selection = np.arange(0)
        self._way_back: list[Offer] = []
        self.filters = QueueFilters(self._start_over)
        self.named = check(tr("Show names"), self._show_opinions)
        self.queue = DisputeQueue()
        self.queue.chosen.connect(self._go_to_chosen)
        self.queue.rows.modelReset.connect(lambda: session.put_in_order(self.queue.keys_in_order()))
        self.reader, self.statement, self.opinions = KeyedReader(), Statement(), Opinions()
        self.attention = Attention(self)
        self.reader.painted.connect(self.attention.painted)
        self.grades = GradeBar()
        self.grades.graded.connect(self._rule)
        self.reason = field(tr("Reason"), tr("Reason, if you wish (N)"))
        self.reason.returnPressed.connect(self.reader.setFocus)
        self.saved, self.count = steady(label(role="quiet")), label(role="quiet")
        slots: dict[str, Slot] = {
            "undo": self._undo,
            "redo": partial(self._save, session.redo, tr("Redo")),
            "previous": partial(self._move, partial(session.step, -1)),
            "next": partial(self._move, partial(session.step, 1)),
            "note": self.reason.setFocus,
        }
        self.menu = [
            *(bind(self, name, slot) for name, slot in slots.items()),
            *self.reader.bind_keys(self),
        ]
        self.undo = button(tr("Undo"), self._undo, "flat")
        self.guidelines = Guidelines()
        panes = self._panes()
        self.backstage = Backstage(panes, self.attention)
        body = column(
            (panes, 1),
            self.grades,
            row(self.undo, (self.saved, 1), self.count, (self.reason, 1)),
            gap=6,
        )
        tools: list[Part] = [
            self.named,
            button(tr("Rule on all…"), lambda: self._as_lead(partial(rule_on_all, self, access))),
        ]
        self.lay_out(tr("Disagreements"), tools, body, self.filters)

    def _panes(self) -> QFrame:
        """The topic on the left, as in judging; then the text; then the opinions and the queue."""
        caption = label(tr("Guidelines and grades"), "caption", wrap=True)
        statement = scrolling(column(self.statement, STRETCH), tr("Topic"))
        grades = scrolling(column(self.guidelines, STRETCH), tr("Guidelines"))
        topic = panel(column((statement, 1), caption, (grades, 1), gap=4))
        opinions = scrolling(column(self.opinions, STRETCH), tr("Opinions"))
        beside = panel(column((opinions, 1), (self.queue, 1)))
        for pane, width in ((topic, 140), (self.reader, 240), (beside, 240)):
            pane.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            pane.setMinimumSize(width, 170)
        return panel(row((topic, 22), (self.reader, 49), (beside, 29), gap=10))

    @property
    def case(self) -> Case | None:
        return self._view.case

    @property
    def title(self) -> str:
        return f"{self.case.topic.query_id} · {self.case.document.doc_id}" if self.case else ""

    def enter(self, subject: object) -> None:
        self._way_back = []
        if isinstance(subject, Chosen):
            self._way_back, subject = [subject.way_back], subject.items
        if isinstance(subject, np.ndarray):
            self._picked = subject
        self.filters.start(
            subject if isinstance(subject, Filter) else None, picked=subject is self._picked
        )
        if subject is not None:
            self.session.start_over()
        self.refresh()
        self.reader.setFocus()

    def refresh(self) -> None:
        self.session.expect_queue()
        super().refresh()

    def catch_up(self) -> None:
        """Whatever others do, the item that the lead is reading stays on screen."""
        super().refresh()

    def resizeEvent(self, event: object) -> None:
        self.finding.set_slim(self.height() < _ROOM_FOR_A_FINDING)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.reader.setFocus()

    def load(self) -> Task[Disputes]:
        return partial(load_disputes, self.filters.value() or self._picked)

    def fill(self, result: Disputes) -> None:
        self._settings = result.settings
        self.filters.offer(result.titles, result.names)
        self.guidelines.show_settings(self._settings)
        self.grades.offer(self._settings.scale)
        self.reader.set_language(self._settings.language)
        rows, total = self.session.take_queue(result.listing.first), result.listing.total
        self.queue.show_disputes(rows, result.titles)
        first = tr("The first {done:,} of {total:,}", done=len(rows), total=total)
        self.count.setText(first if total > len(rows) else tr("{n:# item|# items}", n=total))
        self._say_finding(result)
        self._move(self.session.resume)
        QTimer.singleShot(_AFTER_PAINT_MS, self, self._read_ahead)
        if not rows:
            self.retitled.emit()
            offers = [(tr("Undo"), self._undo)] if self._view.can_undo else []
            self.show_empty(
                tr(
                    "Nothing is waiting here. An item comes into the queue when its assessors "
                    "give different grades."
                ),
                self.way_to("scores", tr("Go to the scores")),
                *offers,
            )

    def _say_finding(self, result: Disputes) -> None:
        wanted, listing = self.filters.value(), result.listing
        said = _FINDINGS[wanted.queue if wanted else None]
        sentence = tr(said, n=listing.total, crossing=listing.crossing, open=listing.open)
        self.finding.say(sentence, *self._way_back)

    def _start_over(self) -> None:
        self.session.start_over()
        self.refresh()

    def _go_to_chosen(self) -> None:
        for index in self.queue.selectionModel().selectedRows():
            self._move(partial(self.session.go_to, index.row()))

    def _move(self, command: Callable[[], RulingView]) -> None:
        self.access.lock_wait.run(lambda: self._show_view(command()), self.access.failed.emit)
        self.queue.point_at(self.session.view().row)  # also if it could not move

    def _read_ahead(self) -> None:
        if self.isEnabled():  # or else the file has been closed since
            with self.access.db.waiting_at_most(TRY_SECONDS):
                self.session.read_ahead()

    def _save(self, command: Callable[[], RulingView], unsaved: str) -> None:
        """Run a command that writes to the log, and then load the queue that results."""

        def attempt() -> None:
            view = command()
            if view.last_change and view.last_change is not self._view.last_change:
                self.saved.setText(change_sentence(view.last_change, self._settings.scale))
                self._show_view(view)
                self.refresh()

        def fail(error: AssessorError) -> None:
            self.saved.setText(tr("Not saved."))
            self.access.failed.emit(error)

        self.access.lock_wait.run(attempt, fail, unsaved)

    def _show_view(self, view: RulingView) -> None:
        before, title, case = self.case, self.title, view.case
        self._view = view
        self.queue.point_at(view.row)
        self.undo.setEnabled(view.can_undo)
        if case is None:
            self._in_panes = None
        elif case is not before:
            if title != self.title:
                self._take_up_item()
            self._show_case(case)
            self.grades.show_grade(case.ruling.grade if case.ruling and not case.is_open else None)
            self.retitled.emit()

    def _take_up_item(self) -> None:
        self.reason.clear()
        if not self.queue.hasFocus():
            self.reader.setFocus()

    def _show_case(self, case: Case) -> None:
        before, self._in_panes = self._in_panes, case
        if before is None or _what_is_read(before) != _what_is_read(case):
            self._show_text(case)
        if case is not before:
            self._show_opinions()

    def _show_text(self, case: Case) -> None:
        self.attention.new_item()
        self.statement.show_topic(case.topic, self._settings.language)
        self.reader.set_terms(case.topic, ())
        passages = tuple(sorted({p for opinion in case.opinions for p in opinion.passages}))
        has_text = case.document.text or case.document.title
        self.reader.show_page(
            Page(
                case.document,
                "" if has_text else tr("The project has no text for this document."),
                passages,
            )
        )

    def _show_opinions(self) -> None:
        if case := self._in_panes:
            self.opinions.show_case(case, self._settings.scale, named=self.named.isChecked())

    def _as_lead(self, then: Callable[[str], object]) -> None:
        question = tr("Who is ruling? Rulings are saved under this name.")
        as_lead(self, self.access, tr("Rule"), question, then)

    def _rule(self, grade: int) -> None:
        case = self.case
        self.grades.show_grade(None)
        if not (case and self.attention.has_seen_item() and self.access.lock_wait.takes_answers):
            return

        def prepare(upcoming: Case) -> None:
            self.backstage.paint(partial(self._show_case, upcoming))

        def rule(lead: str) -> RulingView:
            try:
                view = self.session.rule(lead, case, grade, self.reason.text(), prepare)
                if view.case is self._in_panes:
                    self.backstage.reveal()
            finally:
                self.backstage.take_back(partial(self._show_case, case))
            return view

        name = verdict_name(self._settings.scale, Kind.RULING, grade)
        unsaved = f"{case.document.doc_id} → {name}"
        self._as_lead(lambda lead: self._save(partial(rule, lead), unsaved))

    def _undo(self) -> None:
        if not self.access.lock_wait.take_back(unless=tr("Undo")):
            self._save(self.session.undo, tr("Undo"))


def _what_is_read(case: Case) -> object:
    """If any of this changes, no key rules until the change has been painted."""
    return case.topic, case.document, case.opinions
