"""Tables in binary files: workbooks (.xlsx, .xls, .ods) and Parquet."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, time, timedelta
from itertools import chain, islice
from typing import Any

from assessor.formats import cell_formats, limits
from assessor.formats.cell_formats import Appearance, Place
from assessor.formats.cells import as_text, flattened
from assessor.formats.columns import find_roles
from assessor.formats.decoding import NotText
from assessor.formats.headers import HEADER_WITHIN, Cells, find_header, named_rows, places_for
from assessor.formats.request import Request
from assessor.formats.sources import SourceFile, damage_explained
from assessor.formats.table import ID_ROLES, Row, SourceTable
from assessor.i18n import some, tr
from assessor.model import AssessorError, Monitor

OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OLD_WORKBOOK = "Workbook".encode("utf-16-le")


class _Code(str):
    """A number that its format shows as D-007, say. It is that as an id, and 7 as a grade."""

    shown = ""


class _NoId(str):
    """The text of a date or an error, which a spreadsheet may have made of an id."""

    place = 0, 0


def excel_tables(entry: SourceFile, request: Request, monitor: Monitor) -> Iterator[SourceTable]:
    """Each visible sheet with a known header, or else the first sheet, by its columns' places."""
    sheets = _visible_sheets(entry)
    tops = {name: list(islice(_cells(*sheet), HEADER_WITHIN)) for name, sheet in sheets.items()}
    tops = {name: top for name, top in tops.items() if top}
    headers = {name: find_header(request, [row for _, row in tops[name]]) for name in tops}
    taken = [name for name in tops if headers[name]] or list(tops)[:1]
    if left := [name for name in tops if name not in taken]:
        monitor.notice(tr("Sheets left out: {names}.", names=some(left)))
    for name in taken:
        top, found = tops[name], headers[name]
        file = f"{entry.file} [{name}]" if len(tops) > 1 else entry.file
        if found:
            after, header, places = found[1] + 1, top[found[1]][1], {}
        else:
            sample = [row for _, row in top]
            after, header = 0, [""] * max(map(len, sample))
            places = places_for(request, sample, file, top[0][0])
        cells = islice(_cells(*sheets[name]), after, None)
        # A sheet has no ragged rows, only empty cells.
        padded = ((line, row + [""] * (len(header) - len(row))) for line, row in cells)
        table = SourceTable(file, "excel", request, named_rows(padded, header, file), places)
        table.rows, table.sheet = _with_sound_ids(table, table.rows), name * (len(taken) > 1)
        yield table


