"""How long a grade takes, and which grades took too little time to have been read."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from assessor.store.arrays import Mask

HASTY_SECONDS, HASTY_STRETCH = 1.5, 20
RECENT = 200  # judgments that make a pace
_ENOUGH = 3
_STRETCH = np.ones(HASTY_STRETCH)
Seconds = Sequence[float] | NDArray[np.float64]


def pace(seconds: Seconds) -> float | None:
    """Seconds for each item of late, once there are enough to tell."""
    recent = np.asarray(seconds[-RECENT:])
    return float(recent.mean()) if len(recent) >= _ENOUGH else None


def hasty(seconds: Seconds) -> Mask:
    """Which of one person's grades, oldest first, lie in a stretch that was too fast on average."""
    if len(seconds) < HASTY_STRETCH:
        return np.zeros(len(seconds), bool)
    sums = np.convolve(seconds, _STRETCH, "valid").round(3)  # the times are whole milliseconds
    return np.convolve(sums < HASTY_SECONDS * HASTY_STRETCH, _STRETCH) > 0


def own_pace(seconds: Seconds) -> float | None:
    """One person's pace, without their hasty grades."""
    latest = np.asarray(seconds[-RECENT - HASTY_STRETCH :])
    return pace(latest[~hasty(latest)])
