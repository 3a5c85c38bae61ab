"""Items, the log and assignments as integer arrays, for a whole project or for one topic.

SQLite joins each column into one string and numpy parses it. That is several times quicker than
a tuple for each row, and the window's thread runs meanwhile.
"""

import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assessor.model import Kind
from assessor.store import references
from assessor.store.database import Database
from assessor.store.log import RELATIONS, last_seq

Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]

KINDS = list(Kind)
KIND_CODES = {kind: code for code, kind in enumerate(KINDS)}
REPLACES, SAW, UNDOES = range(len(RELATIONS))
_STEP = 30_000  # rows in one read; a longer one would hold up other people's commits


def _code(column: str, names: Sequence[str]) -> str:
    cases = " ".join(f"when '{name}' then {code}" for code, name in enumerate(names))
    return f"(case {column} {cases} else -1 end)"


# The kind and five yes-or-no facts travel as one number, which is quicker to read than six.
_FLAGS = "imported", "own_id_only", "restored", "rule is not null", "not_blind"
_KIND_AND_FLAGS = " + ".join(
    [_code("kind", KINDS), *(f"iif({flag}, {16 << bit}, 0)" for bit, flag in enumerate(_FLAGS))]
)


class ItemColumns(NamedTuple):
    """In the order of `number`. 0 stands for no round, and for the look of no text."""

    number: Ints  # the row in the table `items`
    topic: Ints
    doc: Ints
    round: Ints
    calibration: Ints
    look: Ints


class EntryColumns(NamedTuple):
    """In the order of `seq`."""

    seq: Ints
    item: Ints
    person: Ints
    kind: Ints
    grade: Ints
    at: Ints
    active_ms: Ints
    imported: Mask
    own_id_only: Mask
    restored: Mask
    by_rule: Mask
    not_blind: Mask


class LinkColumns(NamedTuple):
    entry: Ints
    target: Ints
    relation: Ints


class _LogCache(NamedTuple):
    last: int  # the `seq` up to which the log has been read
    mark: object
    entries: Ints
    links: Ints


class _Query(NamedTuple):
    table: str
    key: str
    columns: str  # parted by semicolons, since some hold commas
    of_topic: str = "item in (select item from items where topic = ?)"


_ENTRIES_OF_TOPIC = "entry in (select seq from items cross join log using (item) where topic = ?)"
_ITEMS = _Query(
    "items cross join documents using (doc)",
    "item",
    "item; topic; doc; ifnull(round, 0); calibration; ifnull(look, 0)",
    "topic = ?",
)
_ENTRIES = _Query(
    "log", "seq", f"seq; item; person; {_KIND_AND_FLAGS}; ifnull(grade, 0); at; active_ms"
)
_LINKS = _Query(
    "links", "entry", f"entry; target; {_code('relation', RELATIONS)}", _ENTRIES_OF_TOPIC
)
_REVISED = _Query("revised", "entry", "entry; effect", _ENTRIES_OF_TOPIC)
_WITHDRAWN = _Query("log join withdrawn using (id)", "seq", "seq")
_ASSIGNMENTS = _Query("assignments", "item", "item; person")
_DOC_REVISIONS = _Query(
    "items join documents using (doc)", "item", "item; ifnull(revision, 0)", "topic = ?"
)
_CLUSTERS = _Query("items cross join clusters using (doc)", "item", "item; cluster", "topic = ?")
_REFERENCES = _Query(references.LABELS, "item", "item; reference; grade; batch")


def items(db: Database, topic: int | None = None) -> ItemColumns:
    return ItemColumns(*_by_item(db, _ITEMS, topic))


def assignments(db: Database, topic: int | None = None) -> Ints:
    """Two rows: item number and person."""
    return _by_item(db, _ASSIGNMENTS, topic)


def doc_revisions(db: Database) -> Ints:
    """Two rows: item number, and the present revision of its document."""
    return _by_item(db, _DOC_REVISIONS, None)


def clusters(db: Database, topic: int | None = None) -> Ints:
    """Two rows: item number, and the cluster of near-duplicates that its document is in."""
    return _by_item(db, _CLUSTERS, topic)


def reference_labels(db: Database) -> Ints:
    """Three rows: item number, reference and grade. Of several batches, the latest counts."""

    def build() -> Ints:
        table = _between(db, _REFERENCES, 0, _last_item(db))
        item, reference, _, batch = table
        if np.count_nonzero(np.bincount(batch)) <= np.count_nonzero(np.bincount(reference)) == 1:
            return table[:3]
        table = table[:, np.lexsort((batch, reference, item))]
        is_last = np.ones(table.shape[1], bool)
        is_last[:-1] = (table[:2, :-1] != table[:2, 1:]).any(axis=0)
        return table[:3, is_last]

    return db.cached("reference labels", build)


