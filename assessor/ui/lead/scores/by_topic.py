"""One run's scores topic by topic, its weakest first."""

from collections.abc import Sequence
from functools import partial

from assessor.campaign.projects import Project
from assessor.i18n import phrase, tr
from assessor.model import Monitor, Table
from assessor.reporting.verdicts import weakest_topic
from assessor.ui.file_access import FileAccess
from assessor.ui.kit.bars import Bar, BarTable
from assessor.ui.kit.finding import FindingCard
from assessor.ui.kit.table import filterable
from assessor.ui.kit.widgets import Choice, column
from assessor.ui.lead.scores.view import ScoreView


class TopicsView(ScoreView):
    name, title = "topics", phrase("By topic")

    def __init__(self, access: FileAccess, finding: FindingCard) -> None:
        super().__init__(access, finding)
        self.run = Choice(tr("Run"), slot=self._choose).narrow(22)
        self._runs: Sequence[str] = ()
        self.table = BarTable(tr("By topic"))
        self.table.opens_on_bar = True
        self.table.opened.connect(lambda line: self.open_topic(line[0], self.run.value))
        self.setLayout(column(filterable(self.table, self.run)))

    def choose_runs(self, runs: Sequence[str]) -> None:
        self._runs = runs

    def fill(self) -> None:
        scoring, names, ranking = (
            self.scored.scoring,
            self.scored.means.columns[1:],
            self.scored.ranking,
        )
        run = next(run for run in (*self._runs, *ranking) if run in ranking)
        self.run.offer((name, name) for name in ranking)
        self.run.choose(run)

        def task(db: Project, _: Monitor) -> Table:
            from assessor.campaign.results.scores import score_table

            rows = score_table(db, scoring, names, per_topic=True, only_run=run).rows
            own = [(r[1], " ", *r[2:], Bar.of("", r[2], "")) for r in rows]
            return Table(("query_id", "picture", *names), sorted(own, key=lambda line: line[2]))

        self.access.read(task, partial(self._show, run), slot=self)

    def _choose(self) -> None:
        self._runs = [self.run.value]
        self.fill()

    def _show(self, run: str, table: Table) -> None:
        self.table.show_with_bars(table, titles=self.scored.titles)
        query_id, _, score, *_ = table.rows[0]
        topic = next(t for t in self.scored.scoring.statements if t.query_id == query_id)
        self.say(
            weakest_topic(run, topic, score, self.scored.measure),
            (tr("See its results"), partial(self.open_topic, query_id, run)),
        )
