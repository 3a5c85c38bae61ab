"""How far a campaign is, by topic and by assessor, and what needs the lead's attention."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from assessor.campaign.judging.pace import pace
from assessor.campaign.judging.share import active_seconds, share_of
from assessor.campaign.labels.choice import finished_topics
from assessor.campaign.labels.current import current_judgments
from assessor.campaign.labels.final import final_grades, resolved
from assessor.campaign.results.naming import named
from assessor.campaign.sampling.stages import passed_over
from assessor.campaign.team.haste import hasty_rows, plausible_pace
from assessor.i18n import some, tr
from assessor.model import Kind
from assessor.store import documents, pool, references, runs, snapshots
from assessor.store.arrays import Ints, Mask
from assessor.store.database import Database
from assessor.store.people import Person

FEWEST_RELEVANT = 3
_TOP_RESULTS_ONLY = 20  # items in a topic's pool: two top tens


class Summary(NamedTuple):
    topics: int
    runs: int
    documents: int
    items: int
    copies: int
    without_text: int
    judged: int
    left: int
    cannot_judge: int
    judgments: int
    assessors: int
    reference_sets: int
    open_disagreements: int
    rulings: int
    finished_topics: int
    hours_spent: float
    hours_left: float | None
    outdated_grades: int


class Flag(NamedTuple):
    text: str
    items: Ints  # behind it


class Overview:
    """The state of every item, at one moment. `progress.py` makes its tables."""

    def __init__(self, db: Database) -> None:
        db.snapshot(lambda: self._read(db))
        index, final = self.index, final_grades(self.current)
        self.final, self.graded = final, ~np.isnan(final.low)
        self._cannot = index.mask(self.current.verdicts.of_kind(Kind.CANNOT).item) & ~self.graded
        self.without_text = index.pooled & ~index.has_text
        self.left = index.mask(index.group[index.judgeable & ~self.graded & ~self._cannot])
        self.relevant = resolved(final, "majority") >= index.settings.scale.relevant_from
        self.surely_relevant, self.maybe_relevant = (
            np.where(final.open, end, final.grade) >= index.settings.scale.relevant_from
            for end in (final.low, final.high)
        )
        self.outdated = self.current.entries.item[self.current.outdated]  # an item for each grade
        self._finished = finished_topics(self.current, self.current.verdicts, self.graded)
        self.pace = plausible_pace(self.current)

    def _read(self, db: Database) -> None:
        self.current = current = current_judgments(db)
        self.index = current.index
        self.shares = {
            p.person: share_of(db, current, p.person) for p in current.people if p.capacity
        }
        self._counts = len(runs.every(db)), documents.count(db), len(references.names(db))
        self._asked = {t for snapshot in snapshots.every(db).values() for t in snapshot.asked or ()}
        planned = {round_.method for round_ in pool.rounds(db)} - set(pool.WORK_METHODS)
        self._passed_over = passed_over(db)
        self.is_comparison = self.index.settings.comparison or planned == {"results"}

    @cached_property
    def assessors(self) -> list[Person]:
        """The team, and whoever else has given a verdict or is set aside."""
        active = set(np.flatnonzero(np.bincount(self.current.verdicts.person)).tolist())
        return [
            p
            for p in self.current.people
            if p.capacity or p.person in active or p.set_aside_since is not None
        ]

    def pace_of(self, person: int) -> float | None:
        return pace(active_seconds(self.current, person))

    def hours_left_for(self, person: int) -> float | None:
        """None for somebody who is not on the team."""
        if person not in self.shares:
            return None
        seconds = plausible_pace(self.current, person) or self.pace
        return hours(int((~self.shares[person].done).sum()), seconds)

    def summary(self) -> Summary:
        current, index, final = self.current, self.index, self.final
        planned = [self.hours_left_for(person) or 0 for person in self.shares]
        return Summary(
            topics=sum(topic.poolable for topic in index.topics),
            runs=self._counts[0],
            documents=self._counts[1],
            items=int(index.pooled.sum()),
            copies=int((index.pooled & ~index.heads).sum()),
            without_text=int(self.without_text.sum()),
            judged=int(self.graded.sum()),
            left=int(self.left.sum()),
            cannot_judge=int(self._cannot.sum()),
            judgments=_distinct(current.grades.row),
            assessors=sum(p.set_aside_since != 0 for p in self.assessors),
            reference_sets=self._counts[2],
            open_disagreements=len(current.once_each(final.open)),
            rulings=len(current.once_each(final.ruled & ~final.open)),
            finished_topics=int((self._finished | self._without_hits()).sum()),
            hours_spent=float(active_seconds(current).sum() / 3600),
            hours_left=sum(planned)
            if planned and self.pace
            else hours(int(self.left.sum()), self.pace),
            outdated_grades=len(self.outdated),
        )

    def _without_hits(self) -> Mask:
        """A query for which no ranker found anything scores 0, and has nothing left to judge."""
        index, asked = self.index, self._asked
        is_asked = np.array([t.poolable and t.topic in asked for t in index.topics], bool)
        fruitless: Mask = is_asked & (index.by_topic(index.pooled) == 0)
        return fruitless

    def flags(self, *, by_title: bool = False) -> list[Flag]:
        index, flags = self.index, []
        if n := len(self.outdated):
            text = tr(
                "{n:# grade is|# grades are} outdated: the topic or the text has changed since.",
                n=n,
            )
            flags.append(Flag(text, np.unique(self.outdated)))
        for note, flagged in self.topic_flags().items():
            topics = [index.topics[place].statement for place in np.flatnonzero(flagged)]
            if names := [named(topic, by_title=by_title) for topic in topics]:
                listed = some(names, 2 if by_title else 8)
                text = tr("{what}: {n:topic|topics} {ids}.", what=note, n=len(names), ids=listed)
                flags.append(Flag(text, np.flatnonzero(flagged[index.topic] & self.graded)))
        if len(items := np.flatnonzero(self._cannot)):
            flags.append(Flag(tr("Nobody could judge {n:# item|# items}.", n=len(items)), items))
        if len(items := np.flatnonzero(self.without_text)):
            first = some([doc_id for _, doc_id in index.pairs(items[:3])], 3)
            flags.append(
                Flag(
                    tr(
                        "{n:# item has|# items have} no text, such as {ids}.",
                        n=len(items),
                        ids=first,
                    ),
                    items,
                )
            )
        return flags

    def items_of(
        self, *, query_id: str | None = None, assessor: str | None = None, column: str = ""
    ) -> Ints:
        """The items behind a number in a topic's or an assessor's row."""
        index, verdicts = self.index, self.current.verdicts
        if assessor is not None:
            person = next((p for p, name in self.current.names.items() if name == assessor), 0)
            own = verdicts.where(verdicts.person == person)
            return own.of_kind(
                {"later": Kind.LATER, "cannot_judge": Kind.CANNOT}.get(column, Kind.GRADE)
            ).item
        masks = {
            "judged": self.graded,
            "left": self.left,
            "relevant": self.relevant,
            "relevant_least": self.surely_relevant,
            "open_disagreements": self.final.open,
            "without_text": self.without_text,
            "outdated_grades": index.mask(self.outdated),
        }
        in_topic = index.topic == index.topic_place(query_id or "")
        return np.flatnonzero(in_topic & masks.get(column, index.pooled))

    def topic_flags(self) -> dict[str, Mask]:
        """Only what holds however the open disagreements are settled."""
        index = self.index
        least, most = index.by_topic(self.surely_relevant), index.by_topic(self.maybe_relevant)
        size = np.where(self._finished, index.by_topic(self.graded), index.by_topic(index.pooled))
        # Many relevant documents suggest that more are unfound. That matters to a collection for
        # reuse. Among the top results of a few rankers, they only show that the rankers are good.
        seeks_all = (size > _TOP_RESULTS_ONLY) & (not self.is_comparison)
        whole = index.by_topic(self._passed_over) == 0  # a sample's counts say neither
        few = self._finished & (most < FEWEST_RELEVANT)
        return {
            tr("Fewer than three relevant documents"): whole & few,
            tr("More than a third relevant"): whole & seeks_all & (least * 3 > size),
        }

    def hasty(self, person: int) -> Ints:
        """The items in stretches of grades that took too little time to have been read."""
        return self.current.entries.item[hasty_rows(self.current, person)]


def _distinct(rows: Ints) -> int:
    return int(np.count_nonzero(np.bincount(rows)))


def hours(items: int, seconds: float | None) -> float | None:
    return 0.0 if not items else None if seconds is None else items * seconds / 3600
