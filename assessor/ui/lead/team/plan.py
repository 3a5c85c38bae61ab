"""The dialog in which the lead names the team and the overlap, and sees who would get what."""

from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QLayout, QLineEdit, QSpinBox, QWidget

from assessor.campaign import projects
from assessor.campaign.team import assign
from assessor.campaign.team.plan import team_of
from assessor.campaign.team.plan_preview import PlanPreview, preview_plan
from assessor.i18n import tr
from assessor.model import AssessorError
from assessor.reporting.tables import rough_hours
from assessor.ui import theme
from assessor.ui.file_access import FileAccess
from assessor.ui.kit.bars import Bar, Bars, stacked
from assessor.ui.kit.dialogs import Dialog
from assessor.ui.kit.finding import FindingCard
from assessor.ui.kit.widgets import (
    STRETCH,
    captioned,
    check,
    column,
    field,
    form,
    label,
    number,
    row,
    scrolling,
)


class _Members(QWidget):
    """A line for each person, and always an empty one for the next."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[tuple[QLineEdit, QSpinBox]] = []
        self._column = column(gap=4)
        self.setLayout(self._column)

    def add(self, name: str = "", capacity: float = 1) -> None:
        who = field(tr("Assessor"), tr("Another assessor's name"))
        size = number(tr("Capacity"), 1, 10**6, round(capacity * 100))
        who.setText(name)
        who.textEdited.connect(self._keep_a_line_free)
        who.textEdited.connect(self.edited)
        size.valueChanged.connect(self.edited)
        size.setSuffix("%")
        size.setSingleStep(10)
        self._column.addLayout(row((who, 1), size))
        if self.lines:
            QWidget.setTabOrder(self.lines[-1][1], who)
        QWidget.setTabOrder(who, size)
        self.lines.append((who, size))

    def _keep_a_line_free(self) -> None:
        if self.lines[-1][0].text():
            self.add()

    def capacities(self) -> dict[str, float]:
        named = [
            (who.text().strip(), size.value() / 100)
            for who, size in self.lines
            if who.text().strip()
        ]
        if len(dict(named)) < len(named):
            raise AssessorError(tr("One person is named twice."), tr("Name each person once."))
        return dict(named)


class PlanDialog(Dialog):
    def __init__(self, parent: QWidget, access: FileAccess) -> None:
        self._access, stored, self.members = access, projects.settings_of(access.db), _Members()
        for person in team_of(access.db):
            self.members.add(person.name, person.capacity or 1)
        self.members.add()
        share = round(stored.overlap * 100)
        self.overlap = number(tr("Also judged by a second person"), 0, 100, share)
        self.overlap.setSuffix("%")
        self.everyone = check(tr("Everyone judges everything"))
        self.everyone.toggled.connect(self.overlap.setDisabled)
        self.everyone.setChecked(stored.everyone)
        name = tr("Calibration items, judged by all first")
        self.calibration = number(name, 0, 10_000, stored.calibration)
        self.finding, self.loads = FindingCard(), Bars(tr("Preview"))
        super().__init__(parent, tr("Assign"), self._lay_out(), (tr("Assign"), self._save))
        self._settled = QTimer(self, singleShot=True, interval=150)
        self._settled.timeout.connect(self.preview)
        spun = self.overlap.valueChanged, self.calibration.valueChanged
        for signal in (self.members.edited, self.everyone.toggled, *spun):
            signal.connect(lambda *_: self._settled.start())
        for box in (self.overlap, self.calibration):
            box.setKeyboardTracking(True)
        self.finished.connect(self._stop_previews)
        self.resize(840, 460)
        self.members.lines[-1][0].setFocus()
        self.preview()

    def preview(self) -> None:
        try:
            team, options = self.members.capacities(), self._options()
        except AssessorError as error:
            self._show_error(error)
            return
        if not team:
            self._access.worker.forget(self)
            self.loads.show_bars([])
            self.finding.say(tr("Name the assessors, to see what each would get."))
            return
        self._access.worker.run(
            lambda db, _: preview_plan(db, team, **options), self._show, self._show_error, slot=self
        )

    def _lay_out(self) -> QLayout:
        shares = form(*((box.accessibleName(), box) for box in (self.overlap, self.calibration)))
        heads = row(label(tr("Assessor"), "caption"), STRETCH, label(tr("Capacity"), "caption"))
        names = scrolling(column(self.members, STRETCH), tr("Assessors"))
        words = tr(
            "Whole topics are shared out by each person's capacity. A topic stays with whoever has "
            "begun it or has been sent it. Clear a name to move that person's unfinished work."
        )
        caption = tr("Each person's items. The amber part is also judged by somebody else.")
        left = column(heads, (names, 1), shares, self.everyone)
        right = column(
            self.finding, (captioned(caption, self.loads), 1), label(words, "quiet", wrap=True)
        )
        return row((left, 2), (right, 3), gap=18)

    def _options(self) -> dict[str, Any]:
        return {
            "overlap": self.overlap.value() / 100,
            "everyone": self.everyone.isChecked(),
            "calibration": self.calibration.value(),
        }

    def _show(self, preview: PlanPreview, _: list[str]) -> None:
        first, *rest = preview.sentences()
        self.finding.say(first, detail=" ".join(rest))
        bars = [
            Bar(
                load.assessor,
                stacked([(load.assigned - load.shared, "", ""), (load.shared, theme.AMBER, "")]),
                tr(
                    "{topics:# topic|# topics}, {n:# item|# items}, {hours:,.1f} h left",
                    topics=load.topics,
                    n=load.assigned,
                    hours=rough_hours(load.hours_left),
                ),
            )
            for load in preview.loads
        ]
        self.loads.show_bars(bars)

    def _show_error(self, error: AssessorError | None) -> None:
        self.loads.show_bars([])
        self.finding.say(str(error or ""))

    def _stop_previews(self) -> None:
        self._settled.stop()
        self._access.worker.forget(self)

    def _save(self) -> None:
        team, options = self.members.capacities(), self._options()
        self.finish(self._access, lambda db, _: assign.assign(db, team, **options))
