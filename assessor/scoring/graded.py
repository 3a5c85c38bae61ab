"""Measures that give each grade a gain. The threshold of relevance does not touch them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from assessor.i18n import tr
from assessor.model import AssessorError
from assessor.scoring.binary import ratio
from assessor.scoring.hits import Floats, Hits, Ints
from assessor.scoring.measures import Measure

_GDEVAL_TOP = 4
_LARGEST_EXPONENT = 1000


@dataclass(frozen=True, eq=False)
class Gained:
    """Runs beside the gains that one measure gives to the grades."""

    hits: Hits
    grades: Floats
    top_grade: int
    measure: Measure

    @cached_property
    def gain(self) -> Floats:
        return self._gain_of(self.grades)

    @cached_property
    def found(self) -> Hits:
        return self.hits.top(self.measure.cutoff).among(self.gain > 0)

    @cached_property
    def ideal(self) -> Hits:
        """The one run that ranks every item by its gain."""
        items = self.hits.items
        item = np.flatnonzero(self.gain > 0)
        item = item[np.lexsort((-self.gain[item], items.topic[item]))]
        counts = items.count(self.gain > 0)
        starts = np.concatenate([[0], np.cumsum(counts)])
        rank = np.arange(1, len(item) + 1) - starts[items.topic[item]]
        return Hits(items, ("",), ((),), counts[None], starts, item, rank).top(self.measure.cutoff)

    @cached_property
    def top_gain(self) -> Floats:
        """For each topic, the gain of the best grade that a document could have."""
        measure = self.measure
        if isinstance(measure.top, str):
            return self.ideal.total(self.gain[self.ideal.item], np.maximum)
        usual = _GDEVAL_TOP if measure.family == "ERR" and measure.gains is None else 1
        top = measure.top or max(usual, self.top_grade)
        if (self.grades > top).any():
            raise AssessorError(
                tr("There are grades above the top grade of {name}.", name=measure.name),
                tr("Raise its top, or leave that out."),
            )
        # Given gains need not rise with the grade.
        named = measure.gains if isinstance(measure.gains, Mapping) else ()
        grades = np.array([top, *(grade for grade in named if grade <= top)], float)
        return np.array([max(self._gain_of(grades).max(), self.gain.max(initial=0))])

    def _gain_of(self, grades: Floats) -> Floats:
        measure = self.measure
        if measure.rel:
            return (grades >= measure.rel).astype(float)
        exponential = measure.family == "ERR" or measure.dcg == "exp-log2"
        usual = "exp" if exponential else "linear"
        gains = usual if measure.gains is None else measure.gains
        gain: Floats = np.fmax(grades, 0)
        if gains == "exp":
            return np.exp2(np.minimum(gain, _LARGEST_EXPONENT)) - 1
        if isinstance(gains, Mapping):
            for grade, value in gains.items():
                gain[grades == grade] = value
        return gain


def discount(ranks: Ints, kind: str = "log2") -> Floats:
    """Järvelin and Kekäläinen's own discount, `jk`, spares the first two ranks."""
    return 1 / np.log2(np.maximum(ranks, 2) if kind == "jk" else ranks + 1, dtype=float)


def dcg(gained: Gained, found: Hits) -> Floats:
    """Of the runs' `found` hits, or of the ideal ones."""
    return found.total(gained.gain[found.item] * discount(found.rank, gained.measure.dcg))


def _err(gained: Gained, found: Hits) -> Floats:
    """Chapelle's cascade: the reader stops at a document with a chance that grows with its gain."""
    gain, room = gained.gain[found.item], found.spread(gained.top_gain)
    reaches = np.exp(found.running(np.log((room - gain + 1) / (room + 1))))
    return found.total(reaches * gain / (room + 1) / found.rank)


def _rbp(gained: Gained) -> Floats:
    """Moffat and Zobel's measure, with gains scaled to at most 1."""
    found, p = gained.found, float(gained.measure.p)
    total = (1 - p) * found.total(gained.gain[found.item] * p ** (found.rank - 1))
    return total if gained.measure.rel else ratio(total, gained.top_gain)


def _q(gained: Gained) -> Floats:
    """Sakai's Q-measure: AP with precision blended with cumulative gain."""
    found, ideal, beta = gained.found, gained.ideal, gained.measure.beta
    gain, best_gain = gained.gain[found.item], gained.gain[ideal.item]
    same_depth = found.spread(ideal.starts[:-1]) + np.minimum(
        found.rank, found.spread(ideal.counts)
    )
    best = (ideal.running(best_gain) + best_gain)[same_depth - 1]
    blended = (found.nth + beta * (found.running(gain) + gain)) / (found.rank + beta * best)
    return ratio(found.total(blended), ideal.counts)


FORMULAS: dict[str, Callable[[Gained], Floats]] = {
    "DCG": lambda gained: dcg(gained, gained.found),
    "nDCG": lambda gained: ratio(dcg(gained, gained.found), dcg(gained, gained.ideal)),
    "ERR": lambda gained: _err(gained, gained.found),
    "nERR": lambda gained: ratio(_err(gained, gained.found), _err(gained, gained.ideal)),
    "RBP": _rbp,
    "Q": _q,
}
