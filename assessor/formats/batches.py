"""Tables of ids and numbers as Arrow columns, since runs and qrels have millions of lines."""

import codecs
import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from assessor.formats.cells import as_text
from assessor.formats.decoding import Text
from assessor.formats.frame_pairs import frame_columns
from assessor.formats.queries import Queries
from assessor.formats.roles import JUDGE
from assessor.formats.spoilt_ids import SHEET_ERROR, SPOILT, refuse_dates
from assessor.formats.table import Record, ScoreMap, SourceTable, wrong_width
from assessor.i18n import tr
from assessor.model import AssessorError, Monitor
from assessor.ranking import string_array, take, to_arrow

_ROWS, _GLANCE = 10_000, 8
_OF_A_RESULT = {"rank", "score", "title", "snippet", "relevance"}
_SUSPECT_ID = re.compile(r"[\0- #+]")  # each id that `checked_id` refuses has one of these
_ERROR_FIRST = re.compile(rf"(?m)^{SHEET_ERROR}(?=\t)".encode())


class Batch(NamedTuple):
    """The columns are text, but for scores that JSON or a frame has as numbers."""

    lines: NDArray[np.int32]
    columns: dict[str, pa.Array]


def batches(table: SourceTable, queries: Queries, monitor: Monitor) -> Iterator[Batch]:
    if table.blank_separated:
        yield from _split_at_blanks(table, table.blank_separated)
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
        is_plain = "" not in scores and not _SUSPECT_ID.search("\x7f".join(scores))
        ids += scores if is_plain else [table.checked_id(doc_id, line) for doc_id in scores]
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


def _split_at_blanks(table: SourceTable, text: Text) -> Iterator[Batch]:
    """Find every field's edges with numpy, and let Arrow see the file's own bytes as strings."""
    places: dict[str, int] = {}
    numbered = filter(str.isdecimal, (*table.places.values(), *table.request.chosen.values()))
    width, needed = 0, max(map(int, numbered))
    is_run = table.request.kind == "runs" and table.format in ("trec", "passages")
    # Spreadsheets save with tabs. Runs are large and seldom edited, so they get only a glance.
    may_be_a_sheet = "\t" in text.sample[:1000]
    for first_line, block in text.blocks():
        if may_be_a_sheet and b"#" in block and (error := _ERROR_FIRST.search(block)):
            # It would pass for a comment.
            table.checked_id(error[0].decode(), first_line + block.count(b"\n", 0, error.start()))
        if not block.isascii():
            text.decode(block, first_line)
            block = block.replace(b"\n" + codecs.BOM_UTF8, b"\n")
        if first_line == 1 and table.keeps_order:
            block = block.replace(b"<SYSDESC>", b"#", 1)
        data = np.frombuffer(b"\n" + block + b"\n", np.uint8)
        blank = data <= ord(" ")
        edges = np.flatnonzero(blank[1:] != blank[:-1]).astype(np.int32)
        edges += 1
        # For each line, the place in `edges` of its first field. Fields and gaps alternate.
        bounds = _edges_up_to(np.flatnonzero(data == ord("\n")).astype(np.int32), edges)
        rows = np.flatnonzero(bounds[1:] > bounds[:-1])
        rows = rows[data[edges[bounds[rows]]] != ord("#")]
        if not len(rows):
            continue
        starts, lines = bounds[rows], (rows + first_line).astype(np.int32)
        widths = (bounds[rows + 1] - starts) // 2
        if is_run:
            # A run may have further fields. On a few lines only, they are an id with a blank in it.
            widths = np.minimum(widths, max(7, needed))
        if not places:
            width = int(widths[0])
            if is_run and (widths != width).any():
                width = max(np.unique(widths).tolist(), key=lambda n: ((widths == n).sum(), n == 6))
            first = np.flatnonzero(widths == width)[:_GLANCE]
            sample = [_fields(data, edges[start:][: 2 * width]) for start in starts[first]]
            places = _places(table, sample[0], int(lines[first[0]]))
            if is_run and table.request.order != "rank" and _scores_fall(sample, places):
                del places["rank"]  # Reading the ranks would take a twentieth of the time.
        if (wrong := widths != width).any():
            at = wrong.argmax()
            found = int(bounds[rows[at] + 1] - starts[at]) // 2
            raise wrong_width(found, width, table.file, int(lines[at]))
        pieces = pa.StringArray.from_buffers(
            len(edges) - 1, pa.py_buffer(edges), pa.py_buffer(data)
        )
        columns = {
            role: pc.take(pieces, to_arrow(starts + 2 * at), boundscheck=False)
            for role, at in places.items()
        }
        if may_be_a_sheet and (not is_run or b"+" in block):
            _refuse_spoilt_ids(table, Batch(lines, columns))
        yield Batch(lines, columns)


def _refuse_spoilt_ids(table: SourceTable, batch: Batch) -> None:
    for role in {"query_id", "doc_id"} & batch.columns.keys():
        column = batch.columns[role]
        if pc.any(pc.match_substring_regex(column, f"^({SPOILT})$")).as_py():
            rows = list(zip(column.to_pylist(), batch.lines.tolist(), strict=True))
            refuse_dates({table.checked_id(*row): row[1] for row in reversed(rows)}, table.file)


def _edges_up_to(breaks: NDArray[np.int32], edges: NDArray[np.int32]) -> NDArray[np.intp]:
    """How many edges each line break has before it. Most files have as many on every line."""
    each = len(edges) // max(len(breaks) - 2, 1)
    guess = np.minimum(np.arange(len(breaks)) * each, len(edges))
    fenced = np.concatenate([breaks[:1], edges, breaks[-1:] + 1])
    is_right = (fenced[guess] <= breaks) & (breaks < fenced[guess + 1])
    return guess if is_right.all() else np.searchsorted(edges, breaks, "right")


def _fields(data: NDArray[np.uint8], edges: NDArray[np.int32]) -> list[str]:
    return [data[start:end].tobytes().decode() for start, end in edges.reshape(-1, 2).tolist()]


def _scores_fall(sample: list[list[str]], places: Mapping[str, int]) -> bool:
    """Whether a score falls where the rank rises, which shows that these are no distances."""
    try:
        topic, rank, score = (places[role] for role in ("query_id", "rank", "score"))
        return any(
            a[topic] == b[topic]
            and int(a[rank]) < int(b[rank])
            and float(a[score]) > float(b[score])
            for a, b in pairwise(sample)
        )
    except (KeyError, ValueError):
        return False


def _places(table: SourceTable, fields: list[str], line: int) -> dict[str, int]:
    width, needed = len(fields), max(map(int, table.places.values()))
    if width < needed:
        raise wrong_width(width, needed, table.file, line)
    row = {str(place): field for place, field in enumerate(fields[:100], 1)}
    roles = table.checked_roles([row], line)
    return {"query_id" if role == "query" else role: int(at) - 1 for role, at in roles.items()}
