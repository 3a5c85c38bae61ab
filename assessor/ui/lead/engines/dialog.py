"""The dialog in which an engine is set up, tried, kept and asked."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QWidget

from assessor.campaign.engines import kept, trust, trying
from assessor.campaign.engines.kept import Setup
from assessor.campaign.engines.trying import Trial
from assessor.campaign.projects import Project
from assessor.i18n import tr
from assessor.model import AssessorError, Monitor
from assessor.model.engine import Engine
from assessor.remote.engines.discovery import Discovered
from assessor.text.addresses import host_of
from assessor.ui.file_access import FileAccess
from assessor.ui.kit import dialogs
from assessor.ui.kit.widgets import STRETCH, Choice, Slot, button, column, row
from assessor.ui.lead.engines.consent import ask_to_allow
from assessor.ui.lead.engines.form import KIND_NAMES, EngineForm
from assessor.ui.lead.engines.preview import Preview
from assessor.ui.worker import Task, Worker

T = TypeVar("T")
_TOML = "TOML (*.toml);;* (*)"


class EngineDialog(dialogs.Dialog):
    """It contacts nobody until Connect, Try or Fetch. `fetch` is given the engine to ask."""

    def __init__(self, parent: QWidget, access: FileAccess, fetch: Callable[[Setup], None]) -> None:
        self.form, self.preview = EngineForm(), Preview()
        self.engines = Choice(tr("Engine"), slot=self._choose_engine).narrow(22)
        self._remove = button(tr("Remove"), self._remove_engine, "flat")
        tools = (
            button(tr("Open a file…"), self._guarded(self._open_file), "flat"),
            button(tr("Save as file…"), self._guarded(self._save_file), "flat"),
        )
        top = row(self.engines, self._remove, STRETCH, *tools)
        body = column(top, (row((self.form, 2), (self.preview, 3), gap=18), 1))
        offers = (tr("Fetch"), self._fetch), (tr("Save"), partial(self._keep, None))
        super().__init__(parent, tr("Search engines…"), body, *offers)
        self._access, self._start_fetch = access, fetch
        self.worker = Worker(access.db.path, self)  # an engine must not hold up the screens
        self.finished.connect(self.worker.close)
        self._earlier: Engine | None = None  # as the project has it
        self._is_foreign = self._is_connected = False
        self._known_queries: list[str] = []
        self._pause = QTimer(self, singleShot=True, interval=600)
        self._pause.timeout.connect(self._guarded(self._try_the_first_query))
        self.form.queries.textChanged.connect(self._pause.start)
        self.form.address.textEdited.connect(self._forget_the_connection)
        self.form.connect_wanted.connect(self._guarded(self._connect))
        self.form.source_changed.connect(self._guarded(self._change_source))
        self.form.request.ranker_chosen.connect(self._guarded(self._try_if_connected))
        self.preview.try_wanted.connect(self._guarded(self._try))
        self.resize(1180, 700)
        self._show_setup(Setup(Engine("")))
        self._list_engines()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a field tries what was typed. Only the button asks every query."""
        focus = QApplication.focusWidget()
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif focus is self.form.index:
            self._guarded(self._change_source)()
        elif focus is self.form.address or not self.form.kind.value:
            self._guarded(self._connect)()
        elif isinstance(focus, QLineEdit | QComboBox):
            self._guarded(self._try)()

    def _guarded(self, slot: Slot) -> Slot:
        def guarded() -> None:
            try:
                slot()
            except AssessorError as error:
                self.banner.fail(error)

        return guarded

    def _run(self, task: Task[T], done: Callable[[T], object]) -> None:
        """It takes the place of whatever is still under way."""

        def failed(error: AssessorError | None) -> None:
            if error:
                self.preview.say(str(error))

        self.worker.cancel()
        self.worker.run(
            task, lambda result, _: self._guarded(partial(done, result))(), failed, self
        )

    # The project's engines, and their files

    def _list_engines(self) -> None:
        def show(found: tuple[list[str], list[str]]) -> None:
            names, self._known_queries = found
            self.engines.offer([*((name, name) for name in names), ("", tr("A new engine"))])
            self.engines.setCurrentIndex(0)
            self.engines.setVisible(bool(names))
            self.form.show_known_queries(len(self._known_queries))
            if names or self._earlier:
                self._choose_engine()

        self.worker.run(
            lambda db, _: (kept.names(db), trying.queries(db)),
            lambda found, _: show(found),
            self.banner.fail,
        )

    def _choose_engine(self) -> None:
        self._show_setup(Setup(Engine("")))
        if name := self.engines.value:
            self._remove.show()
            self._run(lambda db, _: kept.named(db, name), partial(self._show_setup, is_kept=True))

    def _show_setup(self, setup: Setup, *, is_kept: bool = False) -> None:
        engine = setup.engine
        self._earlier, self._is_connected = engine if is_kept else None, False
        self._is_foreign = bool(engine.url) and not trust.is_trusted(engine)
        self._remove.setVisible(is_kept)
        self.form.index.clear()
        self.form.show_setup(setup)
        self.form.address.setFocus()
        self.preview.start_with(engine.fields)
        self.preview.show_hits_path(engine.kind == "json" and bool(engine.url))
        self.preview.say(
            tr("Try a query to see the reply as cards.")
            if engine.url
            else tr(
                "Type the address of Solr, OpenSearch, Elasticsearch or any service that answers "
                "in JSON, and press Enter."
            )
        )

    def _open_file(self) -> None:
        if path := dialogs.choose_file(self, tr("Open a file…"), _TOML):
            setup = kept.from_file(path)
            self.engines.choose("")
            self._show_setup(setup)

    def _save_file(self) -> None:
        setup = self._setup()
        if path := dialogs.choose_target(self, tr("Save as file…"), f"{setup.engine.name}.toml"):
            saved = tr("Saved to {file}.", file=path)
            self.worker.run(
                lambda db, monitor: kept.save_file(db, setup, path, monitor),
                lambda _, notices: self.banner.say([saved, *notices]),
                self.banner.fail,
            )

    def _remove_engine(self) -> None:
        name = self.engines.value
        question = tr("The project will forget {name}. Its snapshots stay.", name=name)
        remove = partial(self._access.change, lambda db, monitor: kept.remove(db, name, monitor))
        dialogs.tell(
            self, tr("Remove"), question, (tr("Remove"), lambda: remove(self._list_engines))
        )

    # Asking

    def _setup(self) -> Setup:
        self.banner.hide()
        return self.form.take_setup(self.preview.fields)

    def _when_allowed(self, then: Callable[[Setup], object]) -> None:
        """What a person types here, they have seen. What came in a file, they have not."""
        setup = self._setup()

        def allow() -> None:
            self._is_foreign = False
            trust.trust(setup.engine)
            then(setup)

        if self._is_foreign:
            ask_to_allow(self, setup.engine, allow)
        else:
            allow()

    def _ask(
        self, task: Callable[[Project, Setup, Monitor], T], done: Callable[[T], object]
    ) -> None:
        def run(setup: Setup) -> None:
            earlier = self._earlier
            self.preview.say(tr("Asking {name}", name=host_of(setup.engine.url)) + "…")
            self._run(
                lambda db, job: task(db, kept.with_earlier_secrets(setup, earlier), job), done
            )

        self._when_allowed(run)

    def _forget_the_connection(self) -> None:
        self._is_connected = False

    def _connect(self, then: Slot | None = None) -> None:
        def show(found: Discovered) -> None:
            self._is_connected = True
            if found.kind != "json" or not self.form.kind.value:
                if self.form.kind.value not in ("", found.kind):  # the rest was another engine's
                    self.form.index.clear()
                    self.form.request.suggest_body("")
                    self.preview.start_with({})
                self.form.show_kind(found.kind)
            self.form.show_indexes(found.indexes, found.named)
            self.preview.show_hits_path(self.form.kind.value == "json")
            self.preview.say(_greeting(self.form.kind.value, has_request=self._has_request()))
            (then or self._go_on)()

        if self._has_request() and self.form.kind.value in ("", "json"):
            show(trying.by_address(self._setup().engine.url))
        else:
            self._ask(lambda _, setup, job: trying.look_at(setup, job), show)

    def _has_request(self) -> bool:
        return trying.has_request(self._setup().engine)

    def _go_on(self) -> None:
        if self.form.kind.value == "json" and not self._has_request():
            self.form.setCurrentIndex(1)
            self.form.request.body.setFocus()
        elif self._query():
            self._try()
        else:
            self.form.queries.setFocus()

    def _query(self) -> str:
        first = [*self.form.typed_queries, *self._known_queries, ""][0]
        return self.preview.query.text().strip() or first

    def _try_the_first_query(self) -> None:
        is_new = self._query() != self.preview.query.placeholderText()
        if (
            self._is_connected
            and is_new
            and self.form.typed_queries
            and not self.preview.query.text()
        ):
            self._try()

    def _change_source(self) -> None:
        if not self._earlier:  # a kept engine's next index is most often a new build of the last
            self.preview.start_with({})
        self.preview.show_hits_path(self.form.kind.value == "json")
        self.form.request.suggest_body("")
        self._try_if_connected()

    def _try_if_connected(self) -> None:
        if self._is_connected and self._query():
            self._try()

    def _try(self) -> None:
        if not self.form.kind.value:
            self._connect()
            return
        if not (query := self._query()):
            self.preview.query.setFocus()
            return
        place = self.form.request.place

        def show(trial: Trial) -> None:
            self._is_connected = True
            self.preview.query.setPlaceholderText(trial.query)
            self.preview.show_trial(trial)
            if trial.usual_body and not place:
                self.form.request.suggest_body(trial.usual_body)

        self._ask(lambda db, setup, job: trying.try_query(db, setup, place, query, job), show)

    # Leaving

    def _fetch(self) -> bool:
        if not (self.form.typed_queries or self._known_queries):
            self.form.setCurrentIndex(0)
            self.form.queries.setFocus()
            raise AssessorError(tr("Type or paste your queries, one on each line."))
        if not self.form.kind.value:
            self._connect(self._fetch)
        else:
            self._when_allowed(lambda _: self._keep(self._start_fetch))
        return False

    def _keep(self, then: Callable[[Setup], None] | None) -> bool:
        setup, earlier, queries = self._setup(), self._earlier, self.form.typed_queries
        if not self.form.kind.value:
            self._connect(partial(self._keep, then))
            return False
        is_own = not self._is_foreign

        def task(db: Project, monitor: Monitor) -> None:
            kept.save(db, setup, earlier, monitor)
            trying.add_queries(db, queries, monitor)
            if is_own:
                trust.trust(setup.engine)

        if then:
            self.accepted.connect(partial(then, setup), Qt.ConnectionType.SingleShotConnection)
        self._pause.stop()
        self.finish(self._access, task)
        return False


def _greeting(kind: str, *, has_request: bool) -> str:
    if kind in KIND_NAMES:
        return tr(
            "This is {kind}. Choose the index, and paste your queries.", kind=KIND_NAMES[kind]
        )
    if has_request:
        return tr("Try a query to see the reply as cards.")
    return tr(
        "This is neither Solr nor OpenSearch. Give the whole address of its search, and write "
        "{query} in it, or in the body that it is sent.",
        query="{{query}}",
    )
