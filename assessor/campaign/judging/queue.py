"""One person's items of one topic, in the order in which they are shown."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from assessor.campaign.judging.share import Turn, share_of
from assessor.campaign.labels.current import CurrentJudgments
from assessor.model import Kind, Passage, name_key
from assessor.store import arrays, documents, log, people
from assessor.store.arrays import KINDS
from assessor.store.database import Database, from_one_snapshot
from assessor.text.folding import fold

_TITLES_AT_ONCE = 5


@dataclass(slots=True, eq=False)
class Item:
    """What an assessor may know of an item: no rank, run or other person's grade."""

    doc_id: str
    copies: tuple[str, ...] = ()  # the other ids of the same text
    number: int = 0  # in the store; 0 for a document that a search has just found
    cluster: int = 0  # shared by near-duplicates, and otherwise 0
    turn: Turn = Turn.USUAL
    is_graded_by_others: bool = False  # a near-duplicate may still give it an earlier turn
    verdict: Kind | None = None
    grade: int | None = None
    reason: str = ""
    note: str = ""
    passages: tuple[Passage, ...] = ()

    @property
    def done(self) -> bool:
        return self.verdict in (Kind.GRADE, Kind.CANNOT)

    @property
    def is_glance(self) -> bool:
        return not (self.number or self.verdict or self.note or self.passages)

    @property
    def doc_ids(self) -> tuple[str, ...]:
        return self.doc_id, *self.copies


def mismatched(items: Iterable[Item]) -> set[int]:
    """The clusters of near-duplicates in which the person has given different grades."""
    given = {
        (item.cluster, item.grade) for item in items if item.cluster and item.grade is not None
    }
    return {cluster for cluster, n in Counter(cluster for cluster, _ in given).items() if n > 1}


def containing(db: Database, doc_ids: Sequence[str], words: str) -> set[str]:
    wanted = fold(words)
    return {d.doc_id for d in documents.each(db, doc_ids) if wanted in fold(f"{d.title} {d.text}")}


def titles_of(db: Database, doc_ids: Sequence[str]) -> dict[str, str]:
    """Each title, or how the text begins. A few at a time, since a read keeps a grade waiting."""
    titles: dict[str, str] = {}
    for start in range(0, len(doc_ids), _TITLES_AT_ONCE):
        titles |= documents.headlines(db, doc_ids[start : start + _TITLES_AT_ONCE])
    return titles


def shuffled(*parts: object) -> bytes:
    """A sort key for a seeded order, which new items join without disturbing it."""
    return hashlib.blake2b("\0".join(map(str, parts)).encode(), digest_size=8).digest()


@from_one_snapshot
def load_queue(db: Database, assessor: str, topic: int) -> list[Item]:
    current, person = CurrentJudgments(db, topic), people.find(db, assessor)
    index, entries = current.index, current.entries
    share = share_of(db, current, person, topic)
    doc_ids = index.doc_ids
    clusters = index.by_item(*arrays.clusters(db, topic))[share.item]
    _, which, sizes = np.unique(clusters, return_inverse=True, return_counts=True)
    facts = np.column_stack(
        [
            share.item,
            index.has_copies[share.item],
            index.items.number[share.item],
            np.where(sizes[which] > 1, clusters, 0),
            share.turn,
            share.verdict,
        ]
    )
    kinds, grades, turns = entries.kind.tolist(), entries.grade.tolist(), list(Turn)
    items: dict[int, Item] = {}
    for place, copied, number, cluster, turn, row in facts.tolist():
        copies = [doc_ids[c] for c in index.copies(place) if c != place] if copied else ()
        item = items[place] = Item(doc_ids[place], tuple(copies), number, cluster, turns[turn])
        item.is_graded_by_others = turn == Turn.JUDGED_BY_OTHERS
        if row >= 0:
            item.verdict = KINDS[kinds[row]]
            item.grade = grades[row] if item.verdict is Kind.GRADE else None
    _add_details(db, current, person, items)
    prefix = f"{index.settings.seed} {name_key(assessor)} {index.topics[0].key}"
    return _ordered(list(items.values()), prefix)


def _add_details(
    db: Database, current: CurrentJudgments, person: int | None, items: dict[int, Item]
) -> None:
    entries = current.entries
    rows = current.rows_of(Kind.NOTE, Kind.PASSAGE, Kind.CANNOT)
    rows = rows[entries.person[rows] == person]
    found = log.at(db, entries.seq[rows].tolist())
    for row in rows:
        entry = found[entries.seq[row]]
        for item in filter(None, map(items.get, current.index.copies(entries.item[row]))):
            if entry.passage:
                item.passages = tuple(sorted({*item.passages, entry.passage}))
            elif entry.kind is Kind.NOTE and entry.note != item.note:
                item.note = f"{item.note}\n{entry.note}" if item.note else entry.note
            elif item.verdict is entry.kind:
                item.reason = entry.reason


def _ordered(items: list[Item], prefix: str) -> list[Item]:
    """Each person has an order of their own, in which near-duplicates follow each other."""
    own = {item: (item.turn, shuffled(prefix, item.doc_id)) for item in items}
    leader: dict[int, tuple[Turn, bytes]] = {}
    for item in items:
        if item.cluster:
            leader[item.cluster] = min(leader.get(item.cluster, own[item]), own[item])
    for item in items:
        if item.cluster:
            item.turn = leader[item.cluster][0]
    return sorted(items, key=lambda item: (leader.get(item.cluster, own[item]), own[item]))
