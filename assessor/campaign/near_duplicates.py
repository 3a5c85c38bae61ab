"""Find the pool's near-duplicates, and those that one person graded differently."""

import numpy as np

from assessor.campaign.labels.current import current_judgments
from assessor.i18n import tr
from assessor.model import Monitor, Table
from assessor.store import arrays, documents, signatures
from assessor.store.database import Database, from_one_snapshot

_BATCH, _WRITTEN_AT_ONCE = 500, 10_000
_MISMATCHES = "assessor", "query_id", "doc_id", "relevance", "other_doc_id", "other_relevance"


def refresh(db: Database, monitor: Monitor) -> None:
    """Cluster the pooled texts if some are new."""
    doc_ids = signatures.unsigned(db)
    if not doc_ids:
        return
    from assessor.search import near_duplicates

    for start in range(0, len(doc_ids), _BATCH):
        monitor.progress(tr("Looking for near-duplicates"), start, len(doc_ids))
        batch = list(documents.each(db, doc_ids[start : start + _BATCH]))
        rows = near_duplicates.signatures([f"{d.title}\n{d.text}" for d in batch])
        with db.writing():
            signatures.add(
                db, ((d.doc_id, row.tobytes()) for d, row in zip(batch, rows, strict=True))
            )
    del doc_ids
    docs, signed = signatures.every(db)
    labels = near_duplicates.clusters(
        np.frombuffer(signed, np.uint8).reshape(len(docs), -1), monitor
    )
    _, first, cluster = np.unique(labels, return_index=True, return_inverse=True)
    first_docs = np.array(docs)[first]  # a cluster is known by its first document
    pairs = np.column_stack([docs, first_docs[cluster]])
    # In short steps, so that a judgment never waits long for the lock
    for start in range(0, len(pairs), _WRITTEN_AT_ONCE):
        with db.writing():
            signatures.set_clusters(db, pairs[start : start + _WRITTEN_AT_ONCE].tolist())


@from_one_snapshot
def mismatches(db: Database) -> Table:
    """Within a cluster, each step up in one person's grades, with a document on either side."""
    from assessor.campaign.results.frames import as_table, entries_frame, items_frame

    current = current_judgments(db)
    clusters, grades = current.index.by_item(*arrays.clusters(db)), current.grades
    grades = grades.where((clusters[grades.item] > 0) & ~grades.torn)
    frame = entries_frame(current, grades.row).reset_index()
    frame = frame.assign(
        item=grades.item, topic=current.index.topic[grades.item], cluster=clusters[grades.item]
    )
    frame = frame.sort_values(["person", "topic", "cluster", "grade"], kind="stable")
    above = frame.groupby(["person", "topic", "cluster"])[["item", "grade"]].shift(-1)
    steps = frame.join(above.add_suffix("_above")).query("grade_above > grade")
    steps = steps.astype({"item_above": int, "grade_above": int})
    ids = items_frame(current.index, np.union1d(steps["item"], steps["item_above"]))[
        ["query_id", "doc_id"]
    ]
    steps = steps.join(ids, on="item").join(ids["doc_id"].rename("other_doc_id"), on="item_above")
    steps = steps.rename(columns={"grade": "relevance", "grade_above": "other_relevance"})
    return as_table(steps, _MISMATCHES)
