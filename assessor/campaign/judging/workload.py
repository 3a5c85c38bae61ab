"""One person's progress on each of their topics."""

from collections.abc import Iterator, Sequence

import numpy as np

from assessor.campaign.judging.share import Progress, Turn, share_of
from assessor.campaign.labels.current import current_judgments
from assessor.store import people
from assessor.store.arrays import Ints
from assessor.store.database import Database, from_one_snapshot
from assessor.store.topics import StoredTopic

_TOPIC, _TOTAL, _DONE, _TURN, _SECOND_OPINIONS = range(5)


class Workload:
    """In arrays, so that going on to the next of 100,000 topics takes no time. It never changes."""

    def __init__(self, topics: Sequence[StoredTopic] = (), counts: Ints | None = None) -> None:
        self._topics = topics
        self._counts = np.zeros((5, 0), np.int64) if counts is None else counts

    def __len__(self) -> int:
        return len(self._topics)

    def __iter__(self) -> Iterator[Progress]:
        return map(self.__getitem__, range(len(self)))

    def __getitem__(self, place: int) -> Progress:
        topic, total, done, turn, seconds = self._counts[:, place].tolist()
        stated = self._topics[place].statement
        return Progress(topic, stated.query_id, stated.title, total, done, Turn(turn), seconds)

    @property
    def total(self) -> int:
        return int(self._counts[_TOTAL].sum())

    @property
    def done(self) -> int:
        return int(self._counts[_DONE].sum())

    @property
    def second_opinions(self) -> int:
        return int(self._counts[_SECOND_OPINIONS].sum())

    def has_topics_of(self, other: "Workload") -> bool:
        return np.array_equal(self._counts[_TOPIC], other._counts[_TOPIC])

    def place_of(self, topic: int | None) -> int | None:
        places = np.flatnonzero(self._counts[_TOPIC] == (topic or 0))
        return int(places[0]) if len(places) else None

    def with_progress(self, topic: StoredTopic, now: Progress) -> "Workload":
        """A topic that it lacks comes last."""
        own = np.array([topic.topic, now.total, now.done, now.turn, now.second_opinions])
        topics, place = list(self._topics), self.place_of(topic.topic)
        if place is None:
            return Workload([*topics, topic], np.column_stack([self._counts, own]))
        counts = self._counts.copy()
        topics[place], counts[:, place] = topic, own
        return Workload(topics, counts)

    def first(self, preferred: int | None) -> Progress | None:
        """A topic whose turn is first: the preferred one, if it is among those."""
        first, place = self.next_after(None), self.place_of(preferred)
        if first and place is not None and self[place].turn == first.turn:
            return self[place]
        return first

    def next_after(self, topic: int | None) -> Progress | None:
        """The next other topic among those whose turn is first. After the last comes the first."""
        others = np.arange(len(self))
        if (place := self.place_of(topic)) is not None:
            others = np.concatenate([others[place + 1 :], others[:place]])
        return self[others[self._counts[_TURN][others].argmin()]] if len(others) else None


@from_one_snapshot
def workload(db: Database, assessor: str) -> Workload:
    current = current_judgments(db)
    index, share = current.index, share_of(db, current, people.find(db, assessor))
    counts = np.zeros((5, len(index.topics)), np.int64)
    counts[_TOPIC, index.topic] = index.items.topic
    counts[_TOTAL], counts[_DONE] = map(index.by_topic, (share.item, share.item[share.done]))
    turns = np.select([share.done, share.later], [Turn.NEVER, Turn.LATER], share.turn)
    counts[_TURN] = Turn.NEVER
    np.minimum.at(counts[_TURN], index.topic[share.item], turns)
    counts[_SECOND_OPINIONS] = index.by_topic(share.item[turns == Turn.JUDGED_BY_OTHERS])
    own = np.flatnonzero(counts[_TOTAL])
    return Workload([index.topics[place] for place in own.tolist()], counts.take(own, axis=1))
