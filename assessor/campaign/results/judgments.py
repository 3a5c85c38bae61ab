"""People's work as rows: current judgments, marked passages, and the whole log."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import compress
from typing import NamedTuple

import numpy as np

from assessor.campaign.judging.queue import passage_of
from assessor.campaign.labels.tally import Tally, tally_of
from assessor.campaign.results.selection import Where, in_order, in_topics, topics_where
from assessor.store import log, people, topics
from assessor.store.arrays import KIND_CODES, KINDS, Entries, Ints
from assessor.store.database import Database
from assessor.store.log import Kind
from assessor.store.topics import natural_order

_BATCH = 20_000  # rows made in one go; the window's thread runs in between


class Judgment(NamedTuple):
    assessor: str
    query_id: str
    doc_id: str
    relevance: int | None
    state: str
    note: str
    seconds: float | None
    time: str
    copies: str


class LogRow(NamedTuple):
    assessor: str
    query_id: str
    doc_id: str
    relevance: int | None
    kind: str
    detail: str
    seconds: float | None
    time: str
    current: bool
    imported: bool
    text_hash: str
    id: str
    replaces: str
    saw: str


class MarkedPassage(NamedTuple):
    query_id: str
    doc_id: str
    offset: int
    length: int
    relevance: int | None
    assessor: str


def judgments(db: Database, where: Where, *, states: bool = False) -> list[Judgment]:
    """Each person's current grades, under the id that was shown; with `states`, all they said."""
    tally, names = tally_of(db), people.names(db)
    catalog, entries, notes = tally.catalog, tally.entries, _notes(db, tally)
    rows = np.flatnonzero(np.bincount((tally.verdicts if states else tally.grades).row))
    if states:
        rows = np.concatenate([rows, _lone_notes(tally, notes)])
    place = np.full(catalog.size, -1)
    order = in_order(catalog, catalog.mask(entries.item[rows]), where)
    place[order] = np.arange(len(order))
    rows = rows[place[entries.item[rows]] >= 0]
    alphabet = np.zeros(max(names, default=0) + 1, np.int64)
    alphabet[list(names)] = np.arange(len(names))
    keys = entries.grade[rows], place[entries.item[rows]], alphabet[entries.person[rows]]
    batches = np.array_split(rows[np.lexsort(keys)], len(rows) // _BATCH + 1)
    return [judgment for batch in batches for judgment in _described(tally, batch, names, notes)]


def _described(
    tally: Tally, rows: Ints, names: dict[int, str], notes: dict[tuple[int, int], str]
) -> Iterator[Judgment]:
    catalog, entries = tally.catalog, Entries(*(column[rows] for column in tally.entries))
    states, doc_ids, copies = [kind.value for kind in KINDS], catalog.doc_ids, [""] * len(rows)
    for nth in np.flatnonzero(catalog.has_copies[entries.item] & (entries.imported == 0)):
        item = entries.item[nth]
        copies[nth] = " ".join(sorted(doc_ids[c] for c in catalog.copies(item) if c != item))
    persons, graded = entries.person.tolist(), entries.kind == KIND_CODES[Kind.GRADE]
    return map(
        Judgment,
        [names[person] for person in persons],
        [catalog.query_ids[topic] for topic in catalog.topic[entries.item].tolist()],
        [doc_ids[item] for item in entries.item.tolist()],
        np.where(graded, entries.grade, np.array(None)).tolist(),
        [states[kind] for kind in entries.kind.tolist()],
        [
            notes.get(key, "")
            for key in zip(catalog.group[entries.item].tolist(), persons, strict=True)
        ],
        [seconds or None for seconds in (entries.active_ms / 1000).tolist()],
        _times(entries.at),
        copies,
    )


def history(db: Database, where: Where) -> list[LogRow]:
    entries, stored = log.history(db), topics.every(db)
    wanted = compress(stored, topics_where([topic.statement for topic in stored], where))
    query_ids = {topic.key: topic.query_id for topic in wanted}
    entries = [entry for entry in entries if entry.topic_key in query_ids]
    replaced = {earlier for entry in entries for earlier in entry.replaces}
    entries.sort(key=lambda entry: (entry.at, entry.id))
    return [
        LogRow(
            e.assessor,
            query_ids[e.topic_key],
            e.doc_id,
            e.grade,
            e.kind.value,
            e.detail,
            e.active_ms / 1000 or None,
            time,
            e.id not in replaced,
            bool(e.imported),
            "" if e.text_hash is None else e.text_hash.to_bytes(8, signed=True).hex(),
            e.id.hex(),
            *(" ".join(sorted(map(bytes.hex, ids))) for ids in (e.replaces, e.saw)),
        )
        for e, time in zip(
            entries, _times(np.array([e.at for e in entries], np.int64)), strict=True
        )
    ]


def passages(db: Database, where: Where) -> list[MarkedPassage]:
    """Each marked passage with its assessor's grade, for every copy of its document."""
    tally = tally_of(db)
    catalog, entries, names = tally.catalog, tally.entries, people.names(db)
    rows = tally.rows_of(Kind.PASSAGE)
    details = log.details(db, entries.seq[rows].tolist())
    source, item = catalog.spread(entries.item[rows], np.zeros(len(rows), bool))
    said = tally.grades.where(catalog.mask(item)[tally.grades.item] & ~tally.grades.torn)
    grades = dict(zip(zip(said.item, said.person, strict=True), said.grade.tolist(), strict=True))
    wanted = (catalog.pooled & in_topics(catalog, where))[item]
    rows, item = rows[source][wanted], item[wanted]
    marked = {
        MarkedPassage(*pair, *passage_of(details[seq]), grades.get((place, person)), names[person])
        for pair, place, seq, person in zip(
            catalog.pairs(item), item, entries.seq[rows], entries.person[rows], strict=True
        )
    }
    return sorted(marked, key=lambda p: (natural_order(p.query_id), *p[1:4], p.assessor))


def _notes(db: Database, tally: Tally) -> dict[tuple[int, int], str]:
    """Notes and reasons, by group and person."""
    entries, rows = tally.entries, tally.rows_of(Kind.NOTE, Kind.CANNOT)
    details, notes = log.details(db, entries.seq[rows].tolist()), defaultdict(set)
    for row in rows:
        if detail := details[entries.seq[row]]:
            notes[int(tally.catalog.group[entries.item[row]]), int(entries.person[row])].add(detail)
    return {key: "\n".join(sorted(texts)) for key, texts in notes.items()}


def _lone_notes(tally: Tally, notes: dict[tuple[int, int], str]) -> Ints:
    """A row for each note on an item that its writer has given no verdict."""
    catalog, entries, said = tally.catalog, tally.entries, tally.verdicts
    rows = tally.rows_of(Kind.NOTE)
    rows = rows[catalog.pooled[entries.item[rows]]]
    row_of = {(int(catalog.group[entries.item[r]]), int(entries.person[r])): r for r in rows}
    judged = set(zip(catalog.group[said.item].tolist(), said.person.tolist(), strict=True))
    return np.array([row_of[key] for key in (row_of.keys() & notes.keys()) - judged], np.int64)


def _times(milliseconds: Ints) -> list[str]:
    moments = milliseconds.astype("datetime64[ms]")
    return list(np.datetime_as_string(moments, unit="s", timezone="UTC").tolist())
