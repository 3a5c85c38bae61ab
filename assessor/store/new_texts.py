"""Writing documents' texts: stage them, compare them with the stored ones, then take them."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from assessor.files import FileKind
from assessor.model import Document
from assessor.store import attachments, fields, revisions
from assessor.store.database import LISTED, Database
from assessor.text.fingerprint import (
    SHORTEST_WHOLE_TEXT,
    document_fingerprint,
    document_hashes,
    pictures_hash,
    with_pictures,
)

_IS_WHOLE = f"(not is_snippet and length(cast(text as blob)) >= {SHORTEST_WHOLE_TEXT})"
_LACKS_PICTURE = """iif(new_attachments is null,
    exists (select 1 from attachments where doc = chosen.doc and role = 'picture' and digest = ''),
    exists (select 1 from json_each(new_attachments)
        where json_extract(value, '$[0]') = 'picture' and json_extract(value, '$[2]') = ''))"""
_WITH_FIELDS = "staged indexed by with_fields"  # which saves reading through all the texts
# What is about to be written. `row` is in `staged`, and `stored` is the project's revision.
_CHOSEN = (
    "doc integer primary key, row integer, fingerprint, fields, revision, look, stored,"
    " pictures, new_attachments"  # the last is null where the stored ones stay
)


class FieldNames(NamedTuple):
    names: list[str]
    varying: set[str]  # they differ between one source's records of a document


def stage(db: Database, *sources: Iterable[Document]) -> None:
    """Read documents into a temporary table, which may take hours and locks nobody out."""
    db.run("pragma temp.secure_delete = off")  # some builds would overwrite it all when it goes
    db.scratch(
        "staged",
        "doc_id text, fingerprint integer, source, is_snippet, title, fields, layout, text, html,"
        " attached, main_offset, main_length, file",
    )
    attachments.begin_staging(db)
    db.run("create index if not exists temp.staged_ids on staged (doc_id, fingerprint)")
    db.run("create index if not exists temp.with_fields on staged (doc_id) where fields != '{}'")
    db.run("create index if not exists temp.with_files on staged (doc_id) where attached not null")
    db.run_many(
        "insert into staged values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (_staged(db, d, source) for source, documents in enumerate(sources) for d in documents),
    )


def _staged(db: Database, d: Document, source: int) -> tuple[object, ...]:
    """Stage a document's files, and return its row."""
    attached = None
    if d.attachments:
        attachments.stage(db, d.attachments)
        attached = attachments.as_json(d.attachments)
    facts = d.doc_id, document_fingerprint(d), source, d.is_snippet
    words = d.title, _as_json(dict(d.fields)), d.layout, d.text, d.html
    return *facts, *words, attached, *(d.main_text or (None, None)), d.file


def _as_json(further: dict[str, str]) -> str:
    return json.dumps(further, ensure_ascii=False) if further else "{}"


def staged_fields(db: Database) -> list[FieldNames]:
    """For each source that has any."""
    each = f"from {_WITH_FIELDS} cross join json_each(staged.fields) where staged.fields != '{{}}'"
    found: dict[int, FieldNames] = defaultdict(lambda: FieldNames([], set()))
    for source, name in db.rows(f"select distinct source, key {each}"):
        found[source].names.append(name)
    if found:
        repeated = "select doc_id from staged group by doc_id having count(*) > 1"
        for source, name in db.rows(
            f"select distinct source, key {each} and doc_id in ({repeated})"
            " group by source, doc_id, key having count(distinct value) > 1"
        ):
            found[source].varying.add(name)
    return list(found.values())


def drop_namesakes(db: Database) -> dict[str, list[str]]:
    """Unstage the files that differ and yet answer to one id. Return them, by that id."""
    several = "select doc_id from staged group by doc_id having count(*) > 1"
    unclear = (
        f"file != '' and doc_id in (select doc_id from staged where doc_id in ({several})"
        " and file != '' group by doc_id having count(distinct fingerprint) > 1)"
    )
    files = defaultdict(list)
    for doc_id, file in db.rows(f"select doc_id, file from staged where {unclear} order by 1, 2"):
        files[doc_id].append(file)
    if files:
        db.run(f"delete from staged where {unclear}")
    return dict(files)


