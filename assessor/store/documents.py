"""Documents' texts, and the sources that they came from."""

import json
import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from assessor.model import Document
from assessor.store import settings
from assessor.store.database import Database
from assessor.text.fingerprint import fingerprint

_SELECT = (
    "select doc_id, title, text, fields, layout, html, fingerprint"
    " from documents join texts using (doc)"
)
POOLED = "doc in (select doc from items where round is not null)"
_BATCH = 200


class Arrival(NamedTuple):
    """What became of staged documents."""

    added: int
    replaced: int
    repeated: list[str]  # ids that came twice with different texts
    changed: list[str]  # differ from the stored text, which stays
    changed_after_judging: list[str]


def _document(row: Sequence[Any]) -> Document:
    doc_id, title, text, fields, layout, html, _fingerprint = row
    return Document(doc_id, title, text, json.loads(fields), layout, html)


def find(db: Database, doc_id: str) -> Document | None:
    rows = db.rows(f"{_SELECT} where doc_id = ?", doc_id)
    return _document(rows[0]) if rows else None


def to_judge(db: Database, doc_id: str) -> tuple[Document, int | None]:
    """A document that has a text, and the hash of that very text."""
    (row,) = db.rows(f"{_SELECT} where doc_id = ?", doc_id)
    return _document(row), row[-1]


def each(db: Database, doc_ids: Sequence[str]) -> Iterator[Document]:
    """The documents that have a text, in the order given, read in short steps."""
    for start in range(0, len(doc_ids), _BATCH):
        batch = doc_ids[start : start + _BATCH]
        rows = db.rows(f"{_SELECT} where doc_id in ({','.join('?' * len(batch))})", *batch)
        found = {row[0]: row for row in rows}
        yield from (_document(found[doc_id]) for doc_id in batch if doc_id in found)


def headlines(db: Database, doc_ids: Sequence[str]) -> dict[str, str]:
    """Each document's title, or else how its text begins."""
    rows = db.rows(
        "select doc_id, substr(iif(title = '', text, title), 1, 120) from json_each(?)"
        " cross join documents on doc_id = value cross join texts using (doc)",
        json.dumps(list(doc_ids)),
    )
    return {doc_id: " ".join(words.split()) for doc_id, words in rows}


def with_text(db: Database) -> list[str]:
    return db.column(
        "select doc_id from documents where exists (select 1 from texts where doc = documents.doc)"
        " order by doc_id"
    )


def count(db: Database) -> int:
    return int(db.value("select count(*) from documents where fingerprint is not null"))


def pooled(db: Database) -> list[str]:
    return db.column(f"select doc_id from documents where {POOLED}")


def lacking(db: Database) -> list[str]:
    """Pooled documents that no source has given yet."""
    return db.column(
        f"select doc_id from documents where fingerprint is null and {POOLED}"
        " and not exists (select 1 from texts where doc = documents.doc)"
    )


def without_text(db: Database) -> list[str]:
    """Pooled documents that are missing or empty."""
    return db.column(
        f"select doc_id from documents where fingerprint is null and {POOLED} order by doc_id"
    )


def stage(db: Database, documents: Iterable[Document]) -> None:
    """Read `documents` into a temporary table, which may take hours and locks nobody out."""
    db.scratch("staged", "doc_id text, fingerprint integer, title, fields, layout, text, html")
    db.run("create index if not exists temp.staged_ids on staged (doc_id, fingerprint)")
    db.run_many("insert into staged values (?, ?, ?, ?, ?, ?, ?)", map(_staged_row, documents))


def _staged_row(document: Document) -> tuple[object, ...]:
    title, text = document.title, document.text
    fields = json.dumps(dict(document.fields), ensure_ascii=False) if document.fields else "{}"
    hashed = fingerprint(title, text)
    return document.doc_id, hashed, title, fields, document.layout, text, document.html


def take_staged(db: Database, *, replace: bool) -> Arrival:
    """Store the staged texts. One that has been judged is never swapped."""
    repeated = db.column(
        "select doc_id from staged group by doc_id having count(distinct fingerprint) > 1"
    )
    _choose_staged(db)
    differing = "select doc_id from chosen join documents using (doc) where stored is not null and"
    judged = db.column(f"{differing} judged")
    changed = db.column(f"{differing} not judged")
    db.run("delete from chosen where judged or (stored is not null and not ?)", replace)
    written = db.run(
        "replace into texts select doc, title, fields, layout, text, html"
        " from chosen cross join staged on staged.rowid = row"
    )
    db.run(
        "update documents set fingerprint = chosen.fingerprint, cluster = null"
        " from chosen where chosen.doc = documents.doc"
    )
    db.run("delete from signatures where doc in (select doc from chosen)")
    db.run("drop table temp.staged")
    if written:
        settings.change(db, texts_revision=secrets.token_hex(8))
    if replace:
        return Arrival(written - len(changed), len(changed), repeated, [], judged)
    return Arrival(written, 0, repeated, changed, judged)


def _choose_staged(db: Database) -> None:
    """Fill `chosen` with a staged row for each document whose text is new or differs.

    `stored` is the project's fingerprint, and `held` whether it has a text, even an empty one.
    """
    # Of an id's records, one with a text wins, and among those the same one in any order.
    db.scratch("chosen", "row integer primary key, doc integer, fingerprint, stored, held, judged")
    db.run("insert or ignore into documents (doc_id) select doc_id from staged order by rowid")
    db.run(
        "insert into chosen select row, doc, best, fingerprint,"
        " exists (select 1 from texts where doc = documents.doc), 0"
        " from (select rowid as row, doc_id, max(fingerprint) as best from staged group by doc_id)"
        " cross join documents using (doc_id)"
    )
    db.run("delete from chosen where held and (fingerprint is null or fingerprint = stored)")
    db.run(
        "update chosen set judged = 1 where stored is not null and stored in"
        " (select fingerprint from log join items using (item) join documents using (doc))"
    )


def sources(db: Database) -> dict[str, dict[str, Any]]:
    rows = db.rows("select path, options from sources order by rowid")
    return {path: json.loads(options) for path, options in rows}


def remember_source(db: Database, path: str, options: Mapping[str, object]) -> None:
    db.run("replace into sources values (?, ?)", path, json.dumps(options))


def forget_source(db: Database, path: str) -> bool:
    return db.run("delete from sources where path = ?", path) > 0
