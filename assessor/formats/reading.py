"""From a source to its tables, less the files of other kinds that lie among them."""

import re
from collections import defaultdict
from collections.abc import Collection, Generator, Iterator
from itertools import chain, islice
from pathlib import Path

from assessor.formats import irds
from assessor.formats.columns import chosen_roles
from assessor.formats.decoding import NotText
from assessor.formats.encodings import check_encoding_name
from assessor.formats.memory import MemoryTable, Source
from assessor.formats.options import FORMATS, ORDERS, ReadOptions
from assessor.formats.originals import file_types
from assessor.formats.pictures import PICTURE_FORMAT, is_picture
from assessor.formats.recognition import tables_of_file
from assessor.formats.request import Request
from assessor.formats.sources import SourceFile, entries, files_of
from assessor.formats.table import SourceTable
from assessor.i18n import some, tr
from assessor.model import AssessorError, Monitor

_WITHOUT_CHOICE = {
    *(*file_types.TYPES, PICTURE_FORMAT, "text", "html", "trec", "trecweb", "warc"),
    *("xml", "smart", "lines", "colon", "ntcir", "passages"),
}
_STRAY_SUFFIXES = ".csv", ".tsv", ".tab", ".json", ".xlsx", ".xlsm", ".xls", ".ods"

# Files that lie beside the wanted ones in a campaign's folder, or in BEIR's.
_NOTES = r"(read.?me|licen[cs]e)[^/]*|[^/]*\.readme"
_CORPUS, _QUERIES = r"corpus\.jsonl", r"queries\.jsonl"
_QRELS = r"qrels/[^/]*\.tsv"
_BESIDE = {
    "docs": f"{_QUERIES}|{_QRELS}",
    "topics": f"{_NOTES}|{_CORPUS}|{_QRELS}",
    "qrels": f"{_NOTES}|{_CORPUS}|{_QUERIES}",
    "runs": rf"{_NOTES}|teams\.[ct]sv",
}


def request_for(kind: str, options: ReadOptions) -> Request:
    formats = FORMATS.get(kind, FORMATS["results"])
    name = "json" if options.format == "jsonl" else options.format
    if name and name not in formats:
        raise AssessorError(
            tr("There is no format “{name}” for this kind of file.", name=name),
            tr("Choose from: {names}.", names=", ".join(formats)),
        )
    if options.encoding:
        check_encoding_name(options.encoding)
    if options.order not in (None, *ORDERS):
        raise AssessorError(
            tr("Results cannot be ordered by “{name}”.", name=options.order),
            tr("Choose from: {names}.", names=", ".join(ORDERS)),
        )
    chosen = chosen_roles(kind, options.columns)
    return Request(kind, chosen, name, options.language, options.order, options.grade_map)


def tables(
    source: Source,
    request: Request,
    encoding: str | None,
    monitor: Monitor,
    wanted: Collection[str] | None = None,
) -> Generator[SourceTable, None, None]:
    """Each table must be read before the next is asked for."""
    if isinstance(source, MemoryTable):
        table = SourceTable(source.name, "table", request, source.rows(), name=source.name)
        table.in_memory = source
    elif source.startswith(irds.PREFIX):
        rows = irds.irds_rows(source, request, monitor, wanted)
        name = source.removeprefix(irds.PREFIX).replace("/", "-")
        table = SourceTable(source, "irds", request, rows, name=name)
    else:
        yield from tables_in(files_of(source), request, encoding, monitor)
        return
    yield table
    _report(table, monitor)


def _report(table: SourceTable, monitor: Monitor) -> None:
    """Tell what was taken from a table. A campaign's own formats leave nothing to choose."""
    if table.columns and (table.format not in _WITHOUT_CHOICE or table.request.chosen):
        monitor.taken.append(table.taken())


def tables_in(
    files: list[tuple[Path, str | None]], request: Request, encoding: str | None, monitor: Monitor
) -> Iterator[SourceTable]:
    beside = re.compile(f"(^|/)({_BESIDE.get(request.kind, _NOTES)})$", re.IGNORECASE)
    left_out, encodings = [], defaultdict(list)
    for entry in entries(files, encoding, monitor):
        if request.kind != "docs" and not entry.alone and is_picture(entry.head):
            continue  # a table beside it may name it
        if not entry.alone and beside.search(entry.name):
            left_out.append(entry.name)
            continue
        try:
            found = tables_of_file(entry, request, encoding, monitor)
            for table in _unless_stray(entry, found) if _may_be_stray(entry, request) else found:
                table.name = entry.name
                if table.encoding.upper() not in ("", "UTF-8"):
                    encodings[table.encoding].append(entry.name)
                yield table
                _report(table, monitor)
        except NotText:
            if entry.alone or request.kind != "docs":
                raise
            left_out.append(entry.name)
    for name, names in encodings.items():
        monitor.notice(tr("Read as {encoding}: {names}.", encoding=name, names=some(names)))
    if left_out:
        monitor.notice(tr("Files of another kind left out: {names}.", names=some(left_out)))


def _may_be_stray(entry: SourceFile, request: Request) -> bool:
    is_asked_for = request.kind != "docs" or request.chosen or request.format
    is_table = entry.name.lower().endswith(_STRAY_SUFFIXES)
    return entry.is_among_originals and is_table and not is_asked_for


def _unless_stray(entry: SourceFile, found: Iterator[SourceTable]) -> Iterator[SourceTable]:
    """Among a company's files, a table is a budget or the like, unless it heads documents."""
    try:
        for table in found:
            first = list(islice(table.rows, 1))
            table.rows = chain(first, table.rows)
            roles = table.checked_roles([row for _, row in first], 1) if first else {}
            if first and (table.places or not {"text", "html"} & {*roles}):
                raise NotText(entry.file)
            yield table
    except AssessorError:
        raise NotText(entry.file) from None
