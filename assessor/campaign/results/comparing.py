"""Comparing runs by their names, as a command or a script asks for it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from assessor.analysis.compare import Comparison
from assessor.campaign.results.choices import choices, with_kept_rule
from assessor.campaign.results.scores import comparisons
from assessor.campaign.results.scoring_input import ScoringInput, scoring_input
from assessor.campaign.results.selection import Basis
from assessor.campaign.snapshots.listing import run_meant
from assessor.model import Monitor
from assessor.scoring.measures import Measure, parse_measure
from assessor.store.database import Database


class Compared(NamedTuple):
    scoring: ScoringInput
    measure: Measure
    pairs: list[Comparison]


def compare_named(
    db: Database,
    basis: Basis,
    runs: Sequence[str],
    baseline: str | None,
    measure: str | None,
    monitor: Monitor,
) -> Compared:
    """A `strict` basis guards a deployment, and goes by the same measure as the trend."""
    basis = replace(basis, runs=(*runs, baseline) if runs and baseline else runs)
    scoring = scoring_input(db, with_kept_rule(db, basis), monitor)
    parsed = measure_named(db, measure or (choices(db).measure if basis.strict else None), monitor)
    meant = [run_meant(db, run) for run in runs]
    pairs = comparisons(scoring, parsed, monitor, meant, baseline and run_meant(db, baseline))
    return Compared(scoring, parsed, pairs)


def measure_named(db: Database, name: str | None, monitor: Monitor) -> Measure:
    """Without a name it is the one that the lead has chosen, or else AP."""
    if name is None and (kept := choices(db)).is_chosen:
        name = kept.measure
        monitor.notice(f"The measure is {name}, as chosen for this project.")
    return parse_measure("AP" if name is None else name)
