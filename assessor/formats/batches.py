"""Tables of ids and numbers as Arrow columns, since runs and qrels have millions of lines."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from itertools import starmap
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from assessor.formats.blank_separated import split_at_blanks
from assessor.formats.cells import as_text
from assessor.formats.frame_pairs import frame_columns
from assessor.formats.queries import Queries
from assessor.formats.roles import JUDGE
from assessor.formats.table import Record, ScoreMap, SourceTable, are_plain_ids
from assessor.i18n import tr
from assessor.model import AssessorError, Monitor
from assessor.ranking import string_array, take, to_arrow

_ROWS = 10_000
_OF_A_RESULT = {"rank", "score", "title", "snippet", "relevance"}


class Batch(NamedTuple):
    """The columns are text, but for scores that JSON or a frame has as numbers."""

    lines: NDArray[np.int32]
    columns: dict[str, pa.Array]


def batches(table: SourceTable, queries: Queries, monitor: Monitor) -> Iterator[Batch]:
    if table.blank_separated:
        yield from starmap(Batch, split_at_blanks(table, table.blank_separated))
        return
    if table.score_maps:
        yield from _of_score_maps(table, table.score_maps, queries)
        return
    if table.in_memory and (columns := frame_columns(table, table.in_memory, queries)):
        yield Batch(np.arange(1, len(columns["doc_id"]) + 1, dtype=np.int32), columns)
        return
    held: list[Record] = []
    without_document = 0
    for record in table.records():
        line, cells, _ = record
        query_id = cells["query_id"] = queries.id_of(table, line, cells)
        if not cells.get("doc_id") and names_no_result(cells):
            without_document += 1
            continue
        # A batch ends with its topic if it can, so that a large run is ordered batch by batch.
        if len(held) >= _ROWS and (query_id != held[-1].cells["query_id"] or len(held) > 5 * _ROWS):
            yield batch_of(table, held)
            held = []
        held.append(record)
    if held:
        yield batch_of(table, held)
    if without_document:
        monitor.notice(tr("Left out {n:# row|# rows} without a document.", n=without_document))


def names_no_result(cells: Mapping[str, str]) -> bool:
    """A query that found nothing, or has no ratings, has a row with nothing else in it."""
    if cells.get("doc_id", "").strip():
        return False
    said = (role for role, cell in cells.items() if cell.strip())
    return not any(role in _OF_A_RESULT or role.startswith(JUDGE) for role in said)


def batch_of(table: SourceTable, records: list[Record]) -> Batch:
    """The records must have their `query_id`, checked."""
    columns = {}
    for role in {"doc_id"}.union(*(record.cells for record in records)) - {"query"}:
        if role == "doc_id":
            values = [cells.get(role, "") for _, cells, _ in records]
            if not are_plain_ids(values):
                values = [table.checked_id(cells.get(role, ""), line) for line, cells, _ in records]
        else:
            values = [cells.get(role, "").strip() for _, cells, _ in records]
        columns[role] = string_array(values)
    in_order = {role: columns[role] for role in records[0].cells if role in columns}
    return Batch(np.array([record.line for record in records], np.int32), in_order | columns)


def _of_score_maps(
    table: SourceTable, maps: Iterator[ScoreMap], queries: Queries
) -> Iterator[Batch]:
    held: list[ScoreMap] = []
    ids: list[str] = []
    seen = set()
    for line, cells, scores in maps:
        if not table.columns:
            doc_id, score = next(iter(scores.items()))
            table.checked_roles([{**cells, "doc_id": doc_id, "score": as_text(score)}], line)
        # Here too a key may be the text of a query.
        role = "query" if " " in cells["query_id"].strip() else "query_id"
        cells["query_id"] = queries.id_of(table, line, {role: cells["query_id"]})
        if "part" in cells:
            cells["part"] += "-" + cells.pop("split")
        if (key := tuple(cells.values())) in seen:
            raise AssessorError(
                tr("Topic {topic} is listed twice.", topic=cells["query_id"]),
                tr("Remove one of the two."),
                file=table.file,
                line=line,
            )
        seen.add(key)
        ids += scores if are_plain_ids(scores) else [table.checked_id(i, line) for i in scores]
        held.append((line, cells, scores))
        if len(ids) >= 5 * _ROWS:
            yield _batch_of_maps(table, held, ids)
            held, ids = [], []
    if held:
        yield _batch_of_maps(table, held, ids)


def _batch_of_maps(table: SourceTable, maps: list[ScoreMap], doc_ids: list[str]) -> Batch:
    owners = np.repeat(np.arange(len(maps)), [len(scores) for _, _, scores in maps])
    columns = {
        "doc_id": string_array(doc_ids if "".join(doc_ids).isascii() else map(as_text, doc_ids))
    }
    for role in maps[0][1]:
        columns[role] = take(string_array(cells[role] for _, cells, _ in maps), owners)
    values = [value for _, _, scores in maps for value in scores.values()]
    if table.request.kind == "runs" and set(map(type, values)) <= {Decimal}:
        columns["score"] = to_arrow(np.fromiter(map(float, values), np.float64, len(values)))
    else:
        role = "score" if table.request.kind == "runs" else "relevance"
        columns[role] = string_array(map(as_text, values))
    return Batch(np.array([line for line, _, _ in maps], np.int32)[owners], columns)
