"""The table of any measures, split or weighted by the topics' fields, to be saved."""

from dataclasses import replace

from PySide6.QtWidgets import QMenu

from assessor.campaign.projects import Project
from assessor.campaign.results.choices import keep_further_measures
from assessor.campaign.results.selection import is_weight
from assessor.i18n import phrase, tr
from assessor.model import Monitor, Table
from assessor.reporting import output
from assessor.scoring.measures import COMMON_MEASURES
from assessor.ui.file_access import FileAccess
from assessor.ui.kit import dialogs
from assessor.ui.kit.banner import Banner
from assessor.ui.kit.finding import FindingCard
from assessor.ui.kit.table import TableView
from assessor.ui.kit.widgets import Choice, column, field, menu_button, row
from assessor.ui.lead.basis import Offered, offered
from assessor.ui.lead.scores.view import ScoreView


class MeasuresView(ScoreView):
    name, title = "measures", phrase("All measures")

    def __init__(self, access: FileAccess, finding: FindingCard) -> None:
        super().__init__(access, finding)
        self.measures = field(tr("Measures"), tr("The usual measures"))
        self.measures.editingFinished.connect(self._keep)
        menu = QMenu(self)
        for measure in COMMON_MEASURES:
            menu.addAction(measure.name)
        menu.triggered.connect(lambda action: self._add(action.text()))
        self.split = Choice(tr("Split"), slot=self.fill).narrow(11)
        self.weight = Choice(tr("Weights"), slot=self.fill).narrow(11)
        self.table, self.problem = TableView(tr("Scores")), Banner()
        self.table.opened.connect(lambda line: self.wanted.emit("topics", [line[0]]))
        tools = row(
            (self.measures, 1), menu_button(tr("Add") + "  ", menu), self.split, self.weight
        )
        self.setLayout(column(tools, self.problem, (self.table, 1)))

    def fill(self) -> None:
        scoring, chosen = self.scored.scoring, self.scored.choices
        by, weight = self.split.value, self.weight.value
        if not self.measures.isModified():
            self.measures.setText(" ".join(chosen.further))
        self.say(None, (tr("Save the table…"), self._save))

        def task(db: Project, _: Monitor) -> tuple[Table, Offered]:
            from assessor.campaign.results.scores import score_table

            return score_table(db, scoring, chosen.measures, by=by, weight=weight), offered(db)

        self.access.read(task, lambda result: self._show(*result), slot=self)

    def _show(self, table: Table, choices: Offered) -> None:
        self.table.show_table(table)
        splits = [(name, tr("By {field}", field=name)) for name in choices.groupings]
        self.split.offer([(None, tr("No split")), ("run-type", tr("By run type")), *splits])
        numeric = [name for name, values in choices.fields.items() if all(map(is_weight, values))]
        weights = [(name, tr("Weighted by {field}", field=name)) for name in numeric]
        self.weight.offer([(None, tr("Plain means")), *weights])
        self.weight.setVisible(bool(numeric))

    def _add(self, name: str) -> None:
        names = self.measures.text().split() or self.scored.choices.measures
        self.measures.setText(" ".join(dict.fromkeys([*names, name])))
        self._keep()

    def _keep(self) -> None:
        names = self.measures.text().split()
        self.problem.hide()
        if names != list(self.scored.choices.further):
            self.access.worker.run(
                lambda db, _: keep_further_measures(db, names), self._kept, self.problem.fail
            )

    def _kept(self, *_: object) -> None:
        self.measures.setModified(False)
        self.access.changed.emit()

    def _save(self) -> None:
        basis, names = self.scored.scoring.basis, self.scored.choices.measures
        by, weight = self.split.value, self.weight.value
        suffixes = ".csv", ".xlsx", ".md", ".tex", ".json"
        if not (path := dialogs.choose_target(self, tr("Save the table…"), "scores", *suffixes)):
            return

        def task(db: Project, monitor: Monitor) -> None:
            from assessor.campaign.results.scores import score_table
            from assessor.campaign.results.scoring_input import scoring_input

            # An earlier key beside the file decides the aliases, so the table is made anew.
            scoring = scoring_input(db, replace(basis, key=output.key_beside(path)), monitor)
            where = output.destination_for(db, path)
            output.save_table(score_table(db, scoring, names, by=by, weight=weight), where, monitor)
            output.save_key_beside(scoring, where, monitor)

        self.access.save(path, task)
