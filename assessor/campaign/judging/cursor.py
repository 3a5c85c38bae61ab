"""One person's items of one topic, and which of them is on screen."""

from contextlib import suppress
from dataclasses import dataclass

from assessor.campaign.judging.queue import Item, load_queue
from assessor.campaign.judging.share import Progress, Turn
from assessor.model import Document, Locked
from assessor.store import assignments, documents, log, people, topics
from assessor.store.database import Database
from assessor.store.topics import StoredTopic


@dataclass(frozen=True, slots=True, eq=False)
class ShownItem:
    """An item with the topic's wording and the document's text, as they were read for the screen.

    Entries are written from this and never from what the file holds by then, so a grade names
    what the person saw.
    """

    topic: StoredTopic
    item: Item
    document: Document
    doc_revision: int
    near_duplicate: Document | None  # the item before it, whose differences are to be marked

    @property
    def key(self) -> tuple[str, str]:
        """The topic's key and the document's id."""
        return self.topic.key, self.item.doc_id

    def reads_the_same_as(self, other: "ShownItem | None") -> bool:
        """Whether a person who has read the other has read this one too."""
        return (
            other is not None
            and self.key == other.key
            and self.topic.statement == other.topic.statement
            and self.document == other.document
        )


class Cursor:
    """It moves where it is told to. Without a topic it has no items."""

    def __init__(self, db: Database, assessor: str, topic: int | None = None) -> None:
        self._db, self._assessor = db, assessor
        self._last_seq_seen = log.last_seq(db)
        self.topic = None if topic is None else topics.as_shown(db, topic)
        self.items = [] if topic is None else load_queue(db, assessor, topic)
        self.terms: list[str] = people.preference(db, assessor, self._terms_key) or []
        self.done = sum(item.done for item in self.items)
        self.place: int | None = None  # in `items`; None at the topic's end
        self.shown: ShownItem | None = None
        self._last_read: ShownItem | None = None

    @property
    def total(self) -> int:
        return len(self.items) - self._ends_in_a_glance

    def progress(self) -> Progress:
        assert self.topic
        turns = [Turn.LATER if item.verdict else item.turn for item in self.items if not item.done]
        topic, turn = self.topic, min(turns, default=Turn.NEVER)
        seconds = sum(item.is_graded_by_others and not item.verdict for item in self.items)
        counts = self.total, self.done, turn, seconds
        return Progress(topic.topic, topic.query_id, topic.statement.title, *counts)

    def go_to(self, place: int | None) -> None:
        self.shown = None if place is None else self.read(place)
        self.place = place
        if self._ends_in_a_glance and place != len(self.items) - 1:
            self.items.pop()

    def go_to_document(self, doc_id: str) -> bool:
        """Go to the item that has this id, or else a copy with it. False if there is none."""
        places = [place for place, item in enumerate(self.items) if doc_id in item.doc_ids]
        if places:
            self.go_to(min(places, key=lambda place: self.items[place].doc_id != doc_id))
        return bool(places)

    def visit(self, doc_id: str) -> None:
        """Show a document that a search found. It joins the pool once it is worked on."""
        if not self.go_to_document(doc_id):
            item = Item(doc_id, turn=Turn.NEVER)
            self._last_read = self._read(item, None)  # first, so that a failure moves nothing
            self.go_to(None)
            self.items.append(item)
            self.go_to(len(self.items) - 1)

    def read(self, place: int) -> ShownItem:
        """The last item read is kept, so that reading the next one ahead of time pays."""
        item = self.items[place]
        if self._last_read is None or self._last_read.item is not item:
            self._last_read = self._read(item, self.items[place - 1] if place else None)
        return self._last_read

    def set_terms(self, terms: list[str]) -> None:
        """Keep the words that the person wants to see marked in this topic."""
        people.prefer(self._db, self._assessor, self._terms_key, terms)
        self.terms = terms

    def put_back_what_others_judged(self) -> None:
        """Without assignments, what a colleague has just judged in this file gets a later turn."""
        with suppress(Locked):  # it can wait for the next move
            last_seq = log.last_seq(self._db)
            taken = set(log.graded_by_others(self._db, self._assessor, self._last_seq_seen))
            if taken and not assignments.exist(self._db):
                for item in self.items:
                    if item.number in taken:
                        item.turn, item.is_graded_by_others = Turn.JUDGED_BY_OTHERS, True
            self._last_seq_seen = last_seq

    @property
    def _ends_in_a_glance(self) -> bool:
        """A search result that is only looked at stands last, and leaves with the next move."""
        return bool(self.items) and self.items[-1].is_glance

    @property
    def _terms_key(self) -> str:
        return f"terms {self.topic.key if self.topic else ''}"

    def _read(self, item: Item, before: Item | None) -> ShownItem:
        assert self.topic
        document, revision = documents.to_judge(self._db, item.doc_id)
        near_duplicate = None
        if before and item.cluster and item.cluster == before.cluster:
            near_duplicate = documents.to_judge(self._db, before.doc_id)[0]
        return ShownItem(self.topic, item, document, revision, near_duplicate)
