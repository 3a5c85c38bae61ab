"""BM25, with a word of the title counted as several of the text."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from assessor.search.index import Index

K1 = 1.2
B = 0.75
TITLE_WEIGHT = 2.0


class BM25:
    def __init__(self, index: Index) -> None:
        self._index = index
        lengths = _weighted(index.lengths)
        self._damping = K1 * (1 - B + B * lengths * len(lengths) / (lengths.sum() or 1))

    def scores(self, query: Mapping[str, float]) -> NDArray[np.float64]:
        """Each document's score for a query, given as weights of terms."""
        scores = np.zeros(len(self._damping))
        for term, weight in query.items():
            postings = self._index.postings(term)
            documents, counts = postings[:, 0].astype(np.intp), _weighted(postings[:, 1:])
            rarity = np.log1p((len(scores) - len(documents) + 0.5) / (len(documents) + 0.5))
            scores[documents] += (
                weight * rarity * (K1 + 1) * counts / (counts + self._damping[documents])
            )
        return scores


def _weighted(counts: NDArray[np.int32]) -> NDArray[np.float64]:
    return TITLE_WEIGHT * counts[:, 0] + counts[:, 1]
