"""A DataFrame of results or labels as Arrow columns, without a step for each row.

A frame with anything odd in it is left to the reader of rows, which can name the row and the cause.
"""

from collections.abc import Mapping
from itertools import islice
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from assessor.formats.frame_column import FrameColumn
from assessor.formats.memory import MemoryTable
from assessor.formats.queries import Queries
from assessor.formats.table import ID_ROLES, ROWS_AHEAD, SourceTable, are_plain_ids
from assessor.ranking import string_array, take, to_arrow

Coded = tuple[NDArray[Any], list[str]]


def frame_columns(
    table: SourceTable, frame: MemoryTable, queries: Queries
) -> dict[str, pa.Array] | None:
    sample = [row for _, row in islice(frame.rows(), ROWS_AHEAD)]
    if not sample:
        return None
    roles = table.checked_roles(sample, 1)
    if table.roles(table.names, sample).rivals:
        return None
    columns: dict[str, pa.Array] = {}
    coded: dict[str, Coded] = {}
    for role, name in roles.items():
        column = frame.columns.get(name)
        if not isinstance(column, FrameColumn):
            return None
        if role == "score" and column.cells.dtype.kind == "f" and column.cells.notna().all():
            columns[role] = to_arrow(column.cells.to_numpy(np.float64))
        elif (found := column.coded()) and not (role in ID_ROLES and _has_odd_id(found[1])):
            coded[role] = found
        else:
            return None
    topics: dict[str, Coded] = {
        role: coded.pop(role) for role in ("query_id", "query") if role in coded
    }
    coded["query_id"] = _topics(table, topics, queries)
    for role, (codes, texts) in coded.items():
        columns[role] = take(string_array(map(str.strip, texts)), codes)
    return columns


def _has_odd_id(ids: list[str]) -> bool:
    return not are_plain_ids(ids) or ".0\n" in "\n".join(ids) + "\n"


def _topics(table: SourceTable, coded: Mapping[str, Coded], queries: Queries) -> Coded:
    """Each pairing of an id and a text is looked up once, in the order of the rows."""
    pairings = np.ravel_multi_index(
        [codes for codes, _ in coded.values()], [len(texts) for _, texts in coded.values()]
    )
    _, first_rows, codes = np.unique(pairings, return_index=True, return_inverse=True)
    rows, ids = first_rows.tolist(), {}
    for row in sorted(rows):
        cells = {role: texts[own[row]] for role, (own, texts) in coded.items()}
        ids[row] = queries.id_of(table, row + 1, cells)
    return codes, [ids[row] for row in rows]
