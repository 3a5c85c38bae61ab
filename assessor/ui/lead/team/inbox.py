"""The Team screen's inbox: the assessors' notes, and the lead's answers to them."""

from typing import TYPE_CHECKING

from assessor.campaign import contents
from assessor.campaign.labels.item_index import item_index
from assessor.campaign.team import inbox
from assessor.campaign.team.inbox import Note
from assessor.campaign.team.waiting import Matter, notes_sentence
from assessor.campaign.times import local_text
from assessor.i18n import tr
from assessor.model import Document, Table
from assessor.ui.kit.flow import Flow
from assessor.ui.kit.reading import KeyedReader
from assessor.ui.kit.table import TableView
from assessor.ui.kit.widgets import STRETCH, button, column, label, panel, row, scrolling, text_box
from assessor.ui.lead.dispute_queue import Chosen
from assessor.ui.lead.team.tab import Finding, TeamState, TeamTab
from assessor.ui.reader import Page

if TYPE_CHECKING:
    from assessor.ui.lead.team.screen import TeamScreen

_NOTES_IN_VIEW = 6


class InboxTab(TeamTab):
    def __init__(self, screen: "TeamScreen") -> None:
        super().__init__()
        self._screen, self._titles = screen, dict[str, str]()
        self._note: Note | None = None
        self._drafts: dict[int, str] = {}  # by note, so that no refresh or click loses one
        self.table = TableView(tr("Inbox"))
        self.table.setSelectionMode(TableView.SelectionMode.SingleSelection)
        self.table.fade(lambda line: line[-1].done)
        self.table.chosen.connect(self._show_chosen)
        self.table.opened.connect(self._show_item)
        self.about, self.words = label(role="quiet", wrap=True), label(wrap=True)
        self.answer = text_box(tr("Answer"))
        self.answer.setPlaceholderText(tr("Your answer. Only this assessor will see it."))
        self.answer.setMinimumHeight(60)
        self.answer.textChanged.connect(self._keep_draft)
        self._send = button(tr("Send the answer"), lambda: self._save(self.answer.toPlainText()))
        self._done = button(tr("Done, without an answer"), lambda: self._save(""))
        self._undo = button(tr("Let it wait again"), lambda: self._save(None))
        show = button(tr("Rule on the item"), self._show_item)
        said = scrolling(column(self.about, self.words, STRETCH), tr("Note"))
        buttons = Flow(self._send, self._done, self._undo, show)
        self.reader = KeyedReader()
        self.reader.setMinimumSize(240, 120)
        self._card = panel(
            row((self.reader, 1), (column((said, 1), (self.answer, 1), buttons), 1), gap=14)
        )
        self.setLayout(column(self.table, (self._card, 1), gap=10))

    def show_state(self, state: TeamState) -> Finding:
        self._titles, notes = state.titles, state.notes
        self.reader.set_language(state.settings.language)
        rows = [(n.note, n.assessor, n.query_id, _state(n), _words(n), n) for n in notes]
        headings = "", tr("Assessor"), tr("Topic"), tr("State"), tr("Note")
        columns = "id", "assessor", "query_id", "state", "text"
        self.table.show_table(Table(columns, rows), headings, titles=state.titles)
        self.table.setColumnHidden(0, True)
        self.table.setVisible(bool(notes))
        self.table.fit_rows(_NOTES_IN_VIEW)
        if notes and not self.table.selected():
            self.table.selectRow(0)
        self._show_chosen()
        how = tr("An answer reaches its assessor with their next package, or at once in this file.")
        if n := sum(not note.done for note in notes):
            return Finding(notes_sentence(n), how, ((tr("Write an answer"), self.answer.setFocus),))
        if not notes:
            return Finding(
                tr("No assessor has written a note."),
                tr("Notes, and reasons for “cannot judge”, arrive here with the assessors' work."),
            )
        onward = tr("Go to the packages"), lambda: self._screen.take_up(Matter("packages"))
        is_due = any(member.out_of_date for member in state.members)
        return Finding(tr("Every note is dealt with."), how, (onward,) if is_due else ())

    def _show_chosen(self) -> None:
        before, note = self._note, next((line[-1] for line in self.table.selected()), None)
        self._note = note
        self._card.setVisible(note is not None)
        if note is None:
            return
        if before is None or before.note != note.note:
            self._screen.access.read(
                lambda db, _: contents.document(db, note.doc_id) or Document(note.doc_id),
                lambda document: self.reader.show_page(Page(document)),
                slot=self,
            )
        topic = self._titles.get(note.query_id, note.query_id)
        self.about.setText(f"{note.assessor} · {local_text(note.time)}\n{topic} · {note.doc_id}")
        self.words.setText(_words(note))
        if (text := self._drafts.get(note.note, note.answer)) != self.answer.toPlainText():
            self.answer.setPlainText(text)
        self._keep_draft()
        self._done.setVisible(not note.done)
        self._undo.setVisible(note.done)

    def _keep_draft(self) -> None:
        if self._note:
            text = self._drafts[self._note.note] = self.answer.toPlainText()
            self._send.setEnabled(text.strip() not in ("", self._note.answer))
            if text == self._note.answer:
                del self._drafts[self._note.note]

    def _save(self, text: str | None) -> None:
        if note := self._note:
            self._screen.access.change(
                lambda db, monitor: inbox.answer(db, [note.note], text, monitor),
                self.table.clearSelection,  # so that the next one that waits is taken up
            )

    def _show_item(self) -> None:
        if note := self._note:
            back = self._screen.way_to("team", tr("Back to the inbox"), Matter("inbox"))
            self._screen.access.read(
                lambda db, _: item_index(db).find([(note.query_id, note.doc_id)]),
                lambda items: self._screen.look_at(Chosen(items, back)),
            )


def _state(note: Note) -> str:
    return tr("Answered") if note.answer else tr("Done") if note.done else tr("Waits")


def _words(note: Note) -> str:
    if note.kind == "note":
        return note.text
    return f"{tr('Cannot judge')}: {note.text}" if note.text else tr("Cannot judge")
