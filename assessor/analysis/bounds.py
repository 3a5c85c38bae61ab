"""How far the difference between two runs can move once their unjudged results have grades."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from assessor.scoring.evaluate import evaluate
from assessor.scoring.graded import Gained, dcg
from assessor.scoring.hits import Flags, Floats, Hits, Ints, Items
from assessor.scoring.measures import Measure

_MOST_GRADINGS = 256  # of one topic, that are tried one by one
_RISING = "P", "SetP", "Success", "RR", "ERR", "RBP"  # a better grade never lowers them
_OVER_ALL_RELEVANT = "AP", "GMAP", "R", "SetR"  # a rising sum, over the number of relevant items


class Range(NamedTuple):
    """By topic, the least and the most that run `a` less run `b` can come to."""

    low: Floats
    high: Floats
    unjudged: Ints


@dataclass(frozen=True, eq=False)
class Unjudged:
    """Runs whose `unknown` results may yet get any of the grades in `values`."""

    hits: Hits
    grades: Floats
    unknown: Flags  # by hit
    values: Sequence[int]
    relevant_from: int

    @cached_property
    def doubted(self) -> Hits:
        return self.hits.where(self.unknown)

    def range_of(self, measure: Measure, a: int, b: int) -> Range:
        """Exact for a topic with few unknown results, and otherwise never too narrow."""
        hits, items = self.hits.of_runs([a, b]), self.hits.items
        unknown = np.zeros(len(items), bool)
        unknown[np.concatenate([self.doubted.ranked(run)[0] for run in (a, b)])] = True
        pair = _Pair(hits, self.grades, unknown, self._distinct(measure), self, measure)
        counts = items.count(unknown)
        low = high = pair.difference(self.grades)
        movable = (counts > 0) & ~_are_alike(hits, measure)
        few = counts * np.log(len(pair.values)) <= np.log(_MOST_GRADINGS) + 1e-9
        for topics, bounds in ((movable & few, _tried), (movable & ~few, _reasoned)):
            if topics.any():
                least, most = bounds(pair.within(topics))
                low, high = np.where(topics, least, low), np.where(topics, most, high)
        return Range(low, high, counts)

    def _distinct(self, measure: Measure) -> Floats:
        """A measure that only asks whether a result is relevant needs one grade of each kind."""
        if measure.family in ("DCG", "nDCG", "ERR", "nERR", "RBP", "Q"):
            return np.array(self.values, float)
        threshold = measure.rel or self.relevant_from
        return np.array([*{(v >= 0, v >= threshold): v for v in self.values}.values()], float)


@dataclass(frozen=True, eq=False)
class _Pair:
    hits: Hits
    grades: Floats
    unknown: Flags  # by item
    values: Floats
    whole: Unjudged  # of all the runs
    measure: Measure

    def within(self, topics: Flags) -> "_Pair":
        """With the items of these topics alone, so that each scoring takes less time."""
        items = self.hits.items
        kept = topics[items.topic]
        hits = self.hits.among(kept)
        fewer = Items(items.topics, items.topic[kept], items.doc_ids)  # scoring reads no ids
        hits = replace(hits, items=fewer, item=(np.cumsum(kept) - 1)[hits.item])
        return replace(self, hits=hits, grades=self.grades[kept], unknown=self.unknown[kept])

    def graded(self, values: Floats | float) -> Floats:
        return np.where(self.unknown, values, self.grades)

    def scores(self, grades: Floats) -> Floats:
        top, threshold = max(self.whole.values), self.whole.relevant_from
        return np.asarray(evaluate(self.hits, grades, [self.measure], threshold, top)[0])

    def difference(self, grades: Floats) -> Floats:
        a, b = self.measure.additive(self.scores(grades))
        difference: Floats = a - b
        return difference

    def ranks(self) -> Floats:
        """By run and item. One that a run lacks, or ranks below the cut-off, is infinitely far."""
        top, ranks = self.hits.top(self.measure.cutoff), np.full((2, len(self.grades)), np.inf)
        for run in range(2):
            item, rank = top.ranked(run)
            ranks[run, item] = rank
        return ranks


def _are_alike(hits: Hits, measure: Measure) -> Flags:
    """The topics on which two runs show the measure the same list, whatever its grades."""
    top = hits.top(None if measure.judged_only else measure.cutoff)
    ranks = np.zeros((2, len(hits.items)), np.int64)
    for run in range(2):
        item, rank = top.ranked(run)
        ranks[run, item] = rank
    alike: Flags = (hits.items.count(ranks[0] != ranks[1]) == 0) & np.equal(*top.retrieved)
    return alike


def _tried(pair: _Pair) -> tuple[Floats, Floats]:
    """Topics do not touch each other's scores, so one scoring tries a grading of each."""
    items, base = pair.hits.items, len(pair.values)
    unknown = np.flatnonzero(pair.unknown)
    unknown = unknown[np.argsort(items.topic[unknown], kind="stable")]
    topic, digit = items.topic[unknown], np.zeros(len(items), np.int64)
    digit[unknown] = np.arange(len(unknown)) - np.searchsorted(topic, topic)
    tried = [
        pair.difference(pair.graded(pair.values[number // base**digit % base]))
        for number in range(base ** (digit.max() + 1))
    ]
    return np.min(tried, axis=0), np.max(tried, axis=0)


def _reasoned(pair: _Pair) -> tuple[Floats, Floats]:
    """For topics with too many gradings to try: bounds from the worst grading and the best."""
    measure = pair.measure
    if measure.family in ("DCG", "nDCG"):
        return _of_discounted_gain(pair)
    worst, best = pair.graded(pair.values.min()), pair.graded(pair.values.max())
    is_plain = not (
        measure.judged_only or isinstance(measure.gains, dict) or measure.top == "topic"
    )
    if is_plain and measure.family in ("P", "RBP"):
        return _of_a_sum(pair, worst, best)
    least, most = pair.scores(worst), pair.scores(best)
    if is_plain and measure.family in _OVER_ALL_RELEVANT:
        threshold = measure.rel or pair.whole.relevant_from
        fewest, all_ = (pair.hits.items.count(grades >= threshold) for grades in (worst, best))
        least, most = (
            least * fewest / np.fmax(all_, 1),
            np.fmin(most * all_ / np.fmax(fewest, 1), 1),
        )
    elif not (is_plain and measure.family in _RISING):
        least, most = np.zeros_like(least), np.ones_like(most)
    least, most = measure.additive(least), measure.additive(most)
    return least[0] - most[1], most[0] - least[1]


def _of_a_sum(pair: _Pair, worst: Floats, best: Floats) -> tuple[Floats, Floats]:
    """Each result adds its own part, which favours the run that ranks it higher."""
    favours_a = np.less(*pair.ranks())
    return (
        pair.difference(np.where(favours_a, worst, best)),
        pair.difference(np.where(favours_a, best, worst)),
    )


def _of_discounted_gain(pair: _Pair) -> tuple[Floats, Floats]:
    """Both runs have one ideal list, so the difference of their nDCG is that of DCG over it."""
    measure, top = pair.measure, max(pair.whole.values)
    gains = Gained(pair.hits, pair.values, top, measure).gain
    worst, best = (pair.graded(pair.values[end]) for end in (gains.argmin(), gains.argmax()))
    ends = (Gained(pair.hits, grades, top, measure) for grades in (worst, best))
    least_ideal, most_ideal = (dcg(end, end.ideal)[0] for end in ends)
    if measure.judged_only:  # a grade may move every result below it
        widest = most_ideal if measure.family == "DCG" else np.ones_like(most_ideal)
        return -widest, widest
    low, high = _of_a_sum(replace(pair, measure=replace(measure, family="DCG")), worst, best)
    if measure.family == "DCG":
        return low, high
    ideals = np.fmax([least_ideal, most_ideal], 1e-12)
    return np.fmax((low / ideals).min(axis=0), -1), np.fmin((high / ideals).max(axis=0), 1)
