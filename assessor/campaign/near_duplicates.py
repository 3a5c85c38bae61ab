"""Find the pool's near-duplicates, and those that one person graded differently."""

from typing import NamedTuple

import numpy as np

from assessor.campaign.labels.catalog import starts_of_runs
from assessor.campaign.labels.tally import Tally
from assessor.i18n import tr
from assessor.model import Monitor
from assessor.store import documents, people, signatures
from assessor.store.database import Database

_BATCH = 500


class Mismatch(NamedTuple):
    assessor: str
    query_id: str
    doc_id: str
    relevance: int
    other_doc_id: str
    other_relevance: int


def refresh(db: Database, monitor: Monitor) -> bool:
    """Cluster the pooled texts if some are new, and say whether any were."""
    doc_ids = signatures.unsigned(db)
    if not doc_ids:
        return False
    from assessor.search import near_duplicates

    for start in range(0, len(doc_ids), _BATCH):
        monitor.progress(tr("Looking for near-duplicates"), start, len(doc_ids))
        batch = list(documents.each(db, doc_ids[start : start + _BATCH]))
        rows = near_duplicates.signatures([f"{d.title}\n{d.text}" for d in batch])
        with db.writing(keeps_structure=True):
            signatures.add(
                db, ((d.doc_id, row.tobytes()) for d, row in zip(batch, rows, strict=True))
            )
    docs, signed = zip(*signatures.every(db), strict=True)
    table = np.frombuffer(b"".join(signed), np.uint8).reshape(len(docs), -1)
    _, first, label = np.unique(
        near_duplicates.clusters(table, monitor), return_index=True, return_inverse=True
    )
    with db.writing():
        signatures.set_clusters(db, zip(docs, np.array(docs)[first][label].tolist(), strict=True))
    return True


def mismatches(
    db: Database, assessor: str | None = None, topic: int | None = None
) -> list[Mismatch]:
    tally = Tally(db, topic)
    catalog, said = tally.catalog, tally.grades
    said = said.where((catalog.items.cluster[said.item] > 0) & ~said.torn)
    if assessor is not None:
        said = said.where(said.person == people.find(db, assessor))
    keys = said.person, catalog.topic[said.item], catalog.items.cluster[said.item]
    order = np.lexsort((said.grade, *reversed(keys)))
    said, same = said.where(order), ~starts_of_runs(*(key[order] for key in keys))
    steps = np.flatnonzero(same & starts_of_runs(said.grade))
    low, high, names = said.where(steps - 1), said.where(steps), people.names(db)
    rows = zip(
        low.person,
        catalog.pairs(low.item),
        low.grade.tolist(),
        catalog.pairs(high.item),
        high.grade.tolist(),
        strict=True,
    )
    return [Mismatch(names[person], *one, a, other[1], b) for person, one, a, other, b in rows]
