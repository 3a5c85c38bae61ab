"""Measures that only ask whether a document is relevant. Edge cases follow trec_eval."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assessor.scoring.hits import Floats, Hits, Ints
from assessor.scoring.measures import Measure

RECALL_LEVELS = tuple(step / 10 for step in range(11))


@dataclass(frozen=True, eq=False)
class Marked:
    """Runs beside grades, with the work that several measures share."""

    hits: Hits
    grades: Floats
    relevant_from: int

    @cached_property
    def found(self) -> Hits:
        return self.hits.among(self.grades >= self.relevant_from)

    @cached_property
    def wanted(self) -> Ints:
        """R: each topic's number of relevant documents."""
        return self.hits.items.count(self.grades >= self.relevant_from)


def ratio(part: NDArray[Any], whole: NDArray[Any]) -> Floats:
    """A quotient that is 0 where there is nothing to divide by."""
    quotient: Floats = part / np.where(whole > 0, whole, np.inf)
    return quotient


def interpolated_precision(marked: Marked, levels: Sequence[float]) -> Floats:
    """By level, run and topic: the best precision once that share of R has been found."""
    found = marked.found
    precision = found.nth / found.rank
    # trec_eval 9's rounding, which published curves use.
    needed = [(level * marked.wanted + 0.9).astype(int) for level in levels]
    return np.array(
        [found.total(precision * (found.nth >= found.spread(n)), np.maximum) for n in needed]
    )


def _average_precision(marked: Marked, measure: Measure) -> Floats:
    found = marked.found.top(measure.cutoff)
    return ratio(found.total(found.nth / found.rank), marked.wanted)


def _r_precision(marked: Marked, _: Measure) -> Floats:
    found = marked.found
    return ratio(found.where(found.rank <= found.spread(marked.wanted)).counts, marked.wanted)


def _precision(marked: Marked, measure: Measure) -> Floats:
    """A list that is shorter than the cut-off is still divided by the cut-off."""
    found = marked.found.top(measure.cutoff)
    return ratio(found.counts, np.asarray(measure.cutoff or found.retrieved))


def _recall(marked: Marked, measure: Measure) -> Floats:
    return ratio(marked.found.top(measure.cutoff).counts, marked.wanted)


def _f(marked: Marked, measure: Measure) -> Floats:
    """As in trec_eval, `beta` is not squared."""
    precision, recall = _precision(marked, measure), _recall(marked, measure)
    return ratio((1 + measure.beta) * precision * recall, measure.beta * precision + recall)


def _success(marked: Marked, measure: Measure) -> Floats:
    return (marked.found.top(measure.cutoff).counts > 0).astype(float)


def _reciprocal_rank(marked: Marked, measure: Measure) -> Floats:
    found = marked.found.top(measure.cutoff)
    return found.total(1 / found.rank, np.maximum)


def _bpref(marked: Marked, _: Measure) -> Floats:
    """Buckley and Voorhees's measure. A negative grade counts as no judgment."""
    hits, found, wanted = marked.hits, marked.found, marked.wanted
    judged, relevant = marked.grades >= 0, marked.grades >= marked.relevant_from
    # Most hits are judged not relevant, so it is quicker to list the others and count the gaps.
    others = np.flatnonzero((relevant | ~judged)[hits.item])
    rejected_before = (others - np.arange(len(others)))[relevant[hits.item[others]]]
    in_earlier_cells = (hits.starts - np.searchsorted(others, hits.starts))[:-1]
    rejected_above = rejected_before - found.spread(in_earlier_cells.reshape(found.counts.shape))
    losses = found.total(np.minimum(rejected_above, found.spread(wanted)))
    most = np.minimum(wanted, hits.items.count(judged) - wanted)
    return ratio(found.counts - ratio(losses, most), wanted)


def _judged(marked: Marked, measure: Measure) -> Floats:
    """As in ir_measures, a short list is divided by its own length."""
    top = marked.hits.top(measure.cutoff)
    return ratio(top.among(~np.isnan(marked.grades)).counts, top.retrieved)


FORMULAS: dict[str, Callable[[Marked, Measure], Floats]] = {
    "AP": _average_precision,
    "GMAP": _average_precision,
    "Rprec": _r_precision,
    "P": _precision,
    "SetP": _precision,
    "R": _recall,
    "SetR": _recall,
    "SetF": _f,
    "Success": _success,
    "RR": _reciprocal_rank,
    "IPrec": lambda marked, measure: interpolated_precision(marked, [measure.recall])[0],
    "IPrecAvg": lambda marked, _: interpolated_precision(marked, RECALL_LEVELS).mean(axis=0),
    "Bpref": _bpref,
    "Judged": _judged,
}
