"""What could be pooled: each (topic, document) that the runs retrieved, and who ranked it where."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from assessor.ranking import Run, places_in, string_array, take, to_numpy

_BATCH = 500_000


class Votes(NamedTuple):
    """The candidates that one run retrieved, each once, and their ranks in it."""

    candidate: NDArray[np.int32]
    rank: NDArray[np.int32]


@dataclass(frozen=True, slots=True)
class Candidates:
    """Sorted by topic and document id; `topic` is each one's place in `topics`.

    `votes` is sorted by the runs' names, so that nothing depends on the order of their arrival.
    """

    topics: tuple[str, ...]
    topic: NDArray[np.int32]
    doc_ids: pa.StringArray
    best_rank: NDArray[np.int32]
    votes: tuple[Votes, ...]

    def __len__(self) -> int:
        return len(self.topic)

    @property
    def query_ids(self) -> pa.StringArray:
        return take(string_array(self.topics), self.topic)


@dataclass(frozen=True, slots=True)
class Pool:
    """The pool so far. `pooled` and `relevant` (1, 0 or NaN) have a value for each candidate.

    `topic_sizes` and `size` also count the items that no run has.
    """

    pooled: NDArray[np.bool_]
    relevant: NDArray[np.float64]
    topic_sizes: NDArray[np.int64]
    size: int


def gather(runs: Iterable[Run], depth: int | None = None) -> Candidates:
    """Each pair within `depth` of any run, once. Only two batches of the runs' ids are held."""
    keys = string_array([])
    batch: list[pa.StringArray] = []
    names, ranks, numbers = [], [], []
    # One batch is numbered while the next is read.
    with ThreadPoolExecutor(1) as worker:
        numbering = worker.submit(_number, keys, [])
        for run in runs:
            run_keys, run_ranks = _top(run, depth)
            names.append(run.name)
            ranks.append(run_ranks)
            batch.append(run_keys)
            # Each batch hashes the known keys again, so batches grow with them.
            if sum(map(len, batch)) > max(_BATCH, 2 * len(keys)):
                keys, found = numbering.result()
                numbers += found
                numbering, batch = worker.submit(_number, keys, batch), []
    keys, found = numbering.result()
    keys, rest = _number(keys, batch)
    numbers += found + rest
    in_order = sorted(range(len(names)), key=names.__getitem__)
    return _sorted(keys, [Votes(numbers[i], ranks[i]) for i in in_order])


def line_up(
    candidates: Candidates,
    query_ids: pa.StringArray,
    doc_ids: pa.StringArray,
    relevant: NDArray[np.float64] | None = None,
) -> Pool:
    """Find the project's items among the candidates. `relevant` is 1, 0 or NaN for each item."""
    item = places_in(_keys(candidates.query_ids, candidates.doc_ids), _keys(query_ids, doc_ids))
    pooled = item >= 0
    known = np.full(len(candidates), np.nan)
    if relevant is not None:
        known[pooled] = relevant[item[pooled]]
    topic = places_in(query_ids, string_array(candidates.topics))
    sizes = np.bincount(topic[topic >= 0], minlength=len(candidates.topics))
    return Pool(pooled, known, sizes, len(doc_ids))


def _keys(query_ids: pa.StringArray, doc_ids: pa.StringArray) -> pa.StringArray:
    # No id holds a tab, since qrels could not.
    return pc.binary_join_element_wise(query_ids, doc_ids, string_array(["\t"])[0])


def _top(run: Run, depth: int | None) -> tuple[pa.StringArray, NDArray[np.int32]]:
    ranks = run.ranks
    rows = np.arange(len(ranks)) if depth is None else np.flatnonzero(ranks <= depth)
    query_ids = take(string_array(run.topics), run.topic_index[rows])
    keys = _keys(query_ids, take(run.doc_ids, rows))
    if run.spans is not None:
        first = places_in(keys.unique(), keys)
        keys, rows = take(keys, first), rows[first]
    return keys, ranks[rows].astype(np.int32)


def _number(
    known: pa.StringArray, batch: list[pa.StringArray]
) -> tuple[pa.StringArray, list[NDArray[np.int32]]]:
    """Add the batch's keys to the known ones, which keep their numbers, and number the batch."""
    parts = [known, *batch]
    encoded = pa.concat_arrays(parts).dictionary_encode()
    pieces = np.split(to_numpy(encoded.indices), np.cumsum([len(part) for part in parts]))
    return encoded.dictionary, [piece.copy() for piece in pieces[1:-1]]


def _sorted(keys: pa.StringArray, votes: list[Votes]) -> Candidates:
    order = pc.sort_indices(keys)
    place = np.empty(len(keys), np.int32)
    place[to_numpy(order)] = np.arange(len(keys))
    best_rank = np.full(len(keys), np.iinfo(np.int32).max, np.int32)
    for candidate, rank in votes:
        candidate[:] = place[candidate]
        best_rank[candidate] = np.minimum(best_rank[candidate], rank)
    halves = pc.split_pattern(keys.take(order), "\t", max_splits=1).values
    topics = take(halves, np.arange(0, len(halves), 2)).dictionary_encode()
    return Candidates(
        tuple(topics.dictionary.to_pylist()),
        to_numpy(topics.indices),
        take(halves, np.arange(1, len(halves), 2)),
        best_rank,
        tuple(votes),
    )
