"""Documents, picked out of a collection as it streams by."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import cached_property
from pathlib import PurePosixPath
from urllib.parse import quote

from assessor.formats import irds, limits
from assessor.formats.memory import Source
from assessor.formats.options import ReadOptions
from assessor.formats.originals.conversion import Converter
from assessor.formats.picture_files import PictureDocuments, named_picture
from assessor.formats.pictures import PICTURE_FORMAT
from assessor.formats.questions import nothing_in
from assessor.formats.reading import request_for, tables
from assessor.formats.table import Record, SourceTable, without_blanks
from assessor.i18n import some, tr
from assessor.model import Document, Monitor
from assessor.text.main_text import main_text
from assessor.text.pages import looks_like_html, readable

_LEADING_ZEROS = re.compile(r"0(?<!\d0)0*(?=\d)")

_ANY_BLANK = re.compile(r"\s")
_WHOLE_FILES = "text", "html"


class _Picker:
    """Tells wanted ids from others, and remembers those that were nearly wanted."""

    def __init__(self, wanted: Collection[str] | None) -> None:
        self.skipped = 0
        self._wanted = wanted
        self.near: dict[str, str] = {}
        self._of_last_file: list[str] = []

    @cached_property
    def _meant(self) -> dict[str, str]:
        return {_loose(doc_id): doc_id for doc_id in self._wanted or ()}

    @cached_property
    def _rough(self) -> set[str]:
        """Dropping every zero is much quicker than dropping the leading ones, so it sifts first."""
        return {key.replace("0", "") for key in self._meant}

    def skips(self, doc_id: str) -> bool:
        if self._wanted is None or doc_id in self._wanted:
            return False
        self.skipped += 1
        rough = doc_id.lower().replace("0", "")
        if rough in self._rough and (meant := self._meant.get(_loose(doc_id))):
            self.near.setdefault(meant, doc_id)
        return True

    def id_of_file(self, name: str) -> str | None:
        """The wanted id that names this file, with or without its suffix.

        A blank may be `%20` or `_` in it, and macOS spells が in a name as two characters.
        """
        stem = name.removesuffix(PurePosixPath(name).suffix)
        ids = [name, stem]
        if " " in name or not name.isascii():
            forms = [form for own in ids for form in (own, unicodedata.normalize("NFC", own))]
            ids = [i for f in forms for i in (without_blanks(f), _ANY_BLANK.sub("_", f), quote(f))]
        self._of_last_file = [i for i in dict.fromkeys(ids) if i in (self._wanted or ())]
        return next(iter(self._of_last_file), None)

    def spellings(self, doc_id: str) -> list[str]:
        """All wanted ids of the file that is being read. Two runs may each name it their way."""
        return self._of_last_file if doc_id in self._of_last_file else [doc_id]


def _loose(doc_id: str) -> str:
    return _LEADING_ZEROS.sub("", doc_id.lower())


def read_documents(
    source: Source,
    options: ReadOptions,
    monitor: Monitor,
    wanted: Collection[str] | None,
    shared: Converter | None = None,
) -> Iterator[Document]:
    """The documents whose ids are `wanted`, or all. An id that occurs twice comes twice.

    Many sources are read sooner with a `shared` converter, whose `rest` the caller must take.
    """
    picker, found, kept = _Picker(wanted), set(), 0
    request = replace(
        request_for("docs", options), skips=picker.skips, id_of_file=picker.id_of_file
    )
    with ExitStack() as stack:
        converter = shared or stack.enter_context(Converter(monitor))
        pictures = stack.enter_context(closing(PictureDocuments(monitor, wanted)))
        for table in tables(source, request, options.encoding, monitor, wanted):
            for record in table.records():
                doc_id = table.checked_id(record.cells.get("id", ""), record.line)
                if picker.skips(doc_id):
                    continue
                if wanted is not None:
                    found.add(doc_id)
                if table.format == PICTURE_FORMAT:
                    for spelling in picker.spellings(doc_id):
                        pictures.add(spelling, table.file, table.original or b"")
                    continue
                kept += 1
                if table.original is None:
                    document = document_of(doc_id, record, table)
                    if named := named_picture(record.cells.get("picture", ""), doc_id, table):
                        document = replace(document, attachments=named)
                    for each in _under_its_ids(document, table, picker):
                        pictures.give_way_to(each)
                        yield each
                    continue
                for spelling in picker.spellings(doc_id):
                    pictures.give_way_to(Document(spelling))
                    yield from converter.add(spelling, table.file, table.format, table.original)
        yield from () if shared else converter.rest()
        yield from pictures.documents()
    read = kept + pictures.count + picker.skipped
    if not read and not str(source).startswith(irds.PREFIX):
        raise nothing_in(source)
    monitor.routine(tr("Read {n:# document|# documents} in {file}.", n=read, file=source))
    if near := [f"{seen} ≠ {meant}" for meant, seen in picker.near.items() if meant not in found]:
        monitor.notice(
            tr(
                "Some ids differ from pooled ones only in case or leading zeros, and were not "
                "matched: {names}.",
                names=some(near),
            )
        )


def _under_its_ids(document: Document, table: SourceTable, picker: _Picker) -> list[Document]:
    if table.format not in _WHOLE_FILES:
        return [document]
    return [replace(document, doc_id=i, file=table.file) for i in picker.spellings(document.doc_id)]


def document_of(doc_id: str, record: Record, table: SourceTable) -> Document:
    """A record as a document, made readable if it is a web page."""
    title, text, html = (record.cells.get(role, "") for role in ("title", "text", "html"))
    if len(text) + len(html) > limits.LONGEST_RECORD // 4:  # a character has up to four bytes
        limits.check_size(len((text + html).encode(errors="replace")), table.file, record.line)
    # These formats have said already whether a record is a page.
    if not html and table.format not in ("text", "trec", "smart", "warc") and looks_like_html(text):
        html = text
    if not html:
        return Document(doc_id, title, text, record.further, is_snippet=table.has_snippets)
    page = readable(html)
    shown = title or page.title, page.text, record.further, page.layout
    return Document(doc_id, *shown, html, main_text=main_text(html, page))
