"""What a project holds, for the screens that list it and the exports that write it out."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from assessor.campaign.labels.current import current_judgments
from assessor.campaign.labels.item_index import item_index
from assessor.campaign.results.selection import Where, in_topics, topics_where
from assessor.model import Document, Kind, Topic
from assessor.store import arrays, documents, engines, pool, references, runs, topics
from assessor.store.database import Database, from_one_snapshot


class ImportedLabels(NamedTuple):
    name: str
    reference: bool
    judgments: int


def statements(db: Database) -> list[Topic]:
    """Of all topics that have one, excluded or not."""
    return [topic.statement for topic in topics.every(db) if topic.position is not None]


def topic_titles(db: Database) -> dict[str, str]:
    """What to call each topic, by its id: its title, or the id itself where it has none."""
    return {topic.query_id: topic.name for topic in statements(db)}


def query_ids(db: Database, *, with_excluded: bool = False) -> list[str]:
    present = (topic for topic in topics.every(db) if topic.spellings)
    return [topic.query_id for topic in present if with_excluded or topic.excluded is None]


def topics_to_export(db: Database, where: Where) -> list[Topic]:
    stated = topics.statements_in_play(db)
    return [t for t, kept in zip(stated, topics_where(stated, where), strict=True) if kept]


def doc_ids_to_export(db: Database, where: Where) -> list[str]:
    """All of the collection, or those pooled for some topics."""
    if not where:
        return documents.in_collection(db)
    index = item_index(db)
    return sorted(set(index.doc_ids_of(np.flatnonzero(index.pooled & in_topics(index, where)))))


def texts(db: Database, doc_ids: list[str]) -> Iterator[Document]:
    return documents.each(db, doc_ids)


def document(db: Database, doc_id: str) -> Document | None:
    """With all its fields, for the lead's eyes."""
    return documents.find(db, doc_id)


def count_documents(db: Database) -> int:
    return documents.count(db)


def documents_without_text(db: Database) -> list[str]:
    return documents.without_text(db)


def pool_size(db: Database) -> int:
    return pool.size(db)


def has_runs_or_pool(db: Database) -> bool:
    return bool(runs.every(db) or pool.size(db))


@from_one_snapshot
def imported_labels(db: Database) -> list[ImportedLabels]:
    current, sets = current_judgments(db), references.names(db)
    rows = current.rows_of(Kind.GRADE)
    persons = current.entries.person[rows[current.entries.imported[rows]]]
    voting = np.bincount(persons, minlength=max(current.names, default=0) + 1).tolist()
    compared = np.bincount(
        arrays.reference_labels(db)[1], minlength=max(sets, default=0) + 1
    ).tolist()
    return [
        *(ImportedLabels(name, False, voting[p]) for p, name in current.names.items() if voting[p]),
        *(ImportedLabels(name, True, compared[r]) for r, name in sets.items()),
    ]


def has_engines(db: Database) -> bool:
    return bool(engines.every(db))
