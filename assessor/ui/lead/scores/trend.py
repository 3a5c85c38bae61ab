"""Each ranker over time, and the topics on which a snapshot is worse than the one before."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker

from assessor.campaign.projects import Project
from assessor.campaign.snapshots.latency import LATENCY_COLUMNS
from assessor.campaign.snapshots.renaming import rename_ranker
from assessor.i18n import phrase, tr
from assessor.model import Monitor, Table
from assessor.reporting.findings import Headline
from assessor.reporting.headings import heading
from assessor.reporting.trend import step_headline, trend_chart
from assessor.ui import theme
from assessor.ui.file_access import FileAccess
from assessor.ui.kit import dialogs
from assessor.ui.kit.bars import Bar, BarTable
from assessor.ui.kit.chart import ChartView
from assessor.ui.kit.finding import FindingCard
from assessor.ui.kit.table import TableView
from assessor.ui.kit.widgets import STRETCH, Choice, Offer, column, label, row, steady
from assessor.ui.lead.scores.side_by_side import open_side_by_side
from assessor.ui.lead.scores.view import Scored, ScoreView

if TYPE_CHECKING:
    from assessor.campaign.snapshots.trend import Step


class TrendView(ScoreView):
    name, title = "trend", phrase("Trend")

    def __init__(self, access: FileAccess, finding: FindingCard) -> None:
        super().__init__(access, finding)
        self.chart, self.plotted = (
            ChartView(access, tr("Trend")),
            Choice(tr("Chart"), slot=self._plot),
        )
        self.snapshots = TableView(tr("Snapshots"), sortable=False, key=3)
        self.snapshots.setSelectionMode(TableView.SelectionMode.SingleSelection)
        self.snapshots.chosen.connect(self._load_step)
        self.worse, self.caption = (
            BarTable(tr("Topics that got worse")),
            steady(label(role="caption")),
        )
        self.worse.opens_on_bar = True
        self.worse.opened.connect(lambda line: self._open(line[0]))
        self._trend = Table((), ())
        self._step: Step | None = None
        rename = self.snapshots.button(
            tr("Rename ranker…"), lambda lines: self._rename(lines[0][0])
        )
        rename.setProperty("role", "flat")
        left = column(row(self.plotted, STRETCH, rename), (self.chart, 1), self.snapshots, gap=4)
        self.setLayout(row((left, 1), (column(8, self.caption, (self.worse, 1), gap=6), 1), gap=14))

    def suits(self, scored: Scored) -> bool:
        return scored.has_weeks and not scored.scoring.key

    def fill(self) -> None:
        scoring, measure = self.scored.scoring, self.scored.measure
        chosen = [line[2] for line in self.snapshots.selected()]

        def task(db: Project, monitor: Monitor) -> tuple[Table, list[str]]:
            from assessor.campaign.snapshots.trend import latest_steps, trend_table

            table = trend_table(db, scoring, [measure])
            runs = [run for run in chosen if run in self._runs_in(table)]
            steps = [] if runs else latest_steps(db, scoring.basis, measure, monitor)
            return table, runs or [step.run for step in steps]

        self.access.read(task, lambda result: self._show_trend(*result), slot=self)

    @staticmethod
    def _runs_in(trend: Table) -> list[str]:
        return [line[2] for line in trend.rows]

    def _show_trend(self, trend: Table, runs: list[str]) -> None:
        self._trend = trend
        has_latency = any(line[4] is not None for line in trend.rows)
        columns = [trend.columns[3], *(LATENCY_COLUMNS if has_latency else ())]
        self.plotted.offer((name, heading(name)) for name in columns)
        self._plot()
        latest_first = sorted(trend.rows, key=lambda line: line[1])[::-1]
        shown = Table(trend.columns[:-1], latest_first)  # a flag tells what is left to judge
        with QSignalBlocker(self.snapshots):
            self.snapshots.show_table(shown)
            self.snapshots.setColumnHidden(
                2, len({line[:2] for line in trend.rows}) == len(trend.rows)
            )
            self.snapshots.fit_rows(4)
            self.snapshots.selectRow(self._runs_in(shown).index(runs[0]) if runs else 0)
        self._load_step()

    def _plot(self) -> None:
        self.chart.show_chart(trend_chart(self._trend, self.plotted.value))

    def _load_step(self) -> None:
        basis, measure = self.scored.scoring.basis, self.scored.measure
        for _, _, run, *_ in self.snapshots.selected():

            def task(db: Project, monitor: Monitor, run: str = run) -> "Step | None":
                from assessor.campaign.snapshots.trend import step_to

                return step_to(db, basis, measure, run, monitor)

            self.access.read(task, partial(self._show_step, run), slot=self)

    def _show_step(self, run: str, step: "Step | None") -> None:
        self._step, worse = step, step.worse if step else []
        rows = [
            (g.topic.query_id, " ", g.b, g.a, Bar.of("", -g.difference, "", colour=theme.AMBER))
            for g in worse
        ]
        self.worse.show_with_bars(
            Table(("query_id", "picture", "before", "after"), rows),
            [heading("query_id"), tr("Loss"), heading("before"), heading("after")],
            titles=self.scored.titles | {g.topic.query_id: g.topic.name for g in worse},
        )
        if step is None:
            self.caption.clear()
            self.say(Headline(tr("{run} has no earlier snapshot to be compared with.", run=run)))
            return
        if step.comparison.unjudged:
            caption = tr("Surely worse, so far: {n:# topic|# topics}", n=len(worse))
        else:
            caption = tr(
                "Worse since {since}: {n:# topic|# topics}", since=step.since, n=len(worse)
            )
        self.caption.setText(caption)
        offers: list[Offer] = []
        if run in self.scored.scoring.waiting or step.earlier in self.scored.scoring.waiting:
            offers.append((tr("Judge"), partial(self.access.wanted.emit, "judge", None)))
        if worse:
            offers.append((tr("See the worst loss"), partial(self._open, worse[0].topic.query_id)))
        self.say(step_headline(step, self.scored.measure, self.scored.scoring), *offers)

    def _open(self, query_id: str) -> None:
        if step := self._step:
            runs = [(run, run) for run in (step.earlier, step.run)]
            basis, measure = self.scored.scoring.basis, self.scored.measure
            open_side_by_side(self, self.access, query_id, runs, basis, measure)

    def _rename(self, old: str) -> None:
        def rename(new: str) -> None:
            self.access.change(lambda db, monitor: rename_ranker(db, old, new, monitor))

        question = tr("A new name, or that of another ranker that it continues:")
        dialogs.ask(self, tr("Rename ranker…"), question, rename, old)