def repeated(db: Database) -> list[str]:
    """The ids that came several times, with different texts."""
    return db.column(
        "select doc_id from staged group by doc_id having count(distinct fingerprint) > 1"
    )


def compare(db: Database, *, keeps_fields: bool) -> dict[int, str]:
    """Choose what to write, and return the stored documents that would look different for it.

    With `keeps_fields`, a text that comes again without its pictures or some of its fields keeps
    them.
    """
    db.scratch("chosen", _CHOSEN)
    db.run("insert or ignore into documents (doc_id) select doc_id from staged order by rowid")
    # Of an id's records, one with a text wins, and among those the same one in any order.
    db.run(
        "insert into chosen select doc, row, best, '{}', best, best, revision, null, null"
        " from (select rowid as row, doc_id, max(fingerprint) as best from staged group by doc_id)"
        " cross join documents using (doc_id)"
    )
    if any(field.scope == "document" for field in fields.every(db)) or _any_has_fields(db):
        _gather_fields(db, keeps_fields=keeps_fields)
    _gather_attachments(db, keeps_pictures=keeps_fields)
    same = (
        "documents.fingerprint = chosen.fingerprint and texts.fields = chosen.fields"
        " and new_attachments is null"
    )
    if db.kind is FileKind.PACKAGE:  # a workspace must find the same copies as its project
        same += " and is_snippet = (select is_snippet from staged where rowid = chosen.row)"
    db.run(
        "delete from chosen where exists (select 1 from texts cross join documents using (doc)"
        f" where doc = chosen.doc and (({same}) or chosen.fingerprint is null"
        " and (documents.fingerprint is not null or new_attachments is null)))"
    )
    _hash_chosen(db, "cross join staged on staged.rowid = row")
    return dict(
        db.rows(
            "select doc, documents.doc_id from chosen cross join documents using (doc)"
            " where chosen.revision != stored"
        )
    )


def returning(db: Database) -> set[int]:
    """Of the documents that `compare` found changed, those that get an earlier meaning back."""
    rows = db.rows("select doc, stored, revision from chosen where revision != stored")
    return revisions.returning(db, revisions.DOCUMENT, {doc: (old, new) for doc, old, new in rows})


def _any_has_fields(db: Database) -> bool:
    return bool(db.value(f"select 1 from {_WITH_FIELDS} where fields != '{{}}' limit 1"))


def _gather_fields(db: Database, *, keeps_fields: bool) -> None:
    """A record with an empty cell takes the value from another record of the same text."""
    db.run("update chosen set fields = (select fields from staged where rowid = row)")
    gathered: dict[int, dict[str, str]] = defaultdict(dict)
    if keeps_fields:
        for doc, further in db.rows(
            "select doc, texts.fields from chosen cross join documents using (doc, fingerprint)"
            " cross join texts using (doc) where texts.fields not in ('{}', chosen.fields)"
        ):
            gathered[doc] = json.loads(further)
    several = "select doc_id from staged group by doc_id having count(*) > 1"
    for doc, further in db.rows(
        "select doc, staged.fields from chosen cross join documents using (doc)"
        " cross join staged on staged.doc_id = documents.doc_id"
        " and staged.fingerprint = chosen.fingerprint where staged.fields != '{}'"
        f" and (doc in {LISTED} or documents.doc_id in ({several})) order by staged.fields",
        json.dumps(list(gathered)),
    ):
        gathered[doc] |= json.loads(further)
    rows = ((_as_json(further), doc) for doc, further in gathered.items())
    db.run_many("update chosen set fields = ? where doc = ?", rows)


