"""One file as tables, its format being recognised from its content."""

import re
from collections.abc import Iterator

from assessor.formats import limits
from assessor.formats.decoding import NotText, Text, gathered
from assessor.formats.delimited import bare_table, headed_table
from assessor.formats.originals import file_types
from assessor.formats.pictures import PICTURE_FORMAT, is_picture
from assessor.formats.questions import nothing_in
from assessor.formats.ranklib import RANKLIB, ranklib_rows
from assessor.formats.request import Request
from assessor.formats.sheets import OLD_OFFICE, excel_tables, parquet_rows
from assessor.formats.smart import smart_rows
from assessor.formats.sources import SourceFile, is_office_file
from assessor.formats.table import SourceTable, without_blanks
from assessor.formats.tagged_documents import trec_rows, trecweb_rows
from assessor.formats.tagged_topics import tagged_rows
from assessor.formats.web import decoded_page, warc_rows
from assessor.model import Monitor

_JSON = re.compile(r'\s*(\[\s*)?\{\s*["}]|\s*\[\s*(\]\s*$|["\[])')
_SMART = re.compile(r"\s*\.I[ \t]+\S+\s*\n")
_TAGGED = re.compile(r"^[ \t]*(<[^<>\n]*>)*<(top|topics?|inex_topic|quer(y|ies))[\s>]", re.I | re.M)
_DOC = re.compile(r"^[ \t]*(<[^<>\n]*>)*<doc(\s[^<>]*)?>", re.IGNORECASE | re.MULTILINE)
_TRECWEB = re.compile(rb"\s*<DOC>\s*<DOCNO>.{0,1000}?<DOCHDR>", re.DOTALL)
_PAGE = re.compile(
    rb"(\xef\xbb\xbf)?(\s|<\?xml[^>]*>|<!--.*?-->)*+<(!doctype html|html|head|body)[\s>]",
    re.I | re.S,
)
_UNREADABLE = b"%PDF-", b"SQLite format 3"
_JSON_SUFFIXES = ".json", ".jsonl", ".ndjson"
_TABLE_SUFFIXES = ".csv", ".tsv", ".tab"
_MARKDOWN_SUFFIXES = ".md", ".markdown"


def tables_of_file(
    entry: SourceFile, request: Request, encoding: str | None, monitor: Monitor
) -> Iterator[SourceTable]:
    name = _format_of_bytes(entry, request)
    if name in file_types.TYPES or name == PICTURE_FORMAT:
        yield from _original_file(entry, request, name)
    elif name == "excel":
        yield from excel_tables(entry, request, monitor)
    elif name == "parquet":
        yield SourceTable(entry.file, name, request, parquet_rows(entry, request))
    elif name in ("warc", "trecweb"):
        reader = warc_rows if name == "warc" else trecweb_rows
        yield SourceTable(entry.file, name, request, reader(entry, request, encoding))
    elif name == "html":
        yield from _whole_file(entry, request, encoding, None)
    else:
        text = Text(entry, encoding)
        if table := _text_table(entry, text, request):
            table.encoding = text.encoding
            yield table
        else:
            yield from _whole_file(entry, request, encoding, text)


def _format_of_bytes(entry: SourceFile, request: Request) -> str | None:
    head = entry.head[:4096]
    if request.kind == "docs" and (original := _type_of_original(entry)):
        return original.format
    if request.kind == "docs" and is_picture(head):
        return PICTURE_FORMAT
    if head.startswith(_UNREADABLE):
        raise NotText(entry.file)
    if is_office_file(entry) or head.startswith(OLD_OFFICE):
        return "excel"
    if head.startswith(b"PAR1\x15"):
        return "parquet"
    if request.kind != "docs" or request.format not in (None, "trec"):
        return request.format
    if re.match(rb"\s*WARC/\d", head):
        return "warc"
    if _TRECWEB.match(head):
        return "trecweb"
    is_page = _PAGE.match(head) or entry.name.lower().endswith((".html", ".htm", ".xhtml"))
    return request.format or ("html" if is_page and b"<DOCNO>" not in head else None)


