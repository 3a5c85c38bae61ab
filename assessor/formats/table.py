"""What every format becomes: numbered rows of named text, and the roles of those names."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from typing import Any, NamedTuple

from assessor.formats import limits, questions
from assessor.formats.cells import shortened
from assessor.formats.columns import names_a_snippet
from assessor.formats.decoding import Text
from assessor.formats.memory import MemoryTable
from assessor.formats.request import Request
from assessor.formats.roles import Roles, Sample, check_complete, roles_of
from assessor.formats.spoilt_ids import ROUNDED, SHEET_ERROR, may_become_dates, refuse_dates
from assessor.i18n import tr
from assessor.model import FIELD, LEFT_OUT, AssessorError, Taken, TakenColumn

BLANKS = " \t\r\n\f\v"
ID_ROLES = "id", "query_id", "doc_id"
_BLANK = re.compile(r"[\0- ]")
_SUSPECT = re.compile(r"[\0- #+]")
_ROUNDED = re.compile(ROUNDED)
_SHEET_ERROR = re.compile(SHEET_ERROR)
_WHOLE_FLOAT = re.compile(r"\s*((0|[1-9]\d*)\.0\s*)?")
_WITH_FIELDS = "topics", "docs", "results"
_ROWS_WATCHED = 5000
ROWS_AHEAD, _DOCUMENTS_AHEAD = 1000, 50

Row = tuple[int, dict[str, str]]
# The results of one topic in nested JSON: the line, the cells they share, each document's number.
ScoreMap = tuple[int, dict[str, str], dict[str, Any]]


class Record(NamedTuple):
    """A row's cells by role, and its further cells by name."""

    line: int
    cells: dict[str, str]
    further: dict[str, str]


