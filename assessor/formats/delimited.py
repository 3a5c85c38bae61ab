"""Tables in text, with or without a header: CSV, TSV, `id:text`, and fields between blanks."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from assessor.formats import limits
from assessor.formats.columns import find_roles
from assessor.formats.decoding import Text
from assessor.formats.headers import HEADER_WITHIN, Cells, find_header, named_rows, places_for
from assessor.formats.layouts import layout
from assessor.formats.request import PAIR_KINDS, Request
from assessor.formats.table import SourceTable, by_place
from assessor.i18n import tr
from assessor.model import AssessorError

_BLANK_SEPARATED_KINDS = (*PAIR_KINDS, "teams")
_NO_DATA = "#", "<SYSDESC>"
_FIELD = re.compile(r"[^\0- ]+")
_WORDS_FIRST = re.compile(r"\S+ (?!Q?[\d.]+\s)\S[^\t]*\t\S+\t")
_WORDS_THEN_COMMA = re.compile(r"[^\s,;]+( (?!Q?[\d.]+ )[^\s,;]+)*([,;])[^\s,;]+\2[^\s,;]+$")
_DELIMITERS = {"tsv": "\t", "csv": ",;|\t"}

csv.field_size_limit(limits.LONGEST_RECORD)


def headed_table(text: Text, request: Request) -> SourceTable | None:
    """The table under a header whose names are known, if there is one."""
    lines = text.sample_lines[:200]
    choices = _DELIMITERS.get(request.format or "", "\t,;| ")
    if request.kind not in _BLANK_SEPARATED_KINDS:
        choices = choices.rstrip(" ")
    # Lines of data mostly begin with a digit, and a header never does.
    top = ["0" if line[:1].isdigit() else line for line in lines[:HEADER_WITHIN]]
    best = None
    for delimiter in choices:
        if delimiter != choices[0] and not any(delimiter in line for line in top):
            continue
        quoted = delimiter != "\t" or _tabs_are_quoted(text.sample_lines, r'["\t\n,]')
        rows = [_split_line(line, delimiter, quoted) for line in top]
        if found := find_header(request, rows):
            count, place = found
            below = [line for line in lines[place + 1 :] if line.strip()]
            fits = count == 1 or delimiter == " " or not below or delimiter in "".join(below[:9])
            # The blanks in `Query Id,Doc Id` part no columns, though they would make more.
            merit = count, delimiter != " ", len(rows[place]), -place
            if fits and (best is None or merit > best[0]):
                best = merit, delimiter, quoted, rows[place], place + 1
    if best is None:
        return None
    _, delimiter, quoted, header, line = best
    if len(header) == 1:
        delimiter, quoted = "\t", request.format == "csv" or text.file.lower().endswith(".csv")
    id_column = find_roles(request.kind, header, request.chosen).get("id")
    id_at = header.index(id_column) if id_column else 0
    cells = _cells(text, delimiter, quoted, request, after=line, id_at=id_at)
    name = "tsv" if delimiter in "\t " else "csv"
    return SourceTable(text.file, name, request, named_rows(cells, header, text.file))


def bare_table(text: Text, request: Request) -> SourceTable:
    """A table whose columns are known by their places."""
    kind = request.kind
    with_data = (
        (number, line.rstrip("\r"))
        for number, line in enumerate(text.sample_lines, 1)
        if line.strip(" \t\r,;") and not _is_comment(line, kind)
    )
    numbered = list(islice(with_data, 60))
    if kind == "log" or request.format == "lines":
        return _query_lines(text, request)
    if not numbered:
        # Nothing but comments in the sample: any later line is one that cannot be placed.
        cells = _cells(text, " ", False, request, after=0)
        return SourceTable(text.file, "tsv", request, named_rows(cells, [], text.file))
    start, lines = numbered[0][0], [line for _, line in numbered]
    delimiter = _bare_delimiter(lines, request)
    if delimiter is None:
        raise AssessorError(
            tr("No header and no column of ids was found."),
            tr("Add them. For a plain list of queries, choose the format “lines” (--format)."),
            file=text.file,
            line=start,
        )
    quoted = delimiter in ",;|" or (
        delimiter == "\t" and _tabs_are_quoted(lines, r'^[^\n]*\t[^\n]*$|"')
    )
    sample = [_split_line(line, delimiter, quoted) or [line] for line in lines]
    blanks = delimiter == " " and kind in _BLANK_SEPARATED_KINDS
    if kind == "teams":  # where only some runs may have a type
        width, most = max(map(len, sample)), -1
    elif quoted or blanks:
        width, most = len(sample[0]), -1
    else:
        # The last column takes the rest of the line, since a text may hold the delimiter.
        width = max(2, min(map(len, sample))) if delimiter == "\t" else 2
        most = width - 1
        sample = [line.split(delimiter, most) for line in lines]
    places = places_for(request, sample, text.file, start)
    name = {"\t": "tsv", " ": "tsv", ":": "colon"}.get(delimiter, "csv")
    if kind in PAIR_KINDS:
        name = layout(request, sample, text.file)[0]
    cells = _cells(text, delimiter, quoted, request, after=start - 1, most=most)
    if blanks and kind in PAIR_KINDS:
        cells = ((line, row[:width]) for line, row in cells)
    table = SourceTable(
        text.file, name, request, named_rows(cells, [""] * width, text.file), places
    )
    table.blank_separated = text if blanks else None
    table.keeps_order = text.sample.lstrip().startswith("<SYSDESC>")
    return table


def _is_comment(line: str, kind: str) -> bool:
    return line.lstrip().startswith(_NO_DATA) and (kind in PAIR_KINDS or "\t" not in line)


def _bare_delimiter(lines: list[str], request: Request) -> str | None:
    first = lines[0].strip()
    if request.format == "colon":
        return ":"
    if request.kind in _BLANK_SEPARATED_KINDS:
        punctuated = re.match(r"[^\s,;]+([,;])", first)
        # Between tabs, a blank belongs to a team's name, or is a mistake in a document's id.
        blank_in_id = re.fullmatch(r"\S+\t(?!Q?[\d.]+ )\S+ [^\t]+\t\S+", first)
        has_queries = all("\t" in line for line in lines) and any(map(_WORDS_FIRST.match, lines))
        has_teams = request.kind == "teams" and any("\t" in line.strip() for line in lines)
        if has_teams or ("\t" in first and (blank_in_id or has_queries)):
            return "\t"
        if all(_WORDS_THEN_COMMA.match(line) for line in lines[:3]):
            return "," if "," in first else ";"
        return punctuated[1] if punctuated else " "
    if "\t" in first or request.format == "tsv":
        return "\t"
    for delimiter in ";,|" if request.format == "csv" else ":;,| ":
        an_id = r"\d+" if delimiter == " " else r"[^\s:;,|]*\d[^\s:;,|]*"
        fitting = sum(bool(re.match(an_id + re.escape(delimiter), line)) for line in lines)
        if fitting > len(lines) * 0.6 or (fitting and delimiter != " " and delimiter in first):
            return delimiter
    if request.kind == "topics" and request.format != "csv" and not request.chosen:
        return None  # a query may hold a comma of its own
    return next((delimiter for delimiter in ";,|" if delimiter in first), None)


def _query_lines(text: Text, request: Request) -> SourceTable:
    """A query on each line. In a log, a count may stand before or after it, across a tab."""
    sample = [line.strip().split("\t") for line in text.sample_lines if line.strip()]
    places = by_place("query" if request.kind == "log" else "title")
    width = min(map(len, sample), default=1) if request.kind == "log" else 1
    if width == 2 and all(row[1].isdecimal() for row in sample):
        places = by_place("query", "count")
    elif width > 1:
        # A number before the query may be an id or a count.
        places = {}
    cells = ((number, line.strip().split("\t", width - 1)) for number, line in text.lines())
    return SourceTable(
        text.file, "lines", request, named_rows(cells, [""] * width, text.file), places
    )


def _tabs_are_quoted(lines: list[str], proof: str) -> bool:
    """Spreadsheets quote the cells of a TSV file. Campaigns do not, and their quotes are text.

    `proof` is what a cell must hold to show that it had to be quoted.
    """
    sample = "\n".join(lines)
    if '"' not in sample:
        return False
    whole_cell = r'(?<![^\t\n])"((?:[^"]++|"")*+)(?:"(?![^\t\r\n])|\Z)'
    cells = re.findall(whole_cell, sample)
    if '"' in re.sub(whole_cell, "", sample) or sample.count('"') == 1:
        return False
    return sample.startswith('"') or any(re.search(proof, cell) for cell in cells)


def _split_line(line: str, delimiter: str, quoted: bool) -> list[str]:
    if delimiter == " ":
        return [] if line.lstrip().startswith(_NO_DATA) else _FIELD.findall(line)
    if quoted:
        with suppress(csv.Error):
            return next(_reader([line], delimiter, strict=False), [])
    return line.rstrip("\r\n").split(delimiter)


def _reader(lines: Iterable[str], delimiter: str, strict: bool) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, strict=strict, skipinitialspace=delimiter != "\t")


def _cells(
    text: Text,
    delimiter: str,
    quoted: bool,
    request: Request,
    *,
    after: int,
    id_at: int = 0,
    most: int = -1,
) -> Iterator[Cells]:
    if delimiter == " " and most < 0:
        return ((n, _split_line(line, " ", False)) for n, line in islice(text.lines(), after, None))
    if quoted:
        return _quoted_cells(text, delimiter, after)
    if request.chosen.get("id", "").isdecimal():
        id_at = max(int(request.chosen["id"]) - 1, 0)
    return _plain_cells(text, delimiter, request, after, id_at, most)


def _plain_cells(
    text: Text, delimiter: str, request: Request, after: int, id_at: int, most: int
) -> Iterator[Cells]:
    mark, skips, least = delimiter.encode(), request.skips, max(id_at, 1)
    for line, data in islice(text.raw_lines(), after, None):
        start = data.split(mark, id_at + 1)
        if len(start) > least and skips(start[id_at].decode(errors="replace").strip()):
            continue
        content = text.decode(data, line).removesuffix("\n").removesuffix("\r")
        if len(start) > 1 or not content.startswith("#"):
            yield line, content.split(delimiter, most)


def _quoted_cells(text: Text, delimiter: str, after: int) -> Iterator[Cells]:
    start = last = after

    def lines() -> Iterator[str]:
        nonlocal last
        for last, line in islice(text.lines(), after, None):  # noqa: B007
            yield line

    try:
        for row in _reader(lines(), delimiter, strict=True):
            if len(row) != 1 or not row[0].startswith("# "):
                yield start + 1, row
            start = last
    except csv.Error as error:
        raise AssessorError(
            tr("The row is not valid CSV ({reason}).", reason=error),
            tr("Close each quoted cell, and double the quotes inside it."),
            file=text.file,
            line=start + 1,
        ) from None
