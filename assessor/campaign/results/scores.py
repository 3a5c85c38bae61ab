"""Tables of scores, comparisons and the audit."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from assessor.analysis.bounds import Range
from assessor.campaign.labels.choice import reference_grades
from assessor.campaign.pool.rounds import deepest
from assessor.campaign.results.scoring_input import ScoringInput
from assessor.campaign.results.selection import field_values, is_weight
from assessor.campaign.runs import all_runs, load_run
from assessor.campaign.snapshots.latency import LATENCY_COLUMNS, latency_of
from assessor.i18n import tr
from assessor.model import AssessorError, Kind, Monitor, Passage, Table
from assessor.ranking import take
from assessor.scoring.hits import Floats
from assessor.scoring.measures import DEFAULT_MEASURES, PASSAGE_MEASURES, Measure, parse_measure
from assessor.scoring.passages import score_passages
from assessor.store import documents, log, references
from assessor.store.arrays import Mask
from assessor.store.database import Database

if TYPE_CHECKING:
    from assessor.analysis.audit import Audit
    from assessor.analysis.compare import Comparison

RUN_TYPE = "run-type"
_AUDIT_DEPTH = 10  # where no round was pooled by depth
_MOST_RUNS_IN_PAIRS = 200


class Ranked(NamedTuple):
    rank: int
    doc_id: str
    relevance: int | None
    score: float | None
    title: str


def score_table(
    db: Database | None,
    scoring: ScoringInput,
    names: Sequence[str] = (),
    *,
    per_topic: bool = False,
    by: str | None = None,
    weight: str | None = None,
    only_run: str | None = None,
) -> Table:
    """A row for each run, the best first. `by` is "run-type" or a topic field, as `weight` is."""
    measures, scores = _scores(db, scoring, names)
    weights = np.ones(scores.shape[2]) if weight is None else _weights(scoring, weight)
    groups = np.full(len(weights), "") if by in (None, RUN_TYPE) else _field(scoring, by or "")

    def means(topics: Mask) -> Floats:
        pairs = zip(measures, scores[:, :, topics], strict=True)
        return np.array(
            [measure.mean(own, weights[topics] if weight else None) for measure, own in pairs]
        )

    order = np.argsort(-means(np.ones(len(weights), bool))[0], kind="stable").tolist()
    if by == RUN_TYPE:
        order.sort(key=scoring.types.__getitem__)
    if only_run is not None:
        order = [scoring.place_of(only_run)]

    def row(run: int, first: list[str], values: Floats, group: str) -> tuple[object, ...]:
        last = [] if by is None else [scoring.types[run] if by == RUN_TYPE else group]
        return (
            scoring.hits.runs[run],
            *first,
            *(None if v != v else v for v in values.tolist()),
            *last,
        )

    columns = [
        *(measure.name for measure in measures),
        *(["run_type" if by == RUN_TYPE else by] if by else []),
    ]
    if per_topic:
        topics = list(enumerate(zip(scoring.query_ids, groups.tolist(), strict=True)))
        rows = [
            row(run, [id_], scores[:, run, t], group) for run in order for t, (id_, group) in topics
        ]
        return _with_latency(Table(["run", "query_id", *columns], rows), scoring)
    parts = {group: means(groups == group) for group in np.unique(groups).tolist()}
    rows = [row(run, [], part[:, run], group) for group, part in parts.items() for run in order]
    return _with_latency(Table(["run", *columns], rows), scoring)


def _with_latency(table: Table, scoring: ScoringInput) -> Table:
    """Each query's own, or else the median and the 95th percentile, if any run has latencies."""
    snapshots = dict(zip(scoring.hits.runs, scoring.snapshots, strict=False))
    latencies = {run: latency_of(snapshot) for run, snapshot in snapshots.items()}
    if not scoring.labels or all(median is None for median, _ in latencies.values()):
        return table
    if table.columns[1] != "query_id":
        rows = [(*row, *latencies[row[0]]) for row in table.rows]
        return Table([*table.columns, *LATENCY_COLUMNS], rows)
    numbers = {topic.query_id: topic.topic for topic in scoring.labels.index.topics}
    rows = [(*row, (snapshots[row[0]].asked or {}).get(numbers[row[1]])) for row in table.rows]
    return Table([*table.columns, LATENCY_COLUMNS[0]], rows)


