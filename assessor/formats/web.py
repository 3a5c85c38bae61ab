"""Web pages: their encodings, and the WARC files that crawls come in."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from assessor.formats.decoding import detected_encoding, gathered
from assessor.formats.limits import MEGABYTE
from assessor.formats.sources import Entry, damage_explained
from assessor.formats.table import Request, Row


def decoded_page(data: bytes, media_type: str, encoding: str | None) -> tuple[str, str]:
    """The encoding and the text of a page, decoded as a browser would."""
    from w3lib.encoding import html_to_unicode

    header = f"text/html; charset={encoding}" if encoding else media_type
    return html_to_unicode(header, data, auto_detect_fun=detected_encoding)


def warc_rows(entry: Entry, request: Request, encoding: str | None) -> Iterator[Row]:
    """The pages and extracted texts. A row's number counts records, since lines mean nothing."""
    from warcio.archiveiterator import ArchiveIterator

    with damage_explained(entry.file):
        for number, record in enumerate(ArchiveIterator(entry.stream()), 1):
            if record.rec_type in ("response", "resource", "conversion"):
                header = record.rec_headers.get_header
                url = (header("WARC-Target-URI") or "").strip("<>")
                names = header("WARC-TREC-ID"), header("WARC-DOCNO"), url, header("WARC-Record-ID")
                ids = [name.replace(" ", "%20") for name in names if name] or [""]
                doc_id = next(filter(None, map(request.id_of_file, ids)), ids[0])
                if not request.skips(doc_id):
                    content = _content(record, entry.file, encoding)
                    yield number, {"doc_id": doc_id, "url": url, **content}
            while record.raw_stream.read(MEGABYTE):
                pass
            # ClueWeb09 states some lengths a byte or two too long.
            if getattr(record.raw_stream, "limit", 0) > 4:
                raise EOFError(f"WARC record {number}")


def _content(record: Any, file: str, encoding: str | None) -> dict[str, str]:
    media_type = (record.http_headers or record.rec_headers).get_header("Content-Type") or ""
    if media_type and not re.search("text|html|xml|json", media_type, re.IGNORECASE):
        return {"text": "", "type": media_type}
    data = gathered(iter(partial(record.content_stream().read, MEGABYTE), b""), file)
    role = "text" if "text/plain" in media_type.lower() else "html"
    return {role: decoded_page(data, media_type, encoding)[1]}
