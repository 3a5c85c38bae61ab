"""What each person now says about each item, worked out from the entries that stand."""

from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from assessor.campaign.labels.counting import counted_log
from assessor.campaign.labels.item_index import item_index, starts_of_runs
from assessor.model import VERDICTS, Kind
from assessor.store import people
from assessor.store.arrays import KIND_CODES, SAW, Ints, Mask
from assessor.store.database import Database, from_one_snapshot


class Standing(NamedTuple):
    """Entries that stand, once for each item that they hold for, by item, person and grade."""

    item: Ints
    person: Ints
    kind: Ints
    grade: Ints
    row: Ints  # in `CurrentJudgments.entries`

    def where(self, keep: Mask | Ints) -> Self:
        return type(self)(*(column[keep] for column in self))

    def of_kind(self, *kinds: Kind) -> Self:
        wanted = is_kind(self.kind, *kinds)
        return self if wanted.all() else self.where(wanted)

    @property
    def torn(self) -> Mask:
        """Where one person has several different grades of an item, from two computers."""
        first = starts_of_runs(self.item, self.person)
        alone: Mask = first & np.roll(first, -1)
        return ~alone

    def among(self, others: "Standing") -> Mask:
        """Whether `others` has the same person's same grade of the same item."""
        item, person, grade = (
            np.concatenate([getattr(self, name), getattr(others, name)])
            for name in ("item", "person", "grade")
        )
        grade = grade - grade.min(initial=0)
        keys = (item * (person.max(initial=0) + 1) + person) * (grade.max(initial=0) + 1) + grade
        return np.isin(keys[: len(self.item)], keys[len(self.item) :], kind="sort")


