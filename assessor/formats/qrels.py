"""Judgments, and ready-made pools."""

from typing import NamedTuple

from assessor.formats.batches import batches
from assessor.formats.labels import LabelGatherer
from assessor.formats.memory import Source
from assessor.formats.options import ReadOptions
from assessor.formats.queries import Queries
from assessor.formats.questions import nothing_in
from assessor.formats.reading import request_for, tables
from assessor.formats.table import SourceTable
from assessor.garbage import without_collections
from assessor.i18n import tr
from assessor.model import Label, Monitor, Query

_CLEVERDON = {-1, 1, 2, 3, 4}


class Labels(NamedTuple):
    """`queries` has the text of each topic that the file gives one for, by the labels' ids."""

    labels: list[Label]
    queries: dict[str, Query]


class Pairs(NamedTuple):
    """Pairs of topic and document id, each once."""

    pairs: list[tuple[str, str]]
    queries: dict[str, Query]


@without_collections()
def read_labels(source: Source, options: ReadOptions, monitor: Monitor) -> Labels:
    gatherer, queries = LabelGatherer(options.grade_map), Queries()
    for table in tables(source, request_for("qrels", options), options.encoding, monitor):
        gatherer.add(table, batches(table, queries, monitor))
        _explain(table, options, gatherer.grades, monitor)
    if not (labels := gatherer.finish(monitor)):
        raise nothing_in(source)
    return Labels(labels, queries.texts())


def read_qrels(source: Source, options: ReadOptions, monitor: Monitor) -> list[Label]:
    """The labels alone, for use without a project."""
    return read_labels(source, options, monitor).labels


def _explain(
    table: SourceTable, options: ReadOptions, grades: set[int | None], monitor: Monitor
) -> None:
    if "smart" in (table.format, options.format):
        monitor.notice(tr("{file} has no grades: each pair counts as relevant.", file=table.file))
    elif table.format == "beir" and grades == _CLEVERDON and not options.grade_map:
        monitor.notice(
            tr(
                "These look like Cranfield's codes, in which 1 is best. They were read as they "
                "stand. To turn them round, translate them (--map): 1=4,2=3,3=2,4=1,-1=0."
            )
        )


def read_pairs(source: Source, options: ReadOptions, monitor: Monitor) -> Pairs:
    queries, pairs = Queries(), list[tuple[str, str]]()
    for table in tables(source, request_for("pool", options), options.encoding, monitor):
        for _, columns in batches(table, queries, monitor):
            pairs += zip(
                columns["query_id"].to_pylist(), columns["doc_id"].to_pylist(), strict=True
            )
    if not (distinct := list(dict.fromkeys(pairs))):
        raise nothing_in(source)
    if repeats := len(pairs) - len(distinct):
        monitor.notice(tr("Left out {n:# repeated row|# repeated rows}.", n=repeats))
    return Pairs(distinct, queries.texts())