@dataclass(slots=True)
class SourceTable:
    """`places` gives the roles of a format without names, whose columns are "1", "2" and so on.

    `blank_separated`, `score_maps` and `in_memory` are quicker ways to the rows of runs and qrels.
    """

    file: str
    format: str
    request: Request
    rows: Iterator[Row]
    places: Mapping[str, str] = field(default_factory=dict)
    name: str = ""
    sheet: str = ""
    encoding: str = ""
    paths: Mapping[str, str] = field(default_factory=dict)  # of the columns of nested JSON
    keeps_order: bool = False  # a run whose lines are its ranking, whatever its scores say
    blank_separated: Text | None = None
    score_maps: Iterator[ScoreMap] | None = None
    original: bytes | None = None  # of a PDF, Word or PowerPoint file, whose one row has its id
    in_memory: MemoryTable | None = None
    # These are known once records have been read.
    has_snippets: bool = False
    names: list[str] = field(default_factory=list)  # of the first rows, in the file's order
    columns: dict[str, TakenColumn] = field(default_factory=dict)

    def roles(self, names: Iterable[str], sample: Sample = ()) -> Roles:
        return roles_of(self.request, self.places, tuple(names), sample)

    def checked_roles(self, sample: Sample, line: int) -> dict[str, str]:
        """The roles in the first rows. Some records of JSON and SGML leave out some fields."""
        names = tuple(dict.fromkeys(chain.from_iterable(sample)))
        roles = self.roles(names, sample)
        request = replace(self.request, format=self.request.format or self.format)
        check_complete(request, roles, names, sample, self.file, line)
        self.names = list(names)
        self._note(roles, names, sample)
        return roles.columns

    def records(self) -> Iterator[Record]:
        is_docs = self.request.kind == "docs"
        ahead = list(islice(self.rows, _DOCUMENTS_AHEAD if is_docs else ROWS_AHEAD))
        if not ahead:
            return
        sample = [row for _, row in ahead]
        first_roles = self.checked_roles(sample, ahead[0][0])
        floats = self._ids_as_floats(first_roles, sample)
        rows: Iterator[Row] = chain(ahead, self.rows)
        for role in ID_ROLES if self.format in ("csv", "tsv") or self.places else ():
            if role in first_roles:
                rows = chain(self._without_dates(rows, first_roles[role]), rows)
        known: dict[tuple[str, ...], Roles] = {}
        keeps_fields = self.request.kind in _WITH_FIELDS
        for line, row in rows:
            names = tuple(row)
            if names not in known:
                if len(known) > 1000:
                    known.clear()
                known[names] = self.roles(names, sample)
                self._note(known[names], names, [row])
            roles, others, rivals = known[names]
            cells = {role: row[column] for role, column in roles.items()}
            for role, rival in rivals:
                is_settled = roles[role] in self.paths and rival not in self.paths  # by a layout
                if row[rival].strip() not in ("", cells[role].strip()) and not is_settled:
                    raise questions.two_columns(role, roles[role], rival, names, self.file, line)
            for role in floats:
                cells[role] = self._whole_id(cells.get(role, ""), line)
            further = {n: row[n] for n in others if row[n].strip()} if keeps_fields else {}
            yield tuple.__new__(Record, (line, cells, further))  # twice as quick as Record(...)

    def _without_dates(self, rows: Iterator[Row], column: str) -> Iterator[Row]:
        """The first rows, for as long as their ids are such as a spreadsheet turns into dates."""
        while True:
            lines: dict[str, int] = {}
            for row in islice(rows, _ROWS_WATCHED):
                lines.setdefault(row[1][column], row[0])
                yield row
            refuse_dates(lines, self.file)
            if not may_become_dates(lines):
                return

    def _note(self, roles: Roles, names: Sequence[str], sample: Sample) -> None:
        """Remember what became of the columns that are new."""
        texts = roles.columns.get("text") or roles.columns.get("snippet", "")
        self.has_snippets |= names_a_snippet(texts)
        keeps_fields = self.request.kind in _WITH_FIELDS
        uses = {column: role.partition(":")[0] for role, column in roles.columns.items()}
        uses |= dict.fromkeys(roles.fields, FIELD if keeps_fields else LEFT_OUT)
        for name in dict.fromkeys([*uses, *names]):
            if name not in self.columns and len(self.columns) < 1000:
                example = next(filter(None, (shortened(row.get(name, "")) for row in sample)), "")
                use = uses.get(name, LEFT_OUT)
                self.columns[name] = TakenColumn(use, self.paths.get(name, name), example)

    def taken(self) -> Taken:
        columns = sorted(self.columns.values(), key=lambda c: (c.role == LEFT_OUT, c.role == FIELD))
        return Taken(self.file, self.request.kind, self.format, tuple(columns))

    def _ids_as_floats(self, roles: Mapping[str, str], sample: Sample) -> list[str]:
        """The roles whose ids all end in `.0`, as pandas writes a column that it took for numbers.

        Most readers of documents pass over the unwanted ones, so their sample would prove nothing.
        """
        if self.request.kind == "docs" and self.format != "csv":
            return []
        ids = {r: {row.get(roles[r], "") for row in sample} for r in ID_ROLES if r in roles}
        return [
            role
            for role, cells in ids.items()
            if any(cells) and all(map(_WHOLE_FLOAT.fullmatch, cells))
        ]

    def _whole_id(self, cell: str, line: int) -> str:
        if not _WHOLE_FLOAT.fullmatch(cell) and re.fullmatch(r"\s*\d+\.\d+\s*", cell):
            raise AssessorError(
                tr("The ids above are whole numbers that end in .0, and “{id}” is not.", id=cell),
                tr("If the .0 belongs to the ids, move this row to the top."),
                file=self.file,
                line=line,
            )
        return cell.strip().removesuffix(".0") if _WHOLE_FLOAT.fullmatch(cell) else cell

    def checked_id(self, cell: str, line: int) -> str:
        """An id as qrels can hold it."""
        value = cell.strip(BLANKS)
        if not value:
            cause, remedy = tr("An id is missing."), tr("Fill it in, or remove the row.")
        elif _BLANK.search(value) or len(value) > limits.LONGEST_ID:
            cause = tr("The id “{id}” has a blank in it or is too long.", id=shortened(value))
            remedy = tr("Qrels cannot hold it. Change it, or name another column (--column).")
            if " " in value:
                remedy += " " + tr("Write %20 for a blank, as in ids that come from an engine.")
        elif _ROUNDED.fullmatch(value):
            cause = tr("The id “{id}” is a number that a spreadsheet has rounded.", id=value)
            remedy = tr("Enter the ids again in a column formatted as text.")
        elif value[0] == "#" and _SHEET_ERROR.fullmatch(value):
            cause = tr("The id “{id}” is a spreadsheet's error.", id=value)
            remedy = tr("Fill it in, or remove the row.")
        else:
            return value
        raise AssessorError(cause, remedy, file=self.file, line=line)


def are_plain_ids(ids: Collection[str]) -> bool:
    """Whether `checked_id` is sure to take them all as they are. It is far quicker to tell."""
    is_sized = "" not in ids and max(map(len, ids), default=0) <= limits.LONGEST_ID
    return is_sized and not _SUSPECT.search("".join(ids))


def without_blanks(name: str) -> str:
    return _BLANK.sub(lambda blank: f"%{ord(blank[0]):02X}", name)


def by_place(*roles: str) -> dict[str, str]:
    """The `places` of these roles, in order. An empty role passes over a column."""
    return {role: str(place) for place, role in enumerate(roles, 1) if role}


def wrong_width(found: int, expected: int, file: str, line: int) -> AssessorError:
    return AssessorError(
        tr("The line has {n:# field|# fields}, not {expected}.", n=found, expected=expected),
        tr("Mend the line, or name the file's format (--format)."),
        file=file,
        line=line,
    )
