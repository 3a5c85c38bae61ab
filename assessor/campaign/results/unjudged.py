"""The results of runs that have no grade yet, and so leave a verdict open."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa

from assessor.analysis.bounds import Unjudged
from assessor.campaign.labels.choice import Labels
from assessor.campaign.projects import scale_of
from assessor.campaign.results.coverage import open_items
from assessor.campaign.runs import TOP, run_named
from assessor.model import Kind
from assessor.ranking import string_array, take
from assessor.scoring.hits import Hits, Items
from assessor.scoring.locating import locate
from assessor.store import runs
from assessor.store.database import Database


def unjudged_results(
    db: Database,
    hits: Hits,
    names: Sequence[str],
    doubted: Sequence[bool],
    labels: Labels,
    relevant_from: int,
) -> Unjudged | None:
    """Those of the `doubted` runs: all that are pooled, and any others in their top ten.

    Further down, a result outside the pool counts as not relevant, as in every test collection.
    `names` are the stored names of the runs of `hits`.
    """
    if not any(doubted):
        return None
    top, known = hits.top(TOP), len(hits.items)
    if (top.counts < top.retrieved)[list(doubted)].any():
        hits = _with_all_top_results(db, hits, names, labels).top(int(hits.retrieved.max()))
    more = len(hits.items) - known
    grades = np.append(labels.grades, np.full(more, np.nan))
    ungraded = np.isnan(grades)
    if labels.verdicts is None:
        values = sorted({0, *map(int, np.unique(grades[~ungraded]))})
    else:
        values = list(scale_of(db).values)
        ungraded[labels.verdicts.of_kind(Kind.CANNOT).item] = False
    pooled = np.append(open_items(labels), np.zeros(more, bool))
    unknown = pooled[hits.item] | (ungraded[hits.item] & (hits.rank <= TOP))
    unknown &= hits.spread(np.array(doubted)[:, None])
    return Unjudged(hits, grades, unknown, values, relevant_from) if unknown.any() else None


def _with_all_top_results(db: Database, hits: Hits, names: Sequence[str], labels: Labels) -> Hits:
    """The same runs, with further items for their top results that are none so far."""
    items, infos = hits.items, [run_named(db, name) for name in names]
    query_ids = {topic.topic: topic.query_id for topic in labels.index.topics}
    places = {query_id: place for place, query_id in enumerate(items.topics)}
    on_top = set()
    for run in runs.load(db, infos, query_ids):
        rows = np.flatnonzero(run.ranks <= TOP)
        topics = (places[run.topics[topic]] for topic in run.topic_index[rows].tolist())
        on_top |= set(zip(topics, take(run.doc_ids, rows).to_pylist(), strict=True))
    new = sorted(on_top.difference(zip(items.topic.tolist(), labels.index.doc_ids, strict=True)))
    wider = Items(
        items.topics,
        np.append(items.topic, np.array([topic for topic, _ in new], np.int64)),
        pa.concat_arrays([items.doc_ids, string_array(doc_id for _, doc_id in new)]),
    )
    return replace(locate(runs.load(db, infos, query_ids), wider), runs=hits.runs)
