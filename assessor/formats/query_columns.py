"""The columns of a results table that say when a query was asked, and how long it took.

A news article has a date too, and headphones have a latency, so the name alone does not settle it.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from assessor.formats.dates import are_close, day_of
from assessor.formats.numbers import typed_numbers

_WITH_UNIT = re.compile(r"(.*?)\s*(ms|毫秒|ミリ秒|s|secs?|秒)?", re.IGNORECASE | re.DOTALL)
_IN_SECONDS = re.compile(r"[\W_](s|secs?|seconds)\W*$|(?<![毫リ])秒", re.IGNORECASE)


def is_blank(cell: str) -> bool:
    """Whether a cell says that no time was measured."""
    return cell.strip().casefold() in ("", "-", "–", "na", "n/a", "#n/a", "nan", "null", "none")


def milliseconds(cells: Sequence[str], heading: str) -> list[float]:
    """NaN for what is no time. A cell's own unit counts, or else the heading's, or else ms."""
    split = [_WITH_UNIT.fullmatch(cell.strip()[:100]) for cell in cells]
    numbers = typed_numbers([parts[1] if parts else "" for parts in split])
    units = [f" {parts[2]}" if parts and parts[2] else heading for parts in split]
    return [
        number * (1000 if _IN_SECONDS.search(unit) else 1) if 0 <= number < math.inf else math.nan
        for number, unit in zip(numbers, units, strict=True)
    ]


def holds_the_dates(roles: Mapping[str, str], sample: Sequence[Mapping[str, str]]) -> bool:
    """Whether the column that is named like a date has that of the results, not of a document."""
    rows = [row for row in _rows(roles, sample) if row["date"]]
    if not rows or not all(re.search(r"\d", row["date"]) for row in rows):
        return False
    days: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for row in rows:
        for role in filter(row.__getitem__, ("doc_id", "rank")):
            days[row["ranker"], row["query"], role, row[role]].add(_day_in(row))
    if any(len(own) > 1 for own in days.values()):  # a query was asked on several days
        return True
    by_ranker = defaultdict(set)
    for row in rows:
        by_ranker[row["ranker"]].add(_day_in(row))
    return _is_one_for_each_list(rows, [row["date"] for row in rows], by_day=False) and all(
        len(own) == 1 or (all(map(day_of, own)) and are_close(own)) for own in by_ranker.values()
    )


def holds_the_latencies(roles: Mapping[str, str], sample: Sequence[Mapping[str, str]]) -> bool:
    rows = [row for row in _rows(roles, sample) if not is_blank(row["latency"])]
    times = milliseconds([row["latency"] for row in rows], roles["latency"])
    timed = [(row, ms) for row, ms in zip(rows, times, strict=True) if not math.isnan(ms)]
    return 2 * len(timed) >= len(rows) and _is_one_for_each_list(
        [row for row, _ in timed], [ms for _, ms in timed], by_day=True
    )


def _rows(
    roles: Mapping[str, str], sample: Sequence[Mapping[str, str]]
) -> Iterator[dict[str, str]]:
    """By role. A query or a ranker holds for the rows below it."""
    above = {"query": "", "ranker": ""}
    for row in sample:
        cells = defaultdict(str, {role: row.get(at, "").strip() for role, at in roles.items()})
        cells["query"] = cells["query_id"] or cells["query"]
        above = {role: cells[role] or earlier for role, earlier in above.items()}
        yield cells | above


def _day_in(row: Mapping[str, str]) -> str:
    return day_of(row["date"]) or row["date"]


def _is_one_for_each_list(
    rows: Sequence[Mapping[str, str]], values: Sequence[object], *, by_day: bool
) -> bool:
    lists = [(row["ranker"], row["query"], _day_in(row) if by_day else "") for row in rows]
    return len(set(lists)) == len(set(zip(lists, values, strict=True)))
