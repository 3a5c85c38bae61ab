"""A project's items as arrays.

From here on, an `item` is a place in these arrays, and the row of the table `items` is called its
`number`. Items are only ever added, so an item keeps its place.
"""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from assessor.i18n import tr
from assessor.model import AssessorError
from assessor.store import arrays, settings, topics
from assessor.store.arrays import Ints, Mask
from assessor.store.database import Database

if TYPE_CHECKING:
    import pyarrow as pa

_IDS_AT_ONCE = 30_000


class ItemIndex:
    """The items of a project, or of one topic, with their groups of identical copies."""

    def __init__(self, db: Database, topic: int | None = None) -> None:
        self._db = db
        self.items = arrays.items(db, topic)
        self.settings = settings.read(db)
        self.topics = topics.every(db) if topic is None else [topics.as_shown(db, topic)]
        self.query_ids = tuple(topic.query_id for topic in self.topics)
        self.size = len(self.items.number)
        self._places = _places(self.items.number)
        # Each item's topic, as a place in `topics`
        self.topic = _places(np.array([t.topic for t in self.topics], np.int64))[self.items.topic]
        self.included = np.array([t.excluded is None for t in self.topics], bool)[self.topic]
        self.pooled: Mask = (self.items.round > 0) & self.included
        self.has_text: Mask = self.items.look != 0
        stated = np.array([topic.poolable for topic in self.topics], bool)[self.topic]
        self.judgeable: Mask = self.pooled & self.has_text & stated
        # The first item of each item's group of copies
        self.group = self._group()
        self.heads: Mask = self.group == np.arange(self.size)

    def _group(self) -> Ints:
        group = np.arange(self.size)
        if self.settings.group_copies:
            able = np.flatnonzero((self.items.round > 0) & self.has_text)
            # Few items have a copy, and one number is much quicker to sort by than two.
            able = able[_is_repeated(self.items.look[able] ^ self.topic[able])]
            order = able[np.lexsort((self.items.look[able], self.topic[able]))]
            first = starts_of_runs(self.topic[order], self.items.look[order])
            group[order] = order[first][np.cumsum(first) - 1]
        return group

    @cached_property
    def doc_ids(self) -> list[str]:
        return arrays.doc_ids(self._db, self.items.doc)

    def doc_id_array(self) -> "pa.StringArray":
        """The same in a quarter of the memory, and without ever holding them all as objects."""
        import pyarrow as pa

        from assessor.ranking import string_array

        parts = np.array_split(self.items.doc, self.size // _IDS_AT_ONCE + 1)
        return pa.concat_arrays([string_array(arrays.doc_ids(self._db, part)) for part in parts])

    @cached_property
    def _members(self) -> tuple[Ints, Ints, Ints]:
        sizes = np.bincount(self.group, minlength=self.size)
        return np.argsort(self.group, kind="stable"), np.cumsum(sizes) - sizes, sizes

    @property
    def has_copies(self) -> Mask:
        return self._members[2][self.group] > 1

    def place(self, item_numbers: Ints) -> Ints:
        return self._places[item_numbers]

    def by_item(self, item_numbers: Ints, values: Ints) -> Ints:
        """A value for each item: these, and 0 for the others."""
        known = item_numbers < len(self._places)
        placed = np.zeros(self.size, np.int64)
        placed[self.place(item_numbers[known])] = values[known]
        return placed

    def spread(self, item: Ints, own_id_only: Mask) -> tuple[Ints, Ints]:
        """Repeat rows for the copies of their items: the row, and the item that it holds for."""
        if self.heads.all():
            return np.arange(len(item)), item
        members, starts, sizes = self._members
        counts = np.where(own_id_only, 1, sizes[self.group[item]])
        row = np.repeat(np.arange(len(item)), counts)
        nth = np.arange(len(row)) - np.repeat(np.cumsum(counts) - counts, counts)
        copy = members[starts[self.group[item[row]]] + nth]
        return row, np.where(own_id_only[row], item[row], copy)

    def copies(self, item: int) -> list[int]:
        """The whole group of an item, itself included."""
        members, starts, sizes = self._members
        head = self.group[item]
        return list(members[starts[head] : starts[head] + sizes[head]].tolist())

    def mask(self, item: Ints) -> Mask:
        marked = np.zeros(self.size, bool)
        marked[item] = True
        return marked

    def with_copies(self, item: Ints) -> Mask:
        return self.mask(self.group[item])[self.group]

    def by_topic(self, items: Mask | Ints) -> Ints:
        """How many of these items each topic has."""
        return np.bincount(self.topic[items], minlength=len(self.topics))

    def doc_ids_of(self, items: Ints) -> list[str]:
        return arrays.doc_ids(self._db, self.items.doc[items])

    def pairs(self, items: Ints) -> list[tuple[str, str]]:
        """The topic and document ids of some items."""
        query_ids = [self.query_ids[topic] for topic in self.topic[items].tolist()]
        return list(zip(query_ids, self.doc_ids_of(items), strict=True))

    def find(self, pairs: Iterable[tuple[str, str]]) -> Ints:
        """The items with these topic and document ids."""
        found = []
        for query_id, doc_id in pairs:
            own = np.flatnonzero(self.topic == self.topic_place(query_id))
            found += [i for i, id_ in zip(own, self.doc_ids_of(own), strict=True) if id_ == doc_id]
        return np.array(found, np.int64)

    def topic_place(self, query_id: str) -> int:
        """Find a topic by the id that is shown, or else by another spelling."""
        if query_id not in self._topic_places:
            cause = tr("The project has no topic {id}.", id=query_id)
            raise AssessorError(cause, tr("Check the id."))
        return self._topic_places[query_id]

    @cached_property
    def _topic_places(self) -> dict[str, int]:
        places: dict[str, int] = {}
        for place, query_id in enumerate(self.query_ids):
            places.setdefault(query_id, place)
        for place, topic in enumerate(self.topics):
            for spelling in topic.spellings.values():
                places.setdefault(spelling, place)
        return places


def item_index(db: Database, topic: int | None = None) -> ItemIndex:
    """That of the whole project is kept until it is out of date."""
    return db.cached("index", lambda: ItemIndex(db)) if topic is None else ItemIndex(db, topic)


def starts_of_runs(*columns: Ints) -> Mask:
    """Where a row of sorted columns differs from the row before."""
    first = np.zeros(len(columns[0]), bool)
    first[:1] = True
    for column in columns:
        first[1:] |= column[1:] != column[:-1]
    return first


def _is_repeated(numbers: Ints) -> Mask:
    order = np.argsort(numbers)
    first = starts_of_runs(numbers[order])
    repeated = np.zeros(len(numbers), bool)
    repeated[order[~(first & np.roll(first, -1))]] = True
    return repeated


def _places(numbers: Ints) -> Ints:
    places = np.full(numbers.max(initial=0) + 1, -1)
    places[numbers] = np.arange(len(numbers))
    return places
