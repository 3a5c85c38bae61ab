"""Batches: what one import of labels, one merge or one ruling by rule brought.

Several batches can bring the same entry, as an assessor's work files do. It stops counting once
all of them are withdrawn, and is then listed in the table `withdrawn`. An entry that was made in
this very file is in no batch.
"""

import json
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from assessor.store import log, pool
from assessor.store.database import LISTED, Database

# With a plus before `batch`, SQLite looks an entry up once, and not once for each of these.
_ACTIVE = "(select batch from batches where withdrawn_at is null)"


class BatchKind(StrEnum):
    LABELS = "labels"
    REFERENCE = "reference"
    MERGE = "merge"
    RULE = "rule"


class Batch(NamedTuple):
    batch: int
    kind: BatchKind
    what: str  # whose labels or work, or which rule
    source: str  # the file's path
    entries: int  # how many began to count with it
    at: int
    withdrawn_at: int | None


def every(db: Database) -> list[Batch]:
    """The oldest first."""
    # A model's are counted here, since changing this table for each would restart others' reads.
    rows = db.rows(
        "select batch, kind, what, source, entries + ifnull(labelled, 0), at, withdrawn_at"
        " from batches left join (select batch, count(grade) as labelled from model_answers"
        " group by batch) using (batch) order by batch"
    )
    return [Batch(number, BatchKind(kind), *rest) for number, kind, *rest in rows]


def begin(
    db: Database, kind: BatchKind, what: str, source: str = "", *, watched: bool = False
) -> int:
    return int(
        db.value(
            "insert into batches (kind, what, source, entries, at, watched)"
            " values (?, ?, ?, 0, ?, ?) returning batch",
            kind,
            what,
            source,
            log.now(),
            watched,
        )
    )


def latest_watched(db: Database, source: str, since: int) -> int | None:
    """The batch that a watched file's further changes can join."""
    batch: int | None = db.value(
        "select max(batch) from batches"
        " where source = ? and watched and at > ? and withdrawn_at is null",
        source,
        since,
    )
    return batch


def count_in(db: Database, batch: int, entries: int) -> None:
    db.run("update batches set entries = entries + ? where batch = ?", entries, batch)


def add_new(db: Database, batch: int, added: range) -> None:
    """Note that a batch has brought these entries, which the log did not have."""
    brought = db.run(
        "insert into batch_entries select seq, ? from log where seq >= ? and seq < ?"
        " and seq not in (select entry from batch_entries)",
        batch,
        added.start,
        added.stop,
    )
    count_in(db, batch, brought)


def add_again(db: Database, batch: int, seqs: Sequence[int]) -> None:
    """Note that a batch has brought these entries too. Those that were withdrawn count again."""
    db.run(
        "insert or ignore into batch_entries select value, ? from json_each(?)",
        batch,
        json.dumps(seqs),
    )
    if among_withdrawn(db, seqs):
        _follow(db, batch)


def among_withdrawn(db: Database, seqs: Sequence[int]) -> list[int]:
    return db.column(
        "select seq from json_each(?) cross join log on seq = value"
        " cross join withdrawn on withdrawn.id = log.id",
        json.dumps(seqs),
    )


def among_brought(db: Database, seqs: Sequence[int]) -> list[int]:
    """Those that came with a batch, and were not made in this file."""
    return db.column(
        f"select distinct entry from batch_entries where entry in {LISTED}", json.dumps(seqs)
    )


def has_exactly(db: Database, seqs: Sequence[int]) -> bool:
    """Whether a batch that stands has brought these entries and no others."""
    return bool(
        db.value(
            f"select 1 from batch_entries where batch in {_ACTIVE} group by batch"
            f" having count(*) = ? and min(entry in {LISTED})",
            len(seqs),
            json.dumps(seqs),
        )
    )


def entries_of(db: Database, batch: int) -> list[int]:
    return db.column("select entry from batch_entries where batch = ? order by entry", batch)


def bringing(db: Database, seqs: Sequence[int]) -> dict[int, int]:
    """The standing batches that brought any of these entries, and how many each."""
    return dict(
        db.rows(
            f"select batch, count(*) from batch_entries where entry in {LISTED}"
            f" and +batch in {_ACTIVE} group by batch",
            json.dumps(seqs),
        )
    )


def split_off(db: Database, seqs: Sequence[int], batch: int) -> None:
    """Move entries out of the standing batches into `batch`, to withdraw them on their own."""
    for other, count in bringing(db, seqs).items():
        db.run("update batches set entries = max(entries - ?, 0) where batch = ?", count, other)
    db.run(
        f"delete from batch_entries where entry in {LISTED} and +batch in {_ACTIVE}",
        json.dumps(seqs),
    )
    add_again(db, batch, seqs)
    count_in(db, batch, len(seqs))


def is_withdrawn(db: Database, batch: int) -> bool:
    return db.value("select withdrawn_at from batches where batch = ?", batch) is not None


def set_withdrawn(db: Database, batch: int, withdrawn: bool) -> None:
    at = log.now() if withdrawn else None
    db.run("update batches set withdrawn_at = ? where batch = ?", at, batch)
    _follow(db, batch)


def _follow(db: Database, batch: int) -> None:
    """Bring the list of withdrawn entries and the pool up to date with a batch's state."""
    own = f"seq in (select entry from batch_entries where batch = {batch})"
    db.run(f"delete from withdrawn where id in (select id from log where {own})")
    db.run(
        f"insert into withdrawn select id from log where {own} and not exists"
        f" (select 1 from batch_entries where entry = seq and +batch in {_ACTIVE})"
    )
    pool.follow_withdrawals(db)
    log.pool_items_of(db, own, "late")
