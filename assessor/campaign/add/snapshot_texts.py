"""The documents that come with a snapshot: which are new, which changed, and which stay."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace as changed
from typing import NamedTuple

from assessor.campaign.add.snapshot_names import Kept
from assessor.campaign.add.taken import hidden_in_results
from assessor.campaign.add.texts import Replace
from assessor.campaign.rewording import EarlierGrades, documents_in_use
from assessor.campaign.snapshots.listing import all_snapshots
from assessor.formats.deliveries import Delivery
from assessor.model import Document
from assessor.store import changes, documents, fields, runs
from assessor.store.attachments import with_known_pictures
from assessor.store.database import Database


class Texts(NamedTuple):
    documents: list[Document]
    replace: Replace  # which of the stored ones give way to them
    hidden: set[str]  # fields


def texts_of(
    db: Database,
    delivery: Delivery,
    kept: Sequence[Kept],
    topic_of: Mapping[str, int],
    *,
    replace: bool,
    grades: EarlierGrades,
) -> Texts:
    """A later snapshot brings documents up to date, and their grades hold.

    Another table of the same day only adds to those that nobody has judged. With `grades`, the
    lead has said that this one's texts replace all others.
    """
    names = {name for document in delivery.documents for name in document.fields}
    hidden = delivery.varying_fields | hidden_in_results(names)
    incoming = delivery.documents
    which: Replace = "all" if grades else "unused"
    if not grades:
        known = _stored_versions(db, incoming)
        superseded = _in_later_snapshots(db, kept) & known.keys()
        incoming = [d for d in incoming if d.doc_id not in superseded]
        if _is_later(db, kept) and not replace:
            incoming = _brought_up_to_date(db, incoming, known, delivery, topic_of, names, kept)
            which = "older"
        else:
            incoming = [_joined(known[d.doc_id], d) if d.doc_id in known else d for d in incoming]
    return Texts(incoming, which, hidden)


def _stored_versions(db: Database, incoming: Sequence[Document]) -> dict[str, Document]:
    """By id. One that has not changed is the incoming object itself, which saves its memory."""
    by_id = {new.doc_id: new for new in incoming}
    return {
        (new := by_id[old.doc_id]).doc_id: new if new == old else old
        for old in documents.each(db, list(by_id))
    }


def _in_later_snapshots(db: Database, kept: Sequence[Kept]) -> set[str]:
    """Their documents are newer than those of a back-dated snapshot, or of one that comes again."""
    every, own = all_snapshots(db), {name for name, _ in kept}
    names = list(every)
    after = names[max(map(names.index, own)) + 1 :]
    later = [run for run in runs.every(db) if run.name in after and every[run.name].asked]
    topics = {topic: str(topic) for run in later for topic in run.topics}
    return {doc for run in runs.load(db, later, topics) for doc in run.doc_ids.unique().to_pylist()}


def _is_later(db: Database, kept: Sequence[Kept]) -> bool:
    """Whether these snapshots follow one of their rankers', or all others by a day or more."""
    every, own = all_snapshots(db), {name for name, _ in kept}
    date, rankers = every[kept[0].name].date, {every[name].ranker for name in own}
    others = [snapshot for name, snapshot in every.items() if name not in own and snapshot.asked]
    return any(s.date < date or (s.date == date and s.ranker in rankers) for s in others)


def _brought_up_to_date(
    db: Database,
    incoming: Sequence[Document],
    known: Mapping[str, Document],
    delivery: Delivery,
    topic_of: Mapping[str, int],
    field_names: Collection[str],
    kept: Sequence[Kept],
) -> list[Document]:
    """Note on the way what the judged ones were like before."""
    seen_with = defaultdict(set)
    for topic, doc_id in documents.pooled_topics(
        db, [d.doc_id for d in incoming if known.get(d.doc_id, d) is not d]
    ):
        seen_with[doc_id].add(topic)
    is_fixed = _has_one_text_for_all_queries(delivery)
    known_fields = {field.name for field in fields.every(db) if field.scope == "document"}
    updated, earlier = [], []
    for new in incoming:
        old = known.get(new.doc_id, new)
        if new.attachments:
            new = changed(new, attachments=with_known_pictures(new.attachments, old.attachments))
        if old is new or old == new:
            updated.append(new)
            continue
        # A snippet that no query had before is one more extract, unless its query had another.
        rewritten = any(
            not set(filter(None, text.split("\n\n"))) <= set(old.text.split("\n\n"))
            and (is_fixed or topic_of[query_id] in seen_with[new.doc_id])
            for text, query_id in delivery.texts_and_queries[new.doc_id]
        )
        updated.append(now := _updated(old, new, field_names, rewritten=rewritten))
        first_seen = {name: value for name, value in now.fields.items() if name not in known_fields}
        before = changed(
            old, text=old.text if rewritten else now.text, fields={**old.fields, **first_seen}
        )
        if before != now:
            earlier.append(before)
    if earlier:
        numbers, in_use = documents.numbers(db, [d.doc_id for d in earlier]), documents_in_use(db)
        date = all_snapshots(db)[kept[0].name].date
        changes.note(db, date, [d for d in earlier if numbers[d.doc_id] in in_use])
    return updated


def _has_one_text_for_all_queries(delivery: Delivery) -> bool:
    """Then the text is a description, and no snippet that the engine cuts to fit the query."""
    shared = [own for own in delivery.texts_and_queries.values() if len(own) > 1]
    return bool(shared) and all(len({text for text, _ in own}) == 1 for own in shared)


def _updated(
    old: Document, new: Document, field_names: Collection[str], *, rewritten: bool
) -> Document:
    """A field that the snapshot has for other documents, and not for this one, is gone."""
    further = {n: v for n, v in old.fields.items() if n in new.fields or n not in field_names}
    is_whole = old.html or old.original or (old.text and not old.is_snippet)
    if is_whole and (new.is_snippet or old.original):
        text = old
    else:
        text = new if rewritten else _joined(old, new)
    title = new.title if new.title not in ("", new.fields.get("url")) else old.title or new.title
    pictures = (
        old.attachments if old.original or old.figures else new.attachments or old.attachments
    )
    return changed(text, title=title, fields={**further, **new.fields}, attachments=pictures)


def _joined(old: Document, new: Document) -> Document:
    """Snippets are kept sorted, so that the order of the tables does not matter."""
    if old.html or old.original:
        return old
    known = old.text.split("\n\n")
    parts = [part for part in dict.fromkeys([*known, *new.text.split("\n\n")]) if part]
    # Paragraphs in another order are a whole text, which must keep it.
    if known == sorted(known):
        text = "\n\n".join(sorted(parts))
    else:
        text = "\n\n".join([old.text, *(part for part in parts if part not in old.text)])
    fields = {**old.fields, **new.fields}
    # A URL stands in for a title only until there is one.
    title = max(sorted({old.title, new.title} - {fields.get("url")}), key=len, default="")
    is_snippet = old.is_snippet or (new.is_snippet and text != old.text)
    title = title if title or text else old.title
    pictures = new.attachments or old.attachments
    return Document(old.doc_id, title, text, fields, is_snippet=is_snippet, attachments=pictures)
