"""The report's sections on the runs: their ranking, the top two, every measure, and the audit."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from assessor.analysis.audit import Audit
from assessor.campaign.projects import Project
from assessor.campaign.results.choices import choices
from assessor.campaign.results.leaderboard import Leaderboard, leaderboard, topic_gaps
from assessor.campaign.results.scores import RUN_TYPE, audit_of, comparisons, score_table
from assessor.campaign.results.scoring_input import ScoringInput
from assessor.campaign.snapshots.listing import has_weeks
from assessor.i18n import tr
from assessor.model import Monitor, Table
from assessor.reporting import charts, page
from assessor.reporting.findings import Headline, audit_conclusion, audit_findings
from assessor.reporting.headings import heading
from assessor.reporting.page import Bar, Block, Section
from assessor.reporting.report_trend import trend_blocks
from assessor.reporting.tables import cell
from assessor.reporting.verdicts import (
    best_run,
    interval,
    plain_words_on,
    reservations,
    standing_of,
    verdict,
)
from assessor.scoring.measures import PASSAGE_MEASURES, parse_measure

_MOST_GAPS = 15


class ScoresPart(NamedTuple):
    verdict: Headline | None
    in_brief: list[str]  # for the summary
    sections: list[Section]


def scores_part(
    db: Project, scoring: ScoringInput, measures: Sequence[str], monitor: Monitor
) -> ScoresPart:
    chosen = choices(db)
    measure = parse_measure(
        next((m for m in measures if m not in PASSAGE_MEASURES), chosen.measure)
    )
    board = leaderboard(scoring, measure, monitor)
    by = RUN_TYPE if len(set(scoring.types)) > 1 else None
    means = score_table(db, scoring, measures or chosen.measures, by=by)
    sections = [Section(tr("Scores"), _scores(scoring, board, means))]
    in_brief = [*reservations(scoring), plain_words_on(measure)]
    if scoring.snapshots and has_weeks(db) and not scoring.key:
        sections.append(Section(tr("Trend"), trend_blocks(db, scoring, measure, monitor)))
    if board.top_two:
        audit = audit_of(db, scoring, measure, monitor)
        sections += [
            Section(tr("The top two runs"), _top_two(scoring, board, monitor)),
            Section(tr("Audit, by {measure}", measure=measure.name), _audit(audit)),
        ]
        if audit.conclusion:
            in_brief.insert(0, audit_conclusion(audit).sentence)
    return ScoresPart(best_run(board), in_brief, sections)


def _scores(scoring: ScoringInput, board: Leaderboard, means: Table) -> Iterator[Block]:
    full = max(run.high or run.score for run in board.runs) or 1
    rows = []
    for run, team, place, score, low, high, is_worse in board.runs:
        ends = None if low is None or high is None else (max(low, 0) / full, high / full)
        bar = Bar(0, max(score, 0) / full, "behind" if is_worse else "", ends)
        standing = standing_of(place, is_worse) if board.top_two else ""
        rows.append((run, score, bar, interval(low, high), standing, team))
    columns = "run", board.measure.name, "picture", "interval", "standing", "team"
    yield page.text(*scoring.method())
    yield page.table(Table(columns, rows))
    yield page.points(scoring.cautions(by_title=True))
    yield page.text(tr("All measures"), kind="subheading")
    yield page.table(means, word=cell)  # with the four decimals that papers give
    curves = charts.precision_recall(scoring, [placed.run for placed in board.runs])
    yield page.chart(curves, tr("Precision and recall of the best runs"))


def _top_two(scoring: ScoringInput, board: Leaderboard, monitor: Monitor) -> Iterator[Block]:
    a, b = (placed.run for placed in board.runs[:2])
    (compared,) = comparisons(scoring, board.measure, monitor, [a, b])
    yield page.finding(verdict(compared, board.measure))
    gaps = [gap for gap in topic_gaps(scoring, board.measure, a, b) if gap.difference]
    gaps = sorted(gaps, key=lambda gap: -abs(gap.difference))[:_MOST_GAPS]
    rows = []
    for gap in gaps:
        end = 0.5 + gap.difference / abs(2 * gaps[0].difference)
        bar = Bar(min(end, 0.5), max(end, 0.5), "worse" if gap.difference < 0 else "")
        rows.append((gap.topic.name, gap.difference, bar, gap.a, gap.b))
    if rows:
        yield page.text(tr("These are the topics on which they differ most."))
    columns = "query_id", "difference", "picture"
    yield page.table(Table([*columns, "a", "b"], rows), [*map(heading, columns), a, b])


def _audit(audit: Audit) -> Iterator[Block]:
    yield page.finding(audit_conclusion(audit))
    for finding in audit_findings(audit):
        if (
            not finding.table.rows
            and finding.sentence == audit.draws.sentence
            and not audit.conclusion
        ):
            continue  # the conclusion has said that nothing was judged twice
        yield page.text(finding.title, kind="subheading")
        yield page.text(finding.sentence)
        yield page.table(finding.table)
    yield page.chart(charts.found_by_depth(audit.depths.found), tr("Relevant documents by depth"))
