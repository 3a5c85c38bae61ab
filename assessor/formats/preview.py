"""What a dropped file or folder is taken for, with its first records."""

import os
import re
from contextlib import closing
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from assessor.formats.columns import find_roles
from assessor.formats.documents import document_of
from assessor.formats.encodings import EncodingQuestion, Reading
from assessor.formats.options import ReadOptions
from assessor.formats.originals.conversion import Converter
from assessor.formats.pictures import PICTURE_FORMAT
from assessor.formats.questions import ColumnQuestion, nothing_in
from assessor.formats.reading import request_for, tables
from assessor.formats.roles import JUDGE
from assessor.formats.snippets import plain_snippet
from assessor.formats.table import Record, SourceTable
from assessor.i18n import tr
from assessor.model import FIELD, LEFT_OUT, AssessorError, Document, Monitor, Taken, TakenColumn

_ROWS, _WIDEST_CELL, _ROWS_FOR_GRADES = 20, 300, 1000
_GRADE = re.compile(r"L?-?\d{1,2}(\.0+)?|")
_QRELS_NAME = re.compile(r"[pq]rels", re.IGNORECASE)
_TEAMS_NAME = re.compile(r"(\w+[-_ ])?(teams|groups)\.(tsv|csv|txt)", re.IGNORECASE)
_TOPIC_NAME = re.compile(r"topic|quer|qry|question", re.IGNORECASE)
_DOCUMENT_NAME = re.compile(r"corpus|doc|collection|passage|\.all", re.IGNORECASE)


class FilePreview(NamedTuple):
    """`columns` are the file's own names. `headings` name the cells of `rows`: roles first.

    `uses` has the columns of `taken` by those names. `grades` are the different cells that the
    first rows have for a grade.
    """

    kind: str
    format: str
    encoding: str
    columns: list[str]
    roles: dict[str, str]
    headings: list[str]
    rows: list[list[str]]
    taken: Taken
    uses: dict[str, TakenColumn]
    grades: list[str]


def preview(source: str, kind: str | None, options: ReadOptions) -> FilePreview:
    name = Path(source).name
    if kind is None and _QRELS_NAME.search(name):
        kind = "qrels"
    elif kind is None and os.path.isfile(Path(source, "corpus.jsonl")):  # noqa: PTH113
        kind = "docs"
    if kind:
        return _look(source, kind, options)[0]
    for guess in ("teams", "results", "qrels", "runs", "pool", "topics"):
        try:
            seen, table, records = _look(source, guess, options)
        except ColumnQuestion as question:
            if _is_worth_asking(question, guess):
                raise
        except AssessorError:
            continue
        else:
            if _is_likely(seen, table, records, name):
                return seen
    return _look(source, "docs", options)[0]


def _is_worth_asking(question: ColumnQuestion, kind: str) -> bool:
    """Whether the file is of this kind, though one of its columns is in doubt."""
    roles = find_roles(kind, question.columns, {})
    if kind == "qrels":
        is_graded = roles.get("relevance", "score").lower() != "score"
        return is_graded and bool({"query_id", "query"} & {*roles})
    if kind == "results" and not {"query", "title", "snippet"} & {*roles}:
        return False  # Ids alone are a run.
    return kind in ("results", "runs") and question.role in ("rank", "score", "ranker")


def encoding_choices(source: str, kind: str | None) -> list[Reading]:
    """A file's first line that is not UTF-8, as it reads in each likely encoding, best first.

    An `EncodingQuestion` carries the same. This also serves where the guess was believed.
    """
    for encoding in (None, "utf-8"):
        try:
            preview(source, kind, ReadOptions(encoding=encoding))
        except EncodingQuestion as question:
            return question.readings
        except AssessorError:
            continue
    return []


def _look(
    source: str, kind: str, options: ReadOptions
) -> tuple[FilePreview, SourceTable, list[Record]]:
    try:
        return _first_records(source, kind, options)
    except ColumnQuestion as question:
        question.kind = kind
        raise


def _records_of(table: SourceTable, most: int) -> list[Record]:
    rows = islice(table.rows, _ROWS if table.request.kind == "docs" else None)
    head = list(islice(rows, _ROWS))
    table.rows = chain(head, rows)
    try:
        return list(islice(table.records(), most))
    except ColumnQuestion as question:
        raise question.with_examples(row for _, row in head) from None


