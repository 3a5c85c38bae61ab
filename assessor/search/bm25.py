"""BM25, with a word of the title counted as several of the text."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from assessor.search.index import Index
from assessor.search.sums import Scored, TermSums

K1 = 1.2
B = 0.75
TITLE_WEIGHT = 2.0


class BM25:
    def __init__(self, index: Index) -> None:
        self._index = index
        lengths = _weighted(index.lengths)
        self._damping = K1 * (1 - B + B * lengths * len(lengths) / (lengths.sum() or 1))
        self._sums = TermSums(len(lengths), self._part)

    def scores(self, query: Mapping[str, float], best: int | None = None) -> Scored:
        """For a query that is given as weights of terms. See `TermSums.of` for `best`."""
        return self._sums.of(query, best)

    def _part(self, term: str, weight: float) -> Scored:
        postings = self._index.postings(term)
        documents, counts = postings[:, 0], _weighted(postings[:, 1:])
        rarity = np.log1p((len(self._damping) - len(documents) + 0.5) / (len(documents) + 0.5))
        return Scored(
            documents, weight * rarity * (K1 + 1) * counts / (counts + self._damping[documents])
        )


def _weighted(counts: NDArray[np.int32]) -> NDArray[np.float64]:
    return TITLE_WEIGHT * counts[:, 0] + counts[:, 1]