def comparisons(
    scoring: ScoringInput,
    measure: Measure,
    monitor: Monitor,
    runs: Sequence[str] = (),
    baseline: str | None = None,
) -> list["Comparison"]:
    """Test all pairs of `runs`, or of all runs; or each against a baseline.

    Where all the runs make more pairs than anybody can read, the best one is the baseline.
    """
    from assessor.analysis.compare import compare, with_what_is_open

    names = list(dict.fromkeys([*(runs or scoring.hits.runs), *([baseline] if baseline else [])]))
    if len(names) < 2:
        raise AssessorError(tr("A comparison needs two runs."), tr("Add or choose another."))
    (scores,) = scoring.evaluate([measure])
    if not runs and not baseline and len(names) > _MOST_RUNS_IN_PAIRS:
        baseline = names[int(measure.mean(scores).argmax())]
        monitor.notice(
            tr(
                "{n:,} runs make too many pairs to read, so each is tested against the best, "
                "{run}. To test other pairs, name the runs or a baseline.",
                n=len(names),
                run=baseline,
            )
        )
    scores = measure.additive(scores[[scoring.place_of(name) for name in names]])
    compared = compare(names, scores, monitor, names.index(baseline) if baseline else None)
    ranges = {place: range_of(scoring, measure, c.a, c.b) for place, c in enumerate(compared)}
    return with_what_is_open(compared, {p: r for p, r in ranges.items() if r}, monitor)


def range_of(scoring: ScoringInput, measure: Measure, a: str, b: str) -> Range | None:
    """Where `a` less `b` can lie on each counted topic, if they have unjudged results there."""
    if not (unjudged := scoring.unjudged):
        return None
    runs = [scoring.place_of(a), scoring.place_of(b)]
    if not unjudged.doubted.counts[runs][:, scoring.counted].any():
        return None
    low, high, counts = unjudged.range_of(measure, *runs)
    return Range(low[scoring.counted], high[scoring.counted], counts[scoring.counted])


def comparison_table(compared: Sequence["Comparison"]) -> Table:
    columns = (
        *("a", "b", "difference", "low", "high", "wins", "ties", "losses", "p_t", "p_t_holm"),
        *("p_random", "p_random_holm", "significant", "unjudged", "open"),
    )
    records = (c._asdict() | {"significant": c.significant, "open": c.is_open} for c in compared)
    return Table.of_records(columns, records)


def audit_of(
    db: Database,
    scoring: ScoringInput,
    measure: Measure,
    monitor: Monitor,
    depth: int | None = None,
) -> "Audit":
    from assessor.agreement.votes import Votes
    from assessor.analysis.audit import audit
    from assessor.analysis.standings import Scorer

    assert scoring.labels
    current = scoring.labels.current
    standing = current.grades.where(~current.grades.torn)
    return audit(
        Scorer(scoring.hits, scoring.counted, measure, scoring.relevant_from, scoring.top_grade),
        scoring.grades,
        Votes(standing.item, standing.person, standing.grade),
        monitor,
        assessors=scoring.assessor_names(),
        references={
            name: reference_grades(db, current.index, r) for r, name in references.names(db).items()
        },
        teams=scoring.teams,
        depth=depth or deepest(db) or _AUDIT_DEPTH,
        unit=current.unit,
    )


