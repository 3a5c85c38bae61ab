"""The verdict on two runs, and the topics on which each wins."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from assessor.campaign.projects import Project
from assessor.i18n import phrase, tr
from assessor.model import Monitor, Table
from assessor.reporting import charts
from assessor.reporting.findings import Headline
from assessor.reporting.headings import heading
from assessor.reporting.verdicts import verdict_beside
from assessor.ui import theme
from assessor.ui.file_access import FileAccess
from assessor.ui.kit.bars import Bar, BarTable
from assessor.ui.kit.chart import save_chart
from assessor.ui.kit.finding import FindingCard
from assessor.ui.kit.table import Row
from assessor.ui.kit.widgets import STRETCH, Choice, button, column, label, row
from assessor.ui.lead.scores.side_by_side import open_side_by_side
from assessor.ui.lead.scores.view import Scored, ScoreView

if TYPE_CHECKING:
    from assessor.campaign.results.leaderboard import TopicGap
    from assessor.campaign.results.scoring_input import ScoringInput


class PairView(ScoreView):
    name, title = "pair", phrase("Two runs")

    def __init__(self, access: FileAccess, finding: FindingCard) -> None:
        super().__init__(access, finding)
        self.a, self.b = (Choice(tr("Run"), slot=self._choose).narrow(20) for _ in range(2))
        self._runs: Sequence[str] = ()
        self._shown: tuple[ScoringInput, str, str] | None = None
        self.table = BarTable(tr("Two runs"))
        self.table.opens_on_bar = True
        self.table.opened.connect(lambda line: self._open(line[0]))
        save = button(tr("Save chart…"), self._save, "flat")
        choices = row(self.a, label(tr("against"), "quiet"), self.b, STRETCH, save)
        self.setLayout(column(choices, (self.table, 1)))

    def suits(self, scored: Scored) -> bool:
        return len(scored.ranking) + len(scored.scoring.waiting) > 1

    def choose_runs(self, runs: Sequence[str]) -> None:
        self._runs = runs

    def fill(self) -> None:
        scoring, measure, board = self.scored.scoring, self.scored.measure, self.scored.board
        ranking = [*self.scored.ranking, *scoring.waiting]
        a, b, *_ = dict.fromkeys([*(run for run in self._runs if run in ranking), *ranking])
        for choice, run in ((self.a, a), (self.b, b)):
            choice.offer((name, name) for name in ranking)
            choice.choose(run)

        def task(
            db: Project, monitor: Monitor
        ) -> tuple["ScoringInput", Headline, list["TopicGap"], list[Row]]:
            from assessor.campaign.results.leaderboard import topic_gaps
            from assessor.campaign.results.scores import comparisons
            from assessor.campaign.results.scoring_input import scoring_input

            own = scoring
            if scoring.snapshots:  # two of them may share more topics than all do
                own = scoring_input(db, replace(scoring.basis, runs=(a, b)), monitor)
            (compared,) = comparisons(own, measure, monitor, [a, b])
            gaps = topic_gaps(own, measure, a, b)
            rows: list[Row] = [
                (gap.topic.query_id, " ", gap.difference, gap.a, gap.b, _bar(gap.difference))
                for gap in sorted(gaps, key=lambda gap: -abs(gap.difference))
            ]
            return own, verdict_beside(board, compared), gaps, rows

        self.access.read(task, lambda result: self._show(a, b, *result), slot=self)

    def _choose(self) -> None:
        self._runs = self.a.value, self.b.value
        self.fill()

    def _show(
        self,
        a: str,
        b: str,
        scoring: "ScoringInput",
        found: Headline,
        gaps: list["TopicGap"],
        rows: list[Row],
    ) -> None:
        self._shown = scoring, a, b
        if scoring.covered and (scoring.counted != self.scored.scoring.counted).any():
            found = found._replace(detail=" ".join([found.detail, *scoring.covered.left_out]))
        sides = tr("← loses · wins →")
        widest = abs(rows[0][2]) or 1
        self.table.show_with_bars(
            Table(("query_id", "picture", "difference", "a", "b"), rows),
            [heading("query_id"), sides, heading("difference"), a, b],
            titles=self.scored.titles,
            span=(-widest, widest),
        )
        loses = gaps[0].difference < 0
        text = tr("See the worst loss") if loses else tr("See the largest win")
        self.say(found, (text, partial(self._open, gaps[0 if loses else -1].topic.query_id)))

    def _open(self, query_id: str) -> None:
        if self._shown:
            scoring, a, b = self._shown
            runs = [(scoring.real_name(scoring.place_of(run)), run) for run in (b, a)]
            open_side_by_side(self, self.access, query_id, runs, scoring.basis, self.scored.measure)

    def _save(self) -> None:
        if self._shown:
            scoring, a, b = self._shown
            save_chart(self, self.access, charts.differences(scoring, self.scored.measure, a, b))


def _bar(difference: float) -> Bar:
    return Bar.of("", difference, "", colour=theme.AMBER if difference < 0 else "")