def _first_records(
    source: str, kind: str, options: ReadOptions
) -> tuple[FilePreview, SourceTable, list[Record]]:
    first: SourceTable | None = None
    records: list[Record] = []
    grades: dict[str, None] = {}
    found = tables(source, request_for(kind, options), options.encoding, Monitor())
    with closing(found), Converter(Monitor()) as converter:
        for table in islice(found, _ROWS):
            read = _records_of(table, _ROWS_FOR_GRADES if kind in ("qrels", "results") else _ROWS)
            records += [
                _as_shown(record, table, converter) for record in read[: _ROWS - len(records)]
            ]
            grades |= {
                cell.strip(): None
                for record in read
                for role, cell in record.cells.items()
                if cell.strip() and (role == "relevance" or role.startswith(JUDGE))
            }
            if records and not first:
                first = table
            if len(records) == _ROWS:
                break
    if first is None:
        raise nothing_in(source)
    merged = [{**record.further, **record.cells} for record in records]
    names = [name for record in records for name in record.cells]
    headings = list(dict.fromkeys(names + [name for row in merged for name in row]))[:30]
    cells = [[" ".join(row.get(h, "")[:_WIDEST_CELL].split()) for h in headings] for row in merged]
    roles = {c.role: name for name, c in first.columns.items() if c.role not in (FIELD, LEFT_OUT)}
    roles.pop("iteration", None)
    seen = FilePreview(
        kind,
        first.format,
        first.encoding,
        first.names,
        roles,
        headings,
        cells,
        first.taken(),
        first.columns,
        list(grades),
    )
    return seen, first, records


def _as_shown(record: Record, table: SourceTable, converter: Converter) -> Record:
    if table.has_snippets and (snippet := record.cells.get("snippet")):
        return record._replace(cells=record.cells | {"snippet": plain_snippet(snippet)})
    if table.request.kind != "docs":
        return record
    page = document_of(record.cells.get("id", ""), record, table)
    if table.format == PICTURE_FORMAT:
        page = Document(page.doc_id, text=tr("A picture"))
    elif table.original is not None:
        page = converter.preview(page.doc_id, table.format, table.original)
    return record._replace(cells={"id": page.doc_id, "title": page.title, "text": page.text})


def _is_likely(seen: FilePreview, table: SourceTable, records: list[Record], name: str) -> bool:
    """Many files can be read as several kinds. This tells whether they should be."""

    def cells(role: str) -> list[str]:
        return [record.cells.get(role, "").strip() for record in records]

    roles, named = seen.roles, not table.places
    if seen.kind == "teams" and not named:  # only its name tells it from a list of topics
        return bool(_TEAMS_NAME.fullmatch(name)) and len(seen.columns) in (2, 3)
    if seen.kind == "teams":
        return "team" in roles and seen.format != "json" and roles["run"].lower() != "name"
    if seen.kind == "topics":
        return _are_topics(seen, cells("title"), name)
    is_one_row_each = len(set(cells("query"))) == len(records)
    if (
        roles.get("doc_id", "").lower() == "id"
        and roles.keys() == {"query", "doc_id"}
        and is_one_row_each
    ):
        return False  # It is a list of topics, and the ids are theirs.
    if seen.kind == "results":
        graded = "rank" not in roles and ("relevance" in roles or len(seen.columns) > len(roles))
        worded = not all(re.fullmatch(r"\S*\d\S*", query) for query in cells("query"))
        has_text = "title" in roles or "snippet" in roles
        return (has_text and "assessor" not in roles) or (
            "query" in roles and "query_id" not in roles and worded and not graded
        )
    if any(" " in cell for cell in cells("query_id") + cells("doc_id")):
        return False
    if seen.kind == "qrels":
        if named and roles.get("relevance", "").lower() not in ("score", "relevance"):
            return True
        grades = cells("relevance")
        ranks = len(grades) > 4 and len(set(grades)) == len(grades)
        scored = "rank" in map(str.lower, seen.columns)
        return all(map(_GRADE.fullmatch, grades)) and not ranks and not scored
    if seen.kind == "runs":
        numbers = cells("score" if "score" in roles else "rank")
        return all(re.fullmatch(r"[-+]?[\d.,]+(e[-+]?\d+)?", n, re.IGNORECASE) for n in numbers)
    look_like_ids = "pool" in name.lower() or all(re.search(r"\d", d) for d in cells("doc_id"))
    return named or (len(seen.columns) == 2 and look_like_ids)


def _are_topics(seen: FilePreview, titles: list[str], name: str) -> bool:
    if _TOPIC_NAME.search(name):
        return True
    # <DOC> holds topics in a few old collections only.
    if seen.format == "trec" and seen.roles.get("id", "docno") == "docno":
        return False
    if seen.format in ("trec", "xml", "colon"):
        return True
    if any(_TOPIC_NAME.search(column) for column in seen.roles.values()):
        return True
    has_body = any(column in ("text", "body", "contents") for column in seen.columns[2:])
    short = sum(map(len, titles)) < 100 * len(titles)
    other_id = _DOCUMENT_NAME.search(" ".join([name, *seen.columns]))
    return short and "id" in seen.roles and not has_body and not other_id