def ranked_list(db: Database, scoring: ScoringInput, run: str, query_id: str) -> list[Ranked]:
    """One run's results for one topic, with their grades."""
    place = scoring.place_of(run)
    whole = load_run(db, scoring.real_name(place))
    if query_id not in whole.topics:
        return []
    start, end = whole.starts[whole.topics.index(query_id) :][:2]
    doc_ids = whole.doc_ids[start:end].to_pylist()
    item, _ = scoring.hits.ranked(place, scoring.hits.items.topics.index(query_id))
    item = item[~np.isnan(scoring.grades[item])]
    judged = take(scoring.hits.items.doc_ids, item).to_pylist()
    grades = dict(zip(judged, scoring.grades[item].astype(int).tolist(), strict=True))
    titles = documents.headlines(db, doc_ids)
    # A run that came with ranks alone is stored with the ranks negated, which nobody gave it.
    stand_ins = ((whole.scores <= 0) & (whole.scores % 1 == 0)).all()
    scores = [None] * len(doc_ids) if stand_ins else whole.scores[start:end].tolist()
    rows = enumerate(zip(doc_ids, scores, strict=True), 1)
    return [Ranked(rank, d, grades.get(d), score, titles.get(d, "")) for rank, (d, score) in rows]


def _scores(
    db: Database | None, scoring: ScoringInput, names: Sequence[str]
) -> tuple[list[Measure], Floats]:
    """Passage runs are also scored by characters; other runs have no such score."""
    passage_runs = {run.name for run in all_runs(db) if run.passages} if db else set()
    usual = [measure.name for measure in DEFAULT_MEASURES]
    names = list(dict.fromkeys(names)) or [*usual, *(PASSAGE_MEASURES if passage_runs else ())]
    by_characters = [name for name in names if name in PASSAGE_MEASURES]
    if by_characters and not passage_runs:
        raise AssessorError(
            tr("{name} scores passage runs, and there are none.", name=by_characters[0]),
            tr("Add them to a project with the format “passages”."),
        )
    measures = {n: Measure(n, n) if n in by_characters else parse_measure(n) for n in names}
    others = [name for name in names if name not in by_characters]
    scores = dict(zip(others, scoring.evaluate([measures[name] for name in others]), strict=True))
    if db and by_characters:
        scores |= dict(
            zip(PASSAGE_MEASURES, _passage_scores(db, scoring, passage_runs), strict=True)
        )
    return list(measures.values()), np.array([scores[name] for name in names])


def _passage_scores(db: Database, scoring: ScoringInput, passage_runs: set[str]) -> Floats:
    """Against every passage that anybody marked in a document whose grade is relevant."""
    assert scoring.labels
    relevant = set(
        scoring.labels.index.pairs(np.flatnonzero(scoring.grades >= scoring.relevant_from))
    )
    marked: dict[str, dict[str, list[Passage]]] = defaultdict(lambda: defaultdict(list))
    current = scoring.labels.current
    row, item = current.held_for(current.rows_of(Kind.PASSAGE))
    seqs = current.entries.seq[row].tolist()
    entries = log.at(db, sorted(set(seqs)))
    for (query_id, doc_id), seq in zip(current.index.pairs(item), seqs, strict=True):
        if (query_id, doc_id) in relevant and (passage := entries[seq].passage):
            marked[query_id][doc_id].append(passage)
    scores = np.full(
        (len(PASSAGE_MEASURES), len(scoring.hits.runs), len(scoring.query_ids)), np.nan
    )
    for run in range(len(scoring.hits.runs)):
        if (name := scoring.real_name(run)) in passage_runs:
            scores[:, run] = score_passages(load_run(db, name), scoring.query_ids, marked)
    return scores


def _field(scoring: ScoringInput, field: str) -> NDArray[np.str_]:
    return np.array(field_values(scoring.statements, field))[scoring.counted]


def _weights(scoring: ScoringInput, field: str) -> Floats:
    texts = _field(scoring, field).tolist()
    for query_id, text in zip(scoring.query_ids, texts, strict=True):
        if not is_weight(text):
            raise AssessorError(
                tr("Topic {id} has no number in its field {name}.", id=query_id, name=field),
                tr("Give every topic a weight, or use plain means."),
            )
    return np.array(texts, float)
