"""Fetching from a project's engines in the background, and saying what came of it."""

from functools import partial
from typing import NamedTuple

from assessor.campaign import backing_up
from assessor.campaign.engines import fetching, kept, trust
from assessor.campaign.engines.kept import Setup
from assessor.campaign.projects import Project
from assessor.i18n import tr
from assessor.model import AssessorError, Monitor
from assessor.model.engine import Engine
from assessor.ui.lead.engines.consent import ask_to_allow
from assessor.ui.lead.engines.dialog import EngineDialog
from assessor.ui.lead.errand import Errand


class _Outcome(NamedTuple):
    failures: list[str]
    unfinished: list[Setup]


class Fetcher(Errand):
    def set_up(self) -> None:
        EngineDialog(self._view, self._access, lambda setup: self._fetch([setup])).open()

    def fetch_all(self) -> None:
        """With no engine yet, one is set up."""

        def allow(engine: Engine, setups: list[Setup]) -> None:
            trust.trust(engine)
            go_on(setups)

        def go_on(setups: list[Setup]) -> None:
            if foreign := [s.engine for s in setups if not trust.is_trusted(s.engine)]:
                ask_to_allow(self._view, foreign[0], partial(allow, foreign[0], setups))
            elif setups:
                self._fetch(setups)
            else:
                self.set_up()

        if not self.worker.busy:
            self._access.read(
                lambda db, _: [kept.named(db, n) for n in kept.names(db)], go_on, self
            )

    def _fetch(self, setups: list[Setup], *, afresh: bool = False) -> None:
        def task(db: Project, monitor: Monitor) -> _Outcome:
            backing_up.back_up_before_change(db, monitor)
            failures, unfinished = [], []
            for setup in setups:
                try:
                    own = fetching.fetch(
                        db, setup, fetching.FetchRequest(afresh=afresh), monitor
                    ).failures
                except AssessorError as error:  # which is no reason to leave the others unasked
                    own = str(error).splitlines()
                named = f"{setup.engine.name}: " if len(setups) > 1 else ""
                failures += [named + line for line in own]
                unfinished += [setup] if own else []
            return _Outcome(failures, unfinished)

        self._banner.hide()
        self.worker.run(task, self._show, self._stop)

    def _show(self, outcome: _Outcome, notices: list[str]) -> None:
        self._access.changed.emit()
        if outcome.failures:
            again = partial(self._fetch, outcome.unfinished)
            self._banner.fail(
                AssessorError("\n".join(outcome.failures)),
                (tr("Ask these again"), again),
                (tr("Ask all afresh"), partial(again, afresh=True)),
                (tr("Set up…"), self.set_up),
            )
        else:
            self._access.said.emit(notices)

    def _say_stopped(self) -> None:
        self._banner.say([tr("Stopped.")])
