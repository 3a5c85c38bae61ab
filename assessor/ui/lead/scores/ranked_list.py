"""A run's results for one topic, with their grades and texts."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from assessor.campaign import contents, projects
from assessor.campaign.projects import Project
from assessor.i18n import tr
from assessor.model import Document, Monitor, Table
from assessor.ui import theme
from assessor.ui.file_access import FileAccess
from assessor.ui.kit.dialogs import Dialog
from assessor.ui.kit.reading import KeyedReader
from assessor.ui.kit.table import Role, Row, TableView
from assessor.ui.kit.widgets import column, label, row
from assessor.ui.reader import Page

if TYPE_CHECKING:
    from assessor.campaign.results.scoring_input import ScoringInput


class RankedList(Dialog):
    def __init__(
        self,
        parent: QWidget,
        access: FileAccess,
        scoring: "ScoringInput",
        run: str,
        query_id: str,
    ) -> None:
        self.list, self.reader = TableView(tr("Results")), KeyedReader()
        topic = scoring.statements[scoring.hits.items.topics.index(query_id)]
        title = topic.name
        top = row((label(title, "subheading", wrap=True), 1), label(run, "caption"))
        super().__init__(parent, title, column(top, (row((self.list, 1), (self.reader, 1)), 1)))
        self.resize(parent.window().size() * 0.88)
        stored = projects.settings_of(access.db)
        self._access, self._scale = access, stored.scale
        self.reader.set_language(stored.language)
        self.reader.set_terms(topic, ())
        self.reader.bind_keys(self)
        self.list.rows.decorate = self._chip
        self.list.chosen.connect(lambda: access.lock_wait.run(self._show_text, self.banner.fail))
        self.finished.connect(lambda: access.worker.forget(self))
        self.finished.connect(access.lock_wait.forget_reading)

        def task(db: Project, _: Monitor) -> Table:
            from assessor.campaign.results.scores import Ranked, ranked_list

            return Table.of(Ranked, ranked_list(db, scoring, run, query_id))

        access.read(task, self._show_list, slot=self)

    def _show_list(self, table: Table) -> None:
        self.list.show_table(table)
        self.list.selectRow(0)
        self.list.setFocus()

    def _chip(self, line: Row, place: int, role: int) -> object:
        if role == Role.DecorationRole and place == 0:
            return theme.grade_chip(self._scale, line[2])
        return None

    def _show_text(self) -> None:
        for line in self.list.selected()[:1]:
            found = contents.document(self._access.db, line[1])
            remark = "" if found else tr("The project has no text for this document.")
            self.reader.show_page(Page(found or Document(line[1]), remark))
