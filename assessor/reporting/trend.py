"""The rankers over time, in words and as a chart."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from assessor.campaign.projects import Project
from assessor.campaign.results.coverage import on_depth
from assessor.campaign.results.naming import quoted
from assessor.campaign.results.selection import Basis, NothingToScore
from assessor.campaign.snapshots.listing import rankers
from assessor.i18n import some, tr
from assessor.model import Monitor, Table
from assessor.reporting import charts
from assessor.reporting.findings import Headline
from assessor.reporting.headings import heading
from assessor.reporting.verdicts import best_run, verdict
from assessor.scoring.measures import Measure

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from assessor.campaign.results.scoring_input import ScoringInput
    from assessor.campaign.snapshots.trend import Step

_MOST_DATES = 6  # that are written along the axis


def step_headline(step: "Step", measure: Measure, table: "ScoringInput | None" = None) -> Headline:
    """`table` is what a table beside it rests on, which may be fewer topics than the step's."""
    sentence, detail = _on_the_change(step, measure)
    details = [detail]
    if table and not step.comparison.unjudged and (table.counted != step.scoring.counted).any():
        details.append(
            tr(
                "The table's scores differ, since they are over the {n:# topic|# topics} that all "
                "its snapshots share.",
                n=int(table.counted.sum()),
            )
        )
    if depth := step.scoring.covered and step.scoring.covered.depth:
        details.append(on_depth(depth))
    return Headline(sentence, " ".join(filter(None, details)))


def _on_the_change(step: "Step", measure: Measure) -> Headline:
    c, words = step.comparison, {"ranker": step.ranker, "since": step.since}
    if c.is_open:
        sentence = tr("It is too early to tell how {ranker} has done since {since}.", **words)
    elif c.significant and c.difference > 0:
        sentence = tr("{ranker} got better since {since}.", **words)
    elif c.significant:
        sentence = tr("{ranker} got worse since {since}.", **words)
    elif c.wins or c.losses or c.unjudged:
        sentence = tr("{ranker} shows no clear change since {since}.", **words)
    else:
        return Headline(tr("{ranker} scores just as on {since}.", **words))
    if c.unjudged:
        return Headline(sentence, verdict(c, measure).detail)
    after, before = (
        float(measure.mean(step.scoring.evaluate([measure])[0, step.scoring.place_of(run)]))
        for run in (step.run, step.earlier)
    )
    detail = tr(
        "Its {measure} went from {before:.3f} to {after:.3f}. Of {n:# topic|# topics}, {wins} got "
        "better and {losses} worse.",
        measure=measure.name,
        before=before,
        after=after,
        n=c.wins + c.ties + c.losses,
        wins=c.wins,
        losses=c.losses,
    )
    return Headline(sentence, detail)


def steps_headline(steps: Sequence["Step"], measure: Measure) -> Headline:
    """The first in full, and the others by their verdicts."""
    (sentence, detail), *others = (step_headline(step, measure) for step in steps)
    return Headline(sentence, " ".join([detail, *(other.sentence for other in others[:3])]).strip())


def worse_sentence(step: "Step") -> str:
    titles = some([quoted(gap.topic) for gap in step.worse])
    return (
        tr("{ranker} lost most on {titles}.", ranker=step.ranker, titles=titles) if titles else ""
    )


def trend_chart(trend: Table, column: str) -> charts.Chart:
    """A line for each ranker. Snapshots stand at equal steps, in the order of their dates."""
    place, seen = trend.columns.index(column), Counter[tuple[str, str]]()
    points: dict[str, dict[tuple[str, int], float]] = defaultdict(dict)
    for row in trend.rows:
        ranker, date = row[:2]
        seen[ranker, date] += 1
        points[ranker][date, seen[ranker, date]] = (
            float("nan") if row[place] is None else row[place]
        )
    steps = sorted({step for own in points.values() for step in own})

    def draw(axes: "Axes") -> None:
        lines = []
        for own, (colour, marker) in zip(points.values(), charts.line_styles(), strict=False):
            known = {steps.index(step): y for step, y in own.items() if y == y}
            lines += axes.plot(
                [*known], [*known.values()], color=colour, marker=marker, markersize=5
            )
        names = [name[:24] for name in points]
        axes.legend(lines, names, loc="lower left", bbox_to_anchor=(0, 1), ncols=3, borderpad=0)
        every = -(-len(steps) // _MOST_DATES)
        ticks = range(len(steps) - 1, -1, -every)
        axes.set_xticks(ticks, [steps[tick][0] or tr("Undated") for tick in ticks])
        axes.set(ylabel=heading(column), xlim=(-0.3, len(steps) - 0.7))
        axes.margins(y=0.25)
        if column.startswith("latency"):
            axes.set_ylim(bottom=0)

    return draw


def weekly_headline(
    db: Project, basis: Basis, measure: Measure, monitor: Monitor
) -> Headline | None:
    """How the rankers have done since their last snapshots, and which of them is best now."""
    from assessor.campaign.results.leaderboard import leaderboard
    from assessor.campaign.results.scoring_input import scoring_input
    from assessor.campaign.snapshots.trend import latest_steps

    if not (steps := latest_steps(db, basis, measure, monitor)):
        return None
    sentence, detail = steps_headline(steps, measure)
    if len(latest := [runs[-1] for runs in rankers(db).values()]) > 1:
        with suppress(NothingToScore):
            scoring = scoring_input(db, replace(basis, runs=latest), monitor)
            detail += f" {best_run(leaderboard(scoring, measure, monitor)).sentence}"
    return Headline(sentence, detail.strip())
