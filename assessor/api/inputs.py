"""A caller's frames and keywords as the sources and options of an import."""

from collections.abc import Iterable, Mapping
from os import PathLike, fspath
from os.path import expanduser
from typing import Any, Literal

import pandas as pd

from assessor.campaign.importing import ImportRequest
from assessor.formats.cells import as_text
from assessor.formats.columns import NO_COLUMN, find_roles
from assessor.formats.memory import MemoryTable, Source
from assessor.formats.options import ReadOptions

Order = Literal["score", "rank"]
# A frame, a Series, records such as ir_datasets' named tuples, or the path of a file
Data = pd.DataFrame | Iterable[Any] | str | PathLike[str]
Columns = Mapping[str, object] | None  # for a role, its column's name; None for no column

_TEXT_ROLE = {"topics": "title", "docs": "text"}


def options_of(
    columns: Columns, order: Order | None = None, grade_map: Mapping[Any, int] | None = None
) -> ReadOptions:
    chosen = {role: _column(name) for role, name in (columns or {}).items()}
    grades = {as_text(old): int(new) for old, new in (grade_map or {}).items()}
    return ReadOptions(columns=chosen, grade_map=grades, order=order)


def _column(name: object) -> str:
    if isinstance(name, list):  # of judges
        return ",".join(map(str, name))
    return NO_COLUMN if name is None else str(name)


def source_of(data: Data, name: str, request: ImportRequest) -> Source:
    if isinstance(data, str | PathLike):
        return expanduser(fspath(data))  # noqa: PTH111, since it may be irds:NAME and no path
    kind = request.kind or ""
    frame = _with_named_index(_as_frame(data, kind), kind, request.options.columns)
    return MemoryTable.of_frame(name, frame)


def _as_frame(data: Iterable[Any], kind: str) -> pd.DataFrame:
    """A dict is a map from ids, unless its keys are the names of columns."""
    is_by_id = isinstance(data, Mapping) and not find_roles(kind, map(str, data), {})
    values: list[Any] = list(data.values()) if isinstance(data, Mapping) and is_by_id else [None]
    if kind not in _TEXT_ROLE and all(isinstance(value, Mapping) for value in values):
        rows = [(q, *pair) for q, own in zip(data, values, strict=True) for pair in own.items()]
        number = "score" if kind == "runs" else "relevance"
        return pd.DataFrame(rows, columns=["query_id", "doc_id", number])
    if kind in _TEXT_ROLE and (
        isinstance(data, pd.Series) or all(isinstance(v, str) for v in values)
    ):
        return pd.Series(data).rename(_TEXT_ROLE[kind]).rename_axis("id").reset_index()
    return data if isinstance(data, pd.DataFrame) else pd.DataFrame(data)


def _with_named_index(frame: pd.DataFrame, kind: str, chosen: Mapping[str, str]) -> pd.DataFrame:
    """An index without a name is a column if it is asked for, or is text where ids are lacking.

    One of numbers is not taken unasked, since filtering and sorting leave such an index behind.
    """
    if any(name is not None for name in frame.index.names):
        return frame
    levels = frame.index.nlevels
    names = [f"level_{n}" for n in range(levels)] if levels > 1 else ["index"]
    if not set(names).isdisjoint(chosen.values()):
        return frame.rename_axis(names)
    lacks_ids = kind in _TEXT_ROLE and "id" not in find_roles(kind, map(str, frame), chosen)
    is_text = frame.index.inferred_type == "string"
    return frame.rename_axis("id") if lacks_ids and is_text and "id" not in chosen else frame
