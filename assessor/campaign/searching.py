"""Search the project's documents, and make baseline runs from its topics."""

import hashlib
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, TypeVar

from assessor.campaign.add.runs import add_own_run
from assessor.files import data_folder
from assessor.garbage import give_back_freed_memory
from assessor.i18n import tr
from assessor.model import AssessorError, Monitor
from assessor.search.searcher import Matches, Ranker, Searcher
from assessor.store import documents, settings, topics
from assessor.store.database import Database
from assessor.store.search_index import with_index

T = TypeVar("T")

# A baseline takes the greatest of these depths that keeps it within so many results.
_DEPTHS, _USUAL_RESULTS = (1000, 100, 10), 7_000_000


class Found(NamedTuple):
    rank: int
    doc_id: str
    score: float
    title: str  # or how the text begins


def search(db: Database, query: str, ranker: Ranker, limit: int, monitor: Monitor) -> list[Found]:
    return _shown(db, _using(db, monitor, lambda searcher: searcher.search(query, ranker, limit)))


def more_like(
    db: Database, doc_ids: Sequence[str], without: Collection[str], limit: int, monitor: Monitor
) -> list[Found]:
    if not doc_ids:
        raise AssessorError(
            tr("You have no relevant documents for this topic yet."), tr("Judge some first.")
        )
    texts = [f"{d.title}\n{d.text}" for d in documents.each(db, doc_ids)]
    return _shown(
        db, _using(db, monitor, lambda searcher: searcher.more_like(texts, limit, without))
    )


def add_baseline(
    db: Database,
    ranker: Ranker,
    monitor: Monitor,
    *,
    depth: int | None = None,
    replace: bool = False,
) -> None:
    """Run a ranker on every topic's title, and add the result as a run of that name."""
    stated = topics.statements_in_play(db)
    if not stated:
        raise AssessorError(tr("The project has no topics."), tr("Add the topics first."))
    queries = {t.query_id: t.title or t.description or t.narrative for t in stated}
    fitting = (usual for usual in _DEPTHS if usual * len(queries) <= _USUAL_RESULTS)
    deepest = depth or next(fitting, _DEPTHS[-1])
    if not depth and deepest < _DEPTHS[0]:
        monitor.notice(
            tr(
                "With so many topics, each gets at most {n:# result|# results} (--depth).",
                n=deepest,
            )
        )
    run = _using(db, monitor, lambda searcher: searcher.baseline(queries, ranker, deepest))
    if not len(run.scores):
        raise AssessorError(tr("No document matches any topic."), tr("Try another ranker."))
    give_back_freed_memory()
    add_own_run(db, run, team="baseline", replace=replace)
    monitor.notice(
        tr(
            "Added the run {name}: {n:# result|# results} for {topics:# topic|# topics}, from "
            "{documents:# document|# documents}.",
            name=run.name,
            n=len(run.scores),
            topics=len(run.topics),
            documents=documents.count(db),
        )
    )


def _using(db: Database, monitor: Monitor, work: Callable[[Searcher], T]) -> T:
    """The index can always be made again, so it lives outside the project and its backups."""
    stored, total = settings.read(db), documents.count(db)
    if not total:
        raise AssessorError(
            tr("The project has no documents to search."),
            tr("Add the documents, and keep all of them (--all)."),
        )

    name = hashlib.sha256(stored.project_id.encode()).hexdigest()[:24]
    path = data_folder("search") / f"{name}.index"
    return with_index(
        path,
        db.stamps()["texts"],
        lambda: documents.titles_and_texts(db),
        total,
        monitor,
        lambda index: work(Searcher(index, monitor)),
    )


def _shown(db: Database, hits: Matches) -> list[Found]:
    titles = documents.headlines(db, [doc_id for doc_id, _ in hits])
    return [
        Found(rank, doc_id, score, titles[doc_id]) for rank, (doc_id, score) in enumerate(hits, 1)
    ]
