"""The import dialog: the dropped files, a look at each, and their import with progress."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QHeaderView, QWidget

from assessor.campaign import contents, projects
from assessor.campaign.importing import ImportRequest, import_files
from assessor.campaign.projects import Project
from assessor.campaign.rewording import ChoiceNeeded, EarlierGrades
from assessor.campaign.team.cost import Cost, cost_to_others
from assessor.formats.questions import PathQuestion
from assessor.i18n import tr
from assessor.model import AssessorError, Monitor, Table
from assessor.ui.file_access import FileAccess
from assessor.ui.kit import dialogs
from assessor.ui.kit.table import TableView
from assessor.ui.kit.widgets import STRETCH, button, column, label, panel, row
from assessor.ui.lead.costs import confirm
from assessor.ui.lead.importing.file_pane import FilePane
from assessor.ui.lead.importing.jobs import (
    Dropped,
    batches,
    distinct_names,
    entries_of,
    is_campaign_folder,
    name_for,
)
from assessor.ui.lead.rewording import ask_about_grades
from assessor.ui.side_bar import Activity

if TYPE_CHECKING:
    from assessor.campaign.add.outlook import Outlook


class ImportDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, access: FileAccess, paths: Sequence[Path]) -> None:
        self.list = TableView(tr("Files"), sortable=False)
        self.list.setSelectionMode(TableView.SelectionMode.SingleSelection)
        self.list.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.pane = FilePane(projects.settings_of(access.db).scale)
        self.state = label(role="quiet", wrap=True)
        self._unfold = button(tr("List this folder's files"), self._list_folder, "flat")
        more = row(button(tr("Add more…"), self._add_more, "flat"), self._unfold, STRETCH)
        left = panel(column((self.list, 1), self.state, more, gap=4))
        left.setMaximumWidth(380)
        self._controls = panel(row((left, 1), (self.pane, 2), gap=16))
        super().__init__(
            parent,
            tr("Add files"),
            column((self._controls, 1), Activity(access.worker)),
            (tr("Import"), self._start),
        )
        self.resize(1180, 640)
        self._access = access
        self.files: list[Dropped] = []
        self._notices: list[str] = []
        self._imported_count = 0
        self._importing = False
        self.list.chosen.connect(self._show_file)
        self.list.chosen.connect(self.banner.hide)
        self.pane.changed.connect(self._correct)
        self.pane.answered.connect(self._answer)
        self._add(paths)

    def reject(self) -> None:
        if self._importing:
            self._access.worker.cancel()
        else:
            super().reject()

    def done(self, result: int) -> None:
        self._access.worker.forget(*self.files)
        self.pane.blockSignals(True)
        super().done(result)
        self._access.said.emit(self._notices)
        self._access.changed.emit()

    @property
    def _current(self) -> Dropped | None:
        chosen = (row[-1] for row in self.list.selected())
        return next((file for file in chosen if file in self.files), None)

    def _add(self, paths: Sequence[Path]) -> None:
        known = {file.path for file in self.files}
        self.files += [
            Dropped(path) for path in dict.fromkeys(_unfolded(paths)) if path not in known
        ]
        fresh = {file.path.name for file in self.files if file.path not in known}
        for file in self.files:
            if file.path.name in fresh:  # A namesake changes the name of a file's labels.
                self._look_at(file)
        self._show_list()

    def _add_more(self) -> None:
        self._add(dialogs.choose_files(self, tr("Add files…")))

    def _list_folder(self) -> None:
        if folder := self._current:
            self._access.worker.forget(folder)
            self.files.remove(folder)
            self._add(entries_of(folder.path))

    def _look_at(self, file: Dropped) -> None:
        how, paths = file.how, [other.path for other in self.files if other is not file]
        name = name_for(Path(distinct_names([file.path], paths)[0]))

        def task(db: Project, _: Monitor) -> tuple["Outlook", bool]:
            from assessor.campaign.add.outlook import outlook_for

            return outlook_for(db, file.path, how, name), contents.has_runs_or_pool(db)

        def failed(error: AssessorError | None) -> None:
            file.refusal = error or AssessorError(tr("Stopped."))
            self._show_list()

        if file.is_wanted:
            self._access.worker.run(task, partial(self._seen, file), failed, slot=file)

    def _seen(self, file: Dropped, result: tuple["Outlook", bool], _: list[str]) -> None:
        outlook, has_pool = result
        if file.how.kind is None:
            # With nothing to pool from, the documents are there to be searched.
            kind = outlook.kind or (None if outlook.readings else "skip")
            file.how = replace(file.how, kind=kind, keep_all=not has_pool)
            if any(other.how.kind in ("runs", "pool") for other in self.files):
                for other in self.files:
                    other.how = replace(other.how, keep_all=False)
        if isinstance(outlook.trouble, PathQuestion):
            file.paths += [use._replace(role="") for use in outlook.columns]
        file.outlook = outlook
        self._show_list()

    def _correct(self, file: Dropped | None, how: ImportRequest) -> None:
        if file not in self.files or file is None or self._importing or how == file.how:
            return
        self._access.worker.forget(file)
        if not file.is_wanted and file.trouble and how.options != file.how.options:
            how = replace(how, kind=None)  # In this encoding it may be recognised after all.
        if how.read_as != file.how.read_as:
            file.outlook, file.paths = None, []
        file.how, file.refusal = how, None
        self.banner.hide()
        self._look_at(file)
        self._show_list()

    def _answer(self, file: Dropped, how: ImportRequest) -> None:
        """Fifty runs that ask the same are answered at once."""
        asked = file.how, file.trouble and file.trouble.cause
        alike = [f for f in self.files if (f.how, f.trouble and f.trouble.cause) == asked]
        for each in alike if how.kind == "runs" else [file]:
            self._correct(each, how)

    def _show_list(self, choose: Dropped | None = None) -> None:
        choose = choose or self._current
        paths = [file.path for file in self.files]
        names = distinct_names(paths, paths)
        rows = [(name, file.summary, file) for name, file in zip(names, self.files, strict=True)]
        self.list.show_table(Table(("file", "kind"), rows), [tr("File"), tr("Taken for")])
        self.list.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.list.horizontalHeader().setStretchLastSection(False)
        self.list.resizeColumnToContents(1)
        if choose is not self._current or choose is None:
            with QSignalBlocker(self.list):
                self.list.selectRow(self.files.index(choose) if choose in self.files else 0)
        self._show_state()
        self._show_file()

    def _show_state(self) -> None:
        wanted = [file for file in self.files if file.is_wanted]
        asking, sentences = sum(bool(file.trouble) for file in wanted), []
        if self._imported_count:
            sentences.append(tr("Imported {n:# file|# files}.", n=self._imported_count))
        if asking:
            sentences.append(tr("{n:# file needs|# files need} your attention.", n=asking))
        if skipped := len(self.files) - len(wanted):
            sentences.append(tr("{n:# file is|# files are} left out.", n=skipped))
        self.state.setText(" ".join(sentences))
        self.state.setVisible(bool(sentences))
        self.buttons[0].setEnabled(bool(wanted) and not self._importing)

    def _show_file(self) -> None:
        if file := self._current:
            self.pane.show_file(file)
            self._unfold.setVisible(bool(entries_of(file.path)))

    def _start(self) -> bool:
        self.banner.hide()
        if self.pane.take_typed():
            self._set_importing(True)
            # The worker keeps its order, so this ends once every file has been looked at.
            self._access.worker.run(
                lambda *_: None, self._import_if_clear, lambda _: self._set_importing(False)
            )
        return False

    def _import_if_clear(self, *_: object) -> None:
        """Nothing is imported while a question is open, since the files belong together."""
        unclear = (f for f in self.files if not f.how.kind or not f.outlook or f.outlook.trouble)
        if file := next((file for file in unclear if file.is_wanted), None):
            self._set_importing(False)
            if not file.outlook:
                file.refusal = None
                self._look_at(file)
            self._show_list(file)
            self.banner.say([tr("Settle this file first, or leave it out.")], closable=False)
        else:
            self._import_next()

    def _import_next(self, grades: EarlierGrades = None) -> None:
        """`grades` is the answer to the question that the first waiting file has raised."""
        waiting = batches(self.files)
        self._set_importing(bool(waiting))
        if not waiting:
            self.accept()
            return
        batch = waiting[0]
        paths, how = [str(file.path) for file in batch], batch[0].request
        for file in batch:
            file.refusal = None
        how = replace(how, grades=grades or how.grades)
        run, stopped = self._access.worker.run, partial(self._stopped, batch)

        def step(db: Project, monitor: Monitor) -> object:
            return import_files(db, paths, how, monitor)

        def go_on(cost: Cost | None = None, *_: object) -> None:
            if cost:
                words = tr("These results join the pool, and go to the assessors.")
                asked = confirm(self, words, tr("Add to the pool"), cost, go_on)
                asked.rejected.connect(lambda: stopped(None))
            else:
                run(step, partial(self._imported, batch), stopped)

        if how.kind in ("results", "pool"):
            run(lambda db, _: cost_to_others(db, step), go_on, stopped)
        else:
            go_on()

    def _imported(self, batch: list[Dropped], _: object, notices: list[str]) -> None:
        self._notices += notices
        self._imported_count += len(batch)
        self.files = [file for file in self.files if file not in batch]
        self._import_next()

    def _stopped(self, batch: list[Dropped], error: AssessorError | None) -> None:
        """What has been imported leaves the list. The rest can be corrected and tried again."""
        self._set_importing(False)
        named = [f for f in batch if error and Path(str(error.file)).is_relative_to(f.path)]
        if isinstance(error, ChoiceNeeded):
            ask_about_grades(self, self._access, error, self._import_next)
        else:
            for file in named or batch:
                file.refusal = error
        self._show_list((named or batch)[0])

    def _set_importing(self, importing: bool) -> None:
        self._importing = importing
        self._controls.setEnabled(not importing)
        self._show_state()


def _unfolded(paths: Sequence[Path]) -> list[Path]:
    """A campaign's folder gives way to what it holds."""
    return [
        found
        for path in paths
        for found in (_unfolded(entries_of(path)) if is_campaign_folder(path) else [path])
    ]
