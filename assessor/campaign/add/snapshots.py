"""Store and pool what rankers returned on one day. Tables and engines both come through here."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from assessor.campaign.add.snapshot_names import Kept, keep_snapshot, write_snapshot
from assessor.campaign.add.snapshot_texts import texts_of
from assessor.campaign.add.texts import take_documents
from assessor.campaign.pictures import say_what_is_missing
from assessor.campaign.pool.growth import growing_the_pool
from assessor.campaign.rewording import EarlierGrades
from assessor.campaign.runs import load_run
from assessor.campaign.snapshots.listing import snapshots_of
from assessor.campaign.snapshots.news import say_what_is_new
from assessor.formats.dates import checked_day, today
from assessor.formats.deliveries import Delivery, Fetched, Incoming, delivery_of, run_in_order
from assessor.i18n import some, tr
from assessor.model import AssessorError, Monitor
from assessor.ranking import Run
from assessor.store import new_texts, pool, runs, snapshots, topics
from assessor.store.database import Database
from assessor.store.snapshots import Snapshot


class Unfinished(NamedTuple):
    run: str
    failures: dict[str, str]  # by query id


def add_answers(
    db: Database,
    fetched: Sequence[Fetched],
    monitor: Monitor,
    *,
    date: str | None = None,
    hidden: Collection[str] = (),
    replace: bool = False,
) -> list[str]:
    """Store engines' answers as snapshots, all or none, pool them, and return the runs' names.

    The answers have the project's query ids. `hidden` are fields that assessors must not see.
    """
    delivery = delivery_of(fetched, checked_day(date or today()), hidden)
    for one in delivery.rankers:
        if not one.completes and not one.run.topics:
            raise AssessorError(
                tr("{name} found nothing for any query, so nothing was stored.", name=one.ranker),
                tr("Check the request, and the path to the hits in its reply."),
            )
    with growing_the_pool(db, monitor):
        topic_of = {topic.query_id: topic.topic for topic in topics.every(db)}
        kept = store_delivery(db, delivery, topic_of, monitor, replace=replace)
    say_what_is_new(db, monitor)
    say_what_is_missing(db, monitor)
    return [name for name, _ in kept]


def unfinished(
    db: Database, ranker: str, request: str, date: str | None = None
) -> Unfinished | None:
    """The day's last snapshot of this ranker and request, if it has queries that failed."""
    wanted = checked_day(date or today()), request
    alike = [(n, s) for n, s in snapshots_of(db, ranker).items() if (s.date, s.request) == wanted]
    if not alike:
        return None
    name, snapshot = alike[-1]
    query_ids = {topic.topic: topic.query_id for topic in topics.every(db) if topic.poolable}
    failures = {query_ids[t]: why for t, why in snapshot.failures.items() if t in query_ids}
    return Unfinished(name, failures) if failures else None


def store_delivery(
    db: Database,
    delivery: Delivery,
    topic_of: Mapping[str, int],
    monitor: Monitor,
    *,
    replace: bool = False,
    grades: EarlierGrades = None,
) -> list[Kept]:
    """Within `growing_the_pool`. Return what became of each ranker's results."""
    fresh = [one for one in delivery.rankers if not one.completes]
    staged = list(zip(runs.stage(db, (one.run for one in fresh)), fresh, strict=True))
    # If only some rankers equal their undated selves, this is a later table in which they stayed.
    dates_known = all(
        run.digest(topic_of) in (runs.digest(db, name) for name in snapshots_of(db, one.ranker))
        for run, one in staged
    )
    by_run = {}
    for run, one in staged:
        snapshot = _snapshot(one, delivery.date, topic_of)
        by_run[run.name] = keep_snapshot(
            db,
            run,
            topic_of,
            snapshot,
            monitor,
            replace=replace,
            dates_known=dates_known,
            # Whoever says what a new wording means for the grades is not giving up last week.
            spares_other_days=grades is not None,
        )
    kept = [
        _complete(db, one.completes, one, topic_of) if one.completes else by_run[one.run.name]
        for one in delivery.rankers
    ]
    # Before pooling, since it matters which queries a document has been seen with so far.
    texts = texts_of(db, delivery, kept, topic_of, replace=replace, grades=grades)
    _pool(db, delivery, topic_of, monitor)
    new_texts.stage(db, texts.documents)
    take_documents(db, monitor, replace=texts.replace, grades=grades, varying=texts.hidden)
    _say_what_found_nothing(db, delivery, kept, topic_of, monitor)
    return kept


def _snapshot(incoming: Incoming, date: str, topic_of: Mapping[str, int]) -> Snapshot:
    return Snapshot(
        incoming.ranker,
        date,
        incoming.source,
        incoming.request,
        {topic_of[query_id]: ms for query_id, ms in incoming.asked.items()},
        {topic_of[query_id]: why for query_id, why in incoming.failures.items()},
        depth=incoming.depth,
        queries={topic_of[q]: incoming.queries.get(q, "") for q in incoming.asked},
    )


def _pool(db: Database, delivery: Delivery, topic_of: Mapping[str, int], monitor: Monitor) -> None:
    pairs = (
        (topic_of[query_id], doc_id)
        for run in delivery.runs
        for query_id, doc_ids in _lists(run).items()
        for doc_id in doc_ids
    )
    new = pool.add(db, pairs, "results", {})
    monitor.routine(tr("Pooled {n:# new item|# new items}.", n=new))


def _say_what_found_nothing(
    db: Database,
    delivery: Delivery,
    kept: Sequence[Kept],
    topic_of: Mapping[str, int],
    monitor: Monitor,
) -> None:
    for incoming, (name, _) in zip(delivery.rankers, kept, strict=True):
        answered = set(incoming.run.topics)
        if empty := [topic_of[q] for q in incoming.asked if q not in answered]:
            titles = {t.topic: t.statement.title or t.query_id for t in topics.every(db)}
            monitor.notice(
                tr(
                    "{name} found nothing for {n:# query|# queries}, so it scores 0: {queries}.",
                    name=name,
                    n=len(empty),
                    queries=some([titles[topic] for topic in empty]),
                )
            )


def _lists(run: Run) -> dict[str, list[str]]:
    doc_ids, starts = run.doc_ids.to_pylist(), run.starts.tolist()
    return {q: doc_ids[a:b] for q, a, b in zip(run.topics, starts, starts[1:], strict=False)}


def _complete(db: Database, name: str, incoming: Incoming, topic_of: Mapping[str, int]) -> Kept:
    """Add the answers of a second try to a snapshot."""
    lists = _lists(load_run(db, name))
    known = snapshots.every(db)[name]
    again = _snapshot(incoming, known.date, topic_of)
    asked = {**(known.asked or {}), **(again.asked or {})}
    failures = {t: why for t, why in {**known.failures, **again.failures}.items() if t not in asked}
    (staged,) = runs.stage(db, iter([run_in_order(name, lists | _lists(incoming.run))]))
    queries = {**known.queries, **again.queries}
    whole = known._replace(asked=asked, failures=failures, queries=queries)
    write_snapshot(db, staged, topic_of, whole)
    return Kept(name, "later")
