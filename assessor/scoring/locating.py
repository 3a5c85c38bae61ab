"""Finding the items among the runs' results."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from assessor.ranking import Run, places_in, take, to_numpy
from assessor.scoring.hits import Hits, Ints, Items, RunHits, chained, joined

_RESULTS_AT_ONCE = 1_000_000
_SHELF = 1000  # items, about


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
    futures: list[Future[list[RunHits]]] = []
    # Looking up takes twice as long as reading, so two batches are, while the next is read.
    with ThreadPoolExecutor(2) as workers:
        for batch in _batches(runs):
            wait(futures[:-1])
            futures.append(workers.submit(list, _locate(batch, places, shelves)))
    return joined(items, [run for future in futures for run in future.result()])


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


def _locate(runs: list[Run], places: dict[str, int], shelves: list[_Shelf]) -> Iterator[RunHits]:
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
        item = chained(parts)
        hit = np.flatnonzero(item >= 0)
        counts = np.diff(np.searchsorted(hit, starts))
        rank = (hit - np.repeat(starts[:-1] - 1, counts)).astype(np.int32)
        unknown = tuple(topic for topic in run.topics if topic not in places)
        yield RunHits(run.name, unknown, np.diff(starts), counts, item[hit], rank)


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
