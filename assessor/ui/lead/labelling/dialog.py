"""Setting up a model, trying it, and the question that comes before its items are sent."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from assessor.campaign.labelling import keys, sets, trying
from assessor.campaign.labelling.plan import LabelRequest, Plan, kept_requests, plan
from assessor.campaign.labelling.trying import Tried
from assessor.campaign.projects import Project
from assessor.i18n import tr
from assessor.model import AssessorError, Monitor, Scale
from assessor.text.addresses import host_of
from assessor.ui.file_access import FileAccess
from assessor.ui.kit import dialogs
from assessor.ui.kit.widgets import Choice, column, label, panel, row
from assessor.ui.lead.labelling.form import ModelForm
from assessor.ui.lead.labelling.trial import FEW, TrialPane
from assessor.ui.side_bar import Activity
from assessor.ui.worker import Task, Worker


class ModelDialog(dialogs.Dialog):
    def __init__(
        self,
        parent: QWidget,
        access: FileAccess,
        start: Callable[[LabelRequest, Plan], object],
        depth: int | None,
        earlier: LabelRequest | None,
    ) -> None:
        """It opens with `earlier`, or else with the model that the project last asked."""
        self.form, self.trial = ModelForm(), TrialPane(self._try)
        self.sets = Choice(tr("Reference set"), slot=self._choose_set).narrow(22)
        self._sets_row = panel(row(label(tr("Go on with")), (self.sets, 1)))
        self._sets_row.hide()
        body = column((row((column(self._sets_row, self.form), 1), (self.trial, 1), gap=18), 1))
        super().__init__(parent, tr("Ask a model…"), body, (tr("Ask for all…"), self._ask))
        self.worker = Worker(access.db.path, self)  # a server must not hold up the screens
        self.finished.connect(self.worker.close)
        body.addWidget(Activity(self.worker))
        self._start, self._depth = start, depth
        self._kept: dict[str, LabelRequest] = {}
        self.form.address.textChanged.connect(lambda a: self.trial.name_host(host_of(a.strip())))
        self.form.address.setFocus()
        self._show(earlier)
        self.resize(1100, 660)
        self.worker.run(
            lambda db, _: kept_requests(db),
            lambda kept, _: self._list_sets(kept, is_chosen=earlier is not None),
            self._fail,
        )

    def _list_sets(self, kept: dict[str, LabelRequest], *, is_chosen: bool) -> None:
        self._kept = kept
        self.sets.offer((name, name) for name in reversed(kept))
        self._sets_row.setVisible(len(kept) > 1)
        if is_chosen:
            self.sets.choose(self.form.request().name)
        elif kept and not self.form.address.text():
            self._choose_set()

    def _choose_set(self) -> None:
        self._show(self._kept[self.sets.value])

    def _show(self, request: LabelRequest | None) -> None:
        if request:
            self.form.show_request(request)
        if self._depth:
            self.form.top.setValue(self._depth)

    def _planning(self, *, afresh: bool) -> Task[Plan]:
        request, variable = self.form.request(), self.form.variable.text().strip()

        def task(db: Project, monitor: Monitor) -> Plan:
            key = request.server.key or keys.key_for(request.server.url, variable)
            server = replace(request.server, key=key)
            return plan(db, replace(request, server=server, replace=afresh), monitor)

        self.banner.hide()
        self.worker.cancel()
        return task

    def _try(self) -> None:
        planning = self._planning(afresh=True)

        def task(db: Project, monitor: Monitor) -> tuple[list[Tried], Scale]:
            planned = planning(db, monitor)
            return trying.try_a_few(db, planned, FEW, monitor), planned.prompt.scale

        self.worker.run(task, lambda found, _: self.trial.show_answers(*found), self._fail, self)

    def _ask(self, *, afresh: bool = False) -> bool:
        confirm = partial(self._confirm, self.form.request())
        self.worker.run(self._planning(afresh=afresh), confirm, self._fail, self)
        return False

    def _confirm(self, request: LabelRequest, planned: Plan, notices: list[str]) -> None:
        def send() -> None:
            self._start(request, planned)
            self.accept()

        details = " ".join([*planned.details(), *notices])
        if not planned.questions and not planned.inherited:
            self.banner.say([planned.finding(), details])
            return
        text = f"{planned.finding()}\n\n{details}".strip()
        dialogs.tell(self, tr("Ask a model…"), text, (tr("Send"), send))

    def _fail(self, error: AssessorError | None) -> None:
        if isinstance(error, sets.OtherOrigin):
            self.banner.fail(error, (tr("Replace them…"), partial(self._ask, afresh=True)))
        else:
            self.banner.fail(error)
