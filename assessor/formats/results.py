"""A search engineer's spreadsheet: queries, rankings and texts in one table."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import PurePath
from typing import NamedTuple

from assessor.formats.batches import batch_of, names_no_result
from assessor.formats.cells import shortened
from assessor.formats.dates import are_close, checked_day, day_of, split_name
from assessor.formats.deliveries import Delivery, Incoming
from assessor.formats.documents import document_of
from assessor.formats.labels import LabelGatherer
from assessor.formats.memory import Source
from assessor.formats.options import ReadOptions
from assessor.formats.picture_files import named_picture
from assessor.formats.queries import id_from_text
from assessor.formats.query_columns import is_blank, milliseconds
from assessor.formats.questions import nothing_in, two_queries
from assessor.formats.rankings import run_name, runs_of
from assessor.formats.reading import request_for, tables
from assessor.formats.snippets import plain_snippet, plain_title, without_highlights
from assessor.formats.table import Record, SourceTable
from assessor.i18n import some, tr
from assessor.model import AssessorError, Document, Label, Monitor, Topic, name_key
from assessor.ranking import Run

_key_of = lru_cache(maxsize=256)(name_key)
_FILLED = ("query", "query_id"), ("ranker",), ("date",)
_FILLED_ROLES = [role for roles in _FILLED for role in roles]


class Results(NamedTuple):
    topics: list[Topic]
    deliveries: list[Delivery]  # one for each day, the oldest first
    ids_from_text: bool
    labels: list[Label]  # the ratings, if the table has any


class _Sighting(NamedTuple):
    """What one row says of a document."""

    query_id: str
    title: str
    text: str
    fields: tuple[tuple[str, str], ...]
    picture: str  # the cell
    table: SourceTable


def _sighting(record: Record, query: str, table: SourceTable) -> _Sighting:
    cells = record.cells
    title, text = cells.get("title", "").strip(), cells.get("snippet", "").strip()
    if text:
        text = plain_snippet(text) if table.has_snippets else without_highlights(text, query)
    fields = [
        ("url" if name.lower() in ("url", "link") else name, without_highlights(value, query))
        for name, value in record.further.items()
    ]
    words = plain_title(title, query), text, tuple(fields), cells.get("picture", "")
    return _Sighting(cells["query_id"], *words, table)


def read_results(source: Source, options: ReadOptions, monitor: Monitor) -> Results:
    queries: dict[str, str] = {}
    seen: dict[str, dict[str, list[_Sighting]]] = defaultdict(lambda: defaultdict(list))
    rankers: dict[str, dict[str, Incoming]] = defaultdict(dict)  # both by day
    ids_from_text, gatherer = False, LabelGatherer(options.grade_map)
    for table in tables(source, request_for("results", options), options.encoding, monitor):
        records = list(_filled_down(table.records()))
        ids: dict[tuple[str | None, str | None], str] = {}
        for line, cells, _ in records:
            if (named := (cells.get("query_id"), cells.get("query"))) not in ids:
                ids_from_text = ids_from_text or "query_id" not in cells
                ids[named] = _query_id(table, line, cells, queries)
            cells["query_id"] = ids[named]
        _show_example_as_stored(table, records)
        for day, own in _by_day(table, records, monitor).items():
            ranked = [record for record in own if not names_no_result(record.cells)]
            for record in ranked:
                doc_id = table.checked_id(record.cells.get("doc_id", ""), record.line)
                query = queries[record.cells["query_id"]]
                seen[day][doc_id].append(_sighting(record, query, table))
            batches = [batch_of(table, ranked)] if ranked else []
            if any(column.role in ("relevance", "judge") for column in table.columns.values()):
                gatherer.add(table, batches)
            if ranked and "assessor" in ranked[0].cells:
                batches = [batch_of(table, _once_for_all_judges(ranked))]
            runs = runs_of(table, batches, monitor, by_ranker=True)
            for incoming in _with_what_was_asked(table, own, runs, queries, monitor):
                if rankers[day].setdefault(incoming.run.name, incoming) is not incoming:
                    raise AssessorError(
                        tr("Another table also has results of {name}.", name=incoming.run.name),
                        tr("Put each ranker's results in one table."),
                        file=table.file,
                    )
        records = own = ranked = []  # to make room for the documents
    if not rankers:
        raise nothing_in(source)
    return Results(
        [Topic(query_id, query) for query_id, query in queries.items() if query],
        [
            _delivery(day, list(rankers[day].values()), seen[day], table, monitor)
            for day in sorted(rankers)
        ],
        ids_from_text,
        gatherer.finish(monitor),
    )


def _by_day(table: SourceTable, records: list[Record], monitor: Monitor) -> dict[str, list[Record]]:
    """By the column of dates, or else the name of the sheet or the file, or else as ""."""
    named = split_name(table.sheet)[1] or split_name(run_name(table.name))[1]
    written = {record.cells.get("date", "").strip() for record in records} - {""}
    if len(written) == 1 and not day_of(*written):
        monitor.notice(
            tr(
                "The date “{text}” does not have its year first, and is not used. You can give "
                "the date yourself (--date).",
                text=shortened(written.pop()),
            )
        )
    if not written:
        return {named: records}
    days: dict[str, str] = {}
    asked_on: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for line, cells, _ in records:
        if (cell := cells.get("date", "")) not in days:
            days[cell] = checked_day(cell, table.file, line)
        asked_on[_ranker_of(cells)][cells["query_id"]].add(days[cell])
    # Queries that were each asked once, before and after midnight, are one snapshot.
    began = {
        ranker: min(own)
        for ranker, queries in asked_on.items()
        if all(len(own) == 1 for own in queries.values())
        and are_close(own := set[str]().union(*queries.values()))
    }
    by_day = defaultdict(list)
    for record in records:
        by_day[began.get(_ranker_of(record.cells)) or days[record.cells["date"]]].append(record)
    return by_day


def _once_for_all_judges(records: list[Record]) -> list[Record]:
    """A table with a column of assessors repeats a result for each of them."""
    results: dict[tuple[str, ...], Record] = {}
    for record in records:
        roles = "ranker", "query_id", "doc_id", "rank", "score"
        results.setdefault(tuple(record.cells.get(role, "") for role in roles), record)
    return list(results.values())


def _ranker_of(cells: dict[str, str]) -> str:
    return _key_of(cells.get("ranker", ""))


def _with_what_was_asked(
    table: SourceTable,
    records: list[Record],
    runs: list[Run],
    queries: dict[str, str],
    monitor: Monitor,
) -> Iterator[Incoming]:
    """Each ranker of a table was asked all of its queries, since no hits leave no rows."""
    asked = dict.fromkeys(record.cells["query_id"] for record in records)
    latencies = _latencies(table, records)
    named = {_ranker_of(record.cells): record.cells.get("ranker", "") for record in records}
    for run in runs:
        key = name_key(run.name) if name_key(run.name) in named else ""
        named.pop(key, None)
        ranker = run.name if key else split_name(run.name)[0]
        source = PurePath(table.file).name
        yield Incoming(run, ranker, source, asked | latencies[key], queries=queries)
    if idle := [name for key, name in named.items() if key]:
        monitor.notice(
            tr(
                "These rankers found nothing for any query, and are left out: {names}.",
                names=some(idle),
            )
        )


def _latencies(table: SourceTable, records: list[Record]) -> dict[str, dict[str, float]]:
    """By ranker and query."""
    found: dict[str, dict[str, float]] = defaultdict(dict)
    timed = [record for record in records if not is_blank(record.cells.get("latency", ""))]
    heading = next((name for name, c in table.columns.items() if c.role == "latency"), "")
    cells = list({record.cells["latency"] for record in timed})
    times = dict(zip(cells, milliseconds(cells, heading), strict=True))
    for line, own, _ in timed:
        ms = times[own["latency"]]
        if math.isnan(ms):
            cause = tr("The latency “{value}” is not a time.", value=shortened(own["latency"]))
        elif found[_ranker_of(own)].setdefault(own["query_id"], ms) != ms:
            cause = tr("The results of one query have different latencies.")
        else:
            continue
        remedy = tr("Mend the line, or say that no column has latencies (--column latency=none).")
        raise AssessorError(cause, remedy, file=table.file, line=line)
    return found


def _delivery(
    day: str,
    rankers: list[Incoming],
    seen: dict[str, list[_Sighting]],
    table: SourceTable,
    monitor: Monitor,
) -> Delivery:
    counted = monitor.count(tr("Reading {file}", file=table.name), seen.items(), len(seen))
    documents, texts, varying = [], {}, set[str]()
    for doc_id, sightings in counted:
        fields: dict[str, str] = {}
        for sighting in sightings:
            for name, value in sighting.fields:
                if fields.setdefault(name, value) != value:
                    fields[name] = min(fields[name], value)
                    varying.add(name)
        if document := _document(doc_id, sightings, fields):
            documents.append(document)
        texts[doc_id] = tuple({(sighting.text, sighting.query_id) for sighting in sightings})
        sightings.clear()
    return Delivery(day, rankers, documents, texts, varying)


def _show_example_as_stored(table: SourceTable, records: list[Record]) -> None:
    for name, column in table.columns.items():
        if column.role == "snippet" and table.has_snippets:
            texts = (plain_snippet(record.cells.get("snippet", "")) for record in records)
            table.columns[name] = column._replace(example=shortened(next(filter(None, texts), "")))


def _filled_down(records: Iterator[Record]) -> Iterator[Record]:
    """People write a query, a ranker or a date once above its results, or merge its cells."""
    above: dict[str, str] = {}
    last: list[str | None] = []
    for record in records:
        cells = record.cells
        if (said := list(map(cells.get, _FILLED_ROLES))) != last:  # most rows repeat the one above
            last = said
            for roles in _FILLED:
                own = {role: cells[role] for role in roles if role in cells}
                is_written = any(cell.strip() for cell in own.values())
                above |= own if is_written else {role: above.get(role, "") for role in own}
            filled = {role: above[role] for role in _FILLED_ROLES if role in cells}
        cells |= filled  # equal cells share one string
        yield record


def _query_id(table: SourceTable, line: int, cells: dict[str, str], queries: dict[str, str]) -> str:
    query = " ".join(cells.get("query", "").split())
    query_id = table.checked_id(cells.get("query_id", query and id_from_text(query)), line)
    earlier = queries[query_id] = queries.get(query_id) or query
    if query and query != earlier and name_key(earlier) != name_key(query):
        raise two_queries(query_id, earlier, query, table.file, line)
    return query_id


def _document(doc_id: str, sightings: list[_Sighting], fields: dict[str, str]) -> Document | None:
    """A bare URL is still something to judge. A bare id waits for its text."""
    _, title, text, _, cell, table = sightings[0] if len(sightings) == 1 else _as_one(sightings)
    if "://" in doc_id:
        fields.setdefault("url", doc_id)
    pictures = named_picture(cell, doc_id, _table_of_picture(sightings, cell) if cell else table)
    if not (title or text or pictures or "url" in fields):
        return None
    cells = {"title": title if title or text else fields.get("url", ""), "text": text}
    document = document_of(doc_id, Record(0, cells, fields), table)
    return replace(document, attachments=pictures) if pictures else document


def _as_one(sightings: list[_Sighting]) -> _Sighting:
    """The same in any order of the rows. The longest text's table tells whether it is a snippet."""
    return max(sightings, key=lambda sighting: len(sighting.text))._replace(
        title=max(sorted([sighting.title for sighting in sightings]), key=len),
        text="\n\n".join(sorted({sighting.text for sighting in sightings if sighting.text})),
        picture=min(filter(None, (sighting.picture for sighting in sightings)), default=""),
    )


def _table_of_picture(sightings: list[_Sighting], cell: str) -> SourceTable:
    """A picture's path begins at the folder of the table that names it."""
    return next(sighting.table for sighting in reversed(sightings) if sighting.picture == cell)
