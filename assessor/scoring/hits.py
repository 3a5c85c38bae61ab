"""Where each run ranks each item: all that scoring needs to keep of the runs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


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
        return joined(
            self.items,
            [
                RunHits(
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
class RunHits:
    """One run's part of `Hits`."""

    name: str
    unknown: tuple[str, ...]
    retrieved: Ints
    counts: Ints
    item: Ints
    rank: Ints


def chained(parts: Iterable[Ints]) -> Ints:
    return np.concatenate([np.empty(0, np.int32), *parts])


def joined(items: Items, runs: list[RunHits]) -> Hits:
    return Hits(
        items,
        tuple(run.name for run in runs),
        tuple(run.unknown for run in runs),
        chained(run.retrieved for run in runs).reshape(len(runs), len(items.topics)),
        np.concatenate([[0], np.cumsum(chained(run.counts for run in runs))]),
        chained(run.item for run in runs),
        chained(run.rank for run in runs),
    )
