"""Topics, and the query logs that they can be drawn from."""

import math
from collections import Counter
from dataclasses import replace

from assessor.formats import questions
from assessor.formats.cells import shortened
from assessor.formats.columns import find_roles
from assessor.formats.memory import Source
from assessor.formats.numbers import typed_numbers
from assessor.formats.options import ReadOptions
from assessor.formats.queries import id_from_text
from assessor.formats.questions import nothing_in
from assessor.formats.reading import request_for, tables
from assessor.formats.table import Record, SourceTable
from assessor.i18n import some, tr
from assessor.model import FIELD, LEFT_OUT, AssessorError, Monitor, Topic, name_key

_TOTALS = "total", "grand total", "sum", "合计", "总计", "合計"


def read_topics(source: Source, options: ReadOptions, monitor: Monitor) -> list[Topic]:
    found: dict[str, tuple[Topic, str, int]] = {}
    repeats, without_ids, varying = dict[str, None](), False, set[str]()
    for table in tables(source, request_for("topics", options), options.encoding, monitor):
        has_ids = table.format in ("trec", "xml", "smart")
        for record in table.records():
            has_ids = has_ids or "id" in record.cells
            without_ids = without_ids or not has_ids
            topic = _topic(table, record, has_ids)
            if topic.query_id not in found:
                found[topic.query_id] = topic, table.file, record.line
                continue
            earlier, file, line = found[topic.query_id]
            differing = {name for name, _ in earlier.fields.items() ^ topic.fields.items()}
            # Only a table of documents has reason to repeat a topic with other fields.
            if _words(earlier) != _words(topic) or (differing and not _of_documents(table)):
                raise AssessorError(
                    tr(
                        "Topic {topic} differs from the one on line {line} of {file}.",
                        topic=topic.query_id,
                        line=line,
                        file=file,
                    ),
                    tr("Give each topic an id of its own."),
                    file=table.file,
                    line=record.line,
                )
            repeats[topic.query_id] = None
            varying |= differing
        if repeats or "relevance" in find_roles("qrels", table.columns, {}):
            varying |= _of_documents(table)
    if not found:
        raise nothing_in(source)
    if repeats:
        monitor.notice(tr("Repeated topics were read once: {names}.", names=some(list(repeats))))
    if without_ids:
        monitor.notice(tr("No column of ids was found, so ids were made from the queries."))
    return _without_fields([topic for topic, _, _ in found.values()], varying, monitor)


def _words(topic: Topic) -> tuple[str, str, str]:
    return name_key(topic.title), topic.description, topic.narrative


def _of_documents(table: SourceTable) -> set[str]:
    """If each row names a document, the columns that say which, and how it ranked or was rated."""
    fields = [name for name, column in table.columns.items() if column.role == FIELD]
    roles = find_roles("results", fields, {})
    return set(roles.values()) if "doc_id" in find_roles("pool", fields, {}) else set()


def _without_fields(topics: list[Topic], names: set[str], monitor: Monitor) -> list[Topic]:
    """In a table with a row for each judged document, some columns are not the topic's."""
    monitor.taken[:] = [
        table._replace(
            columns=tuple(
                column._replace(role=LEFT_OUT)
                if (table.kind, column.role) == ("topics", FIELD) and column.column in names
                else column
                for column in table.columns
            )
        )
        for table in monitor.taken
    ]
    return [
        replace(topic, fields={n: cell for n, cell in topic.fields.items() if n not in names})
        for topic in topics
    ]


def _topic(table: SourceTable, record: Record, has_ids: bool) -> Topic:
    line, cells, fields = record
    words = [cells.get(role, "").strip() for role in ("title", "description", "narrative")]
    if has_ids and "id" not in cells:
        raise questions.no_column(["id"], [*cells, *fields], table.file, line)
    query_id = table.checked_id(cells["id"], line) if has_ids else id_from_text(" ".join(words))
    if not any(words):
        raise AssessorError(
            tr("Topic {topic} has no text.", topic=query_id),
            tr("Fill it in, or remove the row."),
            file=table.file,
            line=line,
        )
    if cell := cells.get("frequency", "").strip():
        fields["frequency"] = _frequency(cell, table, line)
    return Topic(query_id, words[0], words[1], words[2], fields)


def _frequency(cell: str, table: SourceTable, line: int) -> str:
    """A count, a weight, or a word such as "head"."""
    [count], [weight] = typed_numbers([cell], whole=True), typed_numbers([cell])
    if "." in cell and count > weight:
        raise AssessorError(
            tr("The frequency “{value}” can be read in two ways.", value=cell),
            tr("Write it like 1200 or 12.5."),
            file=table.file,
            line=line,
        )
    return f"{count:.15g}" if math.isfinite(count) else cell


def read_query_log(source: Source, options: ReadOptions, monitor: Monitor) -> Counter[str]:
    """How often each query was asked."""
    counts: Counter[str] = Counter()
    for table in tables(source, request_for("log", options), options.encoding, monitor):
        query, count, total = "", 0, 0
        for line, cells, _ in table.records():
            query = " ".join(cells.get("query", "").split())
            count = _count(cells.get("count", "1"), table, line)
            counts[query] += count
            total += count
        if query.casefold().rstrip(":") in _TOTALS and total == 2 * count:
            counts[query] -= count
    del counts[""]
    if not +counts:
        raise nothing_in(source)
    return +counts


def _count(cell: str, table: SourceTable, line: int) -> int:
    number = float(cell) if cell.isdecimal() else typed_numbers([cell], whole=True)[0]
    if not (0 <= number < 1e15 and number.is_integer()):
        raise AssessorError(
            tr("“{value}” is not a count.", value=shortened(cell)),
            tr("Write it in digits alone."),
            file=table.file,
            line=line,
        )
    return int(number)
