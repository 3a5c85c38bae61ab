"""Topics drawn from a query log."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray


def sample_queries(counts: Counter[str], n: int, seed: int) -> list[tuple[str, int]]:
    """`n` different queries with their frequencies, commonest first; all, if there are no more.

    A query's chance is in proportion to its frequency. The draws are evenly spaced through the
    log's traffic, from head to tail, so that each part gets its share in every sample.
    """
    log = sorted((+counts).items())
    random = np.random.default_rng(abs(seed))
    frequency = np.array([count for _, count in log], np.int64)
    order = np.lexsort((random.random(len(log)), -frequency))
    if 0 < n < len(log):
        order = order[_evenly_spaced(frequency[order], n, random)]
    return [log[i] for i in order[:n]]


def _evenly_spaced(
    frequency: NDArray[np.int64], n: int, random: np.random.Generator
) -> NDArray[np.int64]:
    # A query wider than the step would be drawn twice: take it outright, and step over the rest.
    rest = np.cumsum(frequency[::-1])[::-1]
    head = int(np.argmin(frequency[:n] * np.arange(n, 0, -1) >= rest[:n]))
    points = (random.integers(rest[head]) + rest[head] * np.arange(n - head)) // (n - head)
    tail = np.searchsorted(np.cumsum(frequency[head:]), points, side="right")
    return np.concatenate([np.arange(head), head + tail])
