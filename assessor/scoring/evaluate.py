"""Scores of runs under a set of grades. A grade of NaN means unjudged."""

from collections.abc import Iterator, Sequence

import numpy as np

from assessor.scoring import binary, graded
from assessor.scoring.hits import Floats, Hits
from assessor.scoring.measures import Measure

_HITS_AT_ONCE = 4_000_000


def evaluate(
    hits: Hits,
    grades: Floats,
    measures: Sequence[Measure],
    relevant_from: int,
    top_grade: int | None = None,
) -> Floats:
    """Scores by measure, run and topic. `top_grade` is the scale's, or else the highest given."""
    top_grade = max(top_grade or 1, highest_grade(grades))
    return np.concatenate(
        [_evaluate(block, grades, measures, relevant_from, top_grade) for block in _blocks(hits)],
        axis=1,
    )


def precision_recall(hits: Hits, grades: Floats, relevant_from: int) -> Floats:
    """Interpolated precision by level of `binary.RECALL_LEVELS`, run and topic."""
    marked = (binary.Marked(block, grades, relevant_from) for block in _blocks(hits))
    return np.concatenate(
        [binary.interpolated_precision(block, binary.RECALL_LEVELS) for block in marked], axis=1
    )


def highest_grade(grades: Floats) -> int:
    return int(np.fmax.reduce(grades, initial=0))


def _blocks(hits: Hits) -> Iterator[Hits]:
    """A few runs at a time, so that the working arrays stay small."""
    if len(hits) <= _HITS_AT_ONCE:
        yield hits
        return
    for runs in np.array_split(np.arange(len(hits.runs)), len(hits) // _HITS_AT_ONCE + 1):
        yield hits.of_runs(runs.tolist())


def _evaluate(
    hits: Hits, grades: Floats, measures: Sequence[Measure], relevant_from: int, top_grade: int
) -> Floats:
    lists = {False: hits}
    if any(measure.judged_only for measure in measures):
        # Like trec_eval's -J, this drops negative grades too.
        lists[True] = hits.condensed(grades >= 0)
    shared: dict[tuple[bool, int], binary.Marked] = {}
    scores = np.empty((len(measures), *hits.retrieved.shape))
    for row, measure in zip(scores, measures, strict=True):
        seen, rel = lists[measure.judged_only], measure.rel or relevant_from
        if measure.family in graded.FORMULAS:
            gained = graded.Gained(seen, grades, top_grade, measure)
            row[:] = graded.FORMULAS[measure.family](gained)
        else:
            marked = shared.setdefault((measure.judged_only, rel), binary.Marked(seen, grades, rel))
            row[:] = binary.FORMULAS[measure.family](marked, measure)
    return scores
