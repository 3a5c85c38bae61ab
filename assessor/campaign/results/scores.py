"""Tables of scores, comparisons and the audit."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from assessor.campaign.labels.choice import reference_grades
from assessor.campaign.pool.rounds import deepest
from assessor.campaign.results.board import Board
from assessor.campaign.results.judgments import passages
from assessor.campaign.results.selection import field_values
from assessor.campaign.runs import all_runs, load_run
from assessor.i18n import tr
from assessor.model import AssessorError, Monitor, Passage
from assessor.scoring.hits import Floats
from assessor.scoring.measures import DEFAULT_MEASURES, Measure, parse_measure
from assessor.scoring.passages import PASSAGE_MEASURES, score_passages
from assessor.store import documents, people, references
from assessor.store.database import Database

if TYPE_CHECKING:
    from assessor.analysis.audit import Audit
    from assessor.analysis.compare import Comparison

_AUDIT_DEPTH = 10  # where no round was pooled by depth


class Ranked(NamedTuple):
    rank: int
    doc_id: str
    relevance: int | None
    score: float
    title: str


def score_table(
    db: Database | None,
    board: Board,
    names: Sequence[str] = (),
    *,
    per_topic: bool = False,
    by: str | None = None,
    weight: str | None = None,
) -> pd.DataFrame:
    """A row for each run, the best first. `by` is "run-type" or a topic field, as `weight` is."""
    measures, scores = _scores(db, board, names)
    weights = None if weight is None else _weights(board, weight)

    def means(topics: NDArray[np.bool_]) -> dict[str, Floats]:
        part = None if weights is None else weights[topics]
        return {
            m.name: m.mean(own[:, topics], part) for m, own in zip(measures, scores, strict=True)
        }

    overall = means(np.ones(scores.shape[2], bool))
    order = np.argsort(-overall[measures[0].name], kind="stable")
    if by == "run-type":
        order = order[np.argsort(np.array(board.types)[order], kind="stable")]
    runs, field = np.array(board.hits.runs, object), by or ""
    groups = None if by in (None, "run-type") else _field(board, field)
    if per_topic:
        run = np.repeat(order, scores.shape[2])
        columns: dict[str, object] = {
            "run": runs[run],
            "query_id": np.tile(board.query_ids, len(order)),
        }
        columns |= {m.name: own[order].ravel() for m, own in zip(measures, scores, strict=True)}
        frame = pd.DataFrame(columns)
        if groups is not None:
            frame[field] = np.tile(groups, len(order))
    elif groups is not None:
        parts = [
            pd.DataFrame(
                {
                    "run": runs,
                    **means(groups == value),
                    field: value,
                    "topics": (groups == value).sum(),
                }
            ).take(order)
            for value in np.unique(groups)
        ]
        frame, run = pd.concat(parts, ignore_index=True), np.tile(order, len(parts))
    else:
        frame, run = (
            pd.DataFrame({"run": runs, **overall}).take(order).reset_index(drop=True),
            order,
        )
    if by == "run-type":
        frame["run_type"] = np.array(board.types)[run]
    return frame


def key_table(board: Board) -> pd.DataFrame:
    """What the aliases of an anonymous board stand for."""
    rows = zip(board.hits.runs, board.teams, board.real, strict=True)
    return pd.DataFrame(
        [(a, run, t, team) for a, t, (run, team) in rows],
        columns=["alias", "run", "team_alias", "team"],
    )


def comparisons(
    board: Board,
    measure: Measure,
    monitor: Monitor,
    runs: Sequence[str] = (),
    baseline: str | None = None,
) -> list["Comparison"]:
    """Test all pairs of `runs`, or of all runs; or each against a baseline."""
    from assessor.analysis.compare import compare

    names = list(dict.fromkeys([*(runs or board.hits.runs), *([baseline] if baseline else [])]))
    if len(names) < 2:
        raise AssessorError(tr("A comparison needs two runs."), tr("Add or choose another."))
    (scores,) = board.evaluate([measure])
    scores = measure.additive(scores[[board.place_of(name) for name in names]])
    return compare(names, scores, monitor, names.index(baseline) if baseline else None)


def verdict(comparison: "Comparison", measure: Measure) -> str:
    return comparison.verdict("log AP" if measure.family == "GMAP" else measure.name)


def comparison_table(compared: Sequence["Comparison"]) -> pd.DataFrame:
    frame = pd.DataFrame([c._asdict() | {"significant": c.significant} for c in compared])
    first = ["a", "b", "difference", "low", "high"]
    return frame[[*first, *(column for column in frame if column not in first)]]


def audit_of(
    db: Database, board: Board, measure: Measure, monitor: Monitor, depth: int | None = None
) -> "Audit":
    from assessor.agreement.votes import Votes
    from assessor.analysis.audit import audit
    from assessor.analysis.standings import Scorer

    assert board.labels
    tally = board.labels.tally
    said = tally.grades.where(~tally.grades.torn)
    return audit(
        Scorer(board.hits, board.counted, measure, board.relevant_from, board.top_grade),
        board.grades,
        Votes(said.item, said.person, said.grade),
        monitor,
        assessors=people.names(db),
        references={
            name: reference_grades(db, tally.catalog, r) for r, name in references.names(db).items()
        },
        teams=board.teams,
        depth=depth or deepest(db) or _AUDIT_DEPTH,
        unit=tally.unit,
    )


def ranked_list(db: Database, board: Board, run: str, query_id: str) -> list[Ranked]:
    """One run's results for one topic, with their grades."""
    place = board.place_of(run)
    whole = load_run(db, board.real_name(place))
    if query_id not in whole.topics:
        return []
    start, end = whole.starts[whole.topics.index(query_id) :][:2]
    doc_ids = whole.doc_ids[start:end].to_pylist()
    item, _ = board.hits.ranked(place, board.hits.items.topics.index(query_id))
    item = item[~np.isnan(board.grades[item])]
    grades = dict(
        zip(
            board.hits.items.doc_ids.take(item).to_pylist(),
            board.grades[item].astype(int).tolist(),
            strict=True,
        )
    )
    titles = documents.headlines(db, doc_ids)
    rows = enumerate(zip(doc_ids, whole.scores[start:end].tolist(), strict=True), 1)
    return [Ranked(rank, d, grades.get(d), score, titles.get(d, "")) for rank, (d, score) in rows]


