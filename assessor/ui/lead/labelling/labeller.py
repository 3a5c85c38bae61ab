"""Asking a model in the background, and saying what came of it."""

from functools import partial

from assessor.campaign import backing_up
from assessor.campaign.labelling import keys, labelling
from assessor.campaign.labelling.labelling import Labelled
from assessor.campaign.labelling.plan import LabelRequest, Plan
from assessor.campaign.projects import Project
from assessor.i18n import tr
from assessor.model import AssessorError, Monitor
from assessor.ui.kit.widgets import Offer
from assessor.ui.lead.errand import Errand
from assessor.ui.lead.labelling.dialog import ModelDialog


class Labeller(Errand):
    _last: LabelRequest | None = None  # which the project lacks, if no answer came

    def set_up(self, depth: int | None = None) -> None:
        if self.worker.busy:
            self._banner.say([tr("A model is being asked already.")])
        else:
            ModelDialog(self._view, self._access, self._start, depth, self._last).open()

    def _start(self, request: LabelRequest, plan: Plan) -> None:
        def task(db: Project, monitor: Monitor) -> Labelled:
            backing_up.back_up_before_change(db, monitor)
            if request.server.key:  # it was typed, and not found
                keys.remember_key(request.server, monitor)
            return labelling.label(db, plan, monitor)

        self._last = request
        self._banner.hide()
        self.worker.run(task, self._show, self._stop)

    def _show(self, outcome: Labelled, notices: list[str]) -> None:
        self._access.changed.emit()
        if outcome.failure:
            lines = " ".join(notices), str(outcome.failure)
            self._banner.fail(AssessorError("\n".join(lines)), self._going_on())
        else:
            answers = partial(self._access.wanted.emit, "export", "answers")
            self._banner.say(notices, (tr("See the answers"), answers))

    def _say_stopped(self) -> None:
        self._banner.say([tr("Stopped. The answers so far are saved.")], self._going_on())

    def _going_on(self) -> Offer:
        return tr("Go on…"), self.set_up