class CurrentJudgments:
    """Of a whole project, or of one topic. An entry is known by its `row` in `entries`."""

    def __init__(self, db: Database, topic: int | None = None) -> None:
        self.log = counted_log(db, topic)
        self.index = item_index(db, topic)
        self.people = people.everyone(db)
        self.names = {person.person: person.name for person in self.people}
        self.entries = self.log.entries._replace(item=self.index.place(self.log.entries.item))
        self.stands = self.log.standing(self.log.counts)
        self.lapsed = np.zeros_like(self.stands)
        if self.entries.by_rule.any():
            self.lapsed[self._lapsed_rulings()] = True
            if people.joined(db):
                self.lapsed[self._rulings_on_double_votes()] = True
            self.stands = self.log.standing(self.log.counts & ~self.lapsed)

    def _lapsed_rulings(self) -> Ints:
        """A ruling by rule lapses when a grade that it rested on is no longer given."""
        ruling, judgment = self._saw(self.entries.by_rule & self.log.counts)
        item, grades = self.entries.item, self.grades
        # Nearly always the very same entries still stand, which is quicker to see.
        as_given = np.zeros(len(item), bool)
        as_given[grades.row[grades.item == item[grades.row]]] = True
        in_doubt = ~as_given[judgment] | (item[judgment] != item[ruling])
        ruling, judgment = ruling[in_doubt], judgment[in_doubt]
        now = grades.where(self.index.mask(item[ruling])[grades.item])
        lapsed: Ints = ruling[~self._as_standing(judgment, item[ruling]).among(now)]
        return lapsed

    def _rulings_on_double_votes(self) -> Ints:
        """Those by rule that counted one grade twice, under two spellings that are joined now."""
        ruling, judgment = self._saw(self.entries.by_rule)
        votes = np.stack([ruling, self.entries.person[judgment], self.entries.grade[judgment]])
        votes = votes[:, np.lexsort(votes)]
        doubled: Ints = votes[0, ~starts_of_runs(*votes)]
        return doubled

    def _saw(self, rulings: Mask) -> tuple[Ints, Ints]:
        links = self.log.links
        wanted = (links.relation == SAW) & rulings[links.entry]
        return links.entry[wanted], links.target[wanted]

    def _as_standing(self, row: Ints, item: Ints) -> Standing:
        entries = self.entries
        return Standing(item, entries.person[row], entries.kind[row], entries.grade[row], row)

    def rows_of(self, *kinds: Kind) -> Ints:
        """The entries of some kinds that stand."""
        return np.flatnonzero(self.stands & is_kind(self.entries.kind, *kinds))

    def held_for(self, rows: Ints) -> tuple[Ints, Ints]:
        """These rows, each repeated for the copies that it holds for, and those items."""
        source, item = self.index.spread(self.entries.item[rows], self.entries.own_id_only[rows])
        return rows[source], item

    @cached_property
    def outdated(self) -> Ints:
        """The rows of grades that would stand, had their topic or document not changed."""
        log, entries = self.log, self.entries
        if not log.outdated.any():
            return np.arange(0)
        would_stand = log.standing(~(log.withdrawn | log.set_aside | log.undone))
        graded = is_kind(entries.kind, Kind.GRADE) & self.index.included[entries.item]
        return np.flatnonzero(would_stand & log.outdated & graded)

    @cached_property
    def verdicts(self) -> Standing:
        """Each person's grade, "cannot judge" or "later" on the pool's items."""
        return self._standing(self.rows_of(*VERDICTS), by_person=True)

    @cached_property
    def grades(self) -> Standing:
        return self.verdicts.of_kind(Kind.GRADE)

    @cached_property
    def answers(self) -> Standing:
        """The verdicts that leave nothing to do."""
        return self.verdicts.of_kind(Kind.GRADE, Kind.CANNOT)

    @cached_property
    def rulings(self) -> Standing:
        return self._standing(self.rows_of(Kind.RULING), by_person=False)

    @cached_property
    def seen(self) -> Standing:
        """The grades that the standing rulings saw. One on a single copy overrules its group's."""
        entries, index, rulings = self.entries, self.index, self.rulings
        ruling, judgment = self._saw(self.stands)
        alone = entries.own_id_only[ruling]
        source, item = index.spread(entries.item[ruling], alone)
        overruled = index.mask(rulings.item[entries.own_id_only[rulings.row]]) & index.has_copies
        return self._as_standing(judgment[source], item).where(alone[source] | ~overruled[item])

    @cached_property
    def unit(self) -> Ints:
        """The item that stands for each item's copies, where one judgment held for them all."""
        index, grades = self.index, self.grades
        shared = index.with_copies(grades.item[~self.entries.own_id_only[grades.row]])
        return np.where(shared, index.group, np.arange(index.size))

    @cached_property
    def ruled_alone(self) -> Mask:
        """Imported labels can differ between copies, so there a ruling holds for one id only."""
        alone = [s.item[self.entries.own_id_only[s.row]] for s in (self.grades, self.rulings)]
        return self.index.with_copies(np.concatenate(alone))

    def once_each(self, wanted: Mask) -> Ints:
        """These items, less the copies that one ruling would cover.

        The copy that an assessor saw stands for the rest, so that a ruling stays with the grades
        if the copies are parted later.
        """
        was_shown = self.index.mask(self.entries.item[self.grades.row])
        items = np.concatenate([np.flatnonzero(wanted & each) for each in (was_shown, ~was_shown)])
        unit = np.where(self.ruled_alone[items], items, self.index.group[items])
        return items[np.unique(unit, return_index=True)[1]]

    def _standing(self, rows: Ints, *, by_person: bool) -> Standing:
        row, item = self.held_for(rows[self.index.pooled[self.entries.item[rows]]])
        standing = self._as_standing(row, item)
        voice = standing.person if by_person else np.zeros_like(item)
        key = item * (voice.max(initial=0) + 1) + voice
        order = np.argsort(key, kind="stable")
        standing, key = standing.where(order), key[order]
        first = starts_of_runs(key)
        return standing if first.all() else self._strongest(standing, np.cumsum(first) - 1)

    def _strongest(self, standing: Standing, voice: Ints) -> Standing:
        """Of one person's entries on an item, a grade beats a state, and equal ones count once."""
        entries = self.entries
        alone = entries.own_id_only[standing.row]
        # What holds for this very id beats a judgment of one of its copies, or the group's ruling.
        inherited = entries.item[standing.row] != standing.item
        is_ruling = standing.kind == KIND_CODES[Kind.RULING]
        inherited |= is_ruling & ~alone & self.index.has_copies[standing.item]
        overruled = inherited & (np.bincount(voice, alone) > 0)[voice]
        strength = np.select(
            [
                overruled,
                standing.kind == KIND_CODES[Kind.LATER],
                standing.kind == KIND_CODES[Kind.CANNOT],
            ],
            [0, 1, 2],
            4 - entries.restored[standing.row],
        )
        strongest = np.zeros(voice[-1] + 1, np.int64)
        np.maximum.at(strongest, voice, strength)
        kept = np.flatnonzero(strength == strongest[voice])
        kept = kept[np.lexsort((alone[kept], standing.grade[kept], voice[kept]))]
        return standing.where(kept[starts_of_runs(voice[kept], standing.grade[kept])])


def current_judgments(db: Database) -> CurrentJudgments:
    """Of the whole project, kept until it is out of date."""
    return db.cached("current", lambda: CurrentJudgments(db))


@from_one_snapshot
def judgments_on_topic(db: Database, topic: int) -> CurrentJudgments:
    return CurrentJudgments(db, topic)


def is_kind(codes: Ints, *kinds: Kind) -> Mask:
    return np.array([kind in kinds for kind in KIND_CODES])[codes]
