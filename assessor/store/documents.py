"""Reading documents' texts."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from assessor.model import Damaged, Document, Passage
from assessor.store import attachments, fields
from assessor.store.database import Database
from assessor.text.markdown import is_markdown, without_markup

POOLED = "doc in (select doc from items where round is not null)"
_HAS_ROW = "exists (select 1 from texts where doc = documents.doc)"
_BATCH = 200


def _select(db: Database, doc_ids: Sequence[str], *, as_shown: bool) -> list[tuple[Document, int]]:
    """Each with its revision. A picture's address is not shown: it may be a path or hold a key."""
    rows = db.rows(
        "select doc_id, title, text, texts.fields, layout, html, is_snippet,"
        " cast(main_offset as integer), cast(main_length as integer),"
        f" {fields.hidden_names('document') if as_shown else 'null'}, {fields.positions()},"
        " revision, doc,"
        " exists (select 1 from attachments where doc = documents.doc)"
        f" from documents join texts using (doc) where doc_id in ({','.join('?' * len(doc_ids))})",
        *doc_ids,
    )
    having = [doc for *_, doc, has_attachments in rows if has_attachments]
    found = attachments.of_documents(db, having) if having else {}
    if as_shown:
        found = {doc: tuple(replace(a, address="") for a in own) for doc, own in found.items()}
    return [(_document(row, found.get(doc, ())), revision or 0) for *row, revision, doc, _ in rows]


def _document(row: Sequence[Any], attached: attachments.Attachments) -> Document:
    doc_id, title, text, further, layout, html, is_snippet, offset, length, hidden, positions = row
    kept = (
        {} if further == "{}" else fields.without(json.loads(hidden or "[]"), json.loads(further))
    )
    if kept and positions != "{}":
        kept = fields.in_order(json.loads(positions), kept)
    main = Passage(offset or 0, length) if length else None
    return Document(doc_id, title, text, kept, layout, html, bool(is_snippet), attached, main)


def with_bytes(db: Database, document: Document) -> Document:
    if not document.attachments:
        return document
    loaded = tuple(attachments.loaded(db, attachment) for attachment in document.attachments)
    return replace(document, attachments=loaded)


def find(db: Database, doc_id: str) -> Document | None:
    """With all its fields and the bytes of its files, for the lead's eyes."""
    return next((with_bytes(db, document) for document in each(db, [doc_id])), None)


def to_judge(db: Database, doc_id: str) -> tuple[Document, int]:
    """A document as assessors see it, and that very revision. Without a text it is blank."""

    def read() -> tuple[Document, int]:
        found = _select(db, [doc_id], as_shown=True)
        return (with_bytes(db, found[0][0]), found[0][1]) if found else (Document(doc_id), 0)

    return db.snapshot(read)


def to_copy(db: Database, doc_ids: Sequence[str]) -> Iterator[Document]:
    """As assessors see them, with the bytes of their files."""
    for listed in each(db, doc_ids, as_shown=True):
        document = with_bytes(db, listed)
        if not all(map(attachments.is_sound, document.attachments)):
            raise Damaged(db.path)
        yield document


def each(db: Database, doc_ids: Sequence[str], *, as_shown: bool = False) -> Iterator[Document]:
    """The documents that have a text, in the order given, without the bytes of their files."""
    for start in range(0, len(doc_ids), _BATCH):
        batch = doc_ids[start : start + _BATCH]
        found = {d.doc_id: d for d, _ in _select(db, batch, as_shown=as_shown)}
        yield from (found[doc_id] for doc_id in batch if doc_id in found)


def titles_and_texts(db: Database) -> Iterator[tuple[str, str, str]]:
    """Of every document that has a text, with its id and in the order of the ids."""
    sql = (
        "select doc_id, title, text from documents cross join texts using (doc)"
        f" where doc_id > ? order by doc_id limit {_BATCH}"
    )
    rows = db.rows(sql, "")
    while rows:
        yield from rows
        rows = db.rows(sql, rows[-1][0])


def numbers(db: Database, doc_ids: Sequence[str]) -> dict[str, int]:
    return dict(
        db.rows(
            "select doc_id, doc from json_each(?) cross join documents on doc_id = value",
            json.dumps(doc_ids),
        )
    )


def headlines(db: Database, doc_ids: Sequence[str]) -> dict[str, str]:
    """Each document's title, or else how its text begins."""
    rows = db.rows(
        "select doc_id, substr(iif(title = '', text, title), 1, 120), title = '' and layout = ''"
        " from json_each(?) cross join documents on doc_id = value cross join texts using (doc)",
        json.dumps(list(doc_ids)),
    )
    return {doc_id: _headline(doc_id, words, bool(is_text)) for doc_id, words, is_text in rows}


def _headline(doc_id: str, words: str, is_bare_text: bool) -> str:
    if is_bare_text and is_markdown(Document(doc_id, text=words)):
        words = without_markup(words)
    return " ".join(words.split())


def with_text(db: Database) -> list[str]:
    return db.column(f"select doc_id from documents where {_HAS_ROW} order by doc_id")


def in_collection(db: Database) -> list[str]:
    """Those with a text, but none that was fetched for an item which has left the pool again."""
    return db.column(
        f"select doc_id from documents where {_HAS_ROW} and (not fetched or {POOLED})"
        " order by doc_id"
    )


def count(db: Database) -> int:
    return int(db.value("select count(*) from documents where fingerprint is not null"))


def pooled_or_with_text(db: Database) -> list[str]:
    return db.column(f"select doc_id from documents where {_HAS_ROW} or {POOLED}")


def pooled_topics(db: Database, doc_ids: Sequence[str]) -> list[tuple[int, str]]:
    """The topics for which these documents are pooled, as (topic, document id)."""
    return db.rows(
        "select topic, doc_id from items cross join documents using (doc)"
        " where round is not null and doc_id in (select value from json_each(?))",
        json.dumps(doc_ids),
    )


def lacking(db: Database) -> list[str]:
    """Pooled documents that no source has given yet."""
    return db.column(
        f"select doc_id from documents where fingerprint is null and {POOLED} and not {_HAS_ROW}"
    )


def without_text(db: Database) -> list[str]:
    """Pooled documents that are missing or empty."""
    return db.column(
        f"select doc_id from documents where fingerprint is null and {POOLED} order by doc_id"
    )


def count_copies(db: Database) -> int:
    """How many pooled items need no judgment of their own, since they look like another."""
    count: int | None = db.value(
        "select sum(n) from (select count(look) - count(distinct look) as n"
        " from items cross join documents using (doc) where round is not null group by topic)"
    )
    return count or 0
