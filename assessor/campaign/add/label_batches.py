"""Store labels that have been read, as one batch."""

from collections.abc import Mapping, Sequence

import numpy as np

from assessor.campaign.add.documents import absolute
from assessor.campaign.add.earlier_verdicts import EarlierVerdicts, Pair
from assessor.campaign.labelling.sets import refuse_mixture
from assessor.campaign.labels.current import current_judgments
from assessor.campaign.labels.final import final_grades
from assessor.campaign.ruling import drafts_on
from assessor.formats.memory import Source
from assessor.formats.questions import ReplaceQuestion
from assessor.i18n import some, tr
from assessor.model import AssessorError, Entry, Kind, Label, Monitor
from assessor.store import batches, log, people, references, topics
from assessor.store.batches import BatchKind
from assessor.store.database import Database

_LEAD = "Lead"

ByOwner = Mapping[str, Sequence[Label]]


def _refuse_change(label: Label, old: int | None, name: str, source: Source) -> AssessorError:
    return ReplaceQuestion(
        tr(
            "{name} has the grade {old} for topic {topic}, document {doc}, and this file says "
            "{new}.",
            name=name,
            old=old,
            topic=label.query_id,
            doc=label.doc_id,
            new=label.relevance,
        ),
        tr("To take this file's grades, choose to replace (--replace)."),
        file=str(source),
        line=label.line or None,
    )


def _say_read(name: str, n: int, new: int, monitor: Monitor) -> None:
    monitor.routine(
        tr("Read {n:# label|# labels} for {name}; {new:,} new.", n=n, name=name, new=new)
    )


def store_references(
    db: Database,
    by_owner: ByOwner,
    topic_of: Mapping[str, int],
    source: Source,
    replace: bool,
    monitor: Monitor,
) -> int | None:
    """Return the batch, unless the same labels have been added before."""
    batch = None
    for name, labels in monitor.count(tr("Storing labels"), by_owner.items(), len(by_owner)):
        reference = references.find(db, name)
        known, new = references.labels(db, reference) if reference else {}, 0
        rows = [(topic_of[label.query_id], label.doc_id, label.relevance) for label in labels]
        for label, (topic, doc_id, grade) in zip(labels, rows, strict=True):
            old = known.get((topic, doc_id))
            if old not in (None, grade) and not replace:
                raise _refuse_change(label, old, name, source)
            new += old != grade
        if new or not references.has_exactly(db, reference, rows):
            what = some(list(by_owner))
            batch = batch or batches.begin(db, BatchKind.REFERENCE, what, absolute(source))
            references.add(db, name, batch, rows)
            refuse_mixture(db, name)
            batches.count_in(db, batch, new)
        _say_read(name, len(labels), new, monitor)
    return batch


def store_judgments(
    db: Database,
    by_owner: ByOwner,
    topic_of: Mapping[str, int],
    source: Source,
    replace: bool,
    monitor: Monitor,
) -> int | None:
    """Return the batch, unless the same labels have been added before."""
    keys = {topic.topic: topic.key for topic in topics.every(db)}
    key_of = {query_id: keys[topic] for query_id, topic in topic_of.items()}
    entries, again, reserves = list[Entry](), list[int](), list[Entry]()
    ids, now = log.new_ids(), log.now()

    def entry_of(name: str, pair: Pair, grade: int, replaces: tuple[bytes, ...] = ()) -> Entry:
        facts = next(ids), name, *pair, Kind.GRADE, grade
        return Entry(*facts, at=now, imported=True, own_id_only=True, replaces=replaces)

    for name, labels in monitor.count(tr("Storing labels"), by_owner.items(), len(by_owner)):
        earlier, before = EarlierVerdicts(db, name), len(entries)
        if not replace:
            _refuse_reviving(labels, key_of, earlier, name, source)
        for label in labels:
            pair, grade = (key_of[label.query_id], label.doc_id), label.relevance
            if (grades := earlier.grades_on(pair)) != {grade}:
                if grades and not replace:
                    raise _refuse_change(label, (grades - {grade}).pop(), name, source)
                entries.append(entry_of(name, pair, grade, earlier.latest_on(pair)))
            elif known := earlier.labels_saying(pair, grade):
                again += known
            elif merged := earlier.merged_on(pair):
                reserves += _behind(merged, entry_of(name, pair, grade))
        _say_read(name, len(labels), len(entries) - before, monitor)
        if people.is_set_aside(db, people.find(db, name)):
            monitor.notice(tr("{name} is set aside, so these labels do not count.", name=name))
    if reserves:
        again += log.append(db, reserves, "labels", as_now=True)
    if not entries and (not again or batches.has_exactly(db, again)):
        return None
    batch = batches.begin(db, BatchKind.LABELS, some(list(by_owner)), absolute(source))
    batches.add_new(db, batch, log.append(db, entries, "labels", as_now=True))
    batches.add_again(db, batch, again)
    _store_rulings(db, by_owner, key_of, batch, monitor)
    return batch


def _refuse_reviving(
    labels: Sequence[Label],
    key_of: Mapping[str, str],
    earlier: EarlierVerdicts,
    name: str,
    source: Source,
) -> None:
    """Labels that were made anew would hardly all equal the grades which stopped counting."""
    ended = ((label, earlier.ended_on((key_of[label.query_id], label.doc_id))) for label in labels)
    repeats = [(label, label.relevance in grades) for label, grades in ended if grades]
    if repeats and all(is_same for _, is_same in repeats):
        first = repeats[0][0]
        raise ReplaceQuestion(
            tr(
                "This file repeats {n:# grade|# grades} of {name} that {n:is|are} outdated or set "
                "aside, such as that of topic {topic}, document {doc}.",
                n=len(repeats),
                name=name,
                topic=first.query_id,
                doc=first.doc_id,
            ),
            tr("If they were given anew, and are to count, choose to replace (--replace)."),
            file=str(source),
            line=first.line or None,
        )


def _behind(merged: list[Entry], label: Entry) -> list[Entry]:
    """Let equal grades replace a new label, so that it stands only if their merge is withdrawn.

    The log has those grades already, and takes just their new links.
    """
    return [label, *(grade._replace(replaces=(label.id,)) for grade in merged)]


def _store_rulings(
    db: Database, by_owner: ByOwner, key_of: Mapping[str, str], batch: int, monitor: Monitor
) -> None:
    """Our own export of judgments has the rulings too, without which the qrels would differ."""
    ruled = {
        (key_of[label.query_id], label.doc_id): label.ruling
        for labels in by_owner.values()
        for label in labels
        if label.ruling is not None
    }
    if not ruled:
        return
    current = current_judgments(db)
    index, final = current.index, final_grades(current)
    pairs = zip((index.topics[t].key for t in index.topic.tolist()), index.doc_ids, strict=True)
    grades = np.array([ruled.get(pair, np.nan) for pair in pairs])
    items = np.flatnonzero(~np.isnan(grades) & ~final.ruled)
    rulings = [
        draft._replace(assessor=_LEAD, imported=True, own_id_only=True)
        for draft in drafts_on(db, current, items, grades)
    ]
    batches.add_new(db, batch, log.append(db, rulings, "labels", as_now=True))
    monitor.routine(tr("Read {n:# ruling|# rulings}.", n=len(rulings)))
