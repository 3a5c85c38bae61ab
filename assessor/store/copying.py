"""Staging another file's documents as assessors see them: for a package, or from one."""

import json
import sqlite3
from collections.abc import Sequence

from assessor.i18n import tr
from assessor.model import Damaged, Locked, Monitor
from assessor.store import attachments, documents, fields, new_texts
from assessor.store.database import Database, uri
from assessor.text.fingerprint import document_fingerprint, fingerprint

_STEP = 2000  # documents in one read; a longer one would hold up other people's commits


def stage_documents(
    db: Database, source: Database, doc_ids: Sequence[str], monitor: Monitor
) -> None:
    """Like `new_texts.stage`. The texts go from table to table, which is several times quicker."""
    new_texts.stage(db)
    _define_functions(db, source)
    db.run("attach ? as source", uri(source.path, "ro"))
    try:
        for start in range(0, len(doc_ids), _STEP):
            monitor.progress(tr("Copying documents"), start, len(doc_ids))
            _stage_texts(db, doc_ids[start : start + _STEP])
    except (sqlite3.Error, Damaged):
        raise Damaged(source.path) from None
    except Locked:
        raise Locked(source.path) from None
    finally:
        db.run("detach source")
    having = sorted(set(attachments.owners(source)).intersection(doc_ids))
    for document in monitor.count(
        tr("Copying documents"), documents.to_copy(source, having), len(having)
    ):
        attachments.stage(db, document.attachments)
        db.run(
            "update staged set fingerprint = ?, attached = ? where doc_id = ?",
            document_fingerprint(document),
            attachments.as_json(document.attachments),
            document.doc_id,
        )


def _define_functions(db: Database, source: Database) -> None:
    hidden = fields.hidden(source, "document")
    positions = json.loads(source.value(f"select {fields.positions()}"))

    def shown(further: str) -> str:
        kept = fields.in_order(positions, fields.without(hidden, json.loads(further)))
        return json.dumps(kept, ensure_ascii=False)

    # As bytes, since Python would end a text at its first NUL.
    def of_bytes(title: bytes, text: bytes) -> int | None:
        return fingerprint(title.decode(), text.decode())

    db.connection.create_function("shown_fields", 1, shown)
    db.connection.create_function("fingerprint_of", 2, of_bytes)


def _stage_texts(db: Database, doc_ids: Sequence[str]) -> None:
    db.run(
        "insert into staged select doc_id, fingerprint_of(cast(title as blob), cast(text as blob)),"
        " 0, is_snippet != 0, title, iif(fields = '{}', fields, shown_fields(fields)), layout,"
        " text, html, null, cast(main_offset as integer), cast(main_length as integer), ''"
        " from json_each(?) cross join source.documents on doc_id = value"
        " cross join source.texts using (doc)",
        json.dumps(doc_ids),
    )
