"""The one finding that stands for a whole project, whichever kind it is."""

from assessor.campaign.projects import Project
from assessor.campaign.results.choices import Choices
from assessor.campaign.results.leaderboard import leaderboard
from assessor.campaign.results.scoring_input import scoring_input
from assessor.campaign.results.selection import Basis
from assessor.campaign.sampling.guard import OnlyASample, is_sampled
from assessor.model import Monitor
from assessor.reporting.estimates import project_headline
from assessor.reporting.findings import Headline
from assessor.reporting.trend import weekly_headline
from assessor.reporting.verdicts import qualified_best_run
from assessor.scoring.measures import parse_measure


def project_verdict(db: Project, chosen: Choices, monitor: Monitor, *, over_time: bool) -> Headline:
    """The latest change if `over_time`, the estimates of a sample, or else the best run."""
    basis, measure = Basis(resolve=chosen.rule), parse_measure(chosen.measure)
    has_trend = over_time and not is_sampled(db)
    if has_trend and (weekly := weekly_headline(db, basis, measure, monitor)):
        return weekly
    try:
        scoring = scoring_input(db, basis, monitor)
    except OnlyASample:
        return project_headline(db, basis, monitor)
    return qualified_best_run(leaderboard(scoring, measure, monitor), scoring)
