"""What rankers returned on one day, from a table or an engine, before it is stored."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from assessor.model import Document
from assessor.ranking import Run, string_array


class Answer(NamedTuple):
    """An engine's reply to one topic: its results in their order, or else why there is none."""

    query_id: str
    hits: Sequence[Document] = ()
    latency_ms: float | None = None
    failure: str = ""
    query: str = ""  # the words that were sent


class Fetched(NamedTuple):
    """One ranker's answers. `source` and `request` are stored, so they must hold no secret."""

    ranker: str
    answers: Sequence[Answer]
    source: str
    request: str
    completes: str | None = None  # the snapshot whose failed queries these answer
    depth: int | None = None


@dataclass(frozen=True, slots=True)
class Incoming:
    """One ranker's results. The run's name is the one that a first snapshot gets."""

    run: Run
    ranker: str
    source: str
    asked: Mapping[str, float | None]  # each query's latency in ms, also where it had no hits
    request: str = ""
    failures: Mapping[str, str] = field(default_factory=dict)
    completes: str | None = None
    depth: int | None = None
    queries: Mapping[str, str] = field(default_factory=dict)  # the words, where they are known


class Delivery(NamedTuple):
    date: str  # empty where nothing tells it
    rankers: list[Incoming]
    documents: list[Document]
    # For each document, each distinct pair of a text and the query that it came with
    texts_and_queries: Mapping[str, Collection[tuple[str, str]]]
    varying_fields: set[str]  # they differ between the results that name one document

    @property
    def runs(self) -> list[Run]:
        return [incoming.run for incoming in self.rankers]


def delivery_of(fetched: Sequence[Fetched], date: str, hidden: Iterable[str] = ()) -> Delivery:
    """`hidden` are fields that assessors must not see, besides those that vary."""
    versions: dict[str, list[Document]] = defaultdict(list)
    queries: dict[str, set[tuple[str, str]]] = defaultdict(set)
    for answer in (answer for one in fetched for answer in one.answers if not answer.failure):
        for hit in answer.hits:
            if hit not in versions[hit.doc_id][-1:]:
                versions[hit.doc_id].append(hit)
            queries[hit.doc_id].add((hit.text, answer.query_id))
    documents = [d for d in map(_as_one, versions.values()) if d.title or d.text or d.attachments]
    varying = {*_varying(versions.values()), *hidden}
    return Delivery(date, list(map(_incoming, fetched)), documents, queries, varying)


def _incoming(fetched: Fetched) -> Incoming:
    """A document that one reply names twice keeps its first place."""
    answered = [answer for answer in fetched.answers if not answer.failure]
    lists = {a.query_id: list(dict.fromkeys(hit.doc_id for hit in a.hits)) for a in answered}
    return Incoming(
        run_in_order(fetched.ranker, lists),
        fetched.ranker,
        fetched.source,
        {answer.query_id: answer.latency_ms for answer in answered},
        fetched.request,
        {answer.query_id: answer.failure for answer in fetched.answers if answer.failure},
        fetched.completes,
        fetched.depth,
        {answer.query_id: answer.query for answer in answered},
    )


def run_in_order(name: str, lists: Mapping[str, Sequence[str]]) -> Run:
    """Each topic's documents as they are listed. A result's score is its rank, negated."""
    filled = {query_id: doc_ids for query_id, doc_ids in lists.items() if doc_ids}
    starts = np.cumsum([0, *map(len, filled.values())])
    doc_ids = string_array(doc_id for own in filled.values() for doc_id in own)
    run = Run(name, tuple(filled), starts, doc_ids, np.zeros(len(doc_ids)))
    return replace(run, scores=-run.ranks.astype(np.float64))


def _as_one(versions: Sequence[Document]) -> Document:
    """The same in any order of the replies: the longest title, and every snippet."""
    if len(versions) == 1:
        return versions[0]
    fullest = max(versions, key=lambda d: (len(d.attachments), len(d.text), d.text))
    fields: dict[str, str] = {}
    for version in versions:
        fields |= {name: min(v, fields.get(name, v)) for name, v in version.fields.items()}
    title = max(sorted(version.title for version in versions), key=len)
    texts = sorted({version.text for version in versions} - {""})
    if len(texts) < 2 or fullest.html:
        return replace(fullest, title=title, fields=fields)
    return replace(fullest, title=title, text="\n\n".join(texts), fields=fields, is_snippet=True)


def _varying(documents: Iterable[Sequence[Document]]) -> Iterable[str]:
    for first, *others in documents:
        for other in others:
            yield from (
                n for n, value in other.fields.items() if first.fields.get(n, value) != value
            )
