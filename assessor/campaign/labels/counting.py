"""Which entries of the log count, and which of those still stand.

An entry counts unless it is withdrawn, set aside, undone or outdated. It stands if it counts, and
no entry that counts replaces it. So when an entry stops counting, the one before it stands again,
just as if the later one had never been written.
"""

from typing import NamedTuple

import numpy as np

from assessor.model import Kind
from assessor.store import arrays, people, set_aside_grades
from assessor.store.arrays import (
    KIND_CODES,
    REPLACES,
    UNDOES,
    EntryColumns,
    Ints,
    LinkColumns,
    Mask,
)
from assessor.store.database import Database
from assessor.store.revisions import Effect


class CountedLog(NamedTuple):
    """An entry is known by its `row` in `entries`, also in `links`."""

    entries: EntryColumns
    links: LinkColumns
    withdrawn: Mask
    set_aside: Mask
    undone: Mask
    outdated: Mask
    spent: Mask  # it still replaces what it replaced, and says nothing itself any more

    @property
    def counts(self) -> Mask:
        return ~(self.withdrawn | self.set_aside | self.undone | self.outdated)

    def standing(self, counts: Mask) -> Mask:
        """Which entries stand, if these are the ones that count."""
        replacing = self.links.relation == REPLACES
        later, earlier = self.links.entry[replacing], self.links.target[replacing]
        replaced = _replaced(counts, later, earlier)
        # Any lead can replace a ruling, and only its giver a grade. Links between people are from
        # a time when they were joined.
        person, is_ruling = self.entries.person, self.entries.kind == KIND_CODES[Kind.RULING]
        if ((person[later] != person[earlier]) & ~is_ruling[earlier]).any():
            for each in np.unique(person[earlier]):
                own = (person == each) & ~is_ruling
                replaced[own] = _replaced(counts & own, later, earlier)[own]
        return counts & ~replaced & ~self.spent


def _replaced(counts: Mask, later: Ints, earlier: Ints) -> Mask:
    """An entry that does not count passes its own replacement on to those that it replaced."""
    replaced = np.zeros_like(counts)
    while len(found := earlier[(counts | replaced)[later] & ~replaced[earlier]]):
        replaced[found] = True
    return replaced


def counted_log(db: Database, topic: int | None) -> CountedLog:
    entries, links = arrays.entries(db, topic)

    def marked(seqs: Ints) -> Mask:
        return np.isin(entries.seq, seqs) if len(seqs) else np.zeros(len(entries.seq), bool)

    links = _by_row(links, entries.seq)
    revised, effect = arrays.revised(db, topic)
    entries = entries._replace(
        person=as_joined(db, entries.person),
        own_id_only=entries.own_id_only | marked(revised[effect == Effect.OWN_ID_ONLY]),
    )
    withdrawn, set_aside = marked(arrays.withdrawn(db, topic)), _set_aside(db, entries)
    set_aside |= marked(np.array(set_aside_grades.seqs(db), np.int64))
    undoing = (links.relation == UNDOES) & ~(withdrawn | set_aside)[links.entry]
    undone = marked(entries.seq[links.target[undoing]])
    # A label that only repeats a merged grade shares its fate, unless the merge is withdrawn.
    behind = (links.relation == REPLACES) & (links.target > links.entry)
    behind &= entries.imported[links.target] & ~withdrawn[links.entry]
    for ended in (set_aside, undone):
        ended[links.target[behind & ended[links.entry]]] = True
    outdated, spent = (marked(revised[effect == e]) for e in (Effect.OUTDATED, Effect.SPENT))
    return CountedLog(entries, links, withdrawn, set_aside, undone, outdated, spent)


def as_joined(db: Database, persons: Ints) -> Ints:
    """Two spellings that the lead has joined are one person."""
    for person, other in people.joined(db).items():
        persons = np.where(persons == person, other, persons)
    return persons


def _by_row(links: LinkColumns, seqs: Ints) -> LinkColumns:
    entry, target = (np.searchsorted(seqs, column) for column in links[:2])
    known = np.append(seqs, 0)[target] == links.target  # a damaged file may link two topics
    return LinkColumns(entry[known], target[known], links.relation[known])


def _set_aside(db: Database, entries: EntryColumns) -> Mask:
    """A ruling is made as the lead, so it stays."""
    marked = np.zeros(len(entries.seq), bool)
    for person in people.everyone(db):
        if (since := person.set_aside_since) is not None:
            is_late = entries.at >= since if since else True
            marked |= (entries.person == person.person) & is_late
    marked[entries.kind == KIND_CODES[Kind.RULING]] = False
    return marked
