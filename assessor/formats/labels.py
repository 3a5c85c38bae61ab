"""The labels in a table's rows, whether it is a file of qrels or a table of results."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import repeat
from typing import Any

import pyarrow.compute as pc

from assessor.formats.batches import Batch
from assessor.formats.cells import as_text, shortened
from assessor.formats.questions import GradeQuestion
from assessor.formats.roles import JUDGE, STATUS, is_no_label
from assessor.formats.table import SourceTable
from assessor.i18n import tr
from assessor.model import AssessorError, Label, Monitor, name_key

_GRADE = re.compile(r"l?[-+]?\d{1,9}(,\d{1,2}|\.\d*)?(e\+?0?\d)?")
# Our own export puts an apostrophe before what a spreadsheet would take for a formula.
_GUARD = "^'([-=+@＝＋－＠])"
_ROWS = 10_000
_Row = tuple[str, str, str, str, int, str]  # topic, document, grade, assessor, line, ruling


class _Grades(dict[str, int | None]):
    """Each spelling of a grade is worked out once. An empty cell is no grade."""

    def __init__(self, grade_map: Mapping[str, int]) -> None:
        self._map = {self._key(word): grade for word, grade in grade_map.items()}

    @staticmethod
    def _key(cell: str) -> str | int:
        word = name_key(_answer_in(cell)).replace("\N{MINUS SIGN}", "-")
        if not _GRADE.fullmatch(word):
            return word
        number = float(word.removeprefix("l").replace(",", "."))
        return int(number) if number.is_integer() else word

    def __missing__(self, cell: str) -> int | None:
        key = self._key(cell)
        grade = self._map.get(key, key)
        if grade and isinstance(grade, str):
            raise KeyError(cell)
        self[cell] = None if isinstance(grade, str) else grade
        return self[cell]


def _answer_in(cell: str) -> str:
    """Labelling tools put a form's answers into a cell as JSON: `[{"rating": 3}]`."""
    if cell.startswith(("[", "{")):
        with suppress(ValueError, RecursionError):
            value: Any = json.loads(cell)
            while isinstance(value, list | dict) and len(value) == 1:
                [value] = value.values() if isinstance(value, dict) else value
            if isinstance(value, dict) and all(type(on) is bool for on in value.values()):
                value = [choice for choice, on in value.items() if on]  # radio buttons
            return as_text(value)
    return re.sub("^(rating|number): ", "", cell)  # the same answer, from a file of JSON


class LabelGatherer:
    """Takes the labels of several tables, each once, and counts the rows that give none."""

    def __init__(self, grade_map: Mapping[str, int]) -> None:
        self._labels: dict[str, Label] = {}
        self._grades = _Grades(grade_map)
        self._starts: list[tuple[int, str]] = []
        self._repeats = self._ungraded = self._refused = 0

    @property
    def grades(self) -> set[int | None]:
        return set(self._grades.values())

    def add(self, table: SourceTable, batches: Iterable[Batch]) -> None:
        labels, grades, iterations = self._labels, self._grades, set[str]()
        self._starts.append((len(labels), table.file))
        for query_id, doc_id, cell, assessor, line, ruled in self._rows(table, batches, iterations):
            try:
                grade, ruling = grades[cell], grades[ruled] if ruled else None
            except KeyError as error:
                raise _not_a_grade(error.args[0], table, line) from None
            if grade is None:
                self._ungraded += 1
                continue
            label = tuple.__new__(Label, (query_id, doc_id, grade, assessor, line, ruling))
            key = f"{query_id} {doc_id} {assessor and name_key(assessor)}"
            if (earlier := labels.setdefault(key, label)) is label:
                continue
            if earlier.relevance != grade:
                place = list(labels).index(key)
                file = next(file for start, file in reversed(self._starts) if start <= place)
                raise _conflict(earlier, file, label, table.file, len(iterations) > 1)
            # Two rankers that find one document both show its rating.
            self._repeats += table.request.kind != "results"

    def finish(self, monitor: Monitor) -> list[Label]:
        if self._repeats:
            monitor.notice(tr("Left out {n:# repeated row|# repeated rows}.", n=self._repeats))
        if self._ungraded:
            monitor.notice(tr("Left out {n:# row|# rows} without a grade.", n=self._ungraded))
        if self._refused:
            monitor.notice(
                tr("Left out {n:# row|# rows} marked as rejected or skipped.", n=self._refused)
            )
        return list(self._labels.values())

    def _rows(
        self, table: SourceTable, batches: Iterable[Batch], iterations: set[str]
    ) -> Iterator[_Row]:
        is_ungraded = "smart" in (table.format, table.request.format)
        for lines, columns in batches:
            if {"replaces", "saw", "text_hash"} <= set(table.columns):
                raise _is_the_log(table)
            if "iteration" in columns:
                iterations.update(columns.pop("iteration").unique().to_pylist())
            if table.format == "csv" and "assessor" in columns:
                columns = {
                    r: pc.replace_substring_regex(c, _GUARD, r"\1") for r, c in columns.items()
                }
            for start in range(0, len(lines), _ROWS):
                part = slice(start, start + _ROWS)
                cells = {role: column[part].to_pylist() for role, column in columns.items()}
                cells["line"] = lines[part].tolist()
                if any(role.startswith(STATUS) for role in cells):
                    cells = self._without_refused(cells)
                yield from _graded_rows(cells, "1" if is_ungraded else "")

    def _without_refused(self, cells: dict[str, list[Any]]) -> dict[str, list[Any]]:
        marks = [role for role in cells if role.startswith(STATUS)]
        count = len(cells["line"])
        kept = [at for at in range(count) if not any(is_no_label(r, cells[r][at]) for r in marks)]
        self._refused += count - len(kept)
        return {role: [column[at] for at in kept] for role, column in cells.items()}


