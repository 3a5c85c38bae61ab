"""What a person had said before labels are imported under their name."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from assessor.campaign.labels.current import current_judgments, is_kind
from assessor.model import VERDICTS, Entry, Kind
from assessor.store import batches, log, people
from assessor.store.arrays import Ints
from assessor.store.database import Database

Pair = tuple[str, str]  # a topic's key and a document's id


class EarlierVerdicts:
    """Entries are known by their `seq`s."""

    def __init__(self, db: Database, name: str) -> None:
        self._entries: dict[int, Entry] = {}
        self._made_on: dict[Pair, list[int]] = defaultdict(list)
        self._standing_on: dict[Pair, list[int]] = defaultdict(list)
        self._ended_on: dict[Pair, set[int | None]] = defaultdict(set)
        self._withdrawn, self._in_batches = set[int](), set[int]()
        if (person := people.find(db, name)) is None:
            return
        current = current_judgments(db)
        entries, index = current.entries, current.index
        rows = np.flatnonzero((entries.person == person) & is_kind(entries.kind, *VERDICTS))
        self._entries = log.at(db, entries.seq[rows].tolist())
        self._withdrawn = set(entries.seq[current.log.withdrawn].tolist())
        self._in_batches = set(batches.among_brought(db, list(self._entries)))
        for seq, entry in self._entries.items():
            self._made_on[entry.topic_key, entry.doc_id].append(seq)

        def held_for(rows: Ints) -> Iterator[tuple[Pair, int]]:
            """A grade that was given in the window also holds for the document's copies."""
            row, item = current.held_for(rows)
            for seq, i in zip(entries.seq[row].tolist(), item.tolist(), strict=True):
                yield (index.topics[index.topic[i]].key, index.doc_ids[i]), seq

        graded, counted = rows[is_kind(entries.kind[rows], Kind.GRADE)], current.log
        for pair, seq in held_for(graded[current.stands[graded]]):
            self._standing_on[pair].append(seq)
        if not people.is_set_aside(db, person) and (counted.outdated | counted.set_aside).any():
            ended = counted.standing(~(counted.withdrawn | counted.undone)) & ~counted.counts
            for pair, seq in held_for(graded[ended[graded]]):
                self._ended_on[pair].add(self._entries[seq].grade)

    def grades_on(self, pair: Pair) -> set[int | None]:
        """Those that stand. A label for this very id comes before a grade of one of its copies."""
        if not (standing := self._standing_on.get(pair)):
            return set()
        return {self._entries[seq].grade for seq in self._imported(standing) or standing}

    def ended_on(self, pair: Pair) -> set[int | None]:
        """The last grades that the person gave, if they are outdated or set aside as too fast."""
        return set() if self._standing_on.get(pair) else self._ended_on.get(pair, set())

    def labels_saying(self, pair: Pair, grade: int) -> list[int]:
        """The imported labels that stand, or that wait behind a grade which says the same."""
        standing = self._standing_on[pair]
        replaced = {earlier for seq in standing for earlier in self._entries[seq].replaces}
        return self._imported(standing) or [
            seq
            for seq in self._imported(self._made_on[pair])
            if seq not in self._withdrawn
            and self._entries[seq].id in replaced
            and self._entries[seq].grade == grade
        ]

    def merged_on(self, pair: Pair) -> list[Entry]:
        """The grades that stand, if withdrawing batches could take them all away."""
        standing = self._standing_on[pair]
        return [self._entries[s] for s in standing] if self._in_batches.issuperset(standing) else []

    def latest_on(self, pair: Pair) -> tuple[bytes, ...]:
        if not (earlier := self._made_on.get(pair)):
            return ()
        return tuple(entry.id for entry in log.latest_of([self._entries[seq] for seq in earlier]))

    def _imported(self, seqs: list[int]) -> list[int]:
        return [seq for seq in seqs if self._entries[seq].imported]
