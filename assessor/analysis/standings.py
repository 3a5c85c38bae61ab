"""The order of the runs under one measure, again and again with other grades."""

from dataclasses import dataclass

import numpy as np

from assessor.scoring.evaluate import evaluate
from assessor.scoring.hits import Flags, Floats, Hits, Ints
from assessor.scoring.measures import Measure


@dataclass(frozen=True, eq=False)
class Scorer:
    """`topics` flags the topics that count, and `weights` may weigh each of all the topics."""

    hits: Hits
    topics: Flags
    measure: Measure
    relevant_from: int
    top_grade: int
    weights: Floats | None = None

    def means(self, grades: Floats, topics: Flags | None = None) -> Floats:
        """Each run's mean, rounded so that the order of a sum breaks no tie."""
        topics = self.topics if topics is None else topics
        scores = evaluate(self.hits, grades, [self.measure], self.relevant_from, self.top_grade)
        weights = None if self.weights is None else self.weights[topics]
        return self.measure.mean(scores[0][:, topics], weights).round(12)

    def needed(self, highest: Floats) -> Hits:
        """The hits that can add to a score, if no item's grade goes above `highest`."""
        measure = self.measure
        hits = self.hits if measure.judged_only else self.hits.top(measure.cutoff)
        counts = highest > (-np.inf if measure.sees_nonrelevant else 0)
        return hits.among(counts & self.topics[hits.items.topic])


def kendall_tau(first: Floats, second: Floats) -> float:
    """Kendall's tau-b; NaN if either side ties all the runs."""
    a, b = (np.sign(scores[:, None] - scores) for scores in (first, second))
    pairs = np.sqrt(np.abs(a).sum() * np.abs(b).sum())
    return float((a * b).sum() / pairs) if pairs else np.nan


def places(means: Floats) -> Ints:
    """Each run's place, from 1. Tied runs share the better one."""
    return np.asarray((means > means[:, None]).sum(axis=1) + 1)
