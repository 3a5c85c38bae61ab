"""The usual way through a person's work: which topic comes next, and which item in it."""

from collections.abc import Callable
from contextlib import suppress
from itertools import chain

from assessor.campaign.judging.cursor import Cursor
from assessor.campaign.judging.queue import Item
from assessor.campaign.judging.share import Progress, Turn
from assessor.campaign.judging.workload import Workload, workload
from assessor.model import AssessorError, Kind
from assessor.store import assignments, people, topics
from assessor.store.database import Database


class Route:
    """Items are judged by their `Turn`, across topics: all calibration items first, and so on."""

    def __init__(self, db: Database, assessor: str) -> None:
        self._db, self._assessor = db, assessor
        # Progress on all topics is slow to work out, so judging may begin before it is known.
        self.workload: Workload | None = None
        self._turn_at_entry = Turn.USUAL
        self._came_back: set[str] = set()  # documents left for later, and since shown again

    def likely_topic(self) -> int | None:
        """A quick guess at where to resume: the topic last open, or the first one assigned."""
        return self._last_topic() or assignments.first_topic(
            self._db, people.find(self._db, self._assessor)
        )

    def is_right_to_resume(self, cursor: Cursor) -> bool:
        """Whether the guessed topic still has items of the turn that the person was working on."""
        began_with = people.preference(self._db, self._assessor, "turn") or Turn.USUAL
        return bool(cursor.progress().turn <= min(began_with, Turn.JUDGED_BY_OTHERS))

    def first_topic(self) -> int | None:
        """The topic whose turn is first, and among several the one that was last open."""
        if self.workload is None:
            self.workload = workload(self._db, self._assessor)
        first = self.workload.first(self._last_topic())
        return first.topic if first else None

    def next_topic(self, cursor: Cursor) -> int | None:
        """The next other topic among those whose turn is first."""
        first = self._next_other(cursor)
        return first.topic if first and first.turn is not Turn.NEVER else None

    def _next_other(self, cursor: Cursor) -> Progress | None:
        """There is none until the workload is known."""
        here = cursor.topic.topic if cursor.topic else None
        return self.workload.next_after(here) if self.workload else None

    def enter(self, cursor: Cursor) -> None:
        """Begin a topic at its first item to judge."""
        self._came_back.clear()
        self._turn_at_entry = cursor.progress().turn
        self.advance(cursor)
        self.remember(cursor)

    def leave(self, cursor: Cursor) -> None:
        """Note in the workload how far the person has come in a topic."""
        topic, known = cursor.topic, self.workload
        if topic and known and known.place_of(topic.topic) is not None:
            self.workload = known.with_progress(topic, cursor.progress())

    def remember(self, cursor: Cursor) -> None:
        """Keep the topic in the file, for the person to resume there."""
        assert cursor.topic
        for key, value in (("topic", cursor.topic.key), ("turn", self._turn_at_entry)):
            if people.preference(self._db, self._assessor, key) != value:
                with suppress(AssessorError):  # a file that cannot be written can still be read
                    people.prefer(self._db, self._assessor, key, value)

    def advance(self, cursor: Cursor) -> None:
        cursor.put_back_what_others_judged()
        place = self.next_place(cursor)
        if place is None and cursor.shown and cursor.shown.item.verdict is None:
            return  # the next item to judge is the one on screen
        cursor.go_to(place)
        if cursor.shown and cursor.shown.item.verdict is Kind.LATER:
            self._came_back.add(cursor.shown.item.doc_id)

    def next_place(self, cursor: Cursor) -> int | None:
        """The next item to judge, or None for the topic's end.

        The topic ends early if another has items whose turn comes first. Items left for later
        come back once, before the end.
        """
        items, here = cursor.items, cursor.place
        start, end = (0, 0) if here is None else (here + 1, here)

        def first(wanted: Callable[[Item], bool]) -> int | None:
            around = chain(range(start, len(items)), range(end))
            return next((place for place in around if wanted(items[place])), None)

        for turn in (Turn.CALIBRATION, Turn.USUAL, Turn.JUDGED_BY_OTHERS):
            if turn is Turn.CALIBRATION and items and items[0].turn is not turn:
                continue  # calibration items stand first, so there are none
            place = first(lambda item: item.verdict is None and item.turn is turn)  # noqa: B023
            if place is None:
                continue
            other = None if turn <= self._turn_at_entry else self._next_other(cursor)
            if other is None or other.turn >= turn:
                return place
            break
        return first(lambda item: item.verdict is Kind.LATER and item.doc_id not in self._came_back)

    def _last_topic(self) -> int | None:
        key = people.preference(self._db, self._assessor, "topic")
        return None if key is None else topics.by_key(self._db, key)
