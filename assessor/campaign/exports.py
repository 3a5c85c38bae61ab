"""What each export holds and leaves out. The window and the command line both ask here."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np

from assessor.campaign import contents, runs
from assessor.campaign.labels.choice import Labels, choose_labels, grades_not_counted, no_grades
from assessor.campaign.labels.current import current_judgments
from assessor.campaign.labels.final import emptied_topics, final_grades, loss_sentence
from assessor.campaign.projects import scale_of
from assessor.campaign.results.selection import Basis, in_topics
from assessor.campaign.sampling.guard import on_sampled_qrels
from assessor.formats import writing
from assessor.formats.tool_exports import TOOL_FORMATS, tool_lines
from assessor.i18n import tr
from assessor.model import Monitor, Table
from assessor.store import attachments, topics
from assessor.store.arrays import Mask
from assessor.store.database import Database, from_one_snapshot

What = Literal[
    "qrels",
    "judgments",
    "history",
    "passages",
    "pool",
    "topics",
    "docs",
    "run",
    "answers",
    "prompt",
]


@dataclass(frozen=True)
class ExportRequest:
    what: What
    basis: Basis = field(default_factory=Basis)  # whose labels, which rule, which topics
    binary: bool = False
    format: str = "trec"  # of qrels
    states: bool = False  # judgments: also what has no grade
    with_runs: bool = False  # pool: a table, with each item's round and runs
    run: str | None = None
    index: str | None = None  # rank-eval: the index that holds the documents


class Export(NamedTuple):
    content: Table | Iterable[str]
    is_empty: bool


@from_one_snapshot
def prepare(db: Database, request: ExportRequest, monitor: Monitor) -> Export:
    """Its notices say what is in it, and what is not."""
    where = request.basis.where
    match request.what:
        case "qrels":
            return _qrels(db, request, monitor)
        case "topics":
            stated = contents.topics_to_export(db, where)
            return Export(writing.json_lines(map(writing.topic_record, stated)), not stated)
        case "docs":
            doc_ids = contents.doc_ids_to_export(db, where)
            if n := attachments.count_with_files(db, doc_ids):
                monitor.notice(
                    tr(
                        "{n:# document has|# documents have} a file or a picture, which the "
                        "export does not hold.",
                        n=n,
                    )
                )
            texts = monitor.count(
                tr("Writing documents"), contents.texts(db, doc_ids), len(doc_ids)
            )
            return Export(writing.json_lines(map(writing.document_record, texts)), not doc_ids)
        case "run":
            name = runs.all_runs(db)[0].name if request.run is None else request.run
            run = runs.load_run(db, name)
            return Export(writing.run_lines(run), False)
        case "prompt":
            from assessor.campaign.labelling.sets import kept_prompt

            return Export([kept_prompt(db, request.basis.labels)], False)
        case "pool" if not request.with_runs:
            from assessor.campaign.results.collection import pool_pairs

            pairs = pool_pairs(db, where)
            return Export(writing.pool_lines(pairs), not pairs)
    table = table_of(db, request, monitor)
    return Export(table, not table.rows)


def table_of(db: Database, request: ExportRequest, monitor: Monitor) -> Table:
    from assessor.campaign.results import collection, judgments

    where = request.basis.where
    match request.what:
        case "judgments":
            table = judgments.judgments(db, where, states=request.states)
            monitor.notices += grades_not_counted(current_judgments(db))
            return table
        case "history":
            return judgments.history(db, where)
        case "passages":
            return judgments.passages(db, where)
        case "answers":
            from assessor.campaign.labelling.answers import answers

            return answers(db, request.basis.labels, where)
    return collection.provenance(db, where, monitor)


def qrels_rows(
    db: Database, request: ExportRequest, monitor: Monitor
) -> tuple[Iterable[tuple[str, str, int]], Mask]:
    """Topic, document and grade, and the items that they are."""
    from assessor.campaign.results.collection import qrels

    basis = request.basis
    threshold = scale_of(db).relevant_from if request.binary else None
    labels = choose_labels(db, basis.labels, basis.resolve, threshold)
    items = ~np.isnan(labels.grades) & in_topics(labels.index, basis.where)
    monitor.notices += [_size(db, labels, items), *labels.on_rule, *labels.left_out()]
    if labels.verdicts is not None:
        monitor.notices += on_sampled_qrels(db, labels.index.by_topic(items) > 0)
    if basis.resolve and labels.on_rule:
        final = final_grades(labels.current, relevant_from=threshold, person=labels.person)
        if emptied := emptied_topics(final, basis.resolve, binary=request.binary):
            monitor.notice(loss_sentence(basis.resolve, emptied))
    if request.format == "ntcir" and (negative := int((labels.grades[items] < 0).sum())):
        monitor.notice(
            tr(
                "NTCIR has no negative levels, so {n:# grade is|# grades are} written as L0.",
                n=negative,
            )
        )
    if request.format == "ranklib" and (negative := int((labels.grades[items] < 0).sum())):
        monitor.notice(
            tr("RankLib has no negative grades, so {n:# is|# are} written as 0.", n=negative)
        )
    if n := labels.count_copies(items):
        monitor.notice(
            tr(
                "{n:# line is for a copy|# lines are for copies} of a document that was judged.",
                n=n,
            )
        )
    return qrels(labels, items), items


def _qrels(db: Database, request: ExportRequest, monitor: Monitor) -> Export:
    rows, items = qrels_rows(db, request, monitor)
    if request.format not in TOOL_FORMATS:
        return Export(writing.qrels_lines(rows, request.format), not items.any())
    titles = {topic.query_id: topic.statement.title for topic in topics.every(db)}
    if request.format == "rank-eval" and not request.index:
        monitor.notice(
            tr(
                "The ratings hold for an index called {name} (--index). If yours has another "
                "name, change it in the file.",
                name=db.path.stem,
            )
        )
    lines = tool_lines(rows, request.format, titles, request.index or db.path.stem)
    return Export(lines, not items.any())


def _size(db: Database, labels: Labels, items: Mask) -> str:
    if not items.any():
        return tr("The qrels are empty.") if labels.current.entries.seq.size else str(no_grades(db))
    return tr(
        "The qrels have {n:# line|# lines} for {topics:# topic|# topics}.",
        n=int(items.sum()),
        topics=int((labels.index.by_topic(items) > 0).sum()),
    )
