"""Scores that are sums over a query's terms, in a time that follows their postings alone."""

from collections import OrderedDict
from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_MOST_KEPT = 25_000_000  # postings, of 12 bytes each


class Scored(NamedTuple):
    """Some documents, each once and in any order. All others score 0."""

    documents: NDArray[np.integer]
    scores: Floats

    def of_all(self, size: int) -> Floats:
        scores = np.zeros(size)
        scores[self.documents] = self.scores
        return scores


class TermSums:
    """`part` gives what a term of some weight adds to each document with it, which is above 0.

    The latest parts are kept, since the topics of a baseline share their commonest terms.
    """

    def __init__(self, size: int, part: Callable[[str, float], Scored]) -> None:
        self._sums, self._part = np.zeros(size), part
        self._kept: OrderedDict[tuple[str, float], Scored] = OrderedDict()
        self._kept_postings = 0

    def part(self, term: str, weight: float) -> Scored:
        if (term, weight) in self._kept:
            self._kept.move_to_end((term, weight))
            return self._kept[term, weight]
        while self._kept_postings > _MOST_KEPT:
            self._kept_postings -= len(self._kept.popitem(last=False)[1].documents)
        documents, scores = self._part(term, weight)
        part = self._kept[term, weight] = Scored(documents.astype(np.int32), scores)
        self._kept_postings += len(documents)
        return part

    def of(self, query: Mapping[str, float]) -> Scored:
        parts = [self.part(term, weight) for term, weight in query.items()]
        documents = np.concatenate([np.zeros(0, np.intp), *(part.documents for part in parts)])
        np.add.at(self._sums, documents, np.concatenate([[], *(part.scores for part in parts)]))
        # A sum is cleared as it is read, so a document with several terms has it only once.
        scores, start = np.empty(len(documents)), 0
        for part in parts:
            own = slice(start, start := start + len(part.documents))
            scores[own] = self._sums.take(documents[own])
            self._sums[documents[own]] = 0
        is_first = scores > 0
        return Scored(documents[is_first], scores[is_first])
