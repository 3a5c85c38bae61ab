"""Searching an index: for a person's query, for more like some documents, or for all topics."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Literal, get_args

import numpy as np

from assessor.i18n import some, tr
from assessor.model import Monitor
from assessor.ranking import Run, places_in, string_array, take
from assessor.search.bm25 import BM25
from assessor.search.boolean import BooleanQuery
from assessor.search.index import Index
from assessor.search.sums import Scored, TermSums
from assessor.search.vectors import VectorSpace

Ranker = Literal["boolean", "tfidf", "bm25", "lsi"]
RANKERS: tuple[Ranker, ...] = get_args(Ranker)
Matches = list[tuple[str, float]]

_FEEDBACK_TERMS = 50
_FEEDBACK_SHORTLIST = 400


class Searcher:
    def __init__(self, index: Index, monitor: Monitor) -> None:
        self._index, self._monitor = index, monitor
        self._bm25, self._vectors = BM25(index), VectorSpace(index, monitor)
        # Plain language read as Boolean: documents with all the terms, then all but one, ...
        self._coordination = TermSums(len(index.doc_ids), self._presence)

    def search(self, query: str, ranker: Ranker, limit: int) -> Matches:
        """The best (document id, score) pairs. A Boolean query's matches are ordered by BM25."""
        terms = self._counts(query)
        if ranker == "boolean":
            parsed = BooleanQuery(query, self._index)
            scores = self._bm25.scores(self._counts(" ".join(parsed.wanted)))
            found = np.flatnonzero(parsed.matches)
            scored = Scored(found, scores.of_all(len(parsed.matches))[found])
        elif terms:
            scored = self._scores(terms, ranker, limit)
        else:
            # Only stop words, as in "to be or not to be".
            found = self._index.with_phrase(query)
            scored = Scored(found, np.ones(len(found)))
        return self._matches(scored, limit)

    def more_like(self, texts: Iterable[str], limit: int, without: Collection[str] = ()) -> Matches:
        """BM25 on the terms that mark `texts` most, leaving out the documents in `without`."""
        shares: defaultdict[str, float] = defaultdict(float)
        for counts in map(self._counts, texts):
            length = sum(count**2 for count in counts.values()) ** 0.5
            for term, count in counts.items():
                shares[term] += count / length
        marks = {}
        for term in sorted(shares, key=lambda term: -shares[term])[:_FEEDBACK_SHORTLIST]:
            frequency = len(self._index.postings(term))
            # A term of one document is the example's own, and leads to no other.
            if frequency > 1:
                marks[term] = shares[term] * float(self._vectors.weight(1, frequency))
        chosen = sorted(marks, key=lambda term: -marks[term])[:_FEEDBACK_TERMS]
        documents, scores = self._bm25.scores({term: shares[term] for term in chosen})
        wanted = places_in(self._index.doc_ids, string_array(without))[documents] < 0
        return self._matches(Scored(documents[wanted], scores[wanted]), limit)

    def baseline(self, queries: Mapping[str, str], ranker: Ranker, depth: int = 1000) -> Run:
        """A run named after the ranker, from each topic's id and its text in plain language."""
        ends: dict[str, int] = {}  # of each topic's results
        documents, scores, task = array("i"), array("d"), tr("Searching for each topic")
        for query_id, text in self._monitor.count(task, queries.items(), len(queries)):
            best = self._best(self._scores(self._counts(text), ranker, depth), depth)
            if len(best.documents):
                documents.frombytes(best.documents.astype(np.intc).tobytes())
                scores.frombytes(best.scores.tobytes())
                ends[query_id] = len(scores)
        if empty := [query_id for query_id in queries if query_id not in ends]:
            self._monitor.notice(tr("Nothing was found for these topics: {ids}.", ids=some(empty)))
        doc_ids = take(self._index.doc_ids, np.asarray(documents))
        return Run(ranker, tuple(ends), np.array([0, *ends.values()]), doc_ids, np.asarray(scores))

    def _counts(self, text: str) -> Counter[str]:
        return Counter(self._index.terms(text))

    def _scores(self, terms: Counter[str], ranker: Ranker, best: int) -> Scored:
        """Of the `best` documents at least."""
        match ranker:
            case "boolean":
                return self._coordination.of(terms)
            case "tfidf":
                return self._vectors.tfidf(terms, best)
            case "bm25":
                return self._bm25.scores(terms, best)
        return self._vectors.lsi(terms)

    def _presence(self, term: str, _weight: float) -> Scored:
        documents = self._index.postings(term)[:, 0]
        return Scored(documents, np.ones(len(documents)))

    def _best(self, scored: Scored, limit: int) -> Scored:
        """In the order of every run: by score, then by document id, both descending."""
        documents, scores = scored
        if 0 < limit < len(scores):
            high = np.flatnonzero(scores >= np.partition(scores, -limit)[-limit])
            documents, scores = documents[high], scores[high]
        best = np.lexsort((self._index.id_order[documents], scores))[::-1][:limit]
        return Scored(documents[best], scores[best])

    def _matches(self, scored: Scored, limit: int) -> Matches:
        documents, scores = self._best(scored, limit)
        doc_ids = take(self._index.doc_ids, documents).to_pylist()
        return list(zip(doc_ids, scores.tolist(), strict=True))
