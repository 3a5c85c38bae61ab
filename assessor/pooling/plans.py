"""Pools that need no judgments: to a depth, or to a budget. Each gives the new candidates."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from assessor.pooling.candidates import Candidates, Pool


class Growth(NamedTuple):
    """Element `k - 1` counts the items within depth `k`, and those of them not yet pooled."""

    items: NDArray[np.int64]
    new: NDArray[np.int64]


def growth(candidates: Candidates, pool: Pool) -> Growth:
    """How the pool grows, down to the last rank that any run has."""
    deepest = max((int(votes.rank.max(initial=0)) for votes in candidates.votes), default=0)

    def within(ranks: NDArray[np.int32]) -> NDArray[np.int64]:
        return np.cumsum(np.bincount(ranks - 1, minlength=deepest))

    return Growth(within(candidates.best_rank), within(candidates.best_rank[~pool.pooled]))


def by_depth(candidates: Candidates, pool: Pool, depth: int) -> NDArray[np.int64]:
    return np.flatnonzero((candidates.best_rank <= depth) & ~pool.pooled)


def by_budget(candidates: Candidates, pool: Pool, budget: int, seed: int) -> NDArray[np.int64]:
    """Grow the pool to `budget` items: the smallest topic takes its best-ranked candidate next."""
    random = np.random.default_rng(abs(seed))
    topic_luck = random.random(len(candidates.topics))[candidates.topic]
    waiting, turn = turns(candidates, pool, candidates.best_rank + random.random(len(candidates)))
    return first(waiting, budget - pool.size, turn, topic_luck[waiting])


def turns(
    candidates: Candidates, pool: Pool, cost: NDArray[np.float64]
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The unpooled candidates, and how large each finds its topic if the cheapest join first."""
    waiting = np.flatnonzero(~pool.pooled)
    waiting = waiting[np.lexsort((cost[waiting], candidates.topic[waiting]))]
    topic = candidates.topic[waiting]
    return waiting, pool.topic_sizes[topic] + np.arange(len(topic)) - np.searchsorted(topic, topic)


def first(
    waiting: NDArray[np.int64], n: int, cost: NDArray[Any], tie: NDArray[Any]
) -> NDArray[np.int64]:
    """The `n` of `waiting` with the lowest `cost`, then `tie`, in the candidates' order."""
    return np.sort(waiting[np.lexsort((tie, cost))[: max(n, 0)]])
