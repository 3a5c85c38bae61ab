"""Documents' files and pictures. The bytes are stored once, however many documents have them."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from assessor.model import Damaged
from assessor.model.attachments import Attachment, Role, digest_of
from assessor.store.database import LISTED, Database

Attachments = tuple[Attachment, ...]
_FACTS = "role, media_type, digest, address, problem"


def as_json(attachments: Iterable[Attachment]) -> str:
    return json.dumps([(a.role, a.media_type, a.digest, a.address, a.problem) for a in attachments])


def from_json(listed: str) -> Attachments:
    return tuple(map(_attachment, json.loads(listed)))


def _attachment(facts: Sequence[Any]) -> Attachment:
    role, media_type, digest, address, problem = map(str, facts)
    return Attachment(Role(role), media_type, digest, address, problem)


def of_documents(db: Database, docs: Iterable[int]) -> dict[int, Attachments]:
    """Without their bytes, for those that have any."""
    found: dict[int, list[Attachment]] = defaultdict(list)
    for doc, *facts in db.rows(
        f"select doc, {_FACTS} from attachments where doc in {LISTED} order by doc, position",
        json.dumps(list(docs)),
    ):
        if facts[0] not in list(Role):
            raise Damaged(db.path)
        found[doc].append(_attachment(facts))
    return {doc: tuple(attachments) for doc, attachments in found.items()}


def loaded(db: Database, attachment: Attachment) -> Attachment:
    if not attachment.digest:
        return attachment
    data = db.value("select cast(data as blob) from blobs where digest = ?", attachment.digest)
    return replace(attachment, data=data or b"")


def is_sound(attachment: Attachment) -> bool:
    """Of one that is loaded."""
    return not attachment.digest or digest_of(attachment.data) == attachment.digest


def with_known_pictures(new: Attachments, old: Attachments) -> Attachments:
    """An address that is named again keeps its picture, or else the reason why it has none."""
    known = {a.address: a for a in old if a.address}
    return tuple(
        earlier if not a.digest and earlier and (earlier.digest or not a.problem) else a
        for a, earlier in ((a, known.get(a.address)) for a in new)
    )


def missing_pictures(db: Database) -> list[tuple[str, Attachment]]:
    """Those of pooled documents, each with its document's id."""
    rows = db.rows(
        f"select doc_id, {_FACTS} from attachments cross join documents using (doc)"
        " where digest = '' and role = 'picture'"
        " and doc in (select doc from items where round is not null) order by doc, position"
    )
    return [(doc_id, _attachment(facts)) for doc_id, *facts in rows]


def owners(db: Database) -> list[str]:
    """The ids of the documents that have any."""
    return db.column("select doc_id from documents where doc in (select doc from attachments)")


def count_pictures(db: Database) -> int:
    """Of documents that have theirs."""
    return int(
        db.value(
            "select count(distinct doc) from attachments where role = 'picture' and digest != ''"
        )
    )


def count_with_files(db: Database, doc_ids: Sequence[str]) -> int:
    count: int = db.value(
        "select count(distinct doc) from attachments cross join documents using (doc)"
        f" where digest != '' and doc_id in {LISTED}",
        json.dumps(doc_ids),
    )
    return count


def begin_staging(db: Database) -> None:
    db.scratch("staged_blobs", "digest text primary key, data blob")


def stage(db: Database, attachments: Iterable[Attachment]) -> None:
    """One that comes without its bytes has them in the file already."""
    for attachment in attachments:
        if attachment.data:
            db.run(
                "insert or ignore into staged_blobs select ?, ?"
                " where not exists (select 1 from blobs where digest = ?)",
                attachment.digest,
                attachment.data,
                attachment.digest,
            )


def take(db: Database, by_doc: Mapping[int, Attachments]) -> None:
    """Give documents these in place of their own, and drop the bytes that none has any more."""
    docs = json.dumps(list(by_doc))
    own = f"select digest from attachments where doc in {LISTED}"
    earlier = db.column(own, docs)
    db.run(f"delete from attachments where doc in {LISTED}", docs)
    db.run_many(
        f"insert into attachments (doc, position, {_FACTS}) values (?, ?, ?, ?, ?, ?, ?)",
        (
            (doc, position, a.role, a.media_type, a.digest, a.address, a.problem)
            for doc, attachments in by_doc.items()
            for position, a in enumerate(attachments)
        ),
    )
    db.run(
        f"delete from blobs where digest in {LISTED}"
        " and not exists (select 1 from attachments where digest = blobs.digest)",
        json.dumps(earlier),
    )
    db.run(
        "insert or ignore into blobs (digest, data)"
        f" select digest, data from staged_blobs where digest in ({own})",
        docs,
    )
    db.run("drop table temp.staged_blobs")
