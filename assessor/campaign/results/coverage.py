"""Which runs are scored together, and on which topics, in a project that has snapshots.

Runs are compared on the topics that all of them were asked, in the same words. A snapshot that came
after judging had begun waits until its results are judged, so that it takes no finished topic from
the earlier ones.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from assessor.campaign.labels.choice import Labels
from assessor.campaign.pool.rounds import deepest
from assessor.campaign.results.naming import quoted
from assessor.campaign.results.selection import NothingToScore
from assessor.campaign.runs import TOP
from assessor.campaign.snapshots.comparable import is_made_good, reworded, shared_depth
from assessor.i18n import some, tr
from assessor.model import Kind
from assessor.scoring.hits import Hits
from assessor.store import pool
from assessor.store.arrays import Mask
from assessor.store.database import Database
from assessor.store.snapshots import Snapshot


class Covered(NamedTuple):
    runs: list[int]
    topics: Mask
    finished: Mask  # as far as these runs go
    left_out: list[str]  # in sentences
    waiting: dict[str, int]  # the snapshots that are left out for now, and their results to judge
    depth: int | None = None  # at which the runs are cut, since one of them was fetched no deeper
    apart: Sequence[str] = ()  # the runs that are left out for good


class Coverage:
    """`snapshots` has one for each of the runs of `hits`."""

    def __init__(
        self, db: Database, hits: Hits, snapshots: Sequence[Snapshot], labels: Labels
    ) -> None:
        self._hits, self._snapshots, self._labels = hits, snapshots, labels
        index = labels.index
        self._numbers = np.array([topic.topic for topic in index.topics], np.int64)
        self._asked = np.array(
            [np.isin(self._numbers, list(s.asked or self._numbers)) for s in snapshots]
        )
        # A table or an engine is pooled whole, and a run file down to a depth.
        depths = np.array([[np.inf if s.asked else deepest(db) or TOP] for s in snapshots])
        own = hits.where(hits.rank <= hits.spread(depths))
        open_ = open_items(labels) & index.judgeable
        self._open = own.among(open_)
        of_tables = [r.number for r in pool.rounds(db) if r.method == "results"]
        of_snapshots = np.isin(index.items.round, of_tables)
        for run in (run for run, snapshot in enumerate(snapshots) if snapshot.is_recorded):
            of_snapshots[own.ranked(run)[0]] = True
        self._otherwise_done: Mask = index.by_topic(open_ & ~of_snapshots) == 0
        self._ready = self._ready_runs()

    def of_all(self, wanted: Mask, *, partial: bool) -> Covered:
        """Every run that can be scored with the others, on those of the `wanted` topics."""
        ready = list(range(len(self._snapshots))) if partial else self._ready
        scored = [self._snapshots[run] for run in ready]
        runs = [run for run in ready if not is_made_good(self._snapshots[run], scored)]
        finished = self._finished(runs)
        topics = wanted & (self._with_fruitless(self._labels.begun, runs) if partial else finished)
        kept: list[int] = []
        shared = topics
        # Where runs have no topic in common, the latest are those that the lead asks about.
        for run in sorted(runs, key=lambda run: self._snapshots[run].date, reverse=True):
            with_it = shared & self._asked[run] & ~self._reworded([*kept, run])
            if with_it.any() or not topics.any():
                kept.append(run)
                shared = with_it
        waiting = {
            self._hits.runs[run]: len(
                np.unique(self._labels.index.group[self._open.ranked(run)[0]])
            )
            for run in range(len(self._snapshots))
            if run not in ready
        }
        sentences = self._on_unasked(kept, topics)
        if apart := [self._hits.runs[run] for run in runs if run not in kept]:
            sentences.append(
                tr(
                    "These runs share no judged topic with the others, and are left out: {runs}.",
                    runs=some(apart),
                )
            )
        if retried := [self._hits.runs[run] for run in ready if run not in runs]:
            sentences.append(
                tr(
                    "These snapshots lack failed queries, were fetched again, and are left out: "
                    "{runs}.",
                    runs=some(retried),
                )
            )
        if depth := self._shared_depth(kept):
            sentences.append(
                tr(
                    "Some runs were fetched only to depth {k}, and may score lower for it: {runs}.",
                    k=depth,
                    runs=some(
                        [self._hits.runs[r] for r in kept if self._snapshots[r].depth == depth]
                    ),
                )
            )
        return Covered(sorted(kept), shared, finished, sentences, waiting, apart=apart + retried)

    def of_runs(
        self, runs: Sequence[int], wanted: Mask, *, partial: bool, every_topic: bool
    ) -> Covered:
        """A waiting snapshot is taken as it stands, on the topics that were finished before it."""
        ready, index = [run for run in runs if run in self._ready], self._labels.index
        asked = self._asked[runs].all(axis=0) & ~self._reworded(runs)
        if not asked.any():
            raise NothingToScore(
                tr(
                    "No topic was put to all of these runs: {runs}.",
                    runs=some([self._hits.runs[r] for r in runs]),
                ),
                tr("Choose runs that were asked the same queries."),
            )
        begun = self._with_fruitless(self._labels.begun, runs)
        topics = begun if partial else self._finished(ready or self._ready)
        has_items = index.by_topic(index.pooled) > 0
        if every_topic:
            topics = topics | has_items
        elif not ready:
            topics = topics | (has_items & ~self._asked[self._ready].any(axis=0))
        sentences = self._on_unasked(runs, wanted & (topics | has_items))
        if depth := self._shared_depth(runs):
            sentences.append(on_depth(depth))
        counted = wanted & topics & asked
        return Covered(list(runs), counted, self._finished(runs), sentences, {}, depth)

    def _reworded(self, runs: Sequence[int]) -> Mask:
        return np.isin(self._numbers, reworded(self._snapshots[run] for run in runs))

    def _shared_depth(self, runs: Sequence[int]) -> int | None:
        longest = int(self._hits.retrieved[list(runs)].max(initial=0))
        return shared_depth([self._snapshots[run] for run in runs], longest)

    def _finished(self, runs: Sequence[int]) -> Mask:
        left = self._open.counts[list(runs)].any(axis=0)
        finished: Mask = self._labels.begun & self._otherwise_done & ~left
        return self._with_fruitless(finished, runs)

    def _with_fruitless(self, topics: Mask, runs: Sequence[int]) -> Mask:
        """A query for which no ranker found anything has nothing to judge, and scores 0."""
        recorded = [run for run in runs if self._snapshots[run].asked]
        if self._labels.verdicts is None or not topics.any():
            return topics
        is_live = np.array([topic.poolable for topic in self._labels.index.topics])
        fruitless = self._asked[recorded].any(axis=0) & ~self._hits.retrieved[list(runs)].any(
            axis=0
        )
        with_them: Mask = topics | (fruitless & is_live & self._otherwise_done)
        return with_them

    def _ready_runs(self) -> list[int]:
        """Snapshots of one day that came with no grade between them are judged together."""
        ready = [run for run, snapshot in enumerate(self._snapshots) if not snapshot.is_recorded]
        arrivals: dict[tuple[int, str, int], list[int]] = defaultdict(list)
        seen = Counter[tuple[str, str]]()
        for run, s in sorted(enumerate(self._snapshots), key=lambda pair: pair[1].arrival or 0):
            if s.is_recorded:
                seen[s.ranker, s.date] += 1
                arrivals[s.last_seq or 0, s.date, seen[s.ranker, s.date]].append(run)
        for _, runs in sorted(arrivals.items()):
            finished = self._finished(ready) & self._asked[ready].any(axis=0)
            ready += [run for run in runs if not self._open.counts[run, finished].any()]
        return sorted(ready)

    def _on_unasked(self, runs: Sequence[int], topics: Mask) -> list[str]:
        asked = self._asked[list(runs)]
        unshared = topics & asked.any(axis=0) & ~asked.all(axis=0)
        failed = np.isin(self._numbers, [t for run in runs for t in self._snapshots[run].failures])
        sentences = []
        if titles := self._titles(unshared & ~failed):
            sentences.append(
                tr(
                    "Left out: {n:# topic|# topics} that not all of the runs were asked: {ids}.",
                    n=len(titles),
                    ids=some(titles),
                )
            )
        if titles := self._titles(topics & asked.all(axis=0) & self._reworded(runs)):
            sentences.append(
                tr(
                    "Left out: {n:# topic|# topics} that the runs were asked in different words: "
                    "{ids}.",
                    n=len(titles),
                    ids=some(titles),
                )
            )
        if titles := self._titles(failed):
            sentences.append(
                tr(
                    "Left out: {n:# topic|# topics} on which an engine failed: {ids}.",
                    n=len(titles),
                    ids=some(titles),
                )
            )
        return sentences

    def _titles(self, topics: Mask) -> list[str]:
        return [quoted(self._labels.index.topics[t].statement) for t in np.flatnonzero(topics)]


def on_depth(depth: int) -> str:
    return tr("The runs go to different depths, so only their top {k} are compared.", k=depth)


def open_items(labels: Labels) -> Mask:
    """The pooled items that have no answer yet. A reference set is never waited for."""
    index = labels.index
    if labels.verdicts is None:
        return np.zeros(index.size, bool)
    cannot = index.mask(labels.verdicts.of_kind(Kind.CANNOT).item)
    unanswered: Mask = index.pooled & np.isnan(labels.grades) & ~cannot
    return unanswered
