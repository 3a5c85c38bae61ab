"""Scores that are sums over a query's terms, in a time that follows their postings alone."""

from collections import OrderedDict
from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_MOST_KEPT = 35_000_000  # postings, of 13 bytes each
_NEAR_TIE = 1 - 1e-9  # a later division may round two scores to one


class Scored(NamedTuple):
    """Some documents, each once and in any order. All others score 0."""

    documents: NDArray[np.integer]
    scores: Floats

    def of_all(self, size: int) -> Floats:
        scores = np.zeros(size)
        scores[self.documents] = self.scores
        return scores


class _Kept(NamedTuple):
    part: Scored
    is_high: NDArray[np.bool_]  # whether the term alone could bring a document among the best


class TermSums:
    """`part` gives what a term of some weight adds to each document with it, which is above 0.

    If the sums will be divided, `divisors` gives each document's divisor. The latest parts are
    kept, since the topics of a baseline share their commonest terms.
    """

    def __init__(
        self,
        size: int,
        part: Callable[[str, float], Scored],
        divisors: Callable[[], NDArray[np.floating]] | None = None,
    ) -> None:
        self._make_part, self._divisors = part, divisors
        # Both are all 0 between queries.
        self._sums, self._terms_in = np.zeros(size), np.zeros(size, np.uint8)
        self._kept: OrderedDict[tuple[str, float, int | None], _Kept] = OrderedDict()
        self._kept_postings = 0

    def of(self, query: Mapping[str, float], best: int | None = None) -> Scored:
        """With `best`, documents that cannot be among so many highest may be left out."""
        parts = self._narrowed([self._part(term, weight, best) for term, weight in query.items()])
        for documents, scores in parts:
            self._sums[documents] += scores
        # A sum is cleared as it is read, so a document with several terms has it only once.
        sums = [np.zeros(0)]
        for documents, _ in parts:
            sums.append(self._sums[documents])
            self._sums[documents] = 0
        scores = np.concatenate(sums)
        is_first = scores > 0
        found = np.concatenate([np.zeros(0, np.intp), *(part.documents for part in parts)])
        return Scored(found[is_first], scores[is_first])

    def frequency(self, term: str, weight: float, best: int | None) -> int:
        return len(self._part(term, weight, best).part.documents)

    def _narrowed(self, kept: list[_Kept]) -> list[Scored]:
        """Leave out the documents that have a single term, and are not among its highest."""
        if not kept:
            return []
        counts, own = self._terms_in, [part.documents.astype(np.intp) for part, _ in kept]
        *shorter, longest = sorted(range(len(own)), key=lambda nth: len(own[nth]))
        for nth in shorter:
            counts[own[nth]] = np.minimum(counts.take(own[nth]), 1) + 1
        # The commonest term has most of the postings, so they are only looked up, and only once.
        is_shared = {longest: counts.take(own[longest]) > 0}
        counts[own[longest][is_shared[longest]]] = 2
        is_shared |= {nth: counts.take(own[nth]) > 1 for nth in shorter}
        for nth in shorter:
            counts[own[nth]] = 0
        parts = []
        for nth, ((_, scores), is_high) in enumerate(kept):
            (rows,) = (is_shared[nth] | is_high).nonzero()
            parts.append(Scored(own[nth][rows], scores[rows]))
        return parts

    def _part(self, term: str, weight: float, best: int | None) -> _Kept:
        if (key := (term, weight, best)) in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        while self._kept_postings > _MOST_KEPT:
            self._kept_postings -= len(self._kept.popitem(last=False)[1].is_high)
        documents, scores = self._make_part(term, weight)
        is_high = np.ones(len(scores), bool)
        if best and best < len(scores):
            alone = scores / self._divisors()[documents] if self._divisors else scores
            is_high = alone >= np.partition(alone, -best)[-best] * _NEAR_TIE
        self._kept[key] = _Kept(Scored(documents.astype(np.int32), scores), is_high)
        self._kept_postings += len(scores)
        return self._kept[key]
