"""Showing what a step costs the assessors, and asking before it is taken."""

from collections.abc import Callable, Collection
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QWidget

from assessor.campaign.pool.plan import Plan
from assessor.campaign.projects import Project
from assessor.campaign.team.cost import Cost, cost_of, cost_to_others
from assessor.i18n import tr
from assessor.model import AssessorError, Monitor
from assessor.reporting.tables import rough_hours
from assessor.ui.file_access import FileAccess
from assessor.ui.kit.bars import Bar, Bars
from assessor.ui.kit.dialogs import Dialog
from assessor.ui.kit.finding import FindingCard
from assessor.ui.kit.widgets import STRETCH, Offer, Slot, column, label
from assessor.ui.worker import Task

if TYPE_CHECKING:
    from assessor.campaign.pool.planning import RoundPreview

_MOST_BARS = 8  # in sight at once


class CostView(QFrame):
    """The cost in a sentence, and a bar for each person who bears it."""

    def __init__(self) -> None:
        super().__init__()
        self.finding, self._bars = FindingCard(), Bars(tr("Assessors"))
        self.setLayout(column(self.finding, self._bars, STRETCH))
        self.setMinimumWidth(500)
        self._bars.hide()

    def show_cost(self, cost: Cost) -> None:
        first, *rest = cost.sentences()
        self.finding.say(first, detail=" ".join(rest))
        bars = [
            Bar.of(name, n, items_and_hours(n, cost.pace.hours(n)))
            for name, n in cost.more.items()
            if name
        ]
        self._bars.show_bars(bars)
        self._bars.setVisible(bool(bars))
        self._bars.fit_rows(_MOST_BARS)

    def work_out(self, access: FileAccess, step: Task[object], dialog: Dialog) -> None:
        """For a dialog whose step depends on what is chosen in it."""
        self.load(access, lambda db, _: cost_of(db, step), dialog)

    def load(self, access: FileAccess, task: Task[Cost], dialog: Dialog) -> None:
        def show(cost: Cost, _: list[str]) -> None:
            self.show_cost(cost)
            QTimer.singleShot(0, dialog, fit)

        def fit() -> None:
            dialog.resize(dialog.width(), dialog.heightForWidth(dialog.width()))

        def failed(error: AssessorError | None) -> None:
            self.finding.say("")

        self.finding.say(tr("Working out what it costs…"))
        dialog.finished.connect(lambda: access.worker.forget(self))
        access.worker.run(task, show, failed, slot=self)


def items_and_hours(items: int, hours: float) -> str:
    return tr("{n:# item|# items}, {hours:,.1f} h", n=items, hours=rough_hours(hours))


def ask(
    parent: QWidget, access: FileAccess, words: str, action: str, step: Task[object], *others: Offer
) -> None:
    """Say what the step does and what it costs, and take it on a click of `action`."""
    access.read(
        lambda db, _: cost_of(db, step),
        lambda cost: confirm(parent, words, action, cost, partial(access.change, step), *others),
    )


def ask_if_it_costs(
    parent: QWidget, access: FileAccess, words: str, action: str, step: Task[object]
) -> None:
    """A step that gives nobody work, and leaves the packages as they are, is taken at once."""

    def take() -> None:
        access.change(step)

    def decide(cost: Cost | None) -> None:
        if cost:
            confirm(parent, words, action, cost, take)
        else:
            take()

    access.read(lambda db, _: cost_to_others(db, step), decide)


def pool_top_after_asking(parent: QWidget, access: FileAccess, runs: Collection[str]) -> None:
    """Pool the top results of these runs, if the lead still wants to on seeing the cost."""

    def plan_for(db: Project) -> Plan:
        from assessor.campaign.pool.planning import top_of

        return top_of(db, runs)

    grow_after_asking(parent, access, plan_for)


def grow_after_asking(
    parent: QWidget,
    access: FileAccess,
    plan_for: Callable[[Project], Plan],
    seconds: float | None = None,
) -> None:
    def task(db: Project, monitor: Monitor) -> "tuple[Plan, RoundPreview]":
        from assessor.campaign.pool.planning import preview

        plan = plan_for(db)
        return plan, preview(db, plan, monitor, seconds)

    access.read(task, lambda found: _ask_to_grow(parent, access, *found))


def _ask_to_grow(parent: QWidget, access: FileAccess, plan: Plan, preview: "RoundPreview") -> None:
    if not preview.new:
        access.said.emit([tr("These results are in the pool already, and wait to be judged.")])
        return
    words = tr(
        "The pool would grow from {before:,} to {after:# item|# items}.",
        before=preview.items - preview.new,
        after=preview.items,
    )
    confirm(
        parent, words, tr("Add to the pool"), preview.cost, partial(access.change, growing(plan))
    )


def growing(plan: Plan) -> Task[object]:
    def task(db: Project, monitor: Monitor) -> None:
        from assessor.campaign.pool.planning import grow

        grow(db, plan, monitor)

    return task


def confirm(
    parent: QWidget, words: str, action: str, cost: Cost, then: Slot, *others: Offer
) -> Dialog:
    view = CostView()
    view.show_cost(cost)
    body = column(label(words, wrap=True), view, STRETCH, gap=12)
    dialog = Dialog(parent, action, body, (action, then), *others)
    dialog.open()
    return dialog
