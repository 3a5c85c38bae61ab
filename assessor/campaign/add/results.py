"""Add a ready-made pool, or a spreadsheet that holds queries, rankings and texts together."""

from collections.abc import Sequence

from assessor.campaign.add.changed_ids import IdCheck
from assessor.campaign.add.label_batches import ByOwner
from assessor.campaign.add.qrels import checked_labels, store_labels
from assessor.campaign.add.queries import FileTopics, topics_named
from assessor.campaign.add.respelling import respell
from assessor.campaign.add.snapshots import store_delivery
from assessor.campaign.add.topic_ids import Match
from assessor.campaign.add.topics import ids_by_title, store_topics
from assessor.campaign.pictures import say_what_is_missing
from assessor.campaign.pool.growth import growing_the_pool
from assessor.campaign.rewording import EarlierGrades
from assessor.campaign.snapshots.news import say_what_is_new
from assessor.formats.dates import checked_day, today
from assessor.formats.deliveries import Delivery
from assessor.formats.memory import Source
from assessor.formats.options import ReadOptions
from assessor.formats.qrels import read_pairs
from assessor.formats.results import Results, read_results
from assessor.garbage import without_collections
from assessor.i18n import some, tr
from assessor.model import AssessorError, Label, Monitor, name_key
from assessor.store import pool, spellings
from assessor.store.database import Database


def add_pool(
    db: Database, source: Source, options: ReadOptions, monitor: Monitor, *, match: Match = None
) -> None:
    id_check = IdCheck(db, monitor)
    pairs, queries = read_pairs(source, options, monitor)
    id_check.check(((doc_id, 0) for _, doc_id in pairs), str(source))
    with growing_the_pool(db, monitor):
        ids = list(dict.fromkeys(query_id for query_id, _ in pairs))
        topic_of, spelled = topics_named(db, ids, queries, "qrels_id", match, str(source), monitor)
        spellings.add(db, spelled, match)
        new = pool.add(db, ((topic_of[q], doc_id) for q, doc_id in pairs), "list", {})
        monitor.routine(tr("Read {n:# item|# items}; {new:,} new.", n=len(pairs), new=new))


def add_results(
    db: Database,
    sources: Sequence[Source],
    options: ReadOptions,
    monitor: Monitor,
    *,
    name: str = "",
    reference: bool = False,
    replace: bool = False,
    grades: EarlierGrades = None,
    date: str | None = None,
) -> None:
    """Make topics, snapshots and texts at once, and pool every result, so that judging can start.

    A table's ratings become the labels of `name`, as those of any file of labels do.
    """
    day = checked_day(date) if date else ""
    with without_collections():
        tables = _read(db, sources, options, monitor)
    with growing_the_pool(db, monitor), without_collections():
        for source, results in tables:
            file = str(source)
            by_owner = _ratings(db, results.labels, name, file, monitor, reference=reference)
            before = spellings.present(db) if replace else []
            topic_of, spelled = _topics_of(
                db, results, file, monitor, replace=replace, grades=grades
            )
            for delivery in _dated(results, day, file):
                kept = store_delivery(
                    db, delivery, topic_of, monitor, replace=replace, grades=grades
                )
                for run in kept:
                    spellings.add(db, spelled, "id", run=run.name)
            if replace:
                respell(db, before, monitor)
            if by_owner:
                store_labels(
                    db, by_owner, topic_of, source, monitor, reference=reference, replace=replace
                )
    say_what_is_new(db, monitor)
    say_what_is_missing(db, monitor)


def _read(
    db: Database, sources: Sequence[Source], options: ReadOptions, monitor: Monitor
) -> list[tuple[Source, Results]]:
    """The oldest first."""
    id_check = IdCheck(db, monitor)
    tables = [(source, read_results(source, options, monitor)) for source in sources]
    tables.sort(key=lambda table: table[1].deliveries[0].date or today())
    days = [(source, day) for source, results in tables for day in results.deliveries]
    for number, (source, day) in enumerate(days, 1):
        id_check.check(((doc_id, 0) for doc_id in day.texts_and_queries), str(source))
        if number < len(days):
            id_check.expect(day.texts_and_queries)
    return tables


def _ratings(
    db: Database, labels: list[Label], name: str, file: str, monitor: Monitor, *, reference: bool
) -> ByOwner:
    if not labels:
        if name:
            monitor.notice(tr("{file} has no ratings.", file=file))
        return {}
    try:
        return checked_labels(db, labels, name, file, monitor, reference=reference)
    except AssessorError as error:
        error.remedy += " " + tr("If the column holds no grades, say so (--column relevance=none).")
        raise


def _dated(results: Results, date: str, file: str) -> list[Delivery]:
    """The lead's date overrules that of a column or of the file's name."""
    if not date:
        return results.deliveries
    rankers = [name_key(one.ranker) for day in results.deliveries for one in day.rankers]
    if len(set(rankers)) < len(rankers):
        raise AssessorError(
            tr(
                "The results are of several days: {dates}.",
                dates=some([d.date for d in results.deliveries]),
            ),
            tr("Leave out the date (--date), and each keeps its own."),
            file=file,
        )
    return [delivery._replace(date=date) for delivery in results.deliveries]


def _topics_of(
    db: Database,
    results: Results,
    file: str,
    monitor: Monitor,
    *,
    replace: bool,
    grades: EarlierGrades,
) -> FileTopics:
    """Store a table's queries. One without an id is the topic that has its text."""
    known = ids_by_title(db) if results.ids_from_text else {}
    own = {t.query_id: known[key] for t in results.topics if (key := name_key(t.title)) in known}
    if new := [topic for topic in results.topics if topic.query_id not in own]:
        store_topics(db, new, file, monitor, match="id", replace=replace, grades=grades)
    asked = (q for day in results.deliveries for one in day.rankers for q in one.asked)
    ids = {query_id: own.get(query_id, query_id) for query_id in asked}
    found = topics_named(db, list(ids.values()), {}, "run_id", "id", file, monitor)
    return FileTopics({q: found.topic_of[id_] for q, id_ in ids.items()}, found.spelled)