def _type_of_original(entry: SourceFile) -> file_types.FileType | None:
    """A damaged or locked file has only its name to go by. A failed download may be a page."""
    named = None if _PAGE.match(entry.head[:4096]) else file_types.named_type(entry.name)
    return file_types.real_type(entry.head) or named


def _text_table(entry: SourceFile, text: Text, request: Request) -> SourceTable | None:
    """None for a file that is one document."""
    kind, name = request.kind, request.format or _format_of_text(entry, text.sample, request.kind)
    # A shard such as `12.jsonl` is not the pooled document 12, unless it is asked for in full.
    doc_id = None if request.format else request.id_of_file(entry.name)
    holds_records = name == "trec" or entry.name.lower().endswith(_JSON_SUFFIXES + _TABLE_SUFFIXES)
    is_markdown = kind == "docs" and entry.name.lower().endswith(_MARKDOWN_SUFFIXES)
    if is_markdown and not request.format and not request.chosen:
        return None
    if name == "text" or doc_id == entry.name or (doc_id and not holds_records):
        return None
    if name == "json":
        from assessor.formats.jsons import json_table  # scoring TREC's files starts without it

        return json_table(text, request)
    if name == "ranklib":
        return SourceTable(text.file, name, request, ranklib_rows(text, kind))
    if name == "smart" and kind != "qrels":
        return SourceTable(text.file, name, request, smart_rows(text, request))
    if name in ("trec", "xml") and kind in ("topics", "docs"):
        reader = tagged_rows if kind == "topics" else trec_rows
        return SourceTable(text.file, name, request, reader(text, request))
    is_prose = kind == "docs" and not name and not _is_table(entry, text, request)
    if is_prose and not entry.alone and entry.name.lower().endswith(".txt"):
        return None
    if not is_prose:
        text.check_encoding()  # before a garbled header is blamed
    if name not in ("lines", "colon", "passages") and (table := headed_table(text, request)):
        return table
    return None if is_prose else bare_table(text, request)


def _format_of_text(entry: SourceFile, sample: str, kind: str) -> str | None:
    if _JSON.match(sample) or entry.name.lower().endswith(_JSON_SUFFIXES):
        return "json"
    if kind in ("topics", "docs") and _SMART.match(sample):
        return "smart"
    if kind in ("topics", "qrels", "pool") and "qid:" in sample and RANKLIB.search(sample):
        return "ranklib"
    if kind == "topics" and _TAGGED.search(sample[:20_000]):
        return "trec" if "<top>" in sample.lower() else "xml"
    return "trec" if kind in ("topics", "docs") and _DOC.search(sample[:20_000]) else None


def _is_table(entry: SourceFile, text: Text, request: Request) -> bool:
    if request.chosen or entry.name.lower().endswith(_TABLE_SUFFIXES):
        return True
    if entry.alone and not entry.head:
        raise nothing_in(entry.file)
    lines = [line for line in text.sample_lines[:100] if line.strip()]
    with_ids = sum(bool(re.match(r"[^\t ]+\t", line)) for line in lines)
    return with_ids > len(lines) / 2 if entry.alone else with_ids == len(lines) > 1


def _id_of(entry: SourceFile, request: Request) -> str:
    """Of a file that is one document. Qrels cannot hold a blank, so it is written as in a URL."""
    return request.id_of_file(entry.name) or without_blanks(entry.name)


def _original_file(entry: SourceFile, request: Request, format: str) -> Iterator[SourceTable]:
    if not request.skips(doc_id := _id_of(entry, request)):
        data = entry.stream().read(limits.LARGEST_ORIGINAL + 1)
        rows = iter([(1, {"doc_id": doc_id, "text": ""})])
        yield SourceTable(entry.file, format, Request("docs", {}), rows, original=data)


def _whole_file(
    entry: SourceFile, request: Request, encoding: str | None, text: Text | None
) -> Iterator[SourceTable]:
    doc_id = _id_of(entry, request)
    if request.skips(doc_id):
        return
    if text:
        role, encoding, content = "text", text.encoding, text.whole()
    else:
        role = "html"
        encoding, content = decoded_page(gathered(entry.chunks(), entry.file), "", encoding)
    rows = iter([(1, {"doc_id": doc_id, role: content})])
    yield SourceTable(entry.file, role, Request("docs", {}), rows, encoding=encoding)
