"""The judged documents that later snapshots have changed, and what becomes of their grades."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from assessor.campaign.projects import Project
from assessor.campaign.snapshots import changed
from assessor.campaign.snapshots.changed import ChangedRow, Decision
from assessor.i18n import tr
from assessor.model import AssessorError, Monitor, Table
from assessor.ui.file_access import FileAccess
from assessor.ui.kit.dialogs import Dialog
from assessor.ui.kit.finding import FindingCard
from assessor.ui.kit.table import TableView
from assessor.ui.kit.widgets import Offer, column

Action = Callable[[Project, Sequence[str], Monitor], None]


def changed_flags(
    parent: QWidget, access: FileAccess, rows: Sequence[ChangedRow]
) -> list[tuple[str, list[Offer]]]:
    """A flag while any is open, or while a decision to judge again can still be taken back."""
    review: Offer = tr("Review…"), lambda: ChangedDialog(parent, access).open()
    if count := len(_ids(rows, "")):
        return [(changed.changed_sentence(count), [review])]
    if count := len(_ids(rows, "rejudge")):
        return [(_being_judged(count), [review])]
    return []


class ChangedDialog(Dialog):
    """Its buttons act on the selected rows, or on all if none is selected."""

    def __init__(self, parent: QWidget, access: FileAccess) -> None:
        self.finding, self.table = FindingCard(), TableView(tr("Changed documents"))
        super().__init__(parent, tr("Changed documents"), column(self.finding, (self.table, 1)))
        self.resize(parent.window().size() * 0.85)
        self._access = access
        self._rows: Sequence[ChangedRow] = ()
        self.table.chosen.connect(self._offer)
        self.finished.connect(lambda: access.worker.forget(self))
        self._load()

    def _load(self) -> None:
        self._access.read(lambda db, _: changed.changed_documents(db), self._show, slot=self)

    def _show(self, rows: list[ChangedRow]) -> None:
        if not self._rows:  # a short list leaves no empty panel
            self.resize(self.width(), min(self.height(), 280 + 26 * len(rows)))
        self._rows = rows
        words = {"": "", "keep": tr("Grades hold"), "rejudge": tr("To be judged again")}
        shown = [row._replace(decision=words[row.decision]) for row in rows]
        self.table.show_table(Table.of(ChangedRow, shown))
        self._offer()

    def _offer(self) -> None:
        chosen = {line[0] for line in self.table.selected()}
        rows = [row for row in self._rows if row.doc_id in chosen or not chosen]
        open_, decided = _ids(rows, ""), _ids(rows, "keep", "rejudge")
        offers: list[Offer] = []
        if open_:
            keep = tr("Keep the grades of {n:,}", n=len(open_))
            offers.append((keep, partial(self._do, _deciding("keep"), open_)))
            again = tr("Judge {n:,} again", n=len(open_))
            offers.append((again, partial(self._do, _deciding("rejudge"), open_)))
        if decided:
            offers.append((tr("Take back"), partial(self._do, changed.undo_decision, decided)))
        if count := len(_ids(self._rows, "")):
            sentence = changed.changed_sentence(count)
            detail = tr(
                "Select those whose change could alter a grade, and have them judged again."
            )
        else:
            count, detail = len(_ids(self._rows, "rejudge")), ""
            sentence = _being_judged(count) if count else tr("All grades hold.")
        self.finding.say(sentence, *offers, detail=detail)

    def _do(self, action: Action, doc_ids: list[str]) -> None:
        def done(_: object, notices: list[str]) -> None:
            self.setEnabled(True)
            self.banner.say(notices, closable=False)
            self.table.clearSelection()
            self._load()
            self._access.changed.emit()

        def failed(error: AssessorError | None) -> None:
            self.setEnabled(True)
            self.banner.fail(error)

        self.setEnabled(False)
        self._access.worker.run(lambda db, monitor: action(db, doc_ids, monitor), done, failed)


def _deciding(decision: Decision) -> Action:
    return lambda db, doc_ids, monitor: changed.decide(db, doc_ids, decision, monitor)


def _ids(rows: Sequence[ChangedRow], *decisions: str) -> list[str]:
    return list(dict.fromkeys(row.doc_id for row in rows if row.decision in decisions))


def _being_judged(count: int) -> str:
    return tr("{n:# changed document is|# changed documents are} to be judged again.", n=count)
