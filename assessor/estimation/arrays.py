"""The kinds of array that estimation works on, and sums over groups."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


def sum_by(group: Ints, values: NDArray[Any], groups: int) -> Floats:
    """Add up the rows of `values` that have the same group."""
    totals = np.zeros((groups, *values.shape[1:]))
    if (np.diff(group) < 0).any():
        order = np.argsort(group, kind="stable")
        group, values = group[order], values[order]
    if len(group):
        starts = np.flatnonzero(np.diff(group, prepend=-1))
        present = group[starts]
        is_plain = len(present) == len(group)
        totals[present] = values if is_plain else np.add.reduceat(values, starts, dtype=float)
    return totals


def first_of_each(*columns: Ints) -> Ints:
    """For each row, the first row that has the same values."""
    order = np.lexsort(columns)  # which keeps equal rows in their order
    is_first = np.arange(len(order)) == 0
    for column in columns:
        is_first[1:] |= column[order[1:]] != column[order[:-1]]
    first = np.empty_like(order)
    first[order] = order[is_first][np.cumsum(is_first) - 1]
    return first