def _gather_attachments(db: Database, *, keeps_pictures: bool) -> None:
    """Of an id's records of one text, that with the most pictures wins, in any order."""
    offered: dict[int, list[attachments.Attachments]] = defaultdict(list)
    for doc, listed in db.rows(
        "select doc, attached from staged indexed by with_files cross join documents using (doc_id)"
        " cross join chosen using (doc) where attached not null"
        " and staged.fingerprint is chosen.fingerprint order by attached"
    ):
        offered[doc].append(attachments.from_json(listed))
    is_same_text = dict(
        db.rows(
            "select doc, documents.fingerprint is chosen.fingerprint from chosen cross join"
            " documents using (doc) where exists (select 1 from attachments where doc = chosen.doc)"
        )
    )
    stored, rows = attachments.of_documents(db, is_same_text), []
    for doc in offered.keys() | stored.keys():
        old = stored.get(doc, ())
        new = max(offered[doc], key=lambda own: sum(bool(a.digest) for a in own), default=())
        if not new and keeps_pictures and is_same_text[doc]:
            new = old
        new = attachments.with_known_pictures(new, old)
        rows.append((pictures_hash(new), None if new == old else attachments.as_json(new), doc))
    db.run_many("update chosen set pictures = ?, new_attachments = ? where doc = ?", rows)


def _hash_chosen(db: Database, join_texts: str) -> None:
    """Without fields, pictures or an address, revision and look are the fingerprint."""
    hidden = fields.hidden(db, "document")
    rows = db.rows(
        f"select chosen.doc, documents.doc_id, chosen.fingerprint, chosen.pictures, chosen.fields,"
        f" {_IS_WHOLE}, {_LACKS_PICTURE} as lacks_picture"
        f" from chosen cross join documents using (doc) {join_texts}"
        " where chosen.fingerprint is not null and (chosen.fields != '{}'"
        " or chosen.pictures not null or lacks_picture or instr(documents.doc_id, '://'))"
    )

    def hashed(
        doc: int,
        doc_id: str,
        text_hash: int,
        pictures: int | None,
        further: str,
        whole: int,
        lacks: int,
    ) -> tuple[int, ...]:
        seen, shown = (
            with_pictures(text_hash, pictures),
            fields.without(hidden, json.loads(further)),
        )
        hashes = document_hashes(
            doc_id, seen, shown, is_whole=bool(whole), lacks_picture=bool(lacks)
        )
        return *hashes, doc

    db.run_many(
        "update chosen set revision = ?, look = ? where doc = ?", (hashed(*row) for row in rows)
    )


def take(
    db: Database,
    *,
    leave: Collection[int] = (),
    new_meaning: Collection[int] = (),
    fetched: bool = False,
) -> int:
    """Write what `compare` chose, but for the documents to `leave`. Return how many are new."""
    db.run(f"delete from chosen where doc in {LISTED}", json.dumps(list(leave)))
    _record_revisions(db, new_meaning)
    db.run(
        "replace into texts (doc, title, fields, layout, text, html, is_snippet,"
        " main_offset, main_length) select doc, title, chosen.fields, layout, text, html,"
        " is_snippet, main_offset, main_length"
        " from chosen cross join staged on staged.rowid = row"
    )
    db.run("drop table temp.staged")
    listed = db.rows("select doc, new_attachments from chosen where new_attachments not null")
    attachments.take(db, {doc: attachments.from_json(own) for doc, own in listed})
    for table in ("signatures", "clusters"):
        db.run(f"delete from {table} where doc in (select doc from chosen)")
    _take_hashes(db, fetched=fetched)
    return int(db.value("select count(*) from chosen where stored is null"))


def correct(db: Database, corrected: Iterable[Document]) -> None:
    """Store new versions of documents, for which their grades hold."""
    stage(db, corrected)
    with db.writing():
        compare(db, keeps_fields=False)
        take(db)


def follow_fields(db: Database) -> None:
    """Showing or hiding a field makes new revisions, for which the grades hold."""
    db.scratch("chosen", _CHOSEN)
    db.run(
        "insert into chosen select doc, null, fingerprint, fields, fingerprint, fingerprint,"
        " revision, pictures, null from documents cross join texts using (doc)"
        " where fingerprint is not null"
        " and (fields != '{}' or instr(doc_id, '://'))"
    )
    _hash_chosen(db, "cross join texts using (doc)")
    db.run(
        "delete from chosen where revision = stored"
        " and look = (select look from documents where doc = chosen.doc)"
    )
    _record_revisions(db, ())
    _take_hashes(db)


