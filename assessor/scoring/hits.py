"""Where each run ranks each item: all that scoring needs to keep of the runs."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from assessor.ranking import Run, places_in, string_array, take

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

_RESULTS_AT_ONCE = 1_000_000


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


def locate(runs: Iterable[Run], items: Items) -> Hits:
    """Find the items in the runs, holding about two million results at a time."""
    order = np.argsort(items.topic, kind="stable").astype(np.int32)
    ends = np.cumsum(np.bincount(items.topic, minlength=len(items.topics)))
    shelves: dict[str, tuple[Ints, pa.StringArray]] = {
        topic: (np.append(members, np.int32(-1)), take(items.doc_ids, members))
        for topic, members in zip(items.topics, np.split(order, ends), strict=False)
    }
    futures: list[Future[list[_Located]]] = []
    # One batch is looked up while the next is read.
    with ThreadPoolExecutor(1) as worker:
        for batch in _batches(runs):
            wait(futures)
            futures.append(worker.submit(list, _locate(batch, shelves)))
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


def _locate(runs: list[Run], shelves: dict[str, tuple[Ints, pa.StringArray]]) -> Iterator[_Located]:
    # `places_in` builds a hash table at each call. One for a topic is small enough for the
    # processor's cache, and serves the whole batch.
    lists = [_documents(run) for run in runs]
    found: list[list[Ints]] = [[] for _ in runs]
    nothing = string_array([])
    for topic, (members, doc_ids) in shelves.items():
        asked = [documents.get(topic, nothing) for documents in lists]
        # A miss becomes -1, and `members` ends in a -1 for it.
        item = members.take(places_in(pa.concat_arrays(asked), doc_ids))
        start = 0
        for parts, documents in zip(found, asked, strict=True):
            parts.append(item[start : start + len(documents)])
            start += len(documents)
    for run, parts in zip(runs, found, strict=True):
        retrieved = np.array([len(part) for part in parts], np.int64)
        starts = np.concatenate([[0], np.cumsum(retrieved)])
        item = _chain(parts)
        places = np.flatnonzero(item >= 0)
        counts = np.diff(np.searchsorted(places, starts))
        rank = (places - np.repeat(starts[:-1] - 1, counts)).astype(np.int32)
        unknown = tuple(topic for topic in run.topics if topic not in shelves)
        yield _Located(run.name, unknown, retrieved, counts, item[places], rank)


def _documents(run: Run) -> dict[str, pa.StringArray]:
    """Each topic's ranked documents. In a passage run, a document keeps its first place only."""
    starts = run.starts.tolist()
    lists = {
        topic: run.doc_ids.slice(start, end - start)
        for topic, start, end in zip(run.topics, starts, starts[1:], strict=False)
    }
    return lists if run.spans is None else {topic: ids.unique() for topic, ids in lists.items()}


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