def _graded_rows(cells: dict[str, list[Any]], default: str) -> Iterator[_Row]:
    """`default` is the grade of a table that has none."""
    pairs, lines = (cells["query_id"], cells["doc_id"]), cells["line"]
    if judges := [role for role in cells if role.startswith(JUDGE)]:
        return (
            (query_id, doc_id, grade, role.removeprefix(JUDGE), line, "")
            for role in judges
            for query_id, doc_id, grade, line in zip(*pairs, cells[role], lines, strict=True)
            if grade
        )
    rows = zip(
        *pairs,
        cells.get("relevance") or repeat(default),
        cells.get("assessor") or repeat(""),
        lines,
        cells.get("ruling") or repeat(""),
        strict=False,
    )
    return _with_copies(rows, cells["copies"]) if "copies" in cells else rows


def _with_copies(rows: Iterator[_Row], copies: list[str]) -> Iterator[_Row]:
    """Our export of judgments has one row for a document and its copies. Each id gets a label."""
    for row, others in zip(rows, copies, strict=True):
        for doc_id in filter(None, [row[1], *others.split(" ")]):
            yield row[0], doc_id, *row[2:]


def _is_the_log(table: SourceTable) -> AssessorError:
    return AssessorError(
        tr("This is a project's whole log, with rulings and with grades that no longer count."),
        tr("Export the judgments without their history, and add that file."),
        file=table.file,
    )


def _not_a_grade(cell: str, table: SourceTable, line: int) -> AssessorError:
    remedy = tr("Mend it, or say which number it stands for (--map good=1,bad=0).")
    if table.request.kind == "results":
        remedy += " " + tr("If the column holds no grades, say so (--column relevance=none).")
    elif not table.places:
        remedy += " " + tr("Or name another column (--column relevance=NAME).")
    cause = tr("The grade “{value}” is not a whole number.", value=shortened(cell))
    return GradeQuestion(cause, remedy, file=table.file, line=line)


def _conflict(
    earlier: Label, earlier_file: str, label: Label, file: str, subtopics: bool
) -> AssessorError:
    cause = tr(
        "Document {doc} of topic {topic} has the grade {grade} here, and {other} on line {line} "
        "of {file}.",
        doc=label.doc_id,
        topic=label.query_id,
        grade=label.relevance,
        other=earlier.relevance,
        line=earlier.line,
        file=earlier_file,
    )
    if subtopics:
        remedy = tr(
            "The second field varies, as in qrels by subtopic. Use qrels with one grade a document."
        )
    elif (
        file != earlier_file and file.rpartition(" [")[0] == earlier_file.rpartition(" [")[0] != ""
    ):
        remedy = tr("If the sheets are different people's, give each a column “assessor”.")
    elif file != earlier_file:
        remedy = tr("If the files are different people's, add them one by one.")
    else:
        remedy = tr("Remove one of the two.")
    return AssessorError(cause, remedy, file=file, line=label.line)
