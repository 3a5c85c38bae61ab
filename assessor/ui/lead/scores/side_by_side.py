"""One topic's results in two runs, side by side. The lead can grade them here, but not blind."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from assessor.campaign import projects
from assessor.campaign.judging.writer import LogWriter
from assessor.campaign.projects import Project
from assessor.campaign.results.selection import Basis
from assessor.campaign.snapshots import side_by_side
from assessor.campaign.snapshots.side_by_side import DEEPEST, Graded, Rankings
from assessor.i18n import tr
from assessor.model import AssessorError, Entry, Kind, Monitor
from assessor.scoring.measures import Measure
from assessor.text.cards import is_short
from assessor.text.highlights import Highlighter
from assessor.ui.actions import on_keys
from assessor.ui.cards.face import CardStyle
from assessor.ui.file_access import FileAccess
from assessor.ui.kit.dialogs import Dialog
from assessor.ui.kit.grade_bar import GradeBar
from assessor.ui.kit.reading import KeyedReader
from assessor.ui.kit.widgets import button, check, column, label, row, scrolling
from assessor.ui.lead.lead_name import as_lead
from assessor.ui.lead.scores.ranking_pair import GUTTER, RankingPair
from assessor.ui.reader import Page

_POINTS = 10


def open_side_by_side(
    parent: QWidget,
    access: FileAccess,
    query_id: str,
    runs: Sequence[tuple[str, str]],
    basis: Basis,
    measure: Measure,
) -> None:
    """`runs` has the stored name and the shown one of the left run, and of the right."""

    def task(db: Project, _: Monitor) -> tuple[Rankings, Graded]:
        rankings = side_by_side.rankings_of(db, query_id, runs[0][0], runs[1][0])
        return rankings, side_by_side.grades_of(db, rankings, basis, measure)

    def show(found: tuple[Rankings, Graded]) -> None:
        SideBySide(parent, access, *found, [name for _, name in runs], basis, measure).open()

    access.read(task, show, slot=SideBySide)


class SideBySide(Dialog):
    def __init__(
        self,
        parent: QWidget,
        access: FileAccess,
        rankings: Rankings,
        graded: Graded,
        names: Sequence[str],
        basis: Basis,
        measure: Measure,
    ) -> None:
        settings, topic = projects.settings_of(access.db), rankings.topic.statement
        style = CardStyle(_POINTS, Highlighter(topic), settings.language)
        self.cards = RankingPair(rankings, settings.scale, style)
        self._scroll = scrolling(column((self.cards, 1)), tr("Results"))
        self.reader, self.grades = KeyedReader(), GradeBar()
        self.whole = check(tr("Show the whole document"), self._show_current)
        self.headings = [label(role="caption", wrap=True) for _ in names]
        self.status = label(role="quiet", wrap=True)
        self.undo = button(tr("Undo"), self._undo, "flat")
        title = topic.name
        lists = column(
            row((self.headings[0], 1), GUTTER - 16, (self.headings[1], 1)), self._scroll, gap=4
        )
        top = row(
            (label(title, "subheading", wrap=True), 1),
            label(_moves(rankings), "quiet"),
            12,
            self.whole,
        )
        foot = row(self.grades, self.undo, (self.status, 1))
        super().__init__(parent, title, column(top, (row((lists, 2), (self.reader, 1)), 1), foot))
        foot.addWidget(self.leave)  # beside the grades, which leaves the cards more room
        self.resize(parent.window().size() * 0.94)
        self._access, self._rankings, self._names = access, rankings, names
        self._basis, self._measure, self._scale = basis, measure, settings.scale
        self._writer, self._has_written = LogWriter(access.db), False
        self.reader.set_language(settings.language)
        self.reader.set_terms(topic, ())
        self.whole.setChecked(not all(map(is_short, rankings.documents.values())))
        self.cards.moved.connect(self._show_current)
        self.cards.opened.connect(self.whole.click)
        if basis.labels is None:
            self.grades.offer(settings.scale)
            self.grades.graded.connect(self._grade)
            on_keys(self, (QKeySequence(QKeySequence.StandardKey.Undo).toString(),), self._undo)
            self.status.setText(tr("Grades given here are recorded as not blind."))
        self._show_grades(graded)
        self.cards.setFocus()

    def done(self, result: int) -> None:
        if self._access.lock_wait.unsaved:  # it stays open until its grade is saved or given up
            self._access.lock_wait.cancel()
            self.banner.fail(
                AssessorError(tr("The file is busy, so the last grade was not saved."))
            )
            return
        self._access.worker.forget(self)
        super().done(result)
        if self._has_written:
            self._access.changed.emit()

    def _show_grades(self, graded: Graded) -> None:
        self.cards.grades = graded.grades
        for side, heading in enumerate(self.headings):
            words = [self._names[side], f"{self._measure.name} {graded.scores[side]:.3f}"]
            if n := sum(doc_id not in graded.grades for doc_id in self._rankings.shown(side)):
                words.append(tr("{n:,} without a grade", n=n))
            heading.setText("  ·  ".join(words))
        self.undo.setVisible(self._writer.can_undo)
        self.cards.update()
        self._show_current()

    def _show_current(self) -> None:
        self.reader.setVisible(self.whole.isChecked())
        if doc_id := self.cards.doc_id:
            self.grades.show_grade(self.cards.grades.get(doc_id))
            box = self.cards.box_of(self.cards.side, self.cards.place)
            self._scroll.ensureVisible(0, box.center().y(), 0, box.height())
            if self.whole.isChecked():
                self.reader.show_page(Page(self._rankings.documents[doc_id]))

    def _grade(self, grade: int) -> None:
        self._show_current()  # its button shows the grade only once that is saved
        if not (doc_id := self.cards.doc_id):
            return

        def write(lead: str) -> str:
            db, rankings = self._access.db, self._rankings
            entry = side_by_side.grade_in_sight(db, self._writer, rankings, doc_id, grade, lead)
            if entry.kind is Kind.RULING:
                return tr("Saved as your ruling, not blind: {what}", what=self._words_for(entry))
            return tr("Saved, not blind: {what}", what=self._words_for(entry))

        question = tr("Who is judging?")
        as_lead(
            self,
            self._access,
            tr("Grade"),
            question,
            lambda lead: self._save(partial(write, lead), doc_id),
        )

    def _undo(self) -> None:
        if self._writer.can_undo:
            self._save(
                lambda: tr("Taken back: {what}", what=self._words_for(self._writer.undo())),
                tr("Undo"),
            )

    def _save(self, write: Callable[[], str], what: str) -> None:
        """The screen shows a grade only after its commit."""
        wait = self._access.lock_wait

        def command() -> None:
            self.status.setText(write())
            self._has_written = True
            self.banner.hide()
            self._access.read(self._read_grades, self._show_grades, slot=self)

        def failed(error: AssessorError) -> None:
            self.status.clear()
            self.banner.fail(error)

        if not wait.unsaved:
            self.status.setText(tr("Waiting for the file, to save: {what}", what=what))
            wait.run(command, failed, what)

    def _read_grades(self, db: Project, _: Monitor) -> Graded:
        return side_by_side.grades_of(db, self._rankings, self._basis, self._measure)

    def _words_for(self, entry: Entry) -> str:
        return f"{entry.doc_id} → {self._scale.name_of(entry.grade or 0)}"


def _moves(rankings: Rankings) -> str:
    words = tr("{up} up, {down} down, {came} new, {went} gone", **rankings.moves._asdict())
    if max(map(len, rankings.lists)) > DEEPEST:
        return tr("In the top {k}: {moves}", k=DEEPEST, moves=words)
    return words
