"""Paired tests on the per-topic scores of many pairs of runs at once."""

import numpy as np

from assessor.i18n import tr
from assessor.model import Monitor
from assessor.scoring.hits import Floats, Ints

TIE = 1e-10

_EXACT_TOPICS = 16
_BATCH = 10_000
# Of a batch. BLAS gives a larger product to several threads, which on a busy machine mostly wait.
_SLICES = 10
_ENOUGH_EXTREMES = 200
_FEWEST_TOPICS_AT_ONCE = 16
# The eight signs that each octet of a swap stands for
_SIGNS = 1.0 - 2.0 * np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1)


def t_test(differences: Floats) -> tuple[Floats, Floats]:
    """For each row, the two-sided p and half the width of the mean's 95% interval."""
    from scipy.special import stdtr, stdtrit

    pairs, topics = differences.shape
    if topics < 2:
        return np.full(pairs, np.nan), np.full(pairs, np.nan)
    error = differences.std(axis=1, ddof=1) / np.sqrt(topics)
    size = np.abs(differences.mean(axis=1))
    t = np.divide(size, error, out=np.where(size > TIE, np.inf, 0), where=error > 0)
    return 2 * stdtr(topics - 1, -t), stdtrit(topics - 1, 0.975) * error


def randomisation_test(scores: Floats, a: Ints, b: Ints, monitor: Monitor) -> Floats:
    """Two-sided p for the runs `a[i]` and `b[i]`, from swapping their scores topic by topic."""
    topics = scores.shape[1]
    differences = scores[a] - scores[b]
    observed = np.abs(differences.sum(axis=1)) - TIE
    if topics <= _EXACT_TOPICS:
        # A swap of all topics changes only the sign, so the last one can stay put.
        every = np.arange(2 ** (topics - 1)) >> np.arange(topics)[:, None] & 1
        return np.asarray(_extremes(scores @ (1.0 - 2.0 * every), a, b, observed) / every.shape[1])

    # So many trials that the least p stays well under 0.05 after Holm's correction.
    most = max(100_000, 60 * len(a))
    # Hoeffding's inequality bounds p. Where the bound is beyond the trials' reach, it serves.
    spread = np.maximum((differences**2).sum(axis=1), TIE)
    p: Floats = 2 * np.exp(-(observed**2) / (2 * spread))
    undecided = np.flatnonzero(p > 1 / most)
    extremes = np.zeros(len(a))
    random, trials = np.random.default_rng(0), 0
    while len(undecided) and trials < most:
        trials += _BATCH
        monitor.progress(tr("Comparing runs"), trials, most)
        # The sum is linear, so each run's signed sums serve all its pairs.
        runs, places = np.unique([a[undecided], b[undecided]], return_inverse=True)
        sums = _random_sums(scores[runs], random)
        first, second = places.reshape(2, -1)
        extremes[undecided] += _extremes(sums, first, second, observed[undecided])
        p[undecided] = (extremes[undecided] + 1) / (trials + 1)
        undecided = undecided[extremes[undecided] < _ENOUGH_EXTREMES]
    return p


def holm(p: Floats) -> Floats:
    """The p-values adjusted for their number, by Holm's step-down method."""
    order = np.argsort(p)
    adjusted = np.empty(len(p))
    adjusted[order] = np.maximum.accumulate(p[order] * np.arange(len(p), 0, -1))
    return np.minimum(adjusted, 1)


def _random_sums(scores: Floats, random: np.random.Generator) -> Floats:
    """By run and trial, the sum of the scores under random signs, which all the runs share."""
    runs, topics = scores.shape
    sums = np.zeros((_SLICES, runs, _BATCH // _SLICES))
    # The signs of 100,000 topics would take 8 GB, and those of a few stay in the processor's cache.
    step = max(_FEWEST_TOPICS_AT_ONCE, 2 * runs)  # an even number keeps the draws the same
    for start in range(0, topics, step):
        part = scores[:, start : start + step]
        octets = random.integers(0, 256, (part.shape[1], _BATCH // 8), np.uint8)
        signs = _SIGNS.take(octets, axis=0).reshape(-1, _SLICES, _BATCH // _SLICES)
        sums += part @ signs.swapaxes(0, 1)
    return np.hstack(list(sums))


def _extremes(sums: Floats, a: Ints, b: Ints, observed: Floats) -> Floats:
    """For each pair of rows, in how many trials they differ by as much as was observed."""
    return np.array(
        [
            np.count_nonzero(np.abs(sums[first] - sums[second]) >= least)
            for first, second, least in zip(a.tolist(), b.tolist(), observed.tolist(), strict=True)
        ],
        float,
    )
