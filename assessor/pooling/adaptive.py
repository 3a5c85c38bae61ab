"""The next round of a pool, chosen from the judgments so far.

One logistic model gives each candidate's odds of being relevant, from its fused score and from
how far each run's vote departs from that score. Every weight has a part that all topics share and
a part of the topic's own, so a topic starts from what the others have shown, and learns which
runs to trust as its judgments come in.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from assessor.i18n import tr
from assessor.model import Monitor
from assessor.pooling.candidates import Candidates, Pool
from assessor.pooling.plans import first, turns

Floats = NDArray[np.float64]

FLOOR = 0.5
"""The part of an even share of the budget that every topic gets, whatever its odds."""

_FUSION_K = 60
# Standard deviations of the priors on the weights of a constant and of the fused score.
_SHARED_SPREAD = 5.0, 2.0
_TOPIC_SPREAD = 1.0, 1.0
_RUNS_SPREAD = 10.0
_MOST_STEPS = 300


def adaptive(
    candidates: Candidates, pool: Pool, budget: int, seed: int, monitor: Monitor | None = None
) -> NDArray[np.int64]:
    """Grow the pool to `budget` items with the candidates most likely to be relevant.

    Before any judgment, all topics get an even share, by reciprocal-rank fusion.
    """
    if budget <= pool.size or pool.pooled.all():
        return np.empty(0, np.int64)
    fused = _weighted_votes(candidates, np.ones((len(candidates.topics), len(candidates.votes))))
    fused /= len(candidates.votes)
    if np.isnan(pool.relevant).all():
        odds, floor = np.log(fused), np.inf
    else:
        odds = _log_odds(candidates, pool, fused, monitor or Monitor())
        floor = FLOOR * budget / len(candidates.topics)
    cost = np.random.default_rng(abs(seed)).random(len(candidates)) * 1e-9 - odds
    waiting, turn = turns(candidates, pool, cost)
    return first(waiting, budget - pool.size, np.minimum(turn, floor), cost[waiting])


def _votes(candidates: Candidates) -> Iterator[tuple[int, NDArray[np.int32], Floats]]:
    for run, (candidate, rank) in enumerate(candidates.votes):
        yield run, candidate, _FUSION_K / (_FUSION_K + rank)


def _weighted_votes(candidates: Candidates, trust: Floats) -> Floats:
    """The sum of each candidate's votes, where `trust` has a weight for each topic and run."""
    total = np.zeros(len(candidates))
    for run, candidate, vote in _votes(candidates):
        total[candidate] += vote * trust[candidates.topic[candidate], run]
    return total


def _log_odds(candidates: Candidates, pool: Pool, fused: Floats, monitor: Monitor) -> Floats:
    judged = ~np.isnan(pool.relevant)
    # The logarithm's weight is fixed at 1. A deep item is judged only when it looked promising,
    # so a fitted weight can turn negative, and spend a round on the bottoms of the runs.
    before = np.log(fused) - np.log(fused[judged]).mean()
    basics = np.column_stack([np.ones(len(fused)), fused - fused[judged].mean()])
    n_basics = basics.shape[1]

    features = np.zeros((judged.sum(), n_basics + len(candidates.votes)))
    features[:, :n_basics] = basics[judged]
    features[:, n_basics:] = -fused[judged, None]
    row = np.cumsum(judged) - 1
    for run, candidate, vote in _votes(candidates):
        seen = judged[candidate]
        features[row[candidate[seen]], n_basics + run] += vote[seen]

    cuts = np.searchsorted(candidates.topic[judged], np.arange(1, len(candidates.topics)))
    by_topic = (np.split(part, cuts) for part in (features, before[judged], pool.relevant[judged]))
    weights = _fit(list(zip(*by_topic, strict=True)), monitor)
    trust = weights[:, n_basics:]
    odds: Floats = before + (basics * weights[candidates.topic, :n_basics]).sum(axis=1)
    return odds + _weighted_votes(candidates, trust - trust.mean(axis=1, keepdims=True))


def _fit(topics: list[tuple[Floats, ...]], monitor: Monitor) -> Floats:
    """The most probable weights, a row for each topic, from its features, offsets and labels."""
    from scipy.optimize import minimize
    from scipy.special import expit

    width = topics[0][0].shape[1]
    n_runs = width - len(_SHARED_SPREAD)
    runs_spread = np.full(n_runs, _RUNS_SPREAD / np.sqrt(n_runs))
    shared, own = np.r_[_SHARED_SPREAD, runs_spread], np.r_[_TOPIC_SPREAD, runs_spread]

    def weights(deviations: Floats) -> Floats:
        rows = deviations.reshape(-1, width)
        return np.asarray(rows[0] * shared + rows[1:] * own)

    def loss(deviations: Floats) -> tuple[float, Floats]:
        monitor.progress(tr("Learning from the judgments"), 0, 0)
        total, slopes = deviations @ deviations / 2, []
        for (x, offset, y), w in zip(topics, weights(deviations), strict=True):
            odds = offset + x @ w
            total += np.logaddexp(0, odds).sum() - y @ odds
            slopes.append((expit(odds) - y) @ x)
        slope = np.array(slopes)
        return float(total), deviations + np.append(slope.sum(axis=0) * shared, slope * own)

    start = np.zeros((len(topics) + 1) * width)
    options = {"maxiter": _MOST_STEPS, "ftol": 1e-7}
    return weights(minimize(loss, start, jac=True, method="L-BFGS-B", options=options).x)
