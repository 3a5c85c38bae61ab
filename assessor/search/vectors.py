"""The vector space: TF-IDF cosine, and latent semantic indexing on top of it."""

from collections.abc import Iterator, Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from assessor.i18n import tr
from assessor.model import Monitor
from assessor.search.index import Index
from assessor.search.sums import Floats, Scored, TermSums

Compact = NDArray[np.float32]

DIMENSIONS = 200
_SPARE_DIMENSIONS = 20
_PASSES = 5
_BLOCK_TERMS, _BLOCK_POSTINGS = 30_000, 5_000_000
_ROUNDING = 1e-5


class VectorSpace:
    """A term weighs (1 + ln count) × ln(1 + N / documents with it), in documents and queries."""

    def __init__(self, index: Index, monitor: Monitor) -> None:
        self._index, self._monitor = index, monitor
        self._size = len(index.doc_ids)
        self._products = TermSums(self._size, self._product, lambda: self._norms)

    def tfidf(self, query: Mapping[str, float], best: int | None = None) -> Scored:
        """Each document's cosine with a query, given as counts of terms."""
        documents, products = self._products.of(query, best)
        squares = 0.0
        for term, count in query.items():
            if frequency := self._products.frequency(term, count, best):
                squares += float(self.weight(count, frequency)) ** 2
        return Scored(documents, products / self._norms[documents] / (squares**0.5 or 1))

    def lsi(self, query: Mapping[str, float]) -> Scored:
        """The same cosine, after both are projected on the strongest singular vectors."""
        documents, strengths, norms = self._latent
        # With X ≈ USV' and documents = US, the query's qV is (Xq)'US / S², so V need not be kept.
        projected = self.tfidf(query).of_all(self._size).astype(np.float32) @ documents / strengths
        cosines = documents @ projected / norms / (np.linalg.norm(projected) or 1)
        found = np.flatnonzero(cosines > _ROUNDING)
        return Scored(found, cosines[found].astype(np.float64))

    def weight(self, count: Floats | float, frequency: int) -> Floats:
        return np.asarray((1 + np.log(count)) * np.log1p(self._size / frequency))

    def _product(self, term: str, count: float) -> Scored:
        if not len(postings := self._index.postings(term)):
            return Scored(postings[:, 0], np.zeros(0))
        return Scored(postings[:, 0], self.weight(count, len(postings)) * self._weights(postings))

    def _weights(self, postings: NDArray[np.int32]) -> Floats:
        return self.weight(np.add(postings[:, 1], postings[:, 2], dtype=float), len(postings))

    def _blocks(self) -> Iterator[tuple[Floats, NDArray[np.int32], NDArray[np.int32]]]:
        """The term-by-document matrix, some terms at a time, in compressed sparse rows."""
        for block in _in_blocks(self._index.all_postings()):
            self._monitor.progress(tr("Weighing the terms"), 0, 0)
            yield (
                np.concatenate([self._weights(postings) for postings in block]),
                np.concatenate([postings[:, 0] for postings in block]),
                np.cumsum([0, *map(len, block)], dtype=np.int32),
            )

    @cached_property
    def _norms(self) -> Compact:
        def compute() -> Compact:
            squares = np.zeros(self._size)
            for weights, documents, _ in self._blocks():
                squares += np.bincount(documents, weights**2, self._size)
            return np.sqrt(np.where(squares > 0, squares, 1)).astype(np.float32)

        return self._index.kept("tfidf", compute)

    @cached_property
    def _latent(self) -> tuple[Compact, Compact, Compact]:
        flat = self._index.kept("lsi", self._decompose)
        documents = flat.reshape(self._size, len(flat) // (self._size or 1))
        norms = np.sqrt(np.einsum("ij,ij->i", documents, documents))
        # A document outside the kept dimensions has only rounding noise for a direction.
        norms[norms < _ROUNDING**0.5] = np.inf
        return documents, np.einsum("ij,ij->j", documents, documents), norms

    def _decompose(self) -> Compact:
        """US, by subspace iteration on XX', which needs no array as long as the vocabulary."""
        from scipy.linalg import qr
        from scipy.sparse import csr_array

        blocks = [
            csr_array(
                ((weights / self._norms[documents]).astype(np.float32), documents, starts),
                shape=(len(starts) - 1, self._size),
            )
            for weights, documents, starts in self._blocks()
        ]
        width = min(DIMENSIONS + _SPARE_DIMENSIONS, self._size)
        image = np.random.default_rng(0).standard_normal((self._size, width), np.float32)
        for done in range(_PASSES):
            basis = np.ascontiguousarray(qr(image, mode="economic", overwrite_a=True)[0])
            image = np.zeros_like(basis)
            for block in blocks:
                self._monitor.progress(tr("Finding the latent dimensions"), done, _PASSES)
                image += block.T @ (block @ basis)
        strengths, directions = np.linalg.eigh(basis.T @ image)
        kept = np.flatnonzero(strengths > _ROUNDING * strengths.max(initial=0))[-DIMENSIONS:]
        return np.asarray(basis @ (directions[:, kept] * np.sqrt(strengths[kept])), np.float32)


def _in_blocks(terms: Iterator[NDArray[np.int32]]) -> Iterator[list[NDArray[np.int32]]]:
    block, size = [], 0
    for postings in terms:
        block.append(postings)
        size += len(postings)
        if len(block) == _BLOCK_TERMS or size > _BLOCK_POSTINGS:
            yield block
            block, size = [], 0
    if block:
        yield block
