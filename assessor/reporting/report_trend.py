"""The report's section on the rankers over time."""

from collections.abc import Iterator

from assessor.campaign.projects import Project
from assessor.campaign.results.scoring_input import ScoringInput
from assessor.campaign.snapshots.trend import latest_steps, trend_table
from assessor.i18n import tr
from assessor.model import Monitor, Table
from assessor.reporting import page
from assessor.reporting.page import Block
from assessor.reporting.trend import step_headline, trend_chart
from assessor.scoring.measures import Measure

_MOST_TOPICS = 10


def trend_blocks(
    db: Project, scoring: ScoringInput, measure: Measure, monitor: Monitor
) -> Iterator[Block]:
    table = trend_table(db, scoring, [measure])
    yield page.chart(trend_chart(table, measure.name), tr("Each ranker over time"))
    yield page.table(table)
    for step in latest_steps(db, scoring.basis, measure, monitor):
        yield page.finding(step_headline(step, measure, scoring))
        rows = [(g.topic.name, g.b, g.a, g.difference) for g in step.worse]
        yield page.table(Table(("query_id", "before", "after", "difference"), rows[:_MOST_TOPICS]))
