"""Take topics out again that were added by mistake."""

from collections.abc import Sequence

import numpy as np

from assessor.campaign.labels.item_index import item_index
from assessor.i18n import some, tr
from assessor.model import AssessorError, Monitor
from assessor.store import pool, topics
from assessor.store.database import Database


def remove_topics(db: Database, query_ids: Sequence[str], monitor: Monitor) -> None:
    """All or none. Their items leave the pool, and runs keep their results for them."""
    with db.writing():
        index = item_index(db)
        places = list(dict.fromkeys(map(index.topic_place, query_ids)))
        chosen = [index.topics[place] for place in places]
        if used := [t.query_id for t in chosen if topics.has_been_worked_on(db, t.topic)]:
            raise AssessorError(
                tr(
                    "These topics have been judged, labelled, sampled or sent out, so nothing was "
                    "removed: {ids}.",
                    ids=some(used),
                ),
                tr("Exclude them instead, which leaves them out of all results."),
            )
        pooled = index.items.number[np.isin(index.topic, places) & (index.items.round > 0)]
        pool.withdraw(db, (), pooled.tolist())
        for topic in chosen:
            topics.forget_statement(db, topic.topic)
    stated = sum(topic.position is not None for topic in chosen)
    monitor.notice(tr("Removed {n:# topic|# topics}.", n=stated))
    if len(pooled):
        monitor.notice(tr("Withdrew {n:# item|# items}.", n=len(pooled)))
