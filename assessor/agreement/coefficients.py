"""Coefficients from stacks of grade-by-grade tables. Undefined is NaN."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from assessor.i18n import tr

Numbers = NDArray[Any]


def quotient(part: Numbers, whole: Numbers) -> Numbers:
    return np.asarray(part / np.where(whole > 0, whole, np.nan))


def why_undefined(n: int, coefficient: float) -> str:
    if not n:
        return tr("no shared items")
    return tr("only one grade used") if np.isnan(coefficient) else ""


def kappa(tables: Numbers, power: int = 0) -> Numbers:
    """Cohen's kappa: plain (power 0), or weighted by steps along the scale (1) or squares (2)."""
    steps = np.abs(_gaps(np.arange(tables.shape[-1])))
    cost = np.where(steps > 0, steps**power, 0)
    return _beyond_chance(tables, cost, _sum(tables))


def alpha_nominal(coincidences: Numbers) -> Numbers:
    return _alpha(coincidences, 1 - np.eye(coincidences.shape[-1]))


def alpha_interval(coincidences: Numbers, values: Numbers) -> Numbers:
    return _alpha(coincidences, _gaps(values) ** 2)


def alpha_ordinal(coincidences: Numbers) -> Numbers:
    """Krippendorff's ordinal distance is the interval distance between the grades' mid-ranks."""
    used = coincidences.sum(axis=-1)
    return alpha_interval(coincidences, used.cumsum(axis=-1) - used / 2)


def jaccard(tables: Numbers, relevant: NDArray[np.bool_]) -> Numbers:
    """Of what either side found relevant, the share that both did."""
    both, either = relevant[:, None] & relevant, relevant[:, None] | relevant
    return quotient(_sum(tables * both), _sum(tables * either))


def _alpha(coincidences: Numbers, cost: Numbers) -> Numbers:
    return _beyond_chance(coincidences, cost, _sum(coincidences) - 1)


def _beyond_chance(tables: Numbers, cost: Numbers, n: Numbers) -> Numbers:
    by_chance = tables.sum(axis=-1, dtype=float)[..., :, None] * tables.sum(axis=-2)[..., None, :]
    return 1 - quotient(n * _sum(tables * cost), _sum(by_chance * cost))


def _gaps(values: Numbers) -> Numbers:
    return np.subtract(values[..., :, None], values[..., None, :], dtype=float)


def _sum(tables: Numbers) -> Numbers:
    return np.asarray(tables.sum(axis=(-2, -1)))
