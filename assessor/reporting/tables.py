"""One result, as aligned text, CSV, JSON, Markdown or LaTeX."""

import json
import re
from collections.abc import Iterator

from assessor.formats.writing import csv_lines
from assessor.i18n import tr
from assessor.model import Table

_ONE_DECIMAL = {
    "latency_ms",
    "latency_p95_ms",
    "seconds_each",
    "hours",
    "hours_left",
    "hours_spent",
}
_SHARES = {"agreement", "relevant_share", "others_relevant_share"}
_OWN_FORMAT = {*_ONE_DECIMAL, "capacity", "mapped"}
_COEFFICIENTS = ("alpha", "kappa", "fleiss", "jaccard", "tau")
_NO_AMOUNTS = {"batch", "id", "seed"}
_ROWS_AT_ONCE = 10_000
_LATEX = str.maketrans(
    {c: f"\\{c}" for c in "&%$#_{}"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "[": "{[}",
    }
)


def shown(table: Table) -> list[list[str]]:
    return [list(map(cell, table.columns, row)) for row in table.rows]


def cell(column: str, value: object) -> str:
    """A value as people read it."""
    if value is None or value != value:
        return "–"
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    if isinstance(value, float):
        if column == "capacity":
            return f"{value:.0%}"
        if column == "mapped":
            return f"{value:z.2f}"
        if column in _SHARES:
            return f"{value:.1%}"
        if column.startswith("p_") and value < 0.0001:
            return "<0.0001"
        return f"{value:z.1f}" if column in _ONE_DECIMAL else f"{value:z.4f}"
    return plain(tr(str(value)) if column == "run_type" else str(value))


def brief(column: str, value: object) -> str:
    """The same for a screen or a page: two decimals for a coefficient, three for a score."""
    if isinstance(value, int) and not isinstance(value, bool) and column not in _NO_AMOUNTS:
        return f"{value:,}"
    if isinstance(value, float) and column.startswith("hours") and 0 < value < 0.05:
        return "<0.1"
    if not isinstance(value, float) or value != value or column in _OWN_FORMAT:
        return cell(column, value)
    if column in _SHARES:
        return f"{value:.0%}"
    if column.startswith("p_") and value < 0.001:
        return "<0.001"
    return f"{value:z.2f}" if column.startswith(_COEFFICIENTS) else f"{value:z.3f}"


def rough_hours(hours: float) -> float:
    """For a sentence with one decimal, at which a few minutes' work would read as none."""
    return 0.1 if 0 < hours < 0.1 else hours


def plain(text: str) -> str:
    """On one line, and with nothing that a terminal would obey."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+", " ", text)


def table_lines(table: Table, format_: str) -> Iterator[str]:
    if format_ == "csv":
        return csv_lines(table.columns, table.rows)
    if format_ == "json":
        records = [dict(zip(table.columns, row, strict=True)) for row in table.rows]
        return iter([json.dumps(records, ensure_ascii=False, indent=1) + "\n"])
    right = [table.is_numeric(column) for column in range(len(table.columns))]
    render = {"table": _aligned, "markdown": _markdown, "latex": _latex}[format_]
    return render([list(map(plain, table.columns)), *shown(table)], right)


def section_lines(title: str, sentence: str, table: Table, format_: str) -> Iterator[str]:
    """A table under a heading and a sentence, as aligned text, Markdown or LaTeX."""
    if format_ == "markdown":
        yield f"## {title}\n\n{_for_markdown(plain(sentence))}\n\n"
    elif format_ == "latex":
        yield f"\\paragraph{{{title}}}\n{plain(sentence).translate(_LATEX)}\n\n"
    else:
        yield f"{title}\n{plain(sentence)}\n\n"
    if table.rows:
        yield from (*table_lines(table, format_), "\n")


def _aligned(rows: list[list[str]], right: list[bool]) -> Iterator[str]:
    from tabulate import tabulate  # which takes 60 ms to load, so the other formats do without
    from wcwidth import wcswidth

    sides = ["right" if to_right else "left" for to_right in right]
    # It holds several copies of what it is given, so it gets a part at a time, below a row of the
    # widest cells. The headings go in as a row too, since it would pad them more than the cells.
    widest = [max({*map(str.strip, column)}, key=wcswidth) for column in zip(*rows, strict=True)]
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        part = [widest, *rows[start : start + _ROWS_AT_ONCE]]
        text = tabulate(part, tablefmt="plain", colalign=sides, disable_numparse=True)
        yield from (f"{line}\n" for line in text.split("\n")[1:])


def _markdown(rows: list[list[str]], right: list[bool]) -> Iterator[str]:
    escaped = [list(map(_for_markdown, row)) for row in rows]
    escaped.insert(1, ["---:" if r else "---" for r in right])
    return (f"| {' | '.join(row)} |\n" for row in escaped)


def _for_markdown(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~$]", r"\\\g<0>", text)


def _latex(rows: list[list[str]], right: list[bool]) -> Iterator[str]:
    header, *body = (" & ".join(text.translate(_LATEX) for text in row) + " \\\\\n" for row in rows)
    alignment = "".join("r" if r else "l" for r in right)
    yield f"\\begin{{tabular}}{{{alignment}}}\n\\hline\n"
    yield from (header, "\\hline\n", *body)
    yield "\\hline\n\\end{tabular}\n"
