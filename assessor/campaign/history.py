"""The lead's batches, and taking them back: imports of labels, merges and rulings by rule."""

from pathlib import PurePath
from typing import NamedTuple

import numpy as np

from assessor.campaign.add.respelling import respell
from assessor.campaign.labelling.sets import refuse_mixture
from assessor.campaign.labels.choice import unknown_labels
from assessor.campaign.labels.current import current_judgments, is_kind
from assessor.campaign.team.names import refuse_other_role
from assessor.campaign.times import utc_text
from assessor.i18n import some, tr
from assessor.model import AssessorError, Kind, Monitor
from assessor.store import batches, log, people, pool, references, spellings
from assessor.store.batches import Batch, BatchKind
from assessor.store.database import Database


class BatchRow(NamedTuple):
    batch: int
    kind: str
    what: str
    entries: int
    time: str  # in UTC; empty for a reference set of format 1, which kept no time
    withdrawn: bool
    source: str


def history(db: Database) -> list[BatchRow]:
    """The oldest first."""
    return [
        BatchRow(
            b.batch,
            b.kind.value,
            f"{b.what}: {PurePath(b.source).name}" if b.source else b.what,
            b.entries,
            utc_text(b.at),
            b.withdrawn_at is not None,
            b.source,
        )
        for b in batches.every(db)
    ]


def withdraw(db: Database, number: int, monitor: Monitor) -> None:
    """The results are then as if the batch had never come. Its entries stay in the log."""
    with db.writing():
        batch = _batch(db, number)
        if batch.withdrawn_at is not None:
            monitor.notice(tr("Batch {n} is withdrawn already.", n=number))
            return
        monitor.notice(
            tr("Withdrew batch {n}, {what}.", n=number, what=history(db)[number - 1].what)
        )
        _set_withdrawn(db, [number], True, monitor)
        seqs = batches.entries_of(db, number)
        if others := batches.bringing(db, seqs):
            monitor.notice(
                tr(
                    "{n:# of its entries still counts|# of its entries still count}, since these "
                    "batches brought the same: {ids}.",
                    n=len(seqs) - len(batches.among_withdrawn(db, seqs)),
                    ids=some(list(map(str, others))),
                )
            )
        if labels := log.labels_behind(db, batches.among_withdrawn(db, seqs)):
            monitor.notice(
                tr(
                    "These batches of labels repeat {n:# of its grades, which stays|# of its "
                    "grades, which stay} until they are withdrawn too: {ids}.",
                    n=len(labels),
                    ids=some(list(map(str, batches.bringing(db, labels)))),
                )
            )


def reinstate(db: Database, number: int, monitor: Monitor) -> None:
    with db.writing():
        if _batch(db, number).withdrawn_at is None:
            monitor.notice(tr("Batch {n} is not withdrawn.", n=number))
            return
        monitor.notice(tr("Batch {n} counts again.", n=number))
        _set_withdrawn(db, [number], False, monitor)
        for name in references.names(db).values():
            refuse_other_role(db, name, reference=True)
            refuse_mixture(db, name)


def remove_labels(db: Database, name: str, monitor: Monitor) -> None:
    """Withdraw a reference set, or a person's imported labels. What they judged here stays."""
    with db.writing():
        if (reference := references.find(db, name)) is not None:
            monitor.notice(tr("Removed the reference set {name}.", name=name))
            _set_withdrawn(db, _batches_of_set(db, reference), True, monitor)
            return
        if (person := people.find(db, name)) is None:
            raise unknown_labels(db, name)
        current = current_judgments(db)
        entries = current.entries
        own = (entries.person == person) & entries.imported & is_kind(entries.kind, Kind.GRADE)
        rows = np.flatnonzero(own & ~current.log.withdrawn)
        if not len(rows):
            raise AssessorError(
                tr(
                    "{name} has no imported labels, and judgments made in the window are never "
                    "removed.",
                    name=name,
                ),
                tr("To stop those from counting, set the person aside."),
            )
        n = int(current.log.standing(~current.log.withdrawn)[rows].sum())
        monitor.notice(
            tr("Removed {n:# imported label|# imported labels} of {name}.", n=n, name=name)
        )
        whose = current.names[person]
        numbers = _batches_of_entries(db, entries.seq[rows].tolist(), BatchKind.LABELS, whose)
        _set_withdrawn(db, numbers, True, monitor)


def withdraw_rules(db: Database, monitor: Monitor) -> None:
    """Withdraw all rulings that a rule made. Those that they replaced stand again."""
    with db.writing():
        current = current_judgments(db)
        rows = np.flatnonzero(current.entries.by_rule & ~current.log.withdrawn)
        monitor.notice(tr("Took back {n:# ruling|# rulings}.", n=int(current.stands[rows].sum())))
        seqs = current.entries.seq[rows].tolist()
        _set_withdrawn(db, _batches_of_entries(db, seqs, BatchKind.RULE, ""), True, monitor)


def _batch(db: Database, number: int) -> Batch:
    known = {batch.batch: batch for batch in batches.every(db)}
    if number not in known:
        raise AssessorError(
            tr("The history has no batch {n}.", n=number), tr("Check the number in the history.")
        )
    return known[number]


def _set_withdrawn(db: Database, numbers: list[int], withdrawn: bool, monitor: Monitor) -> None:
    files, size = spellings.present(db), pool.size(db)
    for number in numbers:
        batches.set_withdrawn(db, number, withdrawn)
    respell(db, files, monitor)
    if (n := size - pool.size(db)) > 0:
        monitor.notice(tr("Withdrew {n:# item|# items}.", n=n))


def _batches_of_entries(db: Database, seqs: list[int], kind: BatchKind, what: str) -> list[int]:
    """Batches that hold just these entries. Where one holds others too, they get a new one."""
    wanted = set(seqs)
    held = {number: set(batches.entries_of(db, number)) for number in batches.bringing(db, seqs)}
    whole = [number for number, entries in held.items() if entries <= wanted]
    in_mixed = set[int]().union(*(held[number] for number in held if number not in whole))
    if rest := sorted((wanted & in_mixed) | wanted.difference(*held.values())):
        whole.append(batches.begin(db, kind, what))
        batches.split_off(db, rest, whole[-1])
    return whole


def _batches_of_set(db: Database, reference: int) -> list[int]:
    """Likewise for a reference set, which may have come in one file with others."""
    numbers = []
    for number in references.batches_of(db, reference):
        if len(references.sets_of(db, number)) > 1:
            name, source = references.names(db)[reference], _batch(db, number).source
            own = batches.begin(db, BatchKind.REFERENCE, name, source)
            moved = references.split_off(db, reference, number, own)
            batches.count_in(db, own, moved)
            batches.count_in(db, number, -moved)
            number = own
        numbers.append(number)
    return numbers
