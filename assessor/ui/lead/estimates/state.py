"""All that the Estimates screen shows, worked out in the background."""

from dataclasses import replace
from typing import NamedTuple

from assessor.campaign.projects import Project, settings_of
from assessor.campaign.results.choices import with_kept_rule
from assessor.campaign.results.selection import Basis
from assessor.campaign.sampling.estimating import Estimate, Estimation, estimation
from assessor.campaign.sampling.model_check import ModelCheck, check_model
from assessor.campaign.sampling.progress import Progress, progress
from assessor.campaign.sampling.rehearsal import rehearsed
from assessor.model import AssessorError, Monitor
from assessor.reporting import estimates as words
from assessor.scoring.measures import Measure


class Results(NamedTuple):
    found: Estimation
    measures: list[str]
    measure: Measure
    ranked: list[Estimate]
    truth: dict[str, float]  # by run, in a rehearsal
    check: ModelCheck | None
    late: dict[str, int]
    method: str


class State(NamedTuple):
    progress: Progress
    results: Results | None = None
    obstacle: AssessorError | None = None  # why a drawn sample has none


def load(db: Project, monitor: Monitor, measure: str | None, rehearsal: int) -> State:
    """A project that is judged in full has no need of estimates, and gets a rehearsal."""
    now = progress(db, monitor)
    if not now.is_drawn and (now.unpooled or not now.judged):
        return State(now)
    try:
        found = estimation(db, with_kept_rule(db, Basis()), now.model, monitor)
    except AssessorError as error:
        return State(now, obstacle=error)
    measures = found.measures(db)
    chosen, truth = next((m for m in measures if m.name == measure), measures[0]), {}
    if not now.is_drawn:
        truth = {row.run: row.estimate for row in found.ranked(chosen)}
        found = replace(
            found, estimator=rehearsed(found.estimator, settings_of(db).seed + rehearsal)
        )
    first, *rest = words.method(found)
    ideal = words.on_ideal_ranking(found, [chosen])
    return State(
        now,
        Results(
            found,
            [each.name for each in measures],
            chosen,
            found.ranked(chosen),
            truth,
            check_model(found.estimator, chosen),
            found.late(chosen),
            " ".join([*([] if truth else [first]), *rest, *ideal]),
        ),
    )