def revised(db: Database, topic: int | None = None) -> Ints:
    """Two rows: the `seq` of an entry, and what a change of its topic or text has done to it."""
    return _by_entry(db, _REVISED, topic)


def withdrawn(db: Database, topic: int | None = None) -> Ints:
    """The `seq`s of the withdrawn entries."""
    if not db.value("select 1 from withdrawn limit 1"):
        return np.zeros(0, np.int64)
    return np.asarray(_by_entry(db, _WITHDRAWN, topic)[0])


def entries(db: Database, topic: int | None = None) -> tuple[EntryColumns, LinkColumns]:
    """The log. It only grows, so a second call reads just what is new."""
    last = last_seq(db)
    if topic is not None:
        rows, links = _of_topic(db, _ENTRIES, topic), _of_topic(db, _LINKS, topic)
        return _unpacked(rows[:, rows[0] <= last]), LinkColumns(*links[:, links[0] <= last])
    known: _LogCache | None = db.log_cache
    if known is None or known.mark != _mark(db, known.last):
        known = _LogCache(0, None, _between(db, _ENTRIES, 0, 0), _between(db, _LINKS, 0, 0))
    mark, rows, links = _mark(db, last), known.entries, known.links
    if last > known.last:
        rows = np.hstack([rows, *_in_steps(db, _ENTRIES, known.last, last)])
        links = np.hstack([links, *_in_steps(db, _LINKS, known.last, last)])
    db.log_cache = _LogCache(last, mark, rows, links)
    return _unpacked(rows), LinkColumns(*links)


def _unpacked(rows: Ints) -> EntryColumns:
    seq, item, person, packed, grade, at, active_ms = rows
    flags = (packed & (16 << bit) > 0 for bit in range(len(_FLAGS)))
    return EntryColumns(seq, item, person, packed % 16, grade, at, active_ms, *flags)


def _mark(db: Database, seq: int) -> object:
    """Changes if the log up to `seq` does: by a rollback, an overwritten file or a mended link."""
    return db.rows(
        "select (select id from log where seq = ?), count(*) from links where entry <= ?", seq, seq
    )


def doc_ids(db: Database, docs: Ints) -> list[str]:
    found: list[str] = []
    for start in range(0, len(docs), _STEP):
        names = db.value(
            "select json_group_array(doc_id) from json_each(?) cross join documents on doc = value",
            json.dumps(docs[start : start + _STEP].tolist()),
        )
        found += json.loads(names)
    return found


def _by_item(db: Database, query: _Query, topic: int | None) -> Ints:
    if topic is not None:
        return _of_topic(db, query, topic)
    return db.cached(query.table, lambda: _between(db, query, 0, _last_item(db)))


def _by_entry(db: Database, query: _Query, topic: int | None) -> Ints:
    return _between(db, query, 0, last_seq(db)) if topic is None else _of_topic(db, query, topic)


def _last_item(db: Database) -> int:
    return int(db.value("select ifnull(max(item), 0) from items"))


def _of_topic(db: Database, query: _Query, topic: int) -> Ints:
    return _parsed(_read(db, query, query.of_topic, topic))


def _between(db: Database, query: _Query, after: int, last: int) -> Ints:
    return np.hstack(_in_steps(db, query, after, last))


def _in_steps(db: Database, query: _Query, after: int, last: int) -> list[Ints]:
    """One step is parsed while the next is read."""
    where = f"{query.key} > ? and {query.key} <= ?"
    starts = range(after, last + 1, _STEP)
    texts = (_read(db, query, where, at, min(at + _STEP, last)) for at in starts)
    if len(starts) == 1:
        return [_parsed(next(texts))]
    with ThreadPoolExecutor(1) as worker:
        return list(worker.map(_parsed, texts))


def _read(db: Database, query: _Query, where: str, *values: int) -> list[str]:
    joined = ", ".join(f"group_concat({column})" for column in query.columns.split(";"))
    (row,) = db.rows(f"select {joined} from {query.table} where {where}", *values)
    return [text or "" for text in row]


def _parsed(columns: list[str]) -> Ints:
    """In the order of the first column."""
    table = np.array([np.fromstring(text, dtype=np.int64, sep=",") for text in columns])
    return table.take(np.argsort(table[0], kind="stable"), axis=1)
