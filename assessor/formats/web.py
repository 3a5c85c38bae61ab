"""Web pages: their encodings, and the WARC files that crawls come in."""

import io
import re
from collections.abc import Iterator
from functools import partial
from typing import IO, Any

from assessor.formats.decoding import gathered
from assessor.formats.limits import LONGEST_RECORD, MEGABYTE, check_size
from assessor.formats.request import Request
from assessor.formats.sources import SourceFile, damage_explained
from assessor.formats.table import Row, without_blanks

_VERSION = re.compile(rb"WARC/\d+\.\d+\s*")


def decoded_page(data: bytes, media_type: str, encoding: str | None) -> tuple[str, str]:
    """The encoding and the text of a page, decoded as a browser would."""
    from w3lib.encoding import html_to_unicode

    header = f"text/html; charset={encoding}" if encoding else media_type
    return html_to_unicode(header, data)


def warc_rows(entry: SourceFile, request: Request, encoding: str | None) -> Iterator[Row]:
    """The pages and extracted texts. A row's number counts records, since lines mean nothing."""
    with damage_explained(entry.file):
        for number, (record, block) in enumerate(_records(entry.stream()), 1):
            if record.rec_type not in ("response", "resource", "conversion"):
                continue
            header = record.rec_headers.get_header
            url = header("WARC-Target-URI") or ""
            names = header("WARC-TREC-ID"), header("WARC-DOCNO"), url, header("WARC-Record-ID")
            ids = [without_blanks(name) for name in names if name] or [""]
            doc_id = next(filter(None, map(request.id_of_file, ids)), ids[0])
            if not request.skips(doc_id):
                check_size(len(block), entry.file)
                content = _content(record, entry.file, encoding)
                yield number, {"doc_id": doc_id, "url": url, **content}


def _records(stream: IO[bytes]) -> Iterator[tuple[Any, bytearray]]:
    """ClueWeb misstates some lengths, so a record runs on to the next one's first line."""
    from warcio.recordloader import ArcWarcRecordLoader

    loader = ArcWarcRecordLoader(verify_http=False)
    lines = iter(partial(stream.readline, MEGABYTE), b"")
    first = next((line for line in lines if line.strip()), b"")
    while first:
        headers = bytearray()
        while (line := next(lines, b"")).strip() and len(headers) < MEGABYTE:
            headers += line
        record = loader.parse_record_stream(io.BytesIO(headers), first, "warc", True)
        block, left, first = bytearray(), record.length or 0, b""
        while left and (chunk := stream.read(min(left, MEGABYTE))):
            left -= len(chunk)
            block += chunk if len(block) <= LONGEST_RECORD else b""
        stated = len(block)
        for more in lines:
            if _VERSION.fullmatch(more):
                first = more
                break
            block += more if len(block) <= LONGEST_RECORD else b""
        if not block[stated:].strip():
            del block[stated:]
        if left > 4 or not line or (len(block) > stated and b"\nWARC-Type:" in block):
            raise EOFError(record.rec_headers.get_header("WARC-Record-ID", "WARC"))
        record.raw_stream = io.BytesIO(block)
        if record.rec_type == "response" and block.startswith(b"HTTP/"):
            record.http_headers = loader.http_parser.parse(record.raw_stream)
        yield record, block


def _content(record: Any, file: str, encoding: str | None) -> dict[str, str]:
    media_type = (record.http_headers or record.rec_headers).get_header("Content-Type") or ""
    if media_type and not re.search("text|html|xml|json", media_type, re.IGNORECASE):
        return {"text": "", "type": media_type}
    data = gathered(iter(partial(record.content_stream().read, MEGABYTE), b""), file)
    role = "text" if "text/plain" in media_type.lower() else "html"
    return {role: decoded_page(data, media_type, encoding)[1]}
