"""Judged documents that a later snapshot has changed. Their grades hold until the lead says no."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

import numpy as np

from assessor.campaign import rewording
from assessor.campaign.labels.current import current_judgments
from assessor.i18n import some, tr
from assessor.model import AssessorError, Document, Kind, Monitor
from assessor.store import changes, documents, fields
from assessor.store.changes import Change
from assessor.store.database import Database, from_one_snapshot

Decision = Literal["keep", "rejudge"]


class ChangedRow(NamedTuple):
    doc_id: str
    title: str
    field: str  # or title, text or picture
    before: str
    after: str
    date: str
    grades: int  # that were given before the change
    decision: str  # empty while it is open
    topics: str  # the titles of those for which the grades were given


class _Seen(NamedTuple):
    """A grade or a ruling of an earlier version."""

    ended_by: Change
    topic: str


@from_one_snapshot
def changed_documents(db: Database) -> list[ChangedRow]:
    """A row for each difference: those that are open, then the last that were decided."""
    every = changes.every(db)
    last_decided = max((change.date for change in every if change.decision), default="")
    by_doc: dict[int, list[Change]] = defaultdict(list)
    for change in every:
        by_doc[change.doc].append(change)
    listed = {
        doc: [change for change in own if change.decision == own[-1].decision]
        for doc, own in by_doc.items()
        if not own[-1].decision or own[-1].date == last_decided
    }
    seen, hidden = _as_they_were_seen(db, listed) if listed else {}, fields.hidden(db, "document")
    present = documents.each(db, [own[0].ended_by.earlier.doc_id for own in seen.values()])
    rows = []
    for (doc, own), now in zip(seen.items(), present, strict=True):
        # The earliest version that differs, since a price may have gone up and come down again.
        differences = [list(_differences(each.ended_by.earlier, now, hidden)) for each in own]
        titles = [each.topic for each, found in zip(own, differences, strict=True) if found]
        last = listed[doc][-1]
        facts = last.date, len(titles), last.decision, "; ".join(sorted(set(titles)))
        for name, before, after in next(filter(None, differences), []):
            rows.append(ChangedRow(now.doc_id, now.title, name, before, after, *facts))
    return sorted(rows, key=lambda row: (bool(row.decision), row.doc_id))


def undecided(db: Database) -> list[str]:
    return list(dict.fromkeys(row.doc_id for row in changed_documents(db) if not row.decision))


def changed_sentence(count: int) -> str:
    return tr(
        "{n:# judged document has|# judged documents have} changed, and {n:keeps its|keep their} "
        "grades.",
        n=count,
    )


def decide(db: Database, doc_ids: Sequence[str], decision: Decision, monitor: Monitor) -> None:
    """On these changed documents, or on all that are open."""
    with db.writing():
        docs, graded = _among(db, doc_ids, undecided(db)), rewording.graded_items(db)
        for doc in docs:
            changes.decide(db, doc, decision)
        if not docs:
            monitor.notice(tr("No changed document waits for a decision."))
        elif decision == "keep":
            monitor.notice(tr("The grades of {n:# document|# documents} hold.", n=len(docs)))
        else:
            rewording.say_what_it_did(db, graded, monitor)


def undo_decision(db: Database, doc_ids: Sequence[str], monitor: Monitor) -> None:
    """On these documents, or on those of the last day with a decision."""
    with db.writing():
        decided = {
            change.earlier.doc_id: change.date for change in changes.every(db) if change.decision
        }
        last = max(decided.values(), default="")
        docs = _among(db, doc_ids, [d for d, date in decided.items() if doc_ids or date == last])
        graded = rewording.graded_items(db)
        for doc in docs:
            changes.undo(db, doc)
        monitor.notice(tr("Took back the decision on {n:# document|# documents}.", n=len(docs)))
        if docs:
            rewording.say_what_it_did(db, graded, monitor)


def _among(db: Database, doc_ids: Sequence[str], possible: Sequence[str]) -> list[int]:
    if others := [doc_id for doc_id in doc_ids if doc_id not in possible]:
        raise AssessorError(
            tr("This does not apply to these documents: {ids}.", ids=some(others)),
            tr("Check them against the list of changed documents."),
        )
    return list(documents.numbers(db, list(doc_ids or possible)).values())


def _as_they_were_seen(db: Database, listed: dict[int, list[Change]]) -> dict[int, list[_Seen]]:
    """By document, the earliest version first."""
    current = current_judgments(db)
    entries, index = current.entries, current.index
    rows = np.union1d(current.rows_of(Kind.GRADE, Kind.RULING), current.outdated)
    rows = rows[np.isin(index.items.doc[entries.item[rows]], list(listed)) & ~entries.by_rule[rows]]
    revision_of = changes.seen_in(db, entries.seq[rows].tolist())
    seen: dict[int, list[_Seen]] = defaultdict(list)
    for row in rows.tolist():
        seq, item = int(entries.seq[row]), entries.item[row]
        doc, topic = int(index.items.doc[item]), index.topics[index.topic[item]]
        if seq in revision_of and (current.stands[row] or listed[doc][-1].decision):
            # A package that was out may bring a grade of an earlier revision late.
            later = (c for c in listed[doc] if c.revision == revision_of[seq] or c.last_seq >= seq)
            if change := next(later, None):
                seen[doc].append(_Seen(change, topic.statement.title or topic.query_id))
    return {doc: sorted(own, key=lambda each: each.ended_by.number) for doc, own in seen.items()}


def _differences(
    old: Document, new: Document, hidden: Collection[str]
) -> Iterator[tuple[str, str, str]]:
    if old.title != new.title:
        yield "title", old.title, new.title
    # Snippets for further queries are no change.
    if not set(old.text.split("\n\n")) <= set(new.text.split("\n\n")):
        yield "text", " ".join(old.text.split()), " ".join(new.text.split())
    for name in dict.fromkeys([*new.fields, *old.fields]):
        if name not in hidden and old.fields.get(name) != new.fields.get(name):
            yield name, old.fields.get(name, ""), new.fields.get(name, "")
    before, after = (next((p for p in d.pictures), None) for d in (old, new))
    if before and after and before.digest not in ("", after.digest):
        yield "picture", before.address, after.address
