"""People's work as rows: current judgments, marked passages, and the whole log."""

from collections import defaultdict
from itertools import compress
from typing import NamedTuple

import numpy as np

from assessor.campaign.judging.queue import passage_of
from assessor.campaign.labels.tally import Tally
from assessor.campaign.results.selection import Where, in_order, in_topics, topics_where
from assessor.store import log, people, topics
from assessor.store.arrays import KINDS, Ints
from assessor.store.database import Database
from assessor.store.log import Kind
from assessor.store.topics import natural_order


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
    tally = Tally(db)
    catalog, entries, names = tally.catalog, tally.entries, people.names(db)
    said = tally.verdicts if states else tally.grades
    notes = _notes(db, tally)
    rows = np.unique(said.row)
    if states:
        rows = np.concatenate([rows, _lone_notes(tally, notes)])
    place = np.full(catalog.size, -1)
    order = in_order(catalog, catalog.mask(entries.item[rows]), where)
    place[order] = np.arange(len(order))
    rows = rows[place[entries.item[rows]] >= 0]
    alphabet = {person: nth for nth, person in enumerate(names)}
    by_name = np.array([alphabet.get(person, 0) for person in range(max(names, default=0) + 1)])
    rows = rows[
        np.lexsort((entries.grade[rows], place[entries.item[rows]], by_name[entries.person[rows]]))
    ]
    item = entries.item[rows]
    columns = (
        item,
        catalog.group[item],
        catalog.has_copies[item] & (entries.imported[rows] == 0),
        entries.person[rows],
        entries.kind[rows],
        entries.grade[rows],
        entries.active_ms[rows],
    )
    return [
        Judgment(
            names[person],
            *pair,
            grade if KINDS[kind] is Kind.GRADE else None,
            KINDS[kind].value,
            notes.get((group, person), ""),
            active / 1000 or None,
            time,
            " ".join(sorted(catalog.doc_ids[c] for c in catalog.copies(own) if c != own))
            if copied
            else "",
        )
        for pair, time, (own, group, copied, person, kind, grade, active) in zip(
            catalog.pairs(item),
            _times(entries.at[rows]),
            np.column_stack(columns).tolist(),
            strict=True,
        )
    ]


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
    tally = Tally(db)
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
