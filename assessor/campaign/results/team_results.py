"""Each team's own results, beside figures of the whole field that name nobody."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from assessor.analysis.standings import places
from assessor.campaign.results.scoring_input import ScoringInput
from assessor.i18n import choose_one_of, tr
from assessor.model import AssessorError, Table, name_key
from assessor.scoring.hits import Floats
from assessor.scoring.measures import Measure


class Team(NamedTuple):
    name: str
    is_lone_run: bool
    runs: list[int]


class TeamResults(NamedTuple):
    team: Team
    scores: Table  # a row for each own run and measure
    by_topic: Table  # a row for each own run, measure and topic
    unjudged: dict[str, float]  # own runs, and the share of their top results that has no grade


def team_results(
    scoring: ScoringInput, measures: Sequence[Measure], only: Sequence[str] = ()
) -> list[TeamResults]:
    """For every team, or for those named. A run without a team is a team of its own."""
    names, scores = scoring.hits.runs, scoring.evaluate(measures)
    means = np.array([measure.mean(own) for measure, own in zip(measures, scores, strict=True)])
    ranks = [places(own.round(12)).tolist() for own in means]
    field, field_by_topic = (
        np.quantile(values, [1, 0.5, 0], axis=1).swapaxes(0, 1) for values in (means, scores)
    )
    query_ids, unjudged = scoring.query_ids, scoring.unjudged_on_top()

    def results_of(team: Team) -> TeamResults:
        runs = team.runs
        pairs = [(run, m) for run in runs for m in range(len(measures))]
        overall = [
            (names[run], measures[m].name, float(means[m, run]), ranks[m][run], *field[m].tolist())
            for run, m in pairs
        ]
        by_topic = [
            (names[run], measures[m].name, *row)
            for run, m in pairs
            for row in zip(
                query_ids, *map(_shared, (scores[m, run], *field_by_topic[m])), strict=True
            )
        ]
        return TeamResults(
            team,
            Table(("run", "measure", "score", "place", "best", "median", "worst"), overall),
            Table(("run", "measure", "query_id", "score", "best", "median", "worst"), by_topic),
            {names[run]: unjudged[names[run]] for run in runs if names[run] in unjudged},
        )

    teams = teams_of(scoring)
    for name in only:
        if name_key(name) not in {name_key(team.name) for team in teams}:
            raise AssessorError(
                tr("No run belongs to a team named {name}.", name=name),
                choose_one_of(team.name for team in teams),
            )
    wanted = set(map(name_key, only))
    return [results_of(team) for team in teams if not only or name_key(team.name) in wanted]


def _shared(scores: Floats) -> list[float]:
    """Equal scores are one object, which with many topics saves most of the memory."""
    distinct, places = np.unique(scores, return_inverse=True)
    return list(distinct.astype(object)[places])


def teams_of(scoring: ScoringInput) -> list[Team]:
    """A run without a team stays apart, even if it has the name of one."""
    runs: dict[tuple[str, bool], list[int]] = {}
    for run, (name, team) in enumerate(zip(scoring.hits.runs, scoring.teams, strict=True)):
        runs.setdefault((team or name, not team), []).append(run)
    return [Team(*team, own) for team, own in sorted(runs.items())]
