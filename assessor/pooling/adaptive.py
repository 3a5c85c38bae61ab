"""The next round of a pool, chosen from the judgments so far."""

import numpy as np
from numpy.typing import NDArray

from assessor.pooling.candidates import Candidates, Pool
from assessor.pooling.plans import first, turns


def adaptive(candidates: Candidates, pool: Pool, budget: int, seed: int) -> NDArray[np.int64]:
    """Grow the pool to `budget` items with the candidates most likely to be relevant."""
    fused = np.random.default_rng(seed).random(len(candidates)) * 1e-9
    for candidate, rank in candidates.votes:
        fused[candidate] += 1 / (60 + rank)
    waiting, turn = turns(candidates, pool, -fused)
    return first(waiting, turn - fused[waiting] / (1 + fused.max(initial=0)), budget - pool.size)
