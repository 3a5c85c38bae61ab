"""The New Project guide: its name, place and purpose, then the scale. The files come next."""

import re
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Signal
from PySide6.QtWidgets import QRadioButton, QStackedWidget, QWidget

from assessor.campaign import projects
from assessor.files import FileKind
from assessor.formats.scales import USUAL_SCALES
from assessor.i18n import phrase, tr
from assessor.model import AssessorError, Scale
from assessor.ui.kit import dialogs
from assessor.ui.kit.widgets import STRETCH, Choice, button, column, field, form, label, panel, row
from assessor.ui.lead.editors import ScaleEditor
from assessor.ui.worker import Worker

_SCALES = {
    "binary": phrase("Binary: relevant or not"),
    "trec-dl": phrase("TREC Deep Learning: four grades, for passages and answers"),
    "ntcir": phrase("NTCIR: three grades, for web pages and articles"),
    "esci": phrase("ESCI: four grades, for products"),
}
_GENERAL = Scale.of(range(4))


class NewProject(dialogs.Dialog):
    made = Signal(object)

    def __init__(self, parent: QWidget, worker: Worker, *, for_engine: bool = False) -> None:
        self._worker, self._for_engine = worker, for_engine
        self.name = field(tr("Name"), tr("Such as shop-search-2027"))
        self.folder = field(tr("Folder"))
        documents = Path(
            QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        )
        self.folder.setText(str(documents if documents.is_dir() else Path.home()))
        self.campaign = QRadioButton(tr("A campaign"))
        self.comparison = QRadioButton(tr("A comparison of rankers"))
        (self.comparison if for_engine else self.campaign).setChecked(True)
        self.editor = ScaleEditor(_GENERAL, "")
        named = ((USUAL_SCALES[key], tr(name)) for key, name in _SCALES.items())
        self.scales = Choice(
            tr("Start from"),
            [(_GENERAL, tr("General: four grades")), *named],
            lambda: self.editor.show_scale(self.scales.value),
        )
        self._like: Path | None = None
        self._taken, self._then = label(role="quiet", wrap=True), label(wrap=True)
        self._pages = QStackedWidget()
        self._pages.addWidget(self._first_page())
        self._pages.addWidget(self._second_page())
        super().__init__(
            parent,
            tr("New project"),
            self._pages,
            (tr("Next"), self._next),
            (tr("Back"), self._back),
        )
        self.resize(720, 560)
        self._back()

    def _first_page(self) -> QWidget:
        place = form(
            (tr("Name"), self.name),
            (tr("Folder"), row(self.folder, button(tr("Choose…"), self._choose))),
        )
        about = tr(
            "A project is one file, with the topics, the runs, the pooled texts and all "
            "judgments. Keep it on this computer's own disk: assessors get packages."
        )
        purposes = {
            self.campaign: tr(
                "You have topics and many runs. A team judges their pool, and you publish qrels "
                "and scores."
            ),
            self.comparison: tr(
                "You have queries and the results of a few rankers. You judge the top results, and "
                "learn which ranker is better."
            ),
        }
        kinds = [
            column(choice, row(22, label(words, "quiet", wrap=True)), gap=2)
            for choice, words in purposes.items()
        ]
        heading = label(tr("1 of 2: Name the project"), "subheading")
        question = label(tr("What is it for?"), "subheading")
        quiet = label(about, "quiet", wrap=True)
        return panel(column(heading, quiet, place, 12, question, *kinds, STRETCH, gap=10))

    def _second_page(self) -> QWidget:
        like = button(tr("Take the set-up of another project…"), self._take_set_up)
        heading = label(tr("2 of 2: Choose the grades"), "subheading")
        start = form((self.scales.accessibleName(), self.scales))
        parts = row(heading, STRETCH, like), start, self._taken, (self.editor, 1), self._then
        self._taken.hide()
        return panel(column(*parts))

    def _next_step(self) -> str:
        if self._for_engine:
            return tr("Next you give the engine's address and your queries. Then you can judge.")
        if self.comparison.isChecked():
            return tr("Next you add a table of your rankers' results. Then you can judge at once.")
        return tr("Next you add the topics, the runs and the documents. Then you pool.")

    def _choose(self) -> None:
        if folder := dialogs.choose_folder(self, tr("Folder")):
            self.folder.setText(str(folder))

    def _take_set_up(self) -> None:
        pattern = f"Assessor (*{FileKind.PROJECT.suffix})"
        if path := dialogs.choose_file(self, tr("Take the set-up of another project…"), pattern):
            try:
                other = projects.settings_of_file(path)
            except AssessorError as error:
                self.banner.fail(error)
                return
            self._like = path
            self.editor.show_scale(other.scale)
            self.editor.guidelines.setPlainText(other.guidelines)
            self._taken.show()
            self._taken.setText(tr("Scale, guidelines and settings as in {name}", name=other.name))

    def _path(self) -> Path:
        stem = re.sub(r'[\\/:*?"<>|]', "-", projects.checked_name(self.name.text()))
        folder = Path(self.folder.text()).expanduser()
        if not folder.is_dir():
            raise AssessorError(tr("There is no such folder."), tr("Choose another."), file=folder)
        return folder / f"{stem.removesuffix(FileKind.PROJECT.suffix)}{FileKind.PROJECT.suffix}"

    def _back(self) -> bool:
        self._turn_to(0, tr("Next"))
        self.name.setFocus()
        return False

    def _next(self) -> bool:
        projects.refuse_existing(self._path())
        if self._pages.currentIndex() == 0:
            self._then.setText(self._next_step())
            self._turn_to(1, tr("Create"))
            self.scales.setFocus()
            return False
        self._create()
        return False

    def _create(self) -> None:
        """In the background, since the library that makes the tables is slow to load."""
        path, scale, like = self._path(), self.editor.scale(), self._like
        guidelines = self.editor.guidelines.toPlainText().strip()
        comparison = self.comparison.isChecked()

        def done(*_: object) -> None:
            self.accept()
            self.made.emit(path)

        def failed(error: AssessorError | None) -> None:
            self.setEnabled(True)
            if error:
                self.banner.fail(error)

        self.setEnabled(False)
        self._worker.run(
            lambda *_: projects.create(path, scale, guidelines, like=like, comparison=comparison),
            done,
            failed,
        )

    def _turn_to(self, page: int, onward: str) -> None:
        self._pages.setCurrentIndex(page)
        self.buttons[0].setText(onward)
        self.buttons[1].setVisible(page > 0)
        self.banner.hide()