def _record_revisions(db: Database, new_meaning: Collection[int]) -> None:
    """While the stored texts are still the earlier ones."""
    changes = [
        revisions.Change(doc, old, new, _content(*texts[:3]), _content(*texts[3:]))
        for doc, old, new, *texts in db.rows(
            "select doc, stored, chosen.revision, documents.fingerprint, documents.pictures,"
            " texts.fields, chosen.fingerprint, chosen.pictures, chosen.fields"
            " from chosen cross join documents using (doc)"
            " cross join texts using (doc) where chosen.revision != stored"
        )
    ]
    if changes:
        revisions.record(db, revisions.DOCUMENT, changes, set(new_meaning))
        _note_fingerprints(db)
        _keep_grades_to_their_ids(db)


def record_as_present(db: Database, others: Iterable[tuple[int, int]]) -> None:
    """Let grades of these (document, revision) pairs hold wherever those of its present text do."""
    changes = []
    for doc, other in others:
        ((present, *text),) = db.rows(
            "select revision, fingerprint, pictures, fields from documents"
            " cross join texts using (doc) where doc = ?",
            doc,
        )
        changes.append(revisions.Change(doc, present, other, _content(*text), _content(*text)))
    revisions.record(db, revisions.DOCUMENT, changes, new_meaning=())


def _content(text_hash: int, pictures: int | None, further: str) -> int:
    seen = with_pictures(text_hash, pictures)
    return document_hashes("", seen, json.loads(further), is_whole=True).revision


def _take_hashes(db: Database, *, fetched: bool = False) -> None:
    db.run(
        "update documents set fingerprint = chosen.fingerprint, revision = chosen.revision,"
        " look = chosen.look, pictures = chosen.pictures,"
        " fetched = iif(stored is null, ?, fetched)"
        " from chosen where chosen.doc = documents.doc",
        fetched,
    )
    docs = db.column("select doc from chosen where revision is not stored")
    revisions.check_entries_on(db, revisions.DOCUMENT, docs)


def _note_fingerprints(db: Database) -> None:
    db.run(
        "update doc_revisions set fingerprint ="
        " iif(doc_revisions.revision = chosen.revision, chosen.fingerprint, documents.fingerprint),"
        " pictures = iif(doc_revisions.revision = chosen.revision, chosen.pictures,"
        " documents.pictures)"
        " from chosen cross join documents using (doc)"
        " where doc_revisions.doc = chosen.doc and doc_revisions.fingerprint is null"
    )


def _keep_grades_to_their_ids(db: Database) -> None:
    """Keep a red shirt's grade from a blue one that now looks alike.

    A document that returns to an earlier revision finds this as it was left.
    """
    its_own = "from doc_revisions as other where other.doc = chosen.doc"
    db.run(
        "update doc_revisions set own_ids_then ="
        " (select json_group_object(cast(other.revision as text), ifnull(other.own_id_only, 0))"
        f" {its_own} and (other.revision != chosen.revision or other.own_id_only is not null))"
        " from chosen where doc_revisions.doc = chosen.doc and doc_revisions.revision = stored"
    )
    as_left = (
        """select json_extract(other.own_ids_then, '$."' || doc_revisions.revision || '"')"""
        f" {its_own} and other.revision = chosen.revision"
    )
    united = (
        "select ifnull(chosen.look, documents.look) from documents left join chosen using (doc)"
        " where ifnull(chosen.look, documents.look) in (select look from chosen)"
        " group by 1 having count(distinct documents.look) > 1"
    )
    db.run(
        "update doc_revisions set own_id_only = doc_revisions.revision != chosen.revision"
        f" and ifnull(({as_left}), chosen.look in ({united}) or own_id_only is 1)"
        " from chosen where doc_revisions.doc = chosen.doc and chosen.revision != stored"
    )