def _visible_sheets(entry: SourceFile) -> dict[str, tuple[Any, Appearance]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with entry.random_access() as stream, damage_explained(entry.file):
        is_ods = b"opendocument.spreadsheet" in entry.head[:200]
        if entry.head.startswith(OLD_OFFICE):
            data = stream.read(limits.LARGEST_WORKBOOK + 1)
            _check_size(len(data), entry.file)
            if _OLD_WORKBOOK not in data:
                raise NotText(entry.file)
            appearances = cell_formats.of_xls(data)
        else:
            parts = zipfile.ZipFile(stream).infolist()
            if not is_ods and not any(part.filename.startswith("xl/") for part in parts):
                raise NotText(entry.file)
            _check_size(sum(part.file_size for part in parts), entry.file)
            appearances = (cell_formats.of_ods if is_ods else cell_formats.of_xlsx)(stream)
        stream.seek(0)
        sheets = {}
        with CalamineWorkbook.from_filelike(stream) as book:
            for each in book.sheets_metadata:
                if each.visible == SheetVisibleEnum.Visible and each.typ == SheetTypeEnum.WorkSheet:
                    with _stray_cells_explained(f"{entry.file} [{each.name}]"):
                        sheet = book.get_sheet_by_name(each.name, load_merged_cells=not is_ods)
                    appearance = appearances.get(each.name, Appearance())
                    if not is_ods:
                        appearance.merged = sheet.merged_cell_ranges
                    sheets[each.name] = sheet, appearance
        return sheets


def _check_size(size: int, file: str) -> None:
    if size > limits.LARGEST_WORKBOOK:
        most = limits.LARGEST_WORKBOOK // limits.MEGABYTE
        cause = tr("The workbook is larger than {n:,} MB once it is unpacked.", n=most)
        raise AssessorError(cause, tr("Save as CSV."), file=file)


@contextmanager
def _stray_cells_explained(file: str) -> Iterator[None]:
    """calamine makes room for every cell up to the last that is in use, and has a limit to that."""
    try:
        yield
    except Exception as error:
        if "Cell limit exceeded" not in str(error):
            raise
        raise AssessorError(
            tr("The sheet reaches over more than 100 million cells."),
            tr("Delete any stray cell far from the table. Ctrl+End goes to the last one."),
            file=file,
        ) from error


def _cells(sheet: Any, appearance: Appearance) -> Iterator[Cells]:
    """Rows come from the sheet's first, and columns from the first that is in use."""
    left, merged = sheet.start[1] if sheet.start else 0, _merged_downwards(sheet, appearance)
    above: list[str] = []
    for at, values in enumerate(sheet.iter_rows(preserve_errors=True)):
        row = [""] * left + [
            value if type(value) is str else _text_of(value, (at, column), appearance)
            for column, value in enumerate(values, left)
        ]
        if merged:
            has_own = any(row)
            for column in merged.get(at, ()):
                if column < len(row):
                    row[column] = above[column]
            above, row = row, row.copy() if has_own else []
        while row and not row[-1]:
            row.pop()
        if row:
            yield at + 1, row


def _merged_downwards(sheet: Any, appearance: Appearance) -> dict[int, list[int]]:
    """For each row, the columns in which it shares the cell of the row above."""
    merged: dict[int, list[int]] = {}
    for (top, column), (bottom, _) in appearance.merged:
        for at in range(top + 1, min(bottom, sheet.end[0] if sheet.end else 0) + 1):
            merged.setdefault(at, []).append(column)
    return merged


def _text_of(value: Any, place: Place, appearance: Appearance) -> str:
    if isinstance(value, int | float):
        if place not in appearance.shown:
            return as_text(value)
        code = _Code(as_text(value))
        code.shown = appearance.shown[place]
        return code.shown if code.shown.isdecimal() else code
    if isinstance(value, datetime):
        text = _NoId(value.isoformat(" ").removesuffix(" 00:00:00"))
    else:
        text = _NoId(value if isinstance(value, date | time | timedelta) else value.value)
    text.place = place
    return text


def _with_sound_ids(table: SourceTable, rows: Iterator[Row]) -> Iterator[Row]:
    ids = None
    for line, row in rows:
        if ids is None:
            roles = table.roles(row).columns
            ids = [roles[role] for role in (*ID_ROLES, "query") if role in roles]
        for column in ids:
            if isinstance(cell := row[column], _Code):
                row[column] = cell.shown
            elif isinstance(cell, _NoId):
                from openpyxl.utils import get_column_letter

                raise AssessorError(
                    tr(
                        "Cell {cell} should hold an id or a query, but has a date or an error: "
                        "{value}.",
                        cell=f"{get_column_letter(cell.place[1] + 1)}{cell.place[0] + 1}",
                        value=cell,
                    ),
                    tr("Enter the ids again in a column formatted as text."),
                    file=table.file,
                    line=line,
                )
        yield line, row


def parquet_rows(entry: SourceFile, request: Request) -> Iterator[Row]:
    from pyarrow import parquet

    with entry.random_access() as stream, damage_explained(entry.file):
        file = parquet.ParquetFile(stream, buffer_size=limits.MEGABYTE, pre_buffer=False)
        id_column = find_roles(request.kind, file.schema_arrow.names, request.chosen).get("id")
        first = 1
        for batch in file.iter_batches(1024, use_threads=False):
            ids = batch[id_column].to_pylist() if id_column else [""] * len(batch)
            kept = [at for at, id_ in enumerate(ids) if not request.skips(as_text(id_).strip())]
            whole = len(kept) == len(batch)
            parts = [batch] if whole else [batch.slice(at, 1) for at in kept]
            records = chain.from_iterable(part.to_pylist() for part in parts)
            for at, record in zip(kept, records, strict=True):
                yield first + at, flattened(record)
            first += len(batch)