def _scores(
    db: Database | None, board: Board, names: Sequence[str]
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
    scores = dict(zip(others, board.evaluate([measures[name] for name in others]), strict=True))
    if db and by_characters:
        scores |= dict(zip(PASSAGE_MEASURES, _passage_scores(db, board, passage_runs), strict=True))
    return list(measures.values()), np.array([scores[name] for name in names])


def _passage_scores(db: Database, board: Board, passage_runs: set[str]) -> Floats:
    """Against every passage that anybody marked in a document whose grade is relevant."""
    assert board.labels
    relevant = set(board.labels.catalog.pairs(np.flatnonzero(board.grades >= board.relevant_from)))
    marked: dict[str, dict[str, list[Passage]]] = defaultdict(lambda: defaultdict(list))
    for row in passages(db, {}):
        if (row.query_id, row.doc_id) in relevant:
            marked[row.query_id][row.doc_id].append(Passage(row.offset, row.length))
    scores = np.full((len(PASSAGE_MEASURES), len(board.hits.runs), len(board.query_ids)), np.nan)
    for run in range(len(board.hits.runs)):
        if (name := board.real_name(run)) in passage_runs:
            scores[:, run] = score_passages(load_run(db, name), board.query_ids, marked)
    return scores


def _field(board: Board, field: str) -> NDArray[np.str_]:
    return np.array(field_values(board.statements, field))[board.counted]


def _weights(board: Board, field: str) -> Floats:
    weights = pd.to_numeric(pd.Series(_field(board, field)), errors="coerce").to_numpy(float)
    if len(bad := np.flatnonzero(~(np.isfinite(weights) & (weights >= 0)))):
        raise AssessorError(
            tr(
                "Topic {id} has no number in its field {name}.",
                id=board.query_ids[bad[0]],
                name=field,
            ),
            tr("Give every topic a weight, or use plain means."),
        )
    return weights
