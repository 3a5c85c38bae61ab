"""Which disagreements matter: how far each one moves the runs against each other."""

import numpy as np

from assessor.i18n import tr
from assessor.model import Monitor
from assessor.scoring.binary import ratio
from assessor.scoring.graded import discount
from assessor.scoring.hits import Floats, Hits, Ints


def impact(
    hits: Hits, grades: Floats, disputed: Ints, low: Ints, high: Ints, monitor: Monitor
) -> Floats:
    """For each disputed item, the most that the gap between two runs changes, in its topic's nDCG.

    That item goes from its `low` grade to its `high` one. Every other item keeps its grade in
    `grades`; a disputed one that has none there stands at its lowest.
    """
    if not hits.runs or not len(disputed):
        return np.zeros(len(disputed))
    gain = grades.copy()
    gain[disputed] = np.where(np.isnan(grades[disputed]), low, grades[disputed])
    gain = np.fmax(gain, 0)
    topic = hits.items.topic[disputed]
    ends = np.maximum([low, high], 0)
    # At either end, nDCG = (DCG + change of gain * the item's discount) / that end's ideal DCG.
    scale = ratio(np.ones(1), _ideal_dcg(hits, gain, disputed, ends))
    per_dcg = scale[1] - scale[0]
    per_discount = np.diff((ends - gain[disputed]) * scale, axis=0)[0]
    discounts = discount(np.arange(1, hits.retrieved.max() + 1))
    most, least = np.full(len(disputed), -np.inf), np.full(len(disputed), np.inf)
    for run in range(len(hits.runs)):
        monitor.progress(tr("Weighing disagreements"), run, len(hits.runs))
        item, rank = hits.ranked(run)
        weight = np.zeros(len(gain))
        weight[item] = discounts[rank - 1]
        dcg = np.bincount(hits.items.topic[item], (gain * weight)[item], len(hits.items.topics))
        change = dcg[topic] * per_dcg + weight[disputed] * per_discount
        np.maximum(most, change, out=most)
        np.minimum(least, change, out=least)
    return np.asarray(most - least)


def _ideal_dcg(hits: Hits, gain: Floats, disputed: Ints, ends: Ints) -> Floats:
    """The ideal DCG of each disputed item's topic, were its gain that of each row of `ends`.

    Each step up in gain is earned at the first ranks, one for each item that reaches it.
    """
    first_ranks = np.concatenate([[0], np.cumsum(discount(np.arange(1, len(gain) + 1)))])
    levels = np.unique(np.concatenate([[0], gain, ends.ravel()]))
    topic = hits.items.topic[disputed]
    ideal = np.zeros(ends.shape)
    for level, step in zip(levels[1:], np.diff(levels), strict=True):
        others = hits.items.count(gain >= level)[topic] - (gain[disputed] >= level)
        ideal += step * first_ranks[others + (ends >= level)]
    return ideal
