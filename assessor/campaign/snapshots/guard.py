"""Whether runs may take the place of a baseline."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from assessor.analysis.compare import Comparison
from assessor.campaign.results.naming import quoted
from assessor.campaign.results.scores import comparisons
from assessor.campaign.results.scoring_input import ScoringInput
from assessor.campaign.results.selection import topics_where
from assessor.campaign.snapshots.listing import snapshots_of
from assessor.i18n import some, tr
from assessor.model import Monitor
from assessor.scoring.measures import Measure
from assessor.store.arrays import Mask
from assessor.store.database import Database


class Status(IntEnum):
    """The values are those with which a command ends."""

    NOT_WORSE = 0
    WORSE = 3
    OPEN = 4


class Guarded(NamedTuple):
    status: Status
    cautions: list[str]  # what the status rests on, and the table does not show


def guarded(
    db: Database, scoring: ScoringInput, measure: Measure, compared: Sequence[Comparison]
) -> Guarded:
    """`compared` has each run against the baseline."""
    on_names = list(_on_later_snapshots(db, scoring))
    if any(comparison.verdicts == {"worse"} for comparison in compared):
        return Guarded(Status.WORSE, on_names)
    doubts = [*_on_failures(scoring), *_on_omissions(scoring, measure, compared)]
    is_open = doubts or _may_be_worse(compared)
    return Guarded(Status.OPEN if is_open else Status.NOT_WORSE, doubts + on_names)


def _may_be_worse(compared: Sequence[Comparison]) -> bool:
    return any("worse" in comparison.verdicts for comparison in compared)


def _on_failures(scoring: ScoringInput) -> Iterator[str]:
    """The queries that an engine did answer may be the easy ones."""
    topics = scoring.labels.index.topics if scoring.labels else ()
    live = {topic.topic for topic in topics if topic.poolable}
    if any(live & snapshot.failures.keys() for snapshot in scoring.snapshots):
        yield tr("The queries that failed leave it open. Fetch them, and ask again.")


def _on_omissions(
    scoring: ScoringInput, measure: Measure, compared: Sequence[Comparison]
) -> Iterator[str]:
    """Many tools write no row for a query without hits, which then seems not to have been asked."""
    for run, baseline in (comparison[:2] for comparison in compared):
        if (omitted := _omitted(scoring, run, baseline)).any():
            with_them = replace(scoring, counted=scoring.counted | omitted)
            if _may_be_worse(comparisons(with_them, measure, Monitor(), [run], baseline)):
                yield tr(
                    "The table of {run} lacks {n:# query|# queries} of the baseline: {queries}. If "
                    "it found nothing for {n:it|them}, it may be worse. Give each such query a row "
                    "without a document, or exclude a topic that you no longer ask.",
                    run=run,
                    n=int(omitted.sum()),
                    queries=some([quoted(scoring.statements[t]) for t in np.flatnonzero(omitted)]),
                )


def _omitted(scoring: ScoringInput, run: str, baseline: str) -> Mask:
    """The topics for which the baseline has results, and the run's table has no row."""
    snapshot = scoring.snapshots[scoring.place_of(run)]
    if not scoring.labels or snapshot.asked is None or snapshot.request:
        return np.zeros_like(scoring.counted)
    lacking = [t.poolable and t.topic not in snapshot.asked for t in scoring.labels.index.topics]
    answered = scoring.hits.retrieved[scoring.place_of(baseline)] > 0
    omitted: Mask = answered & lacking & topics_where(scoring.statements, scoring.basis.where)
    return omitted


def _on_later_snapshots(db: Database, scoring: ScoringInput) -> Iterator[str]:
    named = [scoring.real_name(run) for run in range(len(scoring.snapshots))]
    for ranker in dict.fromkeys(snapshot.ranker for snapshot in scoring.snapshots):
        if list(snapshots_of(db, ranker))[-1] not in named and not scoring.key:
            yield tr(
                "{ranker} has a later snapshot than this. To take that, write {name}.",
                ranker=ranker,
                name=f"{ranker}@latest",
            )
