"""The Team screen's calibration step: the grades side by side, ruling, and sending that back."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtGui import QColor

from assessor.campaign.team.calibration import send_rulings, stop_sending_rulings
from assessor.campaign.team.waiting import Matter
from assessor.i18n import tr
from assessor.model import Table
from assessor.ui import theme
from assessor.ui.kit.table import Role, Row, TableView
from assessor.ui.kit.widgets import Offer, captioned, column, panel
from assessor.ui.lead.dispute_queue import Chosen
from assessor.ui.lead.team.tab import Finding, TeamState, TeamTab

if TYPE_CHECKING:
    from assessor.ui.lead.team.screen import TeamScreen

_FIRST_GRADE = 2  # the columns of the topic and the document come before


class CalibrationTab(TeamTab):
    def __init__(self, screen: "TeamScreen") -> None:
        super().__init__()
        self._screen = screen
        self.table = TableView(tr("Calibration"), key=2)
        self.table.rows.decorate = self._colour
        self.table.opened.connect(lambda line: self._rule_on([line[-1]]))
        caption = tr("Each person's grade before any ruling. Double-click an item to rule on it.")
        self._grades = panel(captioned(caption, self.table))
        self.setLayout(column(self._grades))

    def show_state(self, state: TeamState) -> Finding:
        self._scale, step, access = state.settings.scale, state.calibration, self._screen.access
        self._grades.setVisible(bool(step.lines))
        if not step.lines:
            return Finding(
                tr("The project has no calibration set."),
                tr(
                    "Everyone judges such a set first. You compare their grades, rule, and send "
                    "your reasons back, so that all read the grades alike."
                ),
                ((tr("Assign a calibration set…"), self._screen.assign),),
            )
        self._show_grades(state)
        offers: list[Offer] = []
        if items := [*step.open_items.tolist(), *step.settled_by_rule.tolist()]:
            offers.append((tr("Rule on them"), partial(self._rule_on, items)))
        if step.sends_rulings:
            offers.append(
                (tr("Go to the packages"), partial(self._screen.take_up, Matter("packages")))
            )
            offers.append((tr("Stop sending"), partial(access.change, stop_sending_rulings)))
        elif step.rulings:
            offers.append((tr("Send the rulings back"), partial(access.change, send_rulings)))
        first, *rest = step.sentences()
        return Finding(first, " ".join(rest), tuple(offers))

    def _show_grades(self, state: TeamState) -> None:
        step, table = state.calibration, self.table
        rows = [(*r, line.item) for r, line in zip(step.table().rows, step.lines, strict=True)]
        # A name could be that of a column which is shown in its own way.
        columns = "query_id", "doc_id", *(f"n{n}" for n in range(len(step.names) + 1)), "reason"
        headings = tr("Topic"), tr("Document"), *step.names, tr("Ruling"), tr("Reason")
        table.show_table(Table(columns, rows), headings, grid=True, titles=state.titles)
        for place in (1, len(columns) - 1):
            table.rows.sides[place] = table.rows.sides[0]
        table.horizontalHeader().setStretchLastSection(True)

    def _rule_on(self, items: list[int]) -> None:
        back = self._screen.way_to("team", tr("Back to the calibration"), Matter("calibration"))
        self._screen.look_at(Chosen(np.array(items, np.int64), back))

    def _colour(self, line: Row, place: int, role: int) -> object:
        if place < _FIRST_GRADE or not isinstance(line[place], int):
            return None
        fill = QColor(theme.grade_colour(self._scale, line[place]))
        return {int(Role.BackgroundRole): fill, int(Role.ForegroundRole): theme.ink_on(fill)}.get(
            role
        )
