"""A run as ordered arrays. Pooling and scoring share this one order."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray


@dataclass(frozen=True, slots=True)
class Run:
    """Topic `i` has the results `starts[i]:starts[i + 1]`, best first.

    A passage run also has `spans`, an (offset, length) row for each result, and may then name
    a document more than once.
    """

    name: str
    topics: tuple[str, ...]
    starts: NDArray[np.int64]
    doc_ids: pa.StringArray
    scores: NDArray[np.float64]
    spans: NDArray[np.int64] | None = None

    @property
    def lengths(self) -> NDArray[np.int64]:
        return np.diff(self.starts)

    @property
    def topic_index(self) -> NDArray[np.int64]:
        """For each result, its topic's place in `topics`."""
        return np.repeat(np.arange(len(self.topics)), self.lengths)

    @property
    def ranks(self) -> NDArray[np.int64]:
        """For each result, its rank, from 1."""
        return np.arange(1, len(self.scores) + 1) - np.repeat(self.starts[:-1], self.lengths)


def ordered_run(
    name: str,
    query_ids: pa.StringArray,
    doc_ids: pa.StringArray,
    scores: NDArray[np.float64],
    spans: NDArray[np.int64] | None = None,
) -> Run:
    """Order results as trec_eval 10 does: by score, then by document id, both descending."""
    topics = query_ids.dictionary_encode()
    order = pc.sort_indices(
        pa.table({"topic": topics.indices, "score": scores, "doc": doc_ids}),
        [("topic", "ascending"), ("score", "descending"), ("doc", "descending")],
    )
    rows = order.to_numpy()
    return Run(
        name,
        tuple(topics.dictionary.to_pylist()),
        np.concatenate([[0], np.cumsum(np.bincount(topics.indices.to_numpy()))]),
        doc_ids.take(order),
        scores[rows],
        None if spans is None else spans[rows],
    )
