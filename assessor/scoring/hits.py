"""Where each run ranks each item: all that scoring needs to keep of the runs."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple, Self

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from assessor.ranking import Run, places_in, take, to_numpy

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

_RESULTS_AT_ONCE = 1_000_000
_SHELF = 1000  # items, about


@dataclass(frozen=True, eq=False)
class Items:
    """Item `i` is the document `doc_ids[i]` for the topic `topics[topic[i]]`."""

    topics: tuple[str, ...]
    topic: Ints
    doc_ids: pa.StringArray

    def __len__(self) -> int:
        return len(self.topic)

    def count(self, chosen: Flags) -> Ints:
        """How many of the chosen items each topic has."""
        return np.bincount(self.topic[chosen], minlength=len(self.topics))


@dataclass(frozen=True, eq=False)
class Hits:
    """The results that are items, ordered by run, topic and rank.

    A cell is one run's list for one topic. Cell `c = run * topics + topic` has the hits
    `starts[c]:starts[c + 1]`. `retrieved[run, topic]` counts all results, items or not, and
    `unknown[run]` names the run's topics that the items lack.
    """

    items: Items
    runs: tuple[str, ...]
    unknown: tuple[tuple[str, ...], ...]
    retrieved: Ints
    starts: Ints
    item: Ints
    rank: Ints

    def __len__(self) -> int:
        return len(self.item)

    @cached_property
    def counts(self) -> Ints:
        """The number of hits, by run and topic."""
        return np.diff(self.starts).reshape(self.retrieved.shape)

    @cached_property
    def nth(self) -> Ints:
        """For each hit, its place among those of its cell, from 1."""
        return np.arange(1, len(self) + 1) - np.repeat(self.starts[:-1], self.counts.ravel())

    def spread(self, values: NDArray[Any]) -> NDArray[Any]:
        """For each hit, the value of its topic, or of its run and topic."""
        return np.repeat(np.broadcast_to(values, self.counts.shape).ravel(), self.counts.ravel())

    def total(self, values: NDArray[Any], how: np.ufunc = np.add) -> Floats:
        """Reduce a value for each hit to one by run and topic; 0 where there is no hit."""
        totals = np.zeros(self.counts.shape)
        filled = self.counts > 0
        totals[filled] = how.reduceat(values, self.starts[:-1][filled.ravel()])
        return totals

    def running(self, values: NDArray[Any]) -> NDArray[Any]:
        """For each hit, the sum of the values of the hits above it in its cell."""
        sums = np.concatenate([[0], np.cumsum(values)])
        above: NDArray[Any] = sums[:-1] - np.repeat(sums[self.starts[:-1]], self.counts.ravel())
        return above

    def where(self, kept: Flags) -> Self:
        """Some of the hits, at their old ranks."""
        places = np.flatnonzero(kept)
        starts = np.searchsorted(places, self.starts)
        return replace(self, starts=starts, item=self.item[places], rank=self.rank[places])

    def among(self, chosen: Flags) -> Self:
        """The hits on the chosen items, at their old ranks."""
        return self.where(chosen[self.item])

    def in_topics(self, chosen: Flags) -> Self:
        """The hits of some topics, found without a look at the others."""
        counts = (self.counts * chosen).ravel()
        starts = np.concatenate([[0], np.cumsum(counts)])
        places = np.arange(starts[-1]) + np.repeat((self.starts - starts)[:-1], counts)
        return replace(self, starts=starts, item=self.item[places], rank=self.rank[places])

    def top(self, depth: int | None) -> Self:
        """The runs cut off after `depth` results."""
        if depth is None:
            return self
        return replace(self.where(self.rank <= depth), retrieved=np.minimum(self.retrieved, depth))

    def condensed(self, chosen: Flags) -> Self:
        """The runs as if they had retrieved only the chosen items."""
        kept = self.among(chosen)
        return replace(kept, rank=kept.nth, retrieved=kept.counts)

    def ranked(self, run: int, topic: int | None = None) -> tuple[Ints, Ints]:
        """The items that a run has for a topic (or for each in turn), and their ranks."""
        width = len(self.items.topics)
        first, last = (0, width) if topic is None else (topic, topic + 1)
        span = slice(self.starts[run * width + first], self.starts[run * width + last])
        return self.item[span], self.rank[span]

    def of_runs(self, runs: Sequence[int]) -> "Hits":
        """Only these runs, in this order."""
        return _joined(
            self.items,
            [
                _Located(
                    self.runs[run],
                    self.unknown[run],
                    self.retrieved[run],
                    self.counts[run],
                    *self.ranked(run),
                )
                for run in runs
            ],
        )


@dataclass(frozen=True, slots=True)
class _Located:
    name: str
    unknown: tuple[str, ...]
    retrieved: Ints
    counts: Ints
    item: Ints
    rank: Ints


class _Shelf(NamedTuple):
    """The items of the topics from `first` to before `end`."""

    first: int
    end: int
    members: Ints
    doc_ids: pa.StringArray
    cells: Ints  # the members' places in a table by topic and document


def locate(runs: Iterable[Run], items: Items) -> Hits:
    """Find the items in the runs, holding about three million results at a time."""
    places = {topic: place for place, topic in enumerate(items.topics)}
    shelves = list(_shelves(items))
    futures: list[Future[list[_Located]]] = []
    # Looking up takes twice as long as reading, so two batches are, while the next is read.
    with ThreadPoolExecutor(2) as workers:
        for batch in _batches(runs):
            wait(futures[:-1])
            futures.append(workers.submit(list, _locate(batch, places, shelves)))
    return _joined(items, [run for future in futures for run in future.result()])


def _batches(runs: Iterable[Run]) -> Iterator[list[Run]]:
    batch: list[Run] = []
    for run in runs:
        batch.append(run)
        if sum(len(held.scores) for held in batch) >= _RESULTS_AT_ONCE:
            yield batch
            batch = []
    if batch:
        yield batch


def _shelves(items: Items) -> Iterator[_Shelf]:
    """Small topics share a shelf, and a large one has its own.

    `places_in` builds a hash table at each call. That of a shelf is small enough for the
    processor's cache, and large enough to be worth the call.
    """
    order = np.argsort(items.topic, kind="stable").astype(np.int32)
    sizes = np.bincount(items.topic, minlength=len(items.topics))
    starts = np.concatenate([[0], np.cumsum(sizes)])
    alone = np.flatnonzero(np.diff(np.cumsum(sizes + 1) // _SHELF, prepend=0))
    for first, end in pairwise(sorted({0, *alone.tolist(), *(alone + 1).tolist(), len(sizes)})):
        members = order[starts[first] : starts[end]]
        doc_ids = take(items.doc_ids, members)
        cells = (items.topic[members] - first) * (len(members) + 1) + places_in(doc_ids, doc_ids)
        yield _Shelf(first, end, members, doc_ids, cells)


def _locate(runs: list[Run], places: dict[str, int], shelves: list[_Shelf]) -> Iterator[_Located]:
    lists = [_documents(run, places) for run in runs]
    found: list[list[Ints]] = [[] for _ in runs]
    for first, end, members, doc_ids, cells in shelves:
        asked = [ids[starts[first] : starts[end]] for ids, starts in lists]
        bounds = np.array([starts[first : end + 1] for _, starts in lists])
        lengths = (bounds[:, 1:] - bounds[:, :-1]).ravel()
        # A miss becomes -1, and each topic's row ends in a -1 for it.
        rows = np.arange(end - first, dtype=np.int32) * (len(members) + 1)
        table = np.full(len(rows) * (len(members) + 1), -1, np.int32)
        table[cells[::-1]] = members[::-1]
        cell = np.repeat(np.tile(rows, len(runs)), lengths)
        item: Ints = table.take(cell + places_in(pa.concat_arrays(asked), doc_ids))
        start = 0
        for parts, documents in zip(found, asked, strict=True):
            parts.append(item[start : start + len(documents)])
            start += len(documents)
    for run, parts, (_, starts) in zip(runs, found, lists, strict=True):
        item = _chain(parts)
        hit = np.flatnonzero(item >= 0)
        counts = np.diff(np.searchsorted(hit, starts))
        rank = (hit - np.repeat(starts[:-1] - 1, counts)).astype(np.int32)
        unknown = tuple(topic for topic in run.topics if topic not in places)
        yield _Located(run.name, unknown, np.diff(starts), counts, item[hit], rank)


def _documents(run: Run, places: dict[str, int]) -> tuple[pa.StringArray, Ints]:
    """The ranked documents in the order of the items' topics, and where each topic starts.

    In a passage run, a document keeps its first place only.
    """
    own = np.array([places.get(topic, -1) for topic in run.topics], np.int64)
    if run.spans is None and (np.diff(own, prepend=-1) > 0).all():
        return run.doc_ids, run.starts[np.searchsorted(own, np.arange(len(places) + 1))]
    topic = np.repeat(own, run.lengths)
    rows = np.flatnonzero(topic >= 0)
    if run.spans is not None:
        pairs = topic * len(topic) + to_numpy(run.doc_ids.dictionary_encode().indices)
        rows = np.sort(rows[np.unique(pairs[rows], return_index=True)[1]])
    rows = rows[np.argsort(topic[rows], kind="stable")]
    return take(run.doc_ids, rows), np.searchsorted(topic[rows], np.arange(len(places) + 1))


def _chain(parts: Iterable[Ints]) -> Ints:
    return np.concatenate([np.empty(0, np.int32), *parts])


def _joined(items: Items, runs: list[_Located]) -> Hits:
    return Hits(
        items,
        tuple(run.name for run in runs),
        tuple(run.unknown for run in runs),
        _chain(run.retrieved for run in runs).reshape(len(runs), len(items.topics)),
        np.concatenate([[0], np.cumsum(_chain(run.counts for run in runs))]),
        _chain(run.item for run in runs),
        _chain(run.rank for run in runs),
    )
