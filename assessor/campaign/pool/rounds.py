"""The pool's rounds: what each brought, and taking back what nobody has judged."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from assessor.campaign.labels.current import current_judgments
from assessor.campaign.labels.item_index import item_index
from assessor.i18n import phrase, tr
from assessor.model import AssessorError, Kind
from assessor.store import pool
from assessor.store.arrays import Ints
from assessor.store.database import Database, from_one_snapshot
from assessor.store.pool import Round

_METHODS = {
    "depth": phrase("Depth {size}"),
    "budget": phrase("Budget of {size}"),
    "adaptive": phrase("Adaptive, to {size}"),
    "sample": phrase("Sample, to {size}"),
    "list": phrase("A ready-made list"),
    "results": phrase("A table of results"),
    "labels": phrase("Imported labels"),
    "search": phrase("Found by hand"),
    "merge": phrase("Merged work"),
    "late": phrase("Judged after it was withdrawn"),
}


class RoundRow(NamedTuple):
    round: int
    method: str
    runs: int | None
    seed: str
    items: int
    judged: int


def method_of(round_: Round) -> str:
    return tr(_METHODS.get(round_.method, ""), size=round_.parameters.get("size"))


@from_one_snapshot
def rounds(db: Database) -> list[RoundRow]:
    current, recorded = current_judgments(db), pool.rounds(db)
    round_ = current.index.items.round
    judged = current.index.mask(current.answers.item)
    sizes, done = (np.bincount(r, minlength=len(recorded) + 1) for r in (round_, round_[judged]))
    return [
        RoundRow(
            r.number,
            method_of(r),
            len(r.parameters.get("runs", ())) or None,
            str(r.parameters.get("seed", "")),
            int(sizes[r.number]),
            int(done[r.number]),
        )
        for r in recorded
        if sizes[r.number] or r.method not in pool.WORK_METHODS
    ]


class TopicPool(NamedTuple):
    """In texts to read: copies have one between them."""

    query_id: str
    judged: int
    left: int
    without_text: int
    copies: int  # further ids, which none of those counts include

    @property
    def size(self) -> int:
        return self.judged + self.left + self.without_text


@from_one_snapshot
def pool_by_topic(db: Database) -> list[TopicPool]:
    """The largest first."""
    current = current_judgments(db)
    index = current.index
    waiting = index.pooled & ~index.mask(current.answers.item)
    left = index.mask(index.group[waiting & index.judgeable])
    states = current.once_each(index.pooled & ~waiting), left, waiting & ~index.has_text
    counts = [index.by_topic(state) for state in states]
    ids = index.by_topic(index.pooled & (~waiting | index.judgeable | ~index.has_text))
    topics = map(TopicPool, index.query_ids, *(n.tolist() for n in (*counts, ids - sum(counts))))
    return sorted((t for t in topics if t.size), key=lambda t: -t.size)


def items_of(db: Database, number: int) -> Ints:
    return np.flatnonzero(item_index(db).items.round == number)


def deepest(db: Database) -> int | None:
    depths = (r.parameters["size"] for r in pool.rounds(db) if r.method == "depth")
    return max(depths, default=None)


def withdraw(db: Database, numbers: Collection[int]) -> int:
    """Take out these rounds' items that nobody has worked on. One judged later comes back."""
    with db.writing():
        if unknown := set(numbers) - {round_.number for round_ in pool.rounds(db)}:
            raise AssessorError(
                tr("The pool has no round {n}.", n=unknown.pop()), tr("Check the number.")
            )
        current = current_judgments(db)
        index = current.index
        rows = current.rows_of(Kind.GRADE, Kind.CANNOT, Kind.RULING, Kind.NOTE, Kind.PASSAGE)
        worked_on = index.mask(current.held_for(rows)[1])
        items = index.items.number[np.isin(index.items.round, list(numbers)) & ~worked_on]
        pool.withdraw(db, numbers, items.tolist())
    return len(items)
