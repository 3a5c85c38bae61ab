"""The quick way through runs and qrels whose fields stand between blanks, as TREC's do."""

import codecs
import re
from collections.abc import Iterator, Mapping
from itertools import pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from assessor.formats.decoding import Text
from assessor.formats.spoilt_ids import SHEET_ERROR, SPOILT, refuse_dates
from assessor.formats.table import SourceTable, wrong_width
from assessor.ranking import to_arrow

Lines = NDArray[np.int32]  # the number of each row's line

_GLANCE = 8  # lines
_ERROR_FIRST = re.compile(rf"(?m)^{SHEET_ERROR}(?=\t)".encode())


def split_at_blanks(table: SourceTable, text: Text) -> Iterator[tuple[Lines, dict[str, pa.Array]]]:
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
            _refuse_spoilt_ids(table, lines, columns)
        yield lines, columns


def _refuse_spoilt_ids(table: SourceTable, lines: Lines, columns: Mapping[str, pa.Array]) -> None:
    for role in {"query_id", "doc_id"} & columns.keys():
        column = columns[role]
        if pc.any(pc.match_substring_regex(column, f"^({SPOILT})$")).as_py():
            rows = list(zip(column.to_pylist(), lines.tolist(), strict=True))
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
