"""Rows of cells as named rows: finding the header, or doing without one."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from assessor.formats import questions
from assessor.formats.columns import NO_COLUMN, find_roles, lacking
from assessor.formats.layouts import Sample, layout
from assessor.formats.request import PAIR_KINDS, Request
from assessor.formats.table import Row, by_place, wrong_width

Cells = tuple[int, list[str]]  # a line's number, and its cells

HEADER_WITHIN = 30  # rows
_DIGIT = re.compile(r"\d")


def find_header(request: Request, rows: Sequence[Sequence[str]]) -> tuple[int, int] | None:
    """How many roles the best of `rows` names as a header, and its place. Titles may precede it."""
    best = None
    for place, row in enumerate(rows[:HEADER_WITHIN]):
        if not row or row[0][:1].isdigit():
            continue
        named = (n for n, cell in zip(_column_names(row), row, strict=True) if cell.strip())
        roles = find_roles(request.kind, named, request.chosen)
        # Grades may stand under the names of judges, which only the rows below can tell.
        needs = "pool" if request.kind == "qrels" and roles else request.kind
        if lacking(needs, roles) or _unmet(request, roles):
            continue
        # One known word is also what a row of data may hold.
        if len(roles) == 1 and (_DIGIT.search(row[0]) or (place and any(rows[place - 1]))):
            continue
        if best is None or len(roles) > best[0]:
            best = len(roles), place
    return best


def _unmet(request: Request, roles: Mapping[str, str]) -> list[str]:
    """The roles that a person named one column for, which is not there."""
    named = [role for role, name in request.chosen.items() if name != NO_COLUMN]
    return [role for role in named if role not in roles and role != "judges"]


def _column_names(header: Sequence[str]) -> list[str]:
    """An empty or a repeated heading gets its column's number."""
    names: dict[str, None] = {}
    for place, cell in enumerate(header, 1):
        name = cell.strip() or str(place)
        while name in names:
            name += f" ({place})"
        names[name] = None
    return list(names)


def named_rows(cells: Iterable[Cells], header: Sequence[str], file: str) -> Iterator[Row]:
    """Name the cells. Empty rows and repeats of the header are passed over."""
    names = _column_names(header)
    width = len(names)
    for line, row in cells:
        if row == header or not any(map(str.strip, row)):
            continue
        if len(row) != width:
            if len(row) == 1 or any(map(str.strip, row[width:])):
                raise wrong_width(len(row), width, file, line)
            row = row[:width] + [""] * (width - len(row))
        yield line, dict(zip(names, row, strict=True))


def places_for(request: Request, sample: Sample, file: str, line: int) -> dict[str, str]:
    """The roles of columns that have no header, unless the first row looks like an unknown one."""
    kind, first = request.kind, sample[0]
    numbered = all(column.isdecimal() or column == NO_COLUMN for column in request.chosen.values())
    roles = find_roles(kind, first, request.chosen)
    needs_header = kind in ("results", "log")
    has_header = len(roles) > 1 or (kind != "teams" and _only_first_lacks_digits(sample, kind))
    if not numbered or (not request.chosen and (needs_header or has_header)):
        missing = _unmet(request, roles) or lacking(request.needs, roles) or ["id"]
        rows = (dict(zip(first, row, strict=False)) for row in sample[1:])
        raise questions.no_column(missing, first, file, line).with_examples(rows)
    if kind in PAIR_KINDS:
        return layout(request, sample, file)[1]
    if kind == "docs":
        return _document_places(sample)
    return {
        "topics": by_place("id", "title", "description", "narrative"),
        "teams": by_place("run", "team", "type"),
    }.get(kind, {})


def _only_first_lacks_digits(sample: Sample, kind: str) -> bool:
    first, *rest = sample
    if not rest or _DIGIT.search("".join(first) if kind in PAIR_KINDS else first[0]):
        return False
    return all(_DIGIT.search(row[0]) for row in rest)


def _document_places(sample: Sample) -> dict[str, str]:
    """The id comes first. The longest column is the text, and another the title, unless a URL."""
    columns = dict(enumerate(zip(*sample, strict=False), 1))
    prose = [at for at, cells in columns.items() if at > 1 and not re.match("https?://", cells[0])]
    prose.sort(key=lambda at: -sum(map(len, columns[at])))
    return {"id": "1", **dict(zip(("text", "title"), map(str, prose or [2]), strict=False))}
