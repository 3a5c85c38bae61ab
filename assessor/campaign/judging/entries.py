"""An assessor's grades, notes and passages, as entries of the log.

Each is committed before its item changes in memory, so a failed save leaves all as it was.
"""

from collections.abc import Callable
from typing import Any

from assessor.campaign.judging.cursor import ShownItem
from assessor.campaign.judging.pace import own_pace
from assessor.campaign.judging.undo import UndoStack
from assessor.model import VERDICTS, Entry, Kind, Passage, name_key
from assessor.store import log, people
from assessor.store.database import Database


class AssessorEntries:
    """Writes what one person says of an item, against the topic and the text that they saw."""

    def __init__(self, db: Database, assessor: str, undo_stack: UndoStack) -> None:
        self._assessor, self._undo_stack = assessor, undo_stack
        self._seconds = log.recent_seconds(db, assessor)
        self.pace = own_pace(self._seconds)  # what a grade has taken of late, in seconds
        person = people.find(db, assessor)
        self._db, self._key = db, people.key_of(db, person) if person else ""

    @property
    def name(self) -> str:
        """The lead may rename a person while they judge."""
        return people.name_of_key(self._db, self._key) or self._assessor

    def judge(
        self, shown: ShownItem, verdict: Kind, grade: int | None, reason: str, active_ms: int
    ) -> None:
        item = shown.item

        def earlier(entry: Entry) -> bool:
            return entry.kind in VERDICTS and (entry.doc_id == item.doc_id or not entry.own_id_only)

        entry = self._write(
            shown, verdict, earlier, grade=grade, reason=reason, active_ms=active_ms
        )
        if verdict is Kind.GRADE and not item.done and active_ms:
            self._seconds.append(entry.active_ms / 1000)
            self.pace = own_pace(self._seconds)
        item.verdict, item.grade, item.reason = verdict, grade, reason

    def set_note(self, shown: ShownItem, note: str) -> None:
        note = note.strip()
        if note != shown.item.note:
            self._write(shown, Kind.NOTE, lambda entry: entry.kind is Kind.NOTE, note=note)
            shown.item.note = note

    def mark(self, shown: ShownItem, passage: Passage) -> None:
        """Mark a relevant passage. One that overlaps others joins them."""
        item, end = shown.item, passage.offset + passage.length
        touched = {p for p in item.passages if p.offset <= end and passage.offset <= sum(p)}
        start = min(p.offset for p in (passage, *touched))
        joined = Passage(start, max(map(sum, (passage, *touched))) - start)
        self._write(
            shown,
            Kind.PASSAGE,
            _marks(touched),
            passage_offset=joined.offset,
            passage_length=joined.length,
        )
        item.passages = tuple(sorted({*item.passages} - touched | {joined}))

    def unmark(self, shown: ShownItem, passage: Passage) -> None:
        self._write(shown, Kind.CLEAR, _marks({passage}))
        shown.item.passages = tuple(other for other in shown.item.passages if other != passage)

    def _write(
        self, shown: ShownItem, kind: Kind, replaces: Callable[[Entry], bool], **facts: Any
    ) -> Entry:
        """Commit an entry in place of those of the person's own that `replaces` picks."""
        item = shown.item
        entry = Entry(
            b"",
            self.name,
            shown.topic.key,
            item.doc_id,
            kind,
            topic_revision=shown.topic.revision,
            doc_revision=shown.doc_revision,
            **facts,
        )
        written = self._undo_stack.save(
            lambda writer: writer.write(
                entry,
                item.doc_ids,
                lambda old: name_key(old.assessor) == name_key(self.name) and replaces(old),
                via="late" if item.number else "search",
            )
        )
        self._key = written.assessor_key
        return written


def _marks(passages: set[Passage]) -> Callable[[Entry], bool]:
    return lambda entry: entry.passage in passages
