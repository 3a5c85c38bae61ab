"""An assessor's session. It takes a command, decides what comes next, and returns what to show.

A command that raises `AssessorError` leaves the same item on screen, and can be given again.
"""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from assessor.campaign.judging.arrival import known_name, why_nothing_to_judge
from assessor.campaign.judging.cursor import Cursor, ShownItem
from assessor.campaign.judging.entries import AssessorEntries
from assessor.campaign.judging.item_filter import FilteredItems, Group, ItemFilter
from assessor.campaign.judging.queue import Item
from assessor.campaign.judging.route import Route
from assessor.campaign.judging.search_results import SearchResults
from assessor.campaign.judging.undo import UndoStack
from assessor.campaign.judging.view import TopicSummary, View
from assessor.campaign.judging.workload import Workload
from assessor.campaign.projects import checked_name
from assessor.i18n import tr
from assessor.model import AssessorError, Document, Kind, Passage
from assessor.store import settings, topics
from assessor.store.database import Database
from assessor.store.topics import StoredTopic

if TYPE_CHECKING:
    from assessor.campaign.searching import Found


class Session:
    def __init__(self, db: Database, assessor: str) -> None:
        self.db, self.assessor = db, known_name(db, checked_name(assessor))
        self.settings = settings.read(db)
        self.auto_advance = True
        self._undo_stack = UndoStack(db)
        self._entries = AssessorEntries(db, self.assessor, self._undo_stack)
        self._route = Route(db, self.assessor)
        self._cursor = Cursor(db, self.assessor)
        self._filtered = FilteredItems((), self.settings.scale, ItemFilter())
        self._search: SearchResults | None = None
        self._detour: tuple[ShownItem | None, int | None] = None, None  # to an item, from a place
        self._all_topics = Workload()
        self._left_elsewhere = 0
        self._why_empty = ""

    # Where the person is

    @property
    def topic(self) -> StoredTopic | None:
        return self._cursor.topic

    @property
    def items(self) -> list[Item]:
        return self._cursor.items

    @property
    def current(self) -> Item | None:
        return self._cursor.shown.item if self._cursor.shown else None

    @property
    def document(self) -> Document | None:
        return self._cursor.shown.document if self._cursor.shown else None

    @property
    def done(self) -> int:
        return self._cursor.done

    @property
    def total(self) -> int:
        return self._cursor.total

    @property
    def workload(self) -> Workload | None:
        return self._route.workload

    def next_topic(self) -> int | None:
        return self._route.next_topic(self._cursor)

    def view(self) -> View:
        """What to show now. It reads nothing from the file, so it cannot fail."""
        cursor, topic = self._cursor, self.topic
        return View(
            settings=self.settings,
            topic=topic.statement if topic else None,
            topic_number=topic.topic if topic else None,
            terms=cursor.terms,
            shown=cursor.shown,
            summary=self._summary() if topic and not (cursor.shown or self._why_empty) else None,
            why_empty="" if cursor.shown else self._why_empty,
            listed=self._listed(),
            place=cursor.place,
            search=self._search,
            done=cursor.done,
            total=cursor.total,
            all_topics=self._all_topics,
            left_in_all=cursor.total - cursor.done + self._left_elsewhere,
            pace=self._entries.pace,
            last_change=self._undo_stack.last_change,
            can_undo=self._undo_stack.can_undo,
            can_redo=self._undo_stack.can_redo,
        )

    def read_ahead(self) -> ShownItem | None:
        """The item that an answer would probably lead to, for the screen to prepare."""
        preview = self._preview()
        return preview.shown if preview else None

    # Topics

    def resume_quickly(self) -> View:
        """Open the topic that the person was on, if that is plainly right without the workload."""
        topic = self._route.likely_topic()
        if topic is not None and self._route.is_right_to_resume(cursor := self._load(topic)):
            self._route.enter(cursor)
            self._switch_to(cursor)
        return self.view()

    def resume(self) -> View:
        """Open the topic whose turn is first, or say why there is none."""
        topic = self._route.first_topic()
        if topic is not None:
            return self.open_topic(topic)
        self._why_empty = why_nothing_to_judge(self.db, self.assessor)
        return self.view()

    def take_workload(self, workload: Workload) -> View:
        """Take in the progress on all topics. A person without items on screen resumes."""
        self._route.workload = workload
        self._count_topics()
        return self.view() if self.items else self.resume()

    def open_topic(self, topic: int) -> View:
        cursor = self._load(topic)
        self._route.enter(cursor)
        self._switch_to(cursor)
        return self.set_filter(ItemFilter())

    def open_next_topic(self) -> View:
        topic = self.next_topic()
        return self.view() if topic is None else self.open_topic(topic)

    def return_to(self, topic_key: str, doc_id: str) -> View:
        cursor = self._load(topics.by_key(self.db, topic_key))
        cursor.go_to_document(doc_id)
        self._route.remember(cursor)
        self._switch_to(cursor)
        return self.view()

    def reload(self) -> View:
        """Take in what others have changed. The same item stays, if it is still the person's."""
        stored, item = settings.read(self.db), self.current
        if (name := self._entries.name) != self.assessor:
            self.assessor, self._route = name, Route(self.db, name)
        if self.topic:
            cursor = self._load(self.topic.topic)
            if item and item.is_glance:
                cursor.visit(item.doc_id)
            elif item and not cursor.go_to_document(item.doc_id):
                self._route.advance(cursor)
            self._switch_to(cursor)
        has_other_grades = stored.scale.values != self.settings.scale.values
        self.settings = stored
        return self.set_filter(ItemFilter()) if has_other_grades else self.view()

    def set_terms(self, terms: list[str]) -> View:
        if self.topic:
            self._cursor.set_terms(terms)
        return self.view()

    # Moving within a topic

    def advance(self) -> View:
        """Go to the next item to judge, and list all items again."""
        self._route.advance(self._cursor)
        return self.set_filter(ItemFilter()) if self._filtered.filter.is_set else self.view()

    def step(self, by: int) -> View:
        """Go to the listed item before or after. At the topic's end the filter is lifted."""
        self._cursor.go_to(self._listed().neighbour(self._cursor.place, by))
        return self.view() if self.current else self.set_filter(ItemFilter())

    def go_to(self, place: int) -> View:
        self._cursor.go_to(place)
        return self.view()

    def detour_to(self, place: int) -> View:
        """Go to an item for one answer, after which the present one comes back if it has none."""
        origin = self._cursor.place
        self._cursor.go_to(place)
        self._detour = self._cursor.shown, origin
        return self.view()

    def go_to_document(self, doc_id: str) -> bool:
        return self._cursor.go_to_document(doc_id)

    def review(self, group: Group) -> View:
        """List only a group of the items, and go to its first."""
        listed = FilteredItems(self.items, self.settings.scale, ItemFilter(group))
        self._cursor.go_to(listed.neighbour(-1, 1))
        self._filtered = listed
        return self.view()

    def set_filter(self, wanted: ItemFilter) -> View:
        before = self._listed()
        matches = before.text_matches if wanted.words == before.filter.words else None
        self._filtered = FilteredItems(self.items, self.settings.scale, wanted, matches)
        return self.view()

    def take_text_matches(self, words: str, doc_ids: Collection[str]) -> View:
        """Take in which texts contain the words, unless the filter has other words by now."""
        wanted = self._filtered.filter
        if words == wanted.words:
            self._filtered = FilteredItems(self.items, self.settings.scale, wanted, doc_ids)
        return self.view()

    # Searching

    def open_search(self) -> View:
        if self.topic and self._search is None:
            self._search = SearchResults()
        return self.view()

    def take_search_results(self, found: "Sequence[Found]") -> View:
        if self._search is not None:
            self._search = SearchResults(found)
        return self.view()

    def open_result(self, row: int) -> View:
        if self._search is not None:
            self._cursor.visit(self._search.found[row].doc_id)
            self._search = self._search._replace(chosen=row)
        return self.view()

    def close_search(self) -> View:
        self._search = None
        return self.view()

    # Saying something of the item on screen

    def answer(
        self,
        seen: ShownItem,
        verdict: Kind,
        grade: int | None = None,
        reason: str = "",
        active_ms: int = 0,
        prepare: Callable[[View], object] | None = None,
        reveal: Callable[[], object] | None = None,
    ) -> View:
        """Judge the item that the person has seen, and move on once that is saved.

        Nothing happens if another item, wording or text has taken its place. While the disk
        takes the answer, `prepare` is given the present view with the item that follows. It must
        not let the person see that before `reveal` is called, since the save may yet fail.
        """
        if seen.reads_the_same_as(self._cursor.shown):
            meanwhile = None
            if prepare and self.auto_advance and self._result_after(seen.item) is None:
                self._cursor.put_back_what_others_judged()
                if preview := self._preview():
                    meanwhile = partial(prepare, preview)
            with self.db.during_commit(meanwhile, then=reveal):
                self.judge(verdict, grade, reason, active_ms)
            if self.auto_advance:
                with suppress(AssessorError):  # it is saved; the next move will say what is wrong
                    return self._move_on(seen.item)
        return self.view()

    def judge(
        self, verdict: Kind, grade: int | None = None, reason: str = "", active_ms: int = 0
    ) -> View:
        """Save a grade, "later" or "cannot judge", and stay on the item."""
        shown = self._on_screen()
        was_done = shown.item.done
        self._entries.judge(shown, verdict, grade, reason, active_ms)
        self._cursor.done += shown.item.done - was_done
        return self.view()

    def set_note(self, note: str) -> View:
        self._entries.set_note(self._on_screen(), note)
        return self.view()

    def mark(self, passage: Passage) -> View:
        self._entries.mark(self._on_screen(), passage)
        return self.view()

    def unmark(self, passage: Passage) -> View:
        self._entries.unmark(self._on_screen(), passage)
        return self.view()

    def undo(self) -> View:
        """Take back the last change, and return to its item."""
        self._undo_stack.undo(self.return_to)
        return self.view()

    def redo(self) -> View:
        self._undo_stack.redo(self.return_to)
        return self.view()

    def _preview(self) -> View | None:
        cursor, listed = self._cursor, self._listed()
        place = self._way_back()
        if place is None and listed.filter.is_set:
            place = listed.neighbour(cursor.place, 1)
        elif place is None:
            place = self._route.next_place(cursor)
        if place is not None:
            with suppress(AssessorError):  # the real move will say what is wrong
                return replace(self.view(), shown=cursor.read(place), place=place, summary=None)
        return None

    def _move_on(self, answered: Item) -> View:
        """Follow the way by which the person came: search results, a filtered list, or neither."""
        if (row := self._result_after(answered)) is not None:
            return self.open_result(row)
        if (place := self._way_back()) is not None:
            return self.go_to(place)
        return self.step(1) if self._filtered.filter.is_set else self.advance()

    def _way_back(self) -> int | None:
        visited, origin = self._detour
        if origin is None or visited is not self._cursor.shown:
            return None
        return None if self.items[origin].verdict else origin

    def _result_after(self, answered: Item) -> int | None:
        return self._search.row_after(answered) if self._search else None

    def _on_screen(self) -> ShownItem:
        if self._cursor.shown is None:
            raise AssessorError(tr("No item is on screen."))
        return self._cursor.shown

    def _listed(self) -> FilteredItems:
        if not self._filtered.is_of(self.items):
            self._filtered = FilteredItems(self.items, self.settings.scale, self._filtered.filter)
        return self._filtered

    def _load(self, topic: int) -> Cursor:
        """Read a topic afresh. Nothing on screen changes until `_switch_to` is given the result."""
        self._route.leave(self._cursor)
        return Cursor(self.db, self.assessor, topic)

    def _switch_to(self, cursor: Cursor) -> None:
        if not (self.topic and cursor.topic and self.topic.key == cursor.topic.key):
            self._search = None
        self._cursor, self._why_empty = cursor, ""
        self._count_topics()

    def _count_topics(self) -> None:
        cursor, known = self._cursor, self.workload or Workload()
        if cursor.topic:
            known = known.with_progress(cursor.topic, cursor.progress())
        self._all_topics = known
        self._left_elsewhere = known.total - known.done - (cursor.total - cursor.done)

    def _summary(self) -> TopicSummary:
        return TopicSummary(
            self.items,
            self.settings.scale,
            has_next_topic=self.next_topic() is not None,
            knows_all_topics=self.workload is not None,
        )
